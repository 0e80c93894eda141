//! A player's way through the course.

use super::{Result, attempts::Attempts, players::Players, visitor::Visitor};
use crate::{
    course::{ExerciseId, Progress},
    practice::{Status, Tried},
    store::Store,
};

pub struct Course {
    store: Store,
    players: Players,
    attempts: Attempts,
}

impl Course {
    pub(super) fn new(store: &Store, players: &Players, attempts: &Attempts) -> Self {
        Self { store: store.clone(), players: players.clone(), attempts: attempts.clone() }
    }

    pub async fn progress(&self, visitor: &Visitor) -> Result<Progress> {
        match visitor.id() {
            Some(player) => Ok(self.store.course_progress(player).await?),
            None => Ok(Progress::default()),
        }
    }

    /// Records the exercise if this solves it. A miss is never held against anyone.
    pub async fn answer(&self, visitor: &Visitor, place: ExerciseId, tried: &Tried) -> Result<()> {
        if self.attempts.mark(place.exercise().puzzle(), tried).await?.status() == Status::Solved {
            let player = self.players.enrol(visitor).await?.player;
            self.store.solve_exercise(player, place).await?;
        }
        Ok(())
    }
}
