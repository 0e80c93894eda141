//! The two long diagonals. A side holds one if it has an X-square there and the other side has no
//! disc on it, and so no way to the corner. Flipping any disc on it cuts the diagonal.

use super::{
    corner::{open_corners, x_square_corner},
    moves::Move,
};
use crate::rules::{Color, Position, Square, SquareSet};

/// The long diagonal that ends in `corner`.
pub fn diagonal_to(corner: Square) -> SquareSet {
    let diagonals = [SquareSet(0x8040_2010_0804_0201), SquareSet(0x0102_0408_1020_4080)];
    diagonals.into_iter().find(|it| it.contains(corner)).unwrap_or_default()
}

fn holds(position: Position, side: Color, corner: Square) -> bool {
    let diagonal = diagonal_to(corner);
    position.discs(side).meets(diagonal & corner.neighbours())
        && !position.discs(!side).meets(diagonal)
}

/// The corner beside a move on an X-square, if the mover then holds its diagonal.
pub fn held_corner(played: &Move) -> Option<Square> {
    x_square_corner(played.before, played.square)
        .filter(|&corner| holds(played.after, played.side, corner))
}

/// The corners that the mover can reach because the move cuts a diagonal that the other side held.
pub fn corners_opened_by_cut(played: &Move) -> SquareSet {
    let opened =
        open_corners(played.after, played.side) & !open_corners(played.before, played.side);
    let is_cut = |&corner: &Square| {
        holds(played.before, !played.side, corner) && played.flipped.meets(diagonal_to(corner))
    };
    opened.into_iter().filter(is_cut).collect()
}
