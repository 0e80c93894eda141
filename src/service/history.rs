//! A player's past games and the statistics drawn from them.

use super::{Error, GameId, LevelResults, PlayerId, RecentGame, Result, SavedGame, Service};
use crate::{
    notation::Record,
    opponent::{Dial, Level},
    play::{Origin, Seats, Table},
    store::Shelf,
};

const CHARTED_GAMES: u32 = 30;

#[derive(Default)]
pub struct HistoryPage {
    pub games: Vec<SavedGame>,
    /// Where the next page starts, if there is one.
    pub older: Option<GameId>,
}

#[derive(Default)]
pub struct Statistics {
    pub levels: Vec<LevelResults>,
    pub recent: Vec<RecentGame>,
    pub recent_adaptive: Vec<RecentGame>,
    pub dial: Dial,
}

impl Statistics {
    pub fn has_games(&self) -> bool {
        self.levels.iter().any(|results| results.played() > 0)
    }
}

impl Service {
    /// Newest first. People are spared the games that nobody moved in, and programs get them all.
    pub async fn history(
        &self,
        player: PlayerId,
        before: Option<GameId>,
        size: u8,
        skip_untouched: bool,
    ) -> Result<HistoryPage> {
        let mut games =
            self.store.games(player, before, u32::from(size) + 1, skip_untouched).await?;
        let has_more = games.len() > usize::from(size);
        games.truncate(size.into());
        Ok(HistoryPage { older: games.last().filter(|_| has_more).map(|game| game.id), games })
    }

    pub async fn import(&self, player: PlayerId, record: Record) -> Result<GameId> {
        let table = Table::new(record.game, Seats::TwoPeople, Origin::Imported);
        let table = Table { black_name: record.black, white_name: record.white, ..table };
        Ok(self.store.insert_game(player, table, Shelf::History).await?.ok_or(Error::Stale)?.id)
    }

    pub async fn delete_game(&self, player: PlayerId, id: GameId) -> Result<()> {
        Ok(self.store.delete_game(self.game(player, id).await?.id).await?)
    }

    pub async fn results_by_level(&self, player: PlayerId) -> Result<Vec<LevelResults>> {
        Ok(self.store.results_by_level(player).await?.into())
    }

    pub async fn statistics(&self, player: PlayerId) -> Result<Statistics> {
        Ok(Statistics {
            levels: self.results_by_level(player).await?,
            recent: self.store.recent_games(player, None, CHARTED_GAMES).await?,
            recent_adaptive: self
                .store
                .recent_games(player, Some(Level::Adaptive), CHARTED_GAMES)
                .await?,
            dial: self.dial(player).await?,
        })
    }

    pub async fn reset_statistics(&self, player: PlayerId) -> Result<()> {
        Ok(self.store.reset_statistics(player).await?)
    }
}
