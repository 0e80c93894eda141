//! Marking an attempt at any puzzle.

use crate::{
    practice::{Attempt, Puzzle, Standing, Tried},
    service::{Result, Service},
};

impl Service {
    /// Stores nothing. Whatever was tried after the attempt had ended is ignored.
    pub async fn attempt(&self, puzzle: Puzzle, tried: &Tried) -> Result<Attempt> {
        let mut attempt = Attempt::begin(puzzle);
        for &square in &tried.moves {
            if attempt.standing() == Standing::Open {
                attempt.play(square, self.assess_for_viewing(attempt.position()).await?)?;
            }
        }
        self.reply(&mut attempt).await?;
        if attempt.standing() != Standing::Open {
            return Ok(attempt);
        }
        if tried.reveal {
            attempt.reveal(self.assess_for_viewing(attempt.position()).await?);
        } else if let Some(square) = tried.answer {
            attempt.answer(square, self.assess_for_viewing(attempt.position()).await?);
            self.reply(&mut attempt).await?;
        }
        Ok(attempt)
    }

    /// For where only legal moves are on offer, so that any other is an error.
    pub async fn legal_attempt(&self, puzzle: Puzzle, tried: &Tried) -> Result<Attempt> {
        let attempt = self.attempt(puzzle, tried).await?;
        attempt.refused().map_or(Ok(attempt), |illegal| Err(illegal.into()))
    }

    async fn reply(&self, attempt: &mut Attempt) -> Result<()> {
        while attempt.awaits_reply() {
            attempt.reply(&self.assess_for_viewing(attempt.position()).await?)?;
        }
        Ok(())
    }
}
