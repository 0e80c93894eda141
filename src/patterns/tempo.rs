//! Moves that gain a tempo: they hand over the turn, and give the other side nothing safe to do
//! with it.

use super::{
    corner::{is_corner, opened_safe, safe_moves},
    moves::Move,
};
use crate::rules::SquareSet;

/// A waiting move is a safe one on an edge that opens no safe reply.
pub fn is_waiting_move(played: &Move) -> bool {
    SquareSet::EDGES.contains(played.square)
        && !is_corner(played.square)
        && safe_moves(played.before, played.side).contains(played.square)
        && opened_safe(played).is_empty()
}

/// A free move is a waiting move on a square that the other side could not have played.
pub fn is_free_move(played: &Move) -> bool {
    is_waiting_move(played) && !played.before.moves_for(!played.side).contains(played.square)
}
