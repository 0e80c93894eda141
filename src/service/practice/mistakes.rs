//! A player's own mistakes, and when each comes back.

use crate::{
    play::{GameId, PlayerId, PuzzleId, Time},
    practice::{KeptMistake, MistakeCounts, Standing, Tried},
    service::{Error, Result, Service},
};

impl Service {
    pub async fn mistake_counts(&self, player: PlayerId) -> Result<MistakeCounts> {
        Ok(self.store.mistake_counts(player, Time::now()).await?)
    }

    pub async fn next_puzzle(
        &self,
        player: PlayerId,
        game: Option<GameId>,
    ) -> Result<Option<PuzzleId>> {
        Ok(self.store.next_puzzle(player, game, Time::now()).await?)
    }

    pub async fn kept_mistake(&self, player: PlayerId, id: PuzzleId) -> Result<KeptMistake> {
        self.store.kept_mistake(player, id).await?.ok_or(Error::NotFound)
    }

    pub async fn answer_mistake(
        &self,
        player: PlayerId,
        id: PuzzleId,
        tried: &Tried,
    ) -> Result<()> {
        let kept = self.kept_mistake(player, id).await?;
        let credit = self.legal_attempt(kept.mistake.puzzle(), tried).await?.credit();
        let schedule = kept.schedule.after(credit == Standing::Solved, Time::now());
        if credit != Standing::Open && schedule != kept.schedule {
            self.store.reschedule(&kept, schedule).await?;
        }
        Ok(())
    }
}
