//! The Stoner trap: a move on an X-square, and later an attack on the far corner of an edge beside
//! it. Flipping the attacker flips the X-square too, so the defender loses a corner either way.

use super::{edge::Edge, moves::Move};
use crate::rules::{Square, SquareSet};

/// The edge on which `attack` springs the trap, if `corner` is the one beside the X-square.
pub fn stoner_trap(corner: Square, attack: &Move) -> Option<Edge> {
    let x_square = (corner.neighbours() & !SquareSet::EDGES).first()?;
    let edge = Edge::through(attack.square).find(|edge| edge.corner() == corner)?;
    let corners = SquareSet::from_iter([corner, edge.far_corner()]);
    let defends = |it: &Move| it.square != corner && it.flipped.contains(attack.square);
    let is_sprung = !attack.before.legal_moves().contains(edge.far_corner())
        && attack.after.moves_for(attack.side).contains(edge.far_corner())
        && attack.all_replies().any(|it| defends(&it) && it.flipped.contains(x_square))
        && attack.all_replies().all(|it| it.replies().meets(corners));
    is_sprung.then_some(edge)
}
