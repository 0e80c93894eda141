//! A player's way through the course.

use super::{Result, attempts::Attempts, players::Players, visitor::Visitor};
use crate::{
    course::{ExerciseId, Progress},
    play::PlayerId,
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
            Some(player) => self.progress_of(player).await,
            None => Ok(Progress::default()),
        }
    }

    pub async fn progress_of(&self, player: PlayerId) -> Result<Progress> {
        Ok(self.store.course_progress(player).await?)
    }

    /// Records the exercise if this solves it. A miss is never held against anyone. Returns whether
    /// it was the last one that its lesson lacked.
    pub async fn answer(
        &self,
        visitor: &Visitor,
        place: ExerciseId,
        tried: &Tried,
    ) -> Result<bool> {
        if self.attempts.mark(place.exercise().puzzle(), tried).await?.status() != Status::Solved {
            return Ok(false);
        }
        let before = self.progress(visitor).await?;
        self.store.solve_exercise(self.players.enrol(visitor).await?.player, place).await?;
        Ok(place.lesson.places().filter(|&it| !before.has_solved(it)).eq([place]))
    }
}
