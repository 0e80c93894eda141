//! Marking an attempt at any puzzle.

use super::{Result, coach::Coach};
use crate::{
    coach::Assessment,
    practice::{Attempt, Goal, Puzzle, Status, Tried},
};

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
                attempt.play(square, self.assess(&attempt).await?)?;
            }
        }
        self.reply(&mut attempt).await?;
        if attempt.status() != Status::Open {
            return Ok(attempt);
        }
        if tried.reveal {
            attempt.reveal(self.assess(&attempt).await?);
        } else if let Some(square) = tried.answer {
            attempt.answer(square, self.assess(&attempt).await?);
            self.reply(&mut attempt).await?;
        }
        Ok(attempt)
    }

    /// As [`Self::mark`], for a page that offers only legal moves. Any other is an error.
    pub async fn mark_legal(&self, puzzle: Puzzle, tried: &Tried) -> Result<Attempt> {
        let attempt = self.mark(puzzle, tried).await?;
        attempt.refused().map_or(Ok(attempt), |illegal| Err(illegal.into()))
    }

    /// An endgame that is played to its end needs a perfect defence.
    async fn assess(&self, attempt: &Attempt) -> Result<Assessment> {
        match attempt.puzzle().goal {
            Goal::Win => self.coach.solve(attempt.position()).await,
            _ => self.coach.assess(attempt.position()).await,
        }
    }

    async fn reply(&self, attempt: &mut Attempt) -> Result<()> {
        while attempt.awaits_reply() {
            attempt.reply(&self.assess(attempt).await?)?;
        }
        Ok(())
    }
}
