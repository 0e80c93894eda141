//! What a player can do, written once for the pages and the API, in a small type for each area.

mod attempts;
mod claims;
mod coach;
mod collections;
mod course;
mod current_game;
mod drills;
mod endgames;
mod error;
mod explorer;
mod games;
mod history;
mod imports;
mod mistakes;
mod new_game;
mod players;
mod puzzles;
mod queue;
mod records;
mod reviews;
mod rounds;
mod searches;
mod secrets;
mod statistics;
mod studies;
mod throttle;
mod uploads;
mod visitor;
mod worker;

pub use claims::NameCount;
pub use current_game::{Played, SeenBoard};
pub use drills::StudyDrill;
pub use error::{Error, MOST_COLLECTED_GAMES, MOST_STUDIES, Result};
pub use explorer::{Explored, usual_source};
pub use games::Seen;
pub use history::HistoryPage;
pub use imports::Imported;
pub use new_game::{NewGame, Start};
pub use puzzles::{bank_puzzle, puzzle_of_the_day};
pub use queue::Caller;
pub use records::{Part, Strictness};
pub use searches::DEEPER_TIME;
pub use secrets::{ApiToken, Key, LINK_CODE_MINUTES};
pub use statistics::{Climb, Overview};
pub use throttle::{Alarm, Client};
pub use uploads::{Upload, UploadId};
pub use visitor::{Actor, Visitor, was_away};

use self::{
    attempts::Attempts, claims::Claims, coach::Coach, collections::Collections, course::Course,
    current_game::CurrentGame, drills::Drills, endgames::Endgames, explorer::Explorer,
    games::Games, history::History, imports::Imports, mistakes::Mistakes, players::Players,
    puzzles::Puzzles, queue::Queue, records::Records, reviews::Reviews, rounds::Rounds,
    searches::Searches, secrets::Secrets, statistics::Statistics, studies::Studies,
};
// The stored rows that pages and API answers are built from.
pub use crate::store::{
    Acquaintance, Activity, Browser, Collection, Import, LinkedBrowser, ListedStudy, Listing, Salt,
    SavedGame, SavedStudy,
};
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
    pub claims: Claims,
    pub imports: Imports,
    pub studies: Studies,
    pub collections: Collections,
    pub explorer: Explorer,
    pub games: Games,
    pub current_game: CurrentGame,
    pub attempts: Attempts,
    pub mistakes: Mistakes,
    pub puzzles: Puzzles,
    pub course: Course,
    pub drills: Drills,
    pub endgames: Endgames,
    pub rounds: Rounds,
}

impl Service {
    pub fn new(store: Store) -> Self {
        let queue = Queue::new(Cores::of_this_machine());
        let (players, statistics) = (Players::new(&store), Statistics::new(&store));
        let coach = Coach::new(&queue);
        let reviews = Reviews::new(&store, &coach);
        let (records, claims) = (Records::new(&store), Claims::new(&store, &reviews));
        let explorer = Explorer::new(&store);
        let games = Games::new(&store, &queue, &statistics, &coach, &reviews, &explorer);
        let attempts = Attempts::new(&coach);
        let (mistakes, puzzles) =
            (Mistakes::new(&store, &attempts), Puzzles::new(&store, &attempts));
        let (drills, endgames) = (Drills::new(&store, &attempts), Endgames::new(&store, &queue));
        Self {
            secrets: Secrets::new(&store),
            history: History::new(&store),
            searches: Searches::new(&queue, &coach),
            imports: Imports::new(&store, &records, &claims, &reviews),
            studies: Studies::new(&store, &records),
            collections: Collections::new(&store),
            current_game: CurrentGame::new(&store, &players, &coach, &games),
            course: Course::new(&store, &players, &attempts),
            rounds: Rounds {
                store: store.clone(),
                statistics: statistics.clone(),
                attempts: attempts.clone(),
                mistakes: mistakes.clone(),
                puzzles: puzzles.clone(),
                drills: drills.clone(),
                endgames: endgames.clone(),
            },
            store,
            players,
            statistics,
            records,
            coach,
            reviews,
            claims,
            explorer,
            games,
            attempts,
            mistakes,
            puzzles,
            drills,
            endgames,
        }
    }

    /// Takes up what was under way when the server last stopped, and begins the background work.
    /// It must be called before the first request. A failure is logged, and the server goes on.
    pub async fn start(&self) {
        _ = self.store.stop_all_clocks().await.map_err(Error::from);
        _ = self.collections.delete_unfinished().await;
        _ = self.store.make_outdated_reviews_due().await.map_err(Error::from);
        tokio::spawn(self.reviews.clone().work());
    }

    /// Whether the database answers.
    pub async fn ready(&self) -> Result<()> {
        Ok(self.store.ping().await?)
    }
}
