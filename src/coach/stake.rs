//! Some difference can nearly always be found between two moves. It is a reason only if what it is
//! about goes on to matter, and the engine's lines show whether it does.

use super::line::Line;
use crate::{
    patterns::{Move, safe_moves},
    rules::{Color, Position, SquareSet},
};

/// Only this many moves of a line are compared. Anything later is too remote to blame on the first.
pub const HORIZON: usize = 8;
/// With this many squares empty, a corner has the whole game in which to fall, and to pay.
const EARLY: u8 = 30;
/// With this many, nothing repays it.
const OPENING: u8 = 36;
/// Nor does anything repay a corner that brings this advantage.
const ROUT: f64 = 5.0;
/// In the ending a corner must bring this advantage, in which it counts as one move itself.
const LATE_CORNER: f64 = 2.5;
/// What a stable disc is worth, in moves.
const STABLE_DISC: f64 = 0.3;
/// Falling this far behind, in moves, does not lose the fight for them.
const TRIFLE: f64 = 0.2;
/// An advantage smaller than this, in moves, is none.
const LEVEL: f64 = 0.5;
/// A side that is this many moves behind is plainly behind.
const PLAIN: f64 = 1.5;

/// What an idea is a fight for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stake {
    Moves,
    Corners,
    /// Moves, where stable discs are left out: they are what a sacrifice or a forced pass gives up for them.
    Squeeze,
    /// The last move in a region, or one in hand. It must show as a gain, and matters to the very end.
    Timing,
    /// One square, which the line shows the other side taking.
    Square,
    /// The discs at the end, which the idea counts for itself.
    Result,
}

impl Stake {
    /// Whether the better line wins this fight, and does not pay more for it elsewhere.
    pub(super) fn is_won(self, worse: &Line, better: &Line) -> bool {
        let gain = |count| lead(better, count) - lead(worse, count);
        // The engine is in no hurry to take a corner that will keep, so an open one counts too.
        let corners = gain(|position, side| {
            (position.discs(side) | position.moves_for(side)) & SquareSet::CORNERS
        });
        let moves = f64::midpoint(gain(Position::moves_for), gain(safe_moves));
        let advantage = moves + STABLE_DISC * gain(Position::stable_for);
        match self {
            Self::Moves => advantage > -TRIFLE,
            Self::Timing => advantage > LEVEL,
            Self::Corners => {
                // The later it is, the more often good players give a corner on purpose.
                let lateness = (f64::from(EARLY) - f64::from(worse.empties())) / 4.0;
                // Such a sacrifice is repaid in moves.
                let is_repaid =
                    worse.empties() < OPENING && moves < TRIFLE && advantage + corners < ROUT;
                (corners > 0.0 || worse.empties() >= EARLY)
                    && !is_repaid
                    && advantage + corners > lateness.min(LATE_CORNER)
            }
            Self::Squeeze => moves > LEVEL,
            Self::Square => advantage > -PLAIN,
            Self::Result => true,
        }
    }
}

/// The mover's lead in a count, on average along the line.
fn lead(line: &Line, count: fn(Position, Color) -> SquareSet) -> f64 {
    let size = |played: &Move, side| f64::from(count(played.after, side).len());
    let near = &line.moves()[..line.moves().len().min(HORIZON)];
    let leads = near.iter().map(|it| size(it, line.side) - size(it, !line.side));
    leads.sum::<f64>() / near.len() as f64
}
