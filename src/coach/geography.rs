//! The places that the ideas speak of: corners and the squares beside them, edges, walls, regions.

use std::array;

use crate::rules::{Board, Color, Position, RAYS, Square, SquareSet, Symmetry, stable_discs};

pub const RIM: SquareSet = SquareSet(0xff81_8181_8181_81ff);
const X_SQUARES: SquareSet = SquareSet(0x0042_0000_0000_4200);
const LONG_DIAGONALS: [SquareSet; 2] =
    [SquareSet(0x8040_2010_0804_0201), SquareSet(0x0102_0408_1020_4080)];
/// A shorter run of discs is too easy to play round.
const SHORTEST_WALL: u8 = 4;

pub fn is_corner(square: Square) -> bool {
    SquareSet::CORNERS.contains(square)
}

pub fn around(square: Square) -> SquareSet {
    SquareSet::from(square).neighbours()
}

fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    (around(square) & SquareSet::CORNERS & position.empty_squares()).first()
}

/// The empty corner that makes `square` an X-square.
pub fn x_square_corner(position: Position, square: Square) -> Option<Square> {
    empty_corner_beside(position, square).filter(|_| X_SQUARES.contains(square))
}

/// The empty corner that makes `square` a C-square.
pub fn c_square_corner(position: Position, square: Square) -> Option<Square> {
    empty_corner_beside(position, square).filter(|_| RIM.contains(square))
}

/// The long diagonal that ends in `corner`.
pub fn diagonal_to(corner: Square) -> SquareSet {
    LONG_DIAGONALS.into_iter().find(|it| it.contains(corner)).unwrap_or_default()
}

/// Each edge twice: once from either of its corners.
pub fn edges() -> impl Iterator<Item = [Square; 8]> {
    let top: Vec<_> = Square::all().take(8).collect();
    Symmetry::ALL.into_iter().map(move |turn| array::from_fn(|index| turn.square(top[index])))
}

pub fn open_corners(position: Position, side: Color) -> SquareSet {
    position.moves_for(side) & SquareSet::CORNERS
}

/// The legal moves after which the other side can take a corner.
pub fn corner_gifts(board: Board) -> SquareSet {
    let gives = |square: &Square| !(board.play(*square).moves() & SquareSet::CORNERS).is_empty();
    board.moves().into_iter().filter(gives).collect()
}

/// The side's moves that are no X-square, and open no corner that was closed.
pub fn safe_moves(position: Position, side: Color) -> SquareSet {
    let (board, closed) = (position.board_for(side), !open_corners(position, !side));
    let is_safe = |&square: &Square| {
        x_square_corner(position, square).is_none()
            && (board.play(square).moves() & SquareSet::CORNERS & closed).is_empty()
    };
    board.moves().into_iter().filter(is_safe).collect()
}

/// The side's discs that touch an empty square.
pub fn frontier(position: Position, side: Color) -> SquareSet {
    position.discs(side) & position.empty_squares().neighbours()
}

pub fn stable(position: Position, side: Color) -> SquareSet {
    stable_discs(position.board_for(side))
}

/// Splits `squares` into the groups that `beside` joins.
fn groups(
    mut squares: SquareSet,
    beside: fn(SquareSet) -> SquareSet,
) -> impl Iterator<Item = SquareSet> {
    std::iter::from_fn(move || {
        let mut group = SquareSet::from(squares.first()?);
        while !(beside(group) & squares & !group).is_empty() {
            group = group | (beside(group) & squares);
        }
        squares = squares & !group;
        Some(group)
    })
}

fn side_by_side(SquareSet(bits): SquareSet) -> SquareSet {
    let across = ((bits << 1) & 0xfefe_fefe_fefe_fefe) | ((bits >> 1) & 0x7f7f_7f7f_7f7f_7f7f);
    SquareSet(across | (bits << 8) | (bits >> 8))
}

/// The pockets of empty squares that touch no other.
pub fn regions(position: Position) -> impl Iterator<Item = SquareSet> {
    groups(position.empty_squares(), SquareSet::neighbours)
}

/// Unbroken runs of the side's frontier discs, away from the edges.
pub fn walls(position: Position, side: Color) -> impl Iterator<Item = SquareSet> {
    groups(frontier(position, side) & !RIM, side_by_side).filter(|run| run.len() >= SHORTEST_WALL)
}

/// What a move would flip, one direction at a time.
pub fn runs(position: Position, side: Color, square: Square) -> impl Iterator<Item = SquareSet> {
    let flips = position.board_for(side).flips(square);
    RAYS[square.index()]
        .into_iter()
        .map(move |ray| flips & SquareSet(ray))
        .filter(|it| !it.is_empty())
}

/// The disc at the far end of a move's flips, if the move is legal and rests on that one alone.
pub fn sole_anchor(position: Position, side: Color, square: Square) -> Option<Square> {
    let mut runs = runs(position, side, square);
    let run = runs.next().filter(|_| runs.next().is_none())?;
    let ray = RAYS[square.index()].into_iter().find(|ray| ray & run.0 != 0)?;
    let anchor = SquareSet(ray) & run.neighbours() & position.discs(side);
    anchor.first().filter(|_| position.empty_squares().contains(square))
}
