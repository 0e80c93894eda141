//! Puzzles, and a player's progress with them.

mod attempt;
mod mistakes;

use super::{Error, Result, Service};
use crate::{practice, rules::Position};

impl Service {
    pub async fn new_endgame(&self, empties: u8) -> Result<Position> {
        let endgame = move |engines: &_| practice::endgame(empties, fastrand::u64(..), engines);
        self.lanes.advice.run(endgame).await?.ok_or(Error::Busy)
    }
}
