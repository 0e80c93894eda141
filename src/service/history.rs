//! A player's saved games.

use super::{Error, Result};
use crate::{
    play::{GameId, PlayerId, Search},
    store::{Listing, SavedGame, Store},
};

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
        let mut games =
            self.store.games(player, listing, search, before, u32::from(size) + 1).await?;
        let has_more = games.len() > usize::from(size);
        games.truncate(size.into());
        Ok(HistoryPage { older: games.last().filter(|_| has_more).map(|game| game.id), games })
    }

    /// Deletes the player's copy of a game. Another player who was seated at it keeps theirs.
    /// False if the player had no such game.
    pub async fn delete(&self, player: PlayerId, id: GameId) -> Result<bool> {
        Ok(self.store.forget_game(player, id).await?)
    }
}
