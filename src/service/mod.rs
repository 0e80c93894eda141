//! What a player can do, written once for the pages and the API, in a small type for each area.

mod attempts;
mod coach;
mod course;
mod current_game;
mod error;
mod games;
mod history;
mod mistakes;
mod new_game;
mod players;
mod puzzles;
mod queue;
mod records;
mod reviews;
mod searches;
mod secrets;
mod statistics;
mod throttle;
mod uploads;
mod visitor;

pub use current_game::{Played, SeenBoard};
pub use error::{Error, Result};
pub use games::Seen;
pub use history::HistoryPage;
pub use new_game::{NewGame, Start};
pub use puzzles::{bank_puzzle, puzzle_of_the_day};
pub use queue::Caller;
pub use records::{Imported, Part};
pub use searches::DEEPER_TIME;
pub use secrets::{ApiToken, Key, LINK_CODE_MINUTES};
pub use statistics::{Climb, CostlyIdeas, Overview};
pub use throttle::{Alarm, Client};
pub use uploads::UploadId;
pub use visitor::{Actor, Visitor, was_away};

use self::{
    attempts::Attempts, coach::Coach, course::Course, current_game::CurrentGame, games::Games,
    history::History, mistakes::Mistakes, players::Players, puzzles::Puzzles, queue::Queue,
    records::Records, reviews::Reviews, searches::Searches, secrets::Secrets,
    statistics::Statistics,
};
// The stored rows that pages and API answers are built from.
pub use crate::store::{Acquaintance, Browser, LinkedBrowser, Listing, Salt, SavedGame};
use crate::{engine::Cores, store::Store};

/// Each area calls only those that are listed before it.
pub struct Service {
    store: Store,
    pub players: Players,
    pub secrets: Secrets,
    pub history: History,
    pub statistics: Statistics,
    pub records: Records,
    pub coach: Coach,
    pub searches: Searches,
    pub reviews: Reviews,
    pub games: Games,
    pub current_game: CurrentGame,
    pub attempts: Attempts,
    pub mistakes: Mistakes,
    pub puzzles: Puzzles,
    pub course: Course,
}

impl Service {
    pub fn new(store: Store) -> Self {
        let queue = Queue::new(Cores::of_this_machine());
        let (players, statistics) = (Players::new(&store), Statistics::new(&store));
        let coach = Coach::new(&queue);
        let reviews = Reviews::new(&store, &coach);
        let games = Games::new(&store, &queue, &statistics, &reviews);
        let attempts = Attempts::new(&coach);
        Self {
            secrets: Secrets::new(&store),
            history: History::new(&store),
            records: Records::new(&store),
            searches: Searches::new(&queue, &coach),
            current_game: CurrentGame::new(&store, &players, &coach, &games),
            mistakes: Mistakes::new(&store, &attempts),
            puzzles: Puzzles::new(&store, &attempts),
            course: Course::new(&store, &players, &attempts),
            store,
            players,
            statistics,
            coach,
            reviews,
            games,
            attempts,
        }
    }

    /// Whether the database answers.
    pub async fn ready(&self) -> Result<()> {
        Ok(self.store.ping().await?)
    }
}
