//! Which move to try first. Alpha-beta's cost depends on little else.

use super::state::Search;
use crate::{
    engine::{
        batch::{Candidate, Priority},
        candidates::Candidates,
        kernel::Kernel,
        scale::Value,
    },
    rules::{Board, Square, SquareSet},
};

/// The squares diagonally beside the corners, and those beside them along the edges.
pub const X_SQUARES: SquareSet = SquareSet(0x0042_0000_0000_4200);
pub const C_SQUARES: SquareSet = SquareSet(0x4281_0000_0000_8142);

/// How far below alpha the ordering search still tells values apart.
const HOPELESS: Value = Value::discs(10);

/// The quadrant that holds `square`.
#[inline(always)]
pub fn quadrant(square: Square) -> u64 {
    0x0f0f_0f0f << (square.index() & 0b10_0100)
}

/// The quadrants with an odd number of empty squares. Playing there tends to win the last move.
#[inline(always)]
pub fn odd_quadrants(board: Board) -> SquareSet {
    let empty = board.empty_squares().0;
    let mut odd = 0;
    for shift in [0, 4, 32, 36] {
        let quadrant = 0x0f0f_0f0f << shift;
        odd |= quadrant * u64::from((empty & quadrant).count_ones() % 2);
    }
    SquareSet(odd)
}

#[inline(always)]
fn count(squares: SquareSet) -> i32 {
    squares.0.count_ones().cast_signed()
}

/// 1 if the one square `played` is among `squares`. Cheaper than counting, where vectors cannot.
#[inline(always)]
fn within(played: SquareSet, squares: SquareSet) -> i32 {
    i32::from(!(played & squares).is_empty())
}

/// The fewer replies a move leaves, now or soon, the smaller its subtree, and usually the better
/// it is. In 64ths of a reply.
#[inline(always)]
fn fastest_first(Candidate { played, after, replies }: Candidate) -> i32 {
    let exposed = SquareSet(after.opponent).neighbours() & after.empty_squares();
    -64 * count(replies)
        - 64 * count(replies & SquareSet::CORNERS)
        - 24 * count(exposed)
        - 32 * within(played, X_SQUARES)
}

#[derive(Clone, Copy)]
pub struct MidgameOrder {
    /// A move that refuted another line at this stage.
    pub killer: SquareSet,
}

impl Priority for MidgameOrder {
    #[inline(always)]
    fn of(self, candidate: Candidate) -> i32 {
        fastest_first(candidate)
            + 64 * within(candidate.played, SquareSet::CORNERS)
            + 32 * within(candidate.played, self.killer)
    }
}

/// Its weights were tuned for the fewest nodes in solving self-play games from 18 empty squares.
#[derive(Clone, Copy)]
pub struct EndgameOrder {
    odd_quadrants: SquareSet,
}

impl EndgameOrder {
    #[inline(always)]
    pub fn on(board: Board) -> Self {
        Self { odd_quadrants: odd_quadrants(board) }
    }
}

impl Priority for EndgameOrder {
    #[inline(always)]
    fn of(self, candidate: Candidate) -> i32 {
        let Candidate { played, after, replies } = candidate;
        let (discs, open) = (SquareSet(after.opponent), after.empty_squares().neighbours());
        fastest_first(candidate)
            + 64 * within(played, SquareSet::CORNERS)
            + 12 * within(played, self.odd_quadrants)
            - 6 * count(discs & open)
            // A reply into a lone hole opens nothing in return, and a hole of our own can wait.
            - 40 * count(replies & !open)
            + 10 * within(played, open)
    }
}

impl<K: Kernel> Search<'_, K> {
    /// Adds to each priority the move's value by a search of `depth`, times `weight` sixteenths.
    #[inline(always)]
    pub(super) fn weigh_moves(
        &mut self,
        list: &mut Candidates,
        depth: u8,
        weight: i32,
        alpha: Value,
    ) {
        for candidate in list.iter() {
            self.evaluator.prefetch(self.kernel, candidate.after);
        }
        let floor = (alpha - HOPELESS).max(-Value::INFINITY);
        list.raise(
            #[inline(always)]
            |after| -self.midgame(after, depth, -Value::INFINITY, -floor).0 * weight / 16,
        );
    }
}
