//! Corners, and the squares beside an empty one: its X-square on the diagonal, and its two
//! C-squares on the edges.

use super::Move;
use crate::rules::{Board, Color, Position, Square, SquareSet};

pub fn is_corner(square: Square) -> bool {
    SquareSet::CORNERS.contains(square)
}

/// The X-squares and the C-squares.
pub fn beside_corners(position: Position) -> SquareSet {
    (position.empty_squares() & SquareSet::CORNERS).neighbours()
}

pub fn x_squares(empty: SquareSet) -> SquareSet {
    (empty & SquareSet::CORNERS).neighbours() & !SquareSet::EDGES
}

pub fn c_squares(empty: SquareSet) -> SquareSet {
    (empty & SquareSet::CORNERS).neighbours() & SquareSet::EDGES
}

pub fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    (square.neighbours() & SquareSet::CORNERS & position.empty_squares()).first()
}

/// The empty corner that makes `square` an X-square.
pub fn x_square_corner(position: Position, square: Square) -> Option<Square> {
    empty_corner_beside(position, square).filter(|_| !SquareSet::EDGES.contains(square))
}

/// The empty corner that makes `square` a C-square.
pub fn c_square_corner(position: Position, square: Square) -> Option<Square> {
    empty_corner_beside(position, square).filter(|_| SquareSet::EDGES.contains(square))
}

/// The corners that the side could take if it were its turn.
pub fn open_corners(position: Position, side: Color) -> SquareSet {
    position.moves_for(side) & SquareSet::CORNERS
}

/// The corners that the mover can take on their next turn, whatever the reply.
pub fn corners_won(played: &Move) -> SquareSet {
    if played.replies().is_empty() {
        return open_corners(played.after, played.side);
    }
    played.all_replies().fold(SquareSet::CORNERS, |won, reply| won & reply.replies())
}

/// The legal moves after which the other side can take a corner.
pub fn corner_gifts(board: Board) -> SquareSet {
    moves_allowing(board, SquareSet::CORNERS)
}

/// The side's moves that are no X-square, and open no corner that was closed.
pub fn safe_moves(position: Position, side: Color) -> SquareSet {
    let (board, closed) = (position.board_for(side), !open_corners(position, !side));
    let risky =
        x_squares(board.empty_squares()) | moves_allowing(board, SquareSet::CORNERS & closed);
    board.moves() & !risky
}

pub fn safe_replies(played: &Move) -> SquareSet {
    safe_moves(played.after, !played.side)
}

/// The new moves that the other side can use: nobody minds giving it an X-square.
pub fn opened_safe(played: &Move) -> SquareSet {
    played.opened() & safe_replies(played)
}

fn moves_allowing(board: Board, replies: SquareSet) -> SquareSet {
    let allows = |&square: &Square| board.play(square).moves().meets(replies);
    board.moves().into_iter().filter(allows).collect()
}
