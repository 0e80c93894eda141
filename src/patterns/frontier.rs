//! The frontier is the discs that touch an empty square. A wall is an unbroken run of one side's
//! frontier discs, and a quiet move is one that flips none.

use super::region::groups;
use crate::rules::{Color, Position, Square, SquareSet};

/// A shorter run of discs is too easy to play round.
const SHORTEST_WALL: u8 = 4;

pub fn frontier(position: Position, side: Color) -> SquareSet {
    position.discs(side) & position.empty_squares().neighbours()
}

/// The discs that a move would flip and leave on the side's frontier.
pub fn frontier_flips(position: Position, side: Color, square: Square) -> SquareSet {
    let still_empty = position.empty_squares() & !SquareSet::from(square);
    position.board_for(side).flips(square) & still_empty.neighbours()
}

/// Whether the side would have a quiet move on `square` if it were its turn.
pub fn is_quiet(position: Position, side: Color, square: Square) -> bool {
    position.moves_for(side).contains(square) && frontier_flips(position, side, square).is_empty()
}

/// A wall's discs lie side by side, and away from the edges.
pub fn walls(position: Position, side: Color) -> impl Iterator<Item = SquareSet> {
    let side_by_side = |SquareSet(bits)| {
        let across = ((bits << 1) & 0xfefe_fefe_fefe_fefe) | ((bits >> 1) & 0x7f7f_7f7f_7f7f_7f7f);
        SquareSet(across | (bits << 8) | (bits >> 8))
    };
    let runs = groups(frontier(position, side) & !SquareSet::EDGES, side_by_side);
    runs.filter(|run| run.len() >= SHORTEST_WALL)
}

pub fn longest_wall(position: Position, side: Color) -> Option<SquareSet> {
    walls(position, side).max_by_key(|wall| wall.len())
}
