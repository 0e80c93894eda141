//! A player's own mistakes, and when each comes back.

use super::{Error, Result, attempts::Attempts};
use crate::{
    play::{PlayerId, PuzzleId, Time},
    practice::{KeptMistake, MistakeCounts, Status, Tried},
    store::Store,
};

#[derive(Clone)]
pub struct Mistakes {
    store: Store,
    attempts: Attempts,
}

impl Mistakes {
    pub(super) fn new(store: &Store, attempts: &Attempts) -> Self {
        Self { store: store.clone(), attempts: attempts.clone() }
    }

    pub async fn counts(&self, player: PlayerId, now: Time) -> Result<MistakeCounts> {
        Ok(self.store.mistake_counts(player, now).await?)
    }

    pub async fn next_due(&self, player: PlayerId, now: Time) -> Result<Option<PuzzleId>> {
        Ok(self.store.due_puzzles(player, now, 1).await?.pop())
    }

    pub async fn get(&self, player: PlayerId, id: PuzzleId) -> Result<KeptMistake> {
        self.store.kept_mistake(player, id).await?.ok_or(Error::NotFound)
    }

    pub async fn answer(
        &self,
        player: PlayerId,
        id: PuzzleId,
        tried: &Tried,
        now: Time,
    ) -> Result<Status> {
        let kept = self.get(player, id).await?;
        let credit = self.attempts.mark_legal(kept.mistake.puzzle(), tried).await?.credit();
        let schedule = kept.schedule.after(credit == Status::Solved, now);
        if credit != Status::Open && schedule != kept.schedule {
            self.store.reschedule(&kept, schedule).await?;
        }
        Ok(credit)
    }
}
