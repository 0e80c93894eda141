//! A player's puzzle rating: Glicko-2, with each puzzle as an opponent.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2},
};

/// The scale is the ladder's, because puzzles are rated by which levels solve them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// A new rating is low, because a strong newcomer soon climbs and a weak one is soon put off.
impl Default for Rating {
    fn default() -> Self {
        let Glicko2Rating { deviation, volatility, .. } = Glicko2Rating::new();
        Self { value: 600.0, deviation, volatility }
    }
}

/// A puzzle's rating comes from the computer's levels, and a person finds it harder or easier.
const PUZZLE_DEVIATION: f64 = 150.0;
/// Below this there are no easier puzzles to give, and the number would only discourage.
const FLOOR: f64 = 100.0;

fn opponent(puzzle: u16) -> Glicko2Rating {
    Glicko2Rating { rating: puzzle.into(), deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() }
}

impl Rating {
    fn player(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility }
    }

    /// The rating after an attempt at a puzzle that is rated `puzzle`.
    pub fn after(self, puzzle: u16, is_solved: bool) -> Self {
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (Glicko2Rating { rating, deviation, volatility }, _) =
            glicko2(&self.player(), &opponent(puzzle), &outcome, &Glicko2Config::new());
        Self { value: rating.max(FLOOR), deviation, volatility }
    }

    pub fn chance_of_solving(self, puzzle: u16) -> f64 {
        expected_score(&self.player(), &opponent(puzzle)).0
    }

    #[expect(clippy::cast_possible_truncation, reason = "a few thousand at most")]
    pub fn rounded(self) -> i32 {
        self.value.round() as i32
    }
}
