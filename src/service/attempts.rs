//! Marking an attempt at any puzzle.

use super::{Result, coach::Coach};
use crate::practice::{Attempt, Puzzle, Status, Tried};

#[derive(Clone)]
pub struct Attempts {
    coach: Coach,
}

impl Attempts {
    pub(super) fn new(coach: &Coach) -> Self {
        Self { coach: coach.clone() }
    }

    /// Marks what was tried, and stores nothing. Whatever was tried after the attempt had ended is ignored.
    pub async fn mark(&self, puzzle: Puzzle, tried: &Tried) -> Result<Attempt> {
        let mut attempt = Attempt::begin(puzzle);
        for &square in &tried.moves {
            if attempt.status() == Status::Open {
                attempt.play(square, self.coach.assess(attempt.position()).await?)?;
            }
        }
        self.reply(&mut attempt).await?;
        if attempt.status() != Status::Open {
            return Ok(attempt);
        }
        if tried.reveal {
            attempt.reveal(self.coach.assess(attempt.position()).await?);
        } else if let Some(square) = tried.answer {
            attempt.answer(square, self.coach.assess(attempt.position()).await?);
            self.reply(&mut attempt).await?;
        }
        Ok(attempt)
    }

    /// As [`Self::mark`], for a page that offers only legal moves. Any other is an error.
    pub async fn mark_legal(&self, puzzle: Puzzle, tried: &Tried) -> Result<Attempt> {
        let attempt = self.mark(puzzle, tried).await?;
        attempt.refused().map_or(Ok(attempt), |illegal| Err(illegal.into()))
    }

    async fn reply(&self, attempt: &mut Attempt) -> Result<()> {
        while attempt.awaits_reply() {
            attempt.reply(&self.coach.assess(attempt.position()).await?)?;
        }
        Ok(())
    }
}
