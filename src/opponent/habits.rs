//! What a player can notice about a move at a glance, and be drawn to or put off by.

use crate::rules::{Board, Square, SquareSet};

/// How much of something a move has. Yes or no is one or zero.
pub type Habit = fn(Board, Square) -> i32;

const EDGES: SquareSet = SquareSet(0xff81_8181_8181_81ff);
const ROW_1: u64 = 0xff;
const COLUMN_A: u64 = 0x0101_0101_0101_0101;
/// b1 to f1, and a2 to a6.
const FIVE_ACROSS: u64 = 0x3e;
const FIVE_DOWN: u64 = 0x0101_0101_0100;

pub fn flips(board: Board, square: Square) -> i32 {
    board.flips(square).len().into()
}

pub fn takes_a_corner(_: Board, square: Square) -> i32 {
    SquareSet::CORNERS.contains(square).into()
}

pub fn offers_a_corner(board: Board, square: Square) -> i32 {
    let offered = board.play(square).moves() & SquareSet::CORNERS;
    (!offered.is_empty()).into()
}

pub fn is_x_square(board: Board, square: Square) -> i32 {
    (beside_open_corners(board) & !EDGES).contains(square).into()
}

pub fn is_c_square(board: Board, square: Square) -> i32 {
    (beside_open_corners(board) & EDGES).contains(square).into()
}

/// How many flipped discs lie beside an empty square, and so join the mover's own frontier.
pub fn frontier_flips(board: Board, square: Square) -> i32 {
    (board.flips(square) & board.play(square).empty_squares().neighbours()).len().into()
}

/// How many more single empty squares there will be between two of the mover's discs on an edge.
pub fn edge_gaps_opened(board: Board, square: Square) -> i32 {
    let gaps = |Board { mover, opponent }| {
        let across = (mover << 1) & (mover >> 1) & 0x7e00_0000_0000_007e;
        let down = (mover << 8) & (mover >> 8) & 0x0081_8181_8181_8100;
        i32::from(SquareSet((across | down) & !(mover | opponent)).len())
    };
    gaps(board.play(square).pass()) - gaps(board)
}

/// How many more of the mover's edges will be five in a row from a C-square, and otherwise empty.
pub fn edges_unbalanced(board: Board, square: Square) -> i32 {
    /// Each edge, and the two ways of unbalancing it.
    const SHAPES: [(u64, [u64; 2]); 4] = [
        (ROW_1, [FIVE_ACROSS, FIVE_ACROSS << 1]),
        (ROW_1 << 56, [FIVE_ACROSS << 56, FIVE_ACROSS << 57]),
        (COLUMN_A, [FIVE_DOWN, FIVE_DOWN << 8]),
        (COLUMN_A << 7, [FIVE_DOWN << 7, FIVE_DOWN << 15]),
    ];
    let unbalanced = |Board { mover, opponent }| -> i32 {
        let is_one = |(edge, fives): (u64, [u64; 2])| {
            i32::from(opponent & edge == 0 && fives.contains(&(mover & edge)))
        };
        SHAPES.map(is_one).iter().sum()
    };
    unbalanced(board.play(square).pass()) - unbalanced(board)
}

/// Whether the square's region is a small one with an even number of empty squares, so that the
/// opponent can expect the last move there.
pub fn enters_an_even_region(board: Board, square: Square) -> i32 {
    let mut region = SquareSet::from(square);
    loop {
        let grown = region | (region.neighbours() & board.empty_squares());
        if grown == region {
            return matches!(region.len(), 2 | 4 | 6).into();
        }
        region = grown;
    }
}

fn beside_open_corners(board: Board) -> SquareSet {
    (SquareSet::CORNERS & board.empty_squares()).neighbours()
}
