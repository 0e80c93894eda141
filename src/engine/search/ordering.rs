//! Which move to try first. Alpha-beta's cost depends on little else.

use arrayvec::ArrayVec;

use super::{INFINITY, Search};
use crate::{
    engine::{DISC, kernel::Kernel},
    rules::{Board, Square, SquareSet},
};

/// The squares diagonally beside the corners, and those beside them along the edges.
pub const X_SQUARES: SquareSet = SquareSet(0x0042_0000_0000_4200);
pub const C_SQUARES: SquareSet = SquareSet(0x4281_0000_0000_8142);

/// How far below alpha the ordering search still tells values apart.
const HOPELESS: i32 = 10 * DISC;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub after: Board,
    /// The legal moves on `after`.
    pub replies: SquareSet,
    pub square: Square,
    pub priority: i32,
}

/// Room for a move on every square: made-up boards can have more moves than any real game.
#[derive(Default)]
pub struct Candidates(pub ArrayVec<Candidate, 64>);

impl Candidates {
    /// Picks on demand, because the first move usually ends the search of its node.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<Candidate> {
        // With the index in the low bits, the maximum is found without a branch.
        let mut highest = i32::MIN;
        for (index, candidate) in (0..).zip(&self.0) {
            highest = highest.max(candidate.priority * 64 + 63 - index);
        }
        self.0.swap_pop((!highest & 63).cast_unsigned() as usize)
    }
}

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

impl<K: Kernel> Search<'_, K> {
    /// Lists `moves` fastest first: the fewer replies a move leaves, the smaller its subtree, and
    /// usually the better it is. Moves on `favoured` squares win close calls.
    #[inline(always)]
    pub(super) fn list_moves(
        &mut self,
        board: Board,
        moves: SquareSet,
        favoured: SquareSet,
        list: &mut Candidates,
    ) {
        for square in moves {
            let after = board.after(square, self.kernel.flips(board, square));
            let replies = self.kernel.moves(after);
            let exposed = SquareSet(after.opponent).with_neighbours() & after.empty_squares();
            let on = |squares: SquareSet| i32::from(squares.contains(square));
            // In 64ths of a reply.
            let priority = 64 * on(SquareSet::CORNERS) + 32 * on(favoured)
                - 32 * on(X_SQUARES)
                - 64 * i32::from(replies.len())
                - 64 * i32::from((replies & SquareSet::CORNERS).len())
                - 24 * i32::from(exposed.len());
            list.0.push(Candidate { after, replies, square, priority });
        }
    }

    /// Adds to each priority the move's value by a search of `depth`, times `weight` sixteenths.
    #[inline(always)]
    pub(super) fn weigh_moves(
        &mut self,
        list: &mut Candidates,
        depth: u8,
        weight: i32,
        alpha: i32,
    ) {
        let floor = (alpha - HOPELESS).max(-INFINITY);
        for candidate in &mut list.0 {
            let value = -self.midgame(candidate.after, depth, -INFINITY, -floor);
            candidate.priority += value * weight / 16;
        }
    }
}
