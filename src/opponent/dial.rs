//! "Match me": one strength dial, from weaker than random play to beyond Hard.

use fastrand::Rng;

use super::chance::weighted;
use crate::{
    engine::{Engines, Limits, Memory},
    rules::{Board, Square},
};

/// The setting runs from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dial(u8);

impl Default for Dial {
    /// A new player's dial is about as strong as Easy.
    fn default() -> Self {
        Self(30)
    }
}

/// Which way one game turns the dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialChange {
    /// The person won with no help.
    Up,
    /// The person lost, resigned, or left a lost game.
    Down,
}

/// At this setting every move is as likely as any other.
const INDIFFERENT: f64 = 10.0;

impl Dial {
    pub const MAX: u8 = 100;

    pub fn new(setting: u8) -> Self {
        Self(setting.min(Self::MAX))
    }

    pub fn setting(self) -> u8 {
        self.0
    }

    /// Where a player's games, oldest first, leave the dial. It takes long steps at first, to find
    /// a new player's strength within ten games, and short ones once it has.
    pub fn after(changes: impl IntoIterator<Item = DialChange>) -> Self {
        let steps = [14, 14, 12, 12, 10, 8, 7, 6, 5].into_iter().chain(std::iter::repeat(4));
        changes.into_iter().zip(steps).fold(Self::default(), |dial, (change, step)| match change {
            DialChange::Up => Self::new(dial.0 + step),
            DialChange::Down => Self(dial.0.saturating_sub(step)),
        })
    }

    /// Scores every move, then draws one, with a chance that falls by the same factor for each
    /// disc that it loses. So small slips are common and large ones rare, as with a person.
    /// Turning the dial up steepens that fall and lengthens the search.
    pub fn choose(self, board: Board, rng: &mut Rng, engines: &Engines) -> Option<Square> {
        let depth = 1 + self.0.saturating_sub(52) / 8;
        let solves = board.empties() <= self.0 / 7;
        let limits = Limits::depth(if solves { board.empties() } else { depth });
        let moves = engines.repeatable(Memory::Small).analyse(board, &limits).moves;

        let above = (f64::from(self.0) - INDIFFERENT) / 30.0;
        let care = 0.1 * above + 0.09 * above.powi(3);
        let favourite = if care < 0.0 { moves.last() } else { moves.first() }?.score.discs();
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "within 0 to 1e6"
        )]
        let weight = |discs: f64| ((care * (discs - favourite)).exp() * 1e6) as u32;
        weighted(moves.iter().map(|it| (it.square, weight(it.score.discs()))), rng)
    }
}
