//! One side's clock under GTP's time system: main time, then periods of so many moves each.

use std::time::Duration;

/// This is kept back from every move, for the answer to reach the controller.
const MARGIN: Duration = Duration::from_millis(100);

/// The default clock has no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    left: Option<Duration>,
    /// The moves to make in the time left. Zero in main time, which has to last the game.
    moves_due: u32,
    period: Duration,
    moves_per_period: u32,
}

impl Clock {
    /// A period with no moves in it means no limit, and so does no time at all.
    pub fn new(main: Duration, period: Duration, moves_per_period: u32) -> Self {
        let is_limited = if period.is_zero() { !main.is_zero() } else { moves_per_period > 0 };
        let mut clock =
            Self { left: is_limited.then_some(main), moves_due: 0, period, moves_per_period };
        clock.spend(Duration::ZERO);
        clock
    }

    /// Takes the controller's own reading, which overrules ours.
    pub fn set(&mut self, left: Duration, moves_due: u32) {
        (self.left, self.moves_due) = (Some(left), moves_due);
    }

    /// How long the next move may take, with `empties` squares still to play.
    pub fn allowance(&self, empties: u8) -> Option<Duration> {
        let left = self.left?;
        let share = match self.moves_due {
            // Passes can give one side more than half of the moves.
            0 => {
                let overtime = self.period.checked_div(self.moves_per_period).unwrap_or_default();
                (left / (u32::from(empties) / 2 + 3)).max(overtime)
            }
            moves => left / moves,
        };
        Some((share / 5 * 4).saturating_sub(MARGIN).max(share / 4))
    }

    /// Counts a move, for controllers that never say how much time is left.
    pub fn spend(&mut self, time: Duration) {
        let Some(left) = self.left else { return };
        let has_periods = self.moves_per_period > 0 && !self.period.is_zero();
        match self.moves_due {
            0 if time < left || !has_periods => self.set(left.saturating_sub(time), 0),
            // Main time ran out during this move, which is then the first of a period.
            0 => {
                self.set(self.period, self.moves_per_period);
                if time > left {
                    self.spend(time - left);
                }
            }
            1 if has_periods => self.set(self.period, self.moves_per_period),
            moves => self.set(left.saturating_sub(time), moves - 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// The time taken by 35 moves that each use their whole allowance.
    fn whole_game(mut clock: Clock) -> Vec<Duration> {
        let take = |turn: u8| {
            let time = clock.allowance(60_u8.saturating_sub(2 * turn)).unwrap();
            clock.spend(time);
            time
        };
        (0..35).map(take).collect()
    }

    #[test]
    fn main_time_lasts_the_game_and_is_mostly_used() {
        for main in [SECOND, 60 * SECOND] {
            let used: Duration = whole_game(Clock::new(main, Duration::ZERO, 0)).iter().sum();
            assert!(main / 2 < used && used < main, "{used:?} of {main:?}");
        }
    }

    #[test]
    fn no_period_is_overstepped() {
        for period in whole_game(Clock::new(Duration::ZERO, 10 * SECOND, 5)).chunks(5) {
            assert!(
                (8 * SECOND..10 * SECOND).contains(&period.iter().sum::<Duration>()),
                "{period:?}"
            );
        }
    }

    #[test]
    fn only_the_controller_limits_an_untimed_game() {
        let mut clock = Clock::new(Duration::ZERO, SECOND, 0);
        assert_eq!(clock.allowance(60), None);
        clock.set(2 * SECOND, 2);
        assert_eq!(clock.allowance(60), Some(Duration::from_millis(700)));
    }
}
