//! A wedge is a disc between two of the other side's on an edge. It cannot be flipped along the edge.

use super::{edge::Edge, moves::Move};
use crate::rules::{Color, Position, SquareSet};

/// The squares that have one of `discs` on each side along an edge.
fn between(SquareSet(discs): SquareSet) -> SquareSet {
    let across = (discs << 1) & (discs >> 1) & 0x7e00_0000_0000_007e;
    let down = (discs << 8) & (discs >> 8) & 0x0081_8181_8181_8100;
    SquareSet(across | down)
}

/// The empty squares at which the other side could wedge in between the side's discs.
pub fn wedge_gaps(position: Position, side: Color) -> SquareSet {
    between(position.discs(side)) & position.empty_squares()
}

/// The two discs beside the move, if it is a wedge.
pub fn wedged_between(played: &Move) -> Option<SquareSet> {
    let edge = Edge::through(played.square).next()?;
    let is_wedge = between(played.after.discs(!played.side)).contains(played.square);
    is_wedge.then(|| edge.squares() & played.square.neighbours())
}

/// The edge of a wedge, if only the other side's discs lie between it and that edge's empty corner.
pub fn edge_opened_by_wedge(played: &Move) -> Option<Edge> {
    wedged_between(played)?;
    Edge::through(played.square).find(|edge| {
        let mut way = edge.0[1..].iter().take_while(|&&square| square != played.square);
        played.after.disc_at(edge.corner()).is_none()
            && way.all(|&square| played.after.disc_at(square) == Some(!played.side))
    })
}
