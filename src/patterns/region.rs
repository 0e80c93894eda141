//! A region is a pocket of empty squares that touches no other.

use crate::rules::{Position, Square, SquareSet};

pub fn regions(position: Position) -> impl Iterator<Item = SquareSet> {
    groups(position.empty_squares(), SquareSet::neighbours)
}

/// Empty if there is a disc on `square`.
pub fn region_of(position: Position, square: Square) -> SquareSet {
    regions(position).find(|region| region.contains(square)).unwrap_or_default()
}

/// Splits `squares` into the groups that `beside` joins.
pub(super) fn groups(
    mut squares: SquareSet,
    beside: fn(SquareSet) -> SquareSet,
) -> impl Iterator<Item = SquareSet> {
    std::iter::from_fn(move || {
        let mut group = SquareSet::from(squares.first()?);
        while beside(group).meets(squares & !group) {
            group = group | (beside(group) & squares);
        }
        squares = squares & !group;
        Some(group)
    })
}
