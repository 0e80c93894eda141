//! A player's way through the course.

use super::{Result, Service, Visitor};
use crate::{
    course::{Place, Progress},
    practice::{Standing, Tried},
};

impl Service {
    pub async fn course_progress(&self, visitor: &Visitor) -> Result<Progress> {
        match visitor.id() {
            Some(player) => Ok(self.store.course_progress(player).await?),
            None => Ok(Progress::default()),
        }
    }

    /// Records the exercise if this solves it. A miss is never held against anyone.
    pub async fn answer_exercise(
        &self,
        visitor: &Visitor,
        place: Place,
        tried: &Tried,
    ) -> Result<()> {
        if self.attempt(place.exercise().puzzle(), tried).await?.standing() == Standing::Solved {
            let player = self.enrol(visitor).await?.player;
            self.store.solve_exercise(player, place).await?;
        }
        Ok(())
    }
}
