//! A game's clock. It first runs after a person's first move, and only a person can lose on time.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Table;
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u8,
    /// Added after each of a side's moves.
    pub increment_seconds: u8,
}

impl TimeControl {
    pub const MOST_MINUTES: u8 = 180;
    pub const MOST_INCREMENT: u8 = 60;
}

/// All times are in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// What each move took, from the first that was not given.
    spent: Vec<u64>,
    /// What the present turn took before `running_since`.
    this_turn: u64,
    /// Counted from 1970. `None` while the clock is stopped.
    running_since: Option<i64>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, spent: Vec::new(), this_turn: 0, running_since: None }
    }

    fn turn_so_far(&self, now: Timestamp) -> u64 {
        let run = self.running_since.map_or(0, |since| now.as_millisecond() - since);
        // The server's own clock may have been set back.
        self.this_turn + u64::try_from(run).unwrap_or_default()
    }
}

impl Table {
    /// What `side` had left when its present or next turn began.
    fn time_at_turn(&self, clock: &Clock, side: Color) -> u64 {
        let moves = self.game.plies().iter().skip(self.given).zip(&clock.spent);
        let increment = 1000 * u64::from(clock.control.increment_seconds);
        let after = |left: u64, (_, &spent)| left.saturating_sub(spent) + increment;
        moves
            .filter(|(ply, _)| ply.color == side)
            .fold(60_000 * u64::from(clock.control.minutes), after)
    }

    /// `None` if the game has no clock.
    pub fn time_left(&self, side: Color, now: Timestamp) -> Option<Duration> {
        let clock = self.clock.as_ref()?;
        let is_thinking = self.game.position().turn() == Some(side);
        let thought = if is_thinking { clock.turn_so_far(now) } else { 0 };
        Some(Duration::from_millis(self.time_at_turn(clock, side).saturating_sub(thought)))
    }

    /// How long the move at `index` took, if it was made on the clock.
    pub fn time_spent(&self, index: usize) -> Option<Duration> {
        let spent = self.clock.as_ref()?.spent.get(index.checked_sub(self.given)?);
        spent.copied().map(Duration::from_millis)
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.running_since.is_some())
    }

    /// Starts the clock, if it is stopped and the game is under way.
    pub fn run_clock(&mut self, now: Timestamp) {
        let is_under_way = self.is_open() && self.person_has_moved();
        if let Some(clock) = self.clock.as_mut().filter(|_| is_under_way) {
            clock.running_since.get_or_insert(now.as_millisecond());
        }
    }

    pub fn stop_clock(&mut self, now: Timestamp) {
        if let Some(clock) = &mut self.clock {
            (clock.this_turn, clock.running_since) = (clock.turn_so_far(now), None);
        }
    }

    /// Charges the turn to the first of the moves just made. An undo gives their time back.
    pub fn press_clock(&mut self, now: Timestamp) {
        self.stop_clock(now);
        let moves = self.game.len() - self.given;
        if let Some(clock) = &mut self.clock {
            if clock.spent.len() < moves {
                clock.spent.push(std::mem::take(&mut clock.this_turn));
            } else if self.taken_back {
                clock.this_turn = 0;
            }
            clock.spent.resize(moves, 0);
        }
        self.run_clock(now);
    }

    /// The person to move, if they have no time left.
    pub fn overdue(&self, now: Timestamp) -> Option<Color> {
        let side = self.turn().filter(|&side| self.seats[side].is_person())?;
        self.time_left(side, now)?.is_zero().then_some(side)
    }

    /// Ends the game if the person to move has no time left, and says whether it did.
    pub fn call_time(&mut self, now: Timestamp) -> bool {
        let Some(side) = self.overdue(now) else { return false };
        self.stop_clock(now);
        (self.out_of_time, self.taken_back) = (Some(side), false);
        true
    }

    /// Turns the mover's clock back to `left`, which a browser showed when it lost its connection.
    /// It never goes back past the start of the turn.
    pub fn give_back_time(&mut self, left: Duration, now: Timestamp) {
        let Some((side, clock)) = self.turn().zip(self.clock.as_ref()) else { return };
        let left = u64::try_from(left.as_millis()).unwrap_or(u64::MAX);
        let thought =
            self.time_at_turn(clock, side).saturating_sub(left).min(clock.turn_so_far(now));
        if let Some(clock) = &mut self.clock {
            clock.this_turn = thought;
            clock.running_since = clock.running_since.map(|_| now.as_millisecond());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        play::{Action, Occupant, Origin},
        rules::{ByColor, Game},
    };

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    fn act(table: &mut Table, action: Action, second: i64) {
        table.act(table.seat_due(action), action).unwrap();
        table.press_clock(at(second));
    }

    /// A minute and two seconds a move. Black moved at second 100, and White at 110.
    fn after_two_moves() -> Table {
        let guests = ByColor::from_fn(|_| Occupant::Guest(None));
        let clock = Some(Clock::new(TimeControl { minutes: 1, increment_seconds: 2 }));
        let mut table = Table { clock, ..Table::new(Game::default(), guests, Origin::Played) };
        for (square, second) in [("f5", 100), ("d6", 110)] {
            act(&mut table, Action::Move(square.parse().unwrap()), second);
        }
        table
    }

    fn seconds_left(table: &Table, second: i64) -> [u64; 2] {
        Color::BOTH.map(|side| table.time_left(side, at(second)).unwrap().as_secs())
    }

    #[test]
    fn only_the_side_to_move_is_charged_and_a_pause_is_free() {
        let mut table = after_two_moves();
        assert_eq!(seconds_left(&table, 115), [57, 52]);
        assert_eq!(table.time_spent(1), Some(Duration::from_secs(10)));
        table.stop_clock(at(115));
        table.run_clock(at(900));
        assert_eq!(seconds_left(&table, 901), [56, 52]);
    }

    #[test]
    fn the_game_is_lost_when_the_time_is_up_and_an_undo_begins_the_turn_again() {
        let mut table = after_two_moves();
        assert!(!table.call_time(at(171)) && table.call_time(at(172)));
        assert_eq!((table.winner(), seconds_left(&table, 500)), (Some(Color::White), [0, 52]));
        act(&mut table, Action::Undo, 500);
        assert_eq!((table.game.len(), seconds_left(&table, 501)), (2, [61, 52]));
    }

    #[test]
    fn time_given_back_never_exceeds_what_the_turn_took_and_is_never_taken() {
        for (shown, left) in [(50, 50), (9999, 62), (0, 22)] {
            let mut table = after_two_moves();
            table.give_back_time(Duration::from_secs(shown), at(150));
            assert_eq!(seconds_left(&table, 150)[0], left);
        }
    }
}
