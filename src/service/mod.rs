//! What a player can do, written once for the pages and the API.

mod analysis;
mod coaching;
mod error;
mod history;
mod household;
mod lanes;
mod play;
mod throttle;

use std::{sync::Arc, time::Duration};

pub use error::{Error, Result};
pub use history::{HistoryPage, Statistics};
pub use household::{LINK_CODE_MINUTES, MAX_NAME_CHARS, Visitor, new_token};
pub use play::{NewGame, Seen, Start};

use self::{lanes::Lanes, throttle::Throttle};
use crate::store::Store;
// The values that pages and API answers are built from.
pub use crate::{
    engine::{Analysis, Score, ScoredMove},
    store::{
        BoardColor, Browser, GameId, LevelResults, LinkId, LinkedBrowser, PlayerId, Puzzle,
        PuzzleCounts, PuzzleId, RecentGame, SavedGame, SecretHash, Settings, Standing, date, now,
    },
};

#[derive(Clone)]
pub struct Service {
    store: Store,
    lanes: Arc<Lanes>,
    new_players: Arc<Throttle>,
    code_guesses: Arc<Throttle>,
}

impl Service {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            lanes: Arc::new(Lanes::for_this_machine()),
            new_players: Arc::new(Throttle::new(1000, Duration::from_hours(1))),
            code_guesses: Arc::new(Throttle::new(10, Duration::from_mins(5))),
        }
    }

    /// Whether the database answers.
    pub async fn ready(&self) -> Result<()> {
        Ok(self.store.ping().await?)
    }
}
