//! The two clocks above a timed game's board.

use std::time::Duration;

use jiff::Timestamp;

use crate::{
    play::Table,
    rules::Color,
    service::{Error, SeenBoard},
    web::{
        pages::{prelude::*, request::Both},
        words::game as words,
    },
};

/// One side's clock, as it stood when the page was made.
pub struct ClockFace {
    pub who: Who,
    pub left: Duration,
    pub is_running: bool,
}

impl ClockFace {
    /// Empty if the game has no clock.
    pub fn both(table: &Table, sides: [Color; 2], now: Timestamp) -> Vec<Self> {
        let face = |side| {
            let is_running = table.is_clock_running() && table.turn() == Some(side);
            Some(Self {
                who: words::seat(table, side),
                left: table.time_left(side, now)?,
                is_running,
            })
        };
        sides.into_iter().filter_map(face).collect()
    }
}

#[derive(Deserialize)]
pub struct Reconnection {
    /// The milliseconds that the script's clock showed when it lost its connection.
    left: Option<u64>,
}

pub async fn check(
    Post { visit, form: Both(seen, Reconnection { left }), .. }: Post<
        routes::Clock,
        Both<SeenBoard, Reconnection>,
    >,
) -> Answer {
    let left = left.map(Duration::from_millis);
    match visit.service.current_game.check_clock(&visit.visitor, seen, left).await {
        Ok(()) | Err(Error::Stale) => visit.redirect(routes::Board),
        Err(error) => Err(error.into()),
    }
}
