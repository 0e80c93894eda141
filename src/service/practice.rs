//! Puzzles, and a player's progress with them.

mod attempt;
mod mistakes;
mod rated;

pub use self::rated::{bank_puzzle, puzzle_of_the_day};
use super::{Error, Result, Service};
use crate::{practice, rules::Position};

impl Service {
    pub async fn new_endgame(&self, empties: u8) -> Result<Position> {
        let endgame = move |engines: &_| practice::endgame(empties, fastrand::u64(..), engines);
        self.lanes.viewing.run(endgame).await?.ok_or(Error::Busy)
    }
}
