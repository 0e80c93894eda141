//! A player's saved games.

use super::{Error, Result};
use crate::{
    play::{GameId, PlayerId, Search},
    store::{DELETE_BATCH, Import, Listing, SavedGame, Store},
};

/// How many of the latest imports are offered to be taken back.
const IMPORTS_LISTED: u32 = 5;

#[derive(Default)]
pub struct HistoryPage {
    pub games: Vec<SavedGame>,
    /// Where the next page starts, if there is one.
    pub older: Option<GameId>,
}

pub struct History {
    store: Store,
}

impl History {
    pub(super) fn new(store: &Store) -> Self {
        Self { store: store.clone() }
    }

    pub async fn game(&self, player: PlayerId, id: GameId) -> Result<SavedGame> {
        self.store.game(player, id).await?.ok_or(Error::NotFound)
    }

    /// Those of `ids` that are the player's, in no order.
    pub async fn games(&self, player: PlayerId, ids: &[GameId]) -> Result<Vec<SavedGame>> {
        Ok(self.store.games_among(player, ids).await?)
    }

    /// A page of the player's games, newest first.
    pub async fn page(
        &self,
        player: PlayerId,
        listing: Listing,
        search: &Search,
        before: Option<GameId>,
        size: u8,
    ) -> Result<HistoryPage> {
        // One game more than `size` shows that there is another page.
        let limit = usize::from(size) + 1;
        let mut games =
            self.store.find_games((player, listing), search, before, limit, |game| game).await?;
        let has_more = games.len() == limit;
        games.truncate(size.into());
        Ok(HistoryPage { older: games.last().filter(|_| has_more).map(|game| game.id), games })
    }

    /// Every listed game that `search` finds, newest first.
    pub async fn found(&self, player: PlayerId, search: &Search) -> Result<Vec<GameId>> {
        Ok(self
            .store
            .find_games((player, Listing::Played), search, None, usize::MAX, |game| game.id)
            .await?)
    }

    pub async fn next_to_review(
        &self,
        player: PlayerId,
        after: &SavedGame,
    ) -> Result<Option<GameId>> {
        Ok(self.store.next_to_review(player, after).await?)
    }

    /// The newest first.
    pub async fn imports(&self, player: PlayerId) -> Result<Vec<Import>> {
        Ok(self.store.imports(player, IMPORTS_LISTED).await?)
    }

    /// Deletes the player's copies of `games`, and returns how many there were. Another player who
    /// was seated at one keeps theirs. It goes on to the end even if the caller leaves.
    pub async fn delete(&self, player: PlayerId, games: Vec<GameId>) -> Result<u64> {
        let store = self.store.clone();
        let delete = async move {
            let mut deleted = 0;
            for batch in games.chunks(DELETE_BATCH.into()) {
                deleted += store.forget_games(player, batch).await?;
            }
            Ok(deleted)
        };
        tokio::spawn(delete).await.map_err(Error::internal)?
    }
}
