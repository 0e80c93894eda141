//! Questions about positions. Nothing here is stored.

mod findings;

use std::time::Duration;

pub use self::findings::Findings;
use super::{Result, Service};
use crate::{
    engine::{Analysis, Engines, Limits, Memory},
    rules::Position,
};

impl Service {
    pub async fn analyse(&self, position: Position, time: Duration) -> Result<Analysis> {
        let analyse = move |engines: &Engines| {
            engines.parallel(Memory::for_time(time)).analyse(position.board(), &Limits::time(time))
        };
        self.lanes.analysis.run(analyse).await
    }
}
