//! A game between two seats, and the people who take them: turns, undo, help and results.

mod handicap;
mod help;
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

pub use handicap::Handicap;
pub use help::{Advice, Help};
pub use ids::{GameId, LinkId, PlayerId, PuzzleId};
pub use name::{Name, NameFault};
pub use results::{RecentGame, Standing, dial_change};
pub use search::{Against, Search, WithResult};
pub use seat::{Occupant, Player, Rival, Seat};
pub use series::{Series, Tally};
pub use settings::{BoardColor, LanguageTag, Settings};
pub use table::{Occasion, Origin, Table};
pub use time::Time;
pub use turns::{Action, Refusal};
