//! The evidence for facts about a board.

use crate::{
    coach::geography::{edges, regions, walls},
    rules::{
        Color::{self, Black, White},
        Position, Square, SquareSet,
    },
};

/// Finds the empty corner, if any, that makes a square a risky one of some kind.
pub type Risk = fn(Position, Square) -> Option<Square>;

pub fn beside_corners(position: Position, risk: Risk) -> SquareSet {
    Square::all().filter(|&square| risk(position, square).is_some()).collect()
}

pub fn stable(position: Position) -> SquareSet {
    position.stable() & position.discs(Black)
}

/// White's longest.
pub fn wall(position: Position) -> Option<SquareSet> {
    walls(position, White).max_by_key(|wall| wall.len())
}

/// White's, each read from the end that has two empty squares.
pub fn unbalanced_edges(position: Position) -> impl Iterator<Item = [Square; 8]> {
    const W: Option<Color> = Some(White);
    edges().filter(move |edge| {
        edge.map(|square| position.disc_at(square)) == [None, None, W, W, W, W, W, None]
    })
}

pub fn only_odd_region(position: Position) -> Option<SquareSet> {
    let mut odd = regions(position).filter(|region| region.len() % 2 == 1);
    odd.next().filter(|_| odd.next().is_none())
}

/// The square, if each of `sides` could play there and flip only discs that touch no empty square.
pub fn quiet_for(position: Position, sides: &[Color], square: Square) -> Option<SquareSet> {
    let outside = (position.empty_squares() & !SquareSet::from(square)).neighbours();
    let is_quiet = |&side: &Color| {
        position.moves_for(side).contains(square)
            && (position.board_for(side).flips(square) & outside).is_empty()
    };
    sides.iter().all(is_quiet).then_some(square.into())
}
