//! Discs that can never be flipped.

use super::{Board, SquareSet};

const NOT_COLUMN_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
const SIDE_COLUMNS: u64 = !Board::INNER_COLUMNS;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;
const RIM: u64 = SquareSet::EDGES.0;

/// The mover's discs that are safe along all four axes. A disc is safe along an axis when that
/// line is full, or when the rim or a stable disc of its own colour lies beside it there.
///
/// Every disc found is stable. A few that are stable for subtler reasons are missed.
#[inline(always)]
pub fn stable_discs(board: Board) -> SquareSet {
    let empty = board.empty_squares().0;
    let across = SIDE_COLUMNS | !lines_through(empty, 1, NOT_COLUMN_A, NOT_COLUMN_H);
    let down = END_ROWS | !lines_through(empty, 8, !0, !0);
    let rising = RIM | !lines_through(empty, 7, NOT_COLUMN_H, NOT_COLUMN_A);
    let falling = RIM | !lines_through(empty, 9, NOT_COLUMN_A, NOT_COLUMN_H);

    // Shifts that wrap round the board land on the rim, which is safe along that axis anyway.
    let mut stable = 0;
    loop {
        let grown = board.mover
            & (across | (stable << 1) | (stable >> 1))
            & (down | (stable << 8) | (stable >> 8))
            & (rising | (stable << 7) | (stable >> 7))
            & (falling | (stable << 9) | (stable >> 9));
        if grown == stable {
            return SquareSet(stable);
        }
        stable = grown;
    }
}

/// Every line along one axis that holds one of `squares`. The masks say where a step up or down
/// may land without having wrapped round the board.
#[inline(always)]
fn lines_through(squares: u64, step: u32, mut up_mask: u64, mut down_mask: u64) -> u64 {
    let (mut up, mut down) = (squares, squares);
    for shift in [step, 2 * step, 4 * step] {
        up |= up_mask & (up << shift);
        down |= down_mask & (down >> shift);
        up_mask &= up_mask << shift;
        down_mask &= down_mask >> shift;
    }
    up | down
}
