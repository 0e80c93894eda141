//! A game between two seats, and the people who take them: turns, undo, help and results.

mod clock;
mod explorer_filter;
mod face;
mod handicap;
mod help;
mod identity;
mod ids;
mod name;
mod record;
mod results;
mod search;
mod seat;
mod series;
mod settings;
mod table;
#[cfg(test)]
mod tests;
mod time;
mod turns;
mod words;

pub use clock::{Clock, TimeControl};
pub use explorer_filter::{ExplorerFilter, Source};
pub use face::Face;
pub use handicap::Handicap;
pub use help::{Advice, Help};
pub use identity::{Identity, KnownGames, Sighting};
pub use ids::{CollectionId, GameId, ImportId, LinkId, PlayerId, PuzzleId, RoundId, StudyId};
pub use name::{Name, NameFault, side_called};
pub use results::{NoStar, RecentGame, Standing, dial_change};
pub use search::{Against, AsColor, Search, Whose, WithResult};
pub use seat::{Occupant, Player, Rival, Seat};
pub use series::{Series, Tally};
pub use settings::{BoardColor, LanguageTag, Settings};
pub use table::{Occasion, Origin, Table};
pub use time::Time;
pub use turns::{Action, Refusal};
pub use words::{Words, fold};
