//! Edges. An unbalanced one is five in a row from one C-square, with the other C-square and both
//! corners empty.

use std::array;

use super::{corner::x_square_corner, moves::Move};
use crate::rules::{Color, Position, Square, SquareSet, Symmetry};

/// The eight squares of an edge, read from one of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge(pub(super) [Square; 8]);

impl Edge {
    /// Each edge twice, once from each of its corners.
    pub fn all() -> impl Iterator<Item = Self> {
        let top: Vec<_> = Square::all().take(8).collect();
        Symmetry::ALL.into_iter().map(move |turn| Self(array::from_fn(|it| turn.square(top[it]))))
    }

    pub fn through(square: Square) -> impl Iterator<Item = Self> {
        Self::all().filter(move |edge| edge.0.contains(&square))
    }

    pub fn corner(self) -> Square {
        self.0[0]
    }

    /// The square beside [`Self::corner`].
    pub fn c_square(self) -> Square {
        self.0[1]
    }

    pub fn far_corner(self) -> Square {
        self.0[7]
    }

    pub fn squares(self) -> SquareSet {
        self.0.into_iter().collect()
    }
}

/// The side's unbalanced edges, each read from the corner beside its empty C-square.
pub fn unbalanced_edges(position: Position, side: Color) -> impl Iterator<Item = Edge> {
    let disc = Some(side);
    let shape = [None, None, disc, disc, disc, disc, disc, None];
    Edge::all().filter(move |edge| edge.0.map(|square| position.disc_at(square)) == shape)
}

/// The unbalanced edge whose corner a move on an X-square offers, if the mover could then answer
/// the corner by wedging in beside it.
pub fn unbalanced_edge_attacked(played: &Move) -> Option<Edge> {
    let corner = x_square_corner(played.before, played.square)?;
    let edge = unbalanced_edges(played.after, !played.side).find(|edge| edge.corner() == corner)?;
    played.reply(corner)?.reply(edge.c_square()).map(|_| edge)
}
