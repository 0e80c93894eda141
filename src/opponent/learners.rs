//! The levels for people who are learning. Each follows a rule of thumb that a person could.

use fastrand::Rng;

use crate::rules::{Board, Square, SquareSet};

/// Draws a square with a chance in proportion to its weight.
pub fn weighted(
    choices: impl Iterator<Item = (Square, u32)> + Clone,
    rng: &mut Rng,
) -> Option<Square> {
    let total: u32 = choices.clone().map(|(_, weight)| weight).sum();
    let mut ticket = rng.u32(..total.max(1));
    for (square, weight) in choices {
        match ticket.checked_sub(weight) {
            Some(rest) => ticket = rest,
            None => return Some(square),
        }
    }
    None
}

/// The move with the highest score, with ties broken at random.
fn highest<T: Ord>(
    board: Board,
    rng: &mut Rng,
    mut score: impl FnMut(Square, &mut Rng) -> T,
) -> Option<Square> {
    board.moves().into_iter().max_by_key(|&square| (score(square, rng), rng.u32(..)))
}

/// Likes flipping discs, as newcomers do, and knows nothing of corners.
pub fn beginner(board: Board, rng: &mut Rng) -> Option<Square> {
    let liking = |square| (square, u32::from(board.flips(square).len()));
    weighted(board.moves().into_iter().map(liking), rng)
}

/// A corner if there is one, and otherwise the most flips.
pub fn easy(board: Board, rng: &mut Rng) -> Option<Square> {
    highest(board, rng, |square, _| {
        (SquareSet::CORNERS.contains(square), board.flips(square).len())
    })
}

/// Looks at its move and the reply, and weighs mobility and the value of squares.
pub fn medium(board: Board, rng: &mut Rng) -> Option<Square> {
    const WAVER: i32 = 4;
    highest(board, rng, |square, rng| {
        let after = board.play(square);
        let replies = after.moves().into_iter().map(|reply| standing(after.play(reply)));
        replies.min().unwrap_or_else(|| standing(after.pass())) + rng.i32(0..=WAVER)
    })
}

/// How good the board looks for the mover.
fn standing(board: Board) -> i32 {
    const MOBILITY: i32 = 5;
    let (own, other) = (board.moves().len(), board.pass().moves().len());
    if own + other == 0 {
        return 1000 * board.final_score();
    }
    let worth = |discs| SquareSet(discs).into_iter().map(|it| square_value(board, it)).sum::<i32>();
    MOBILITY * (i32::from(own) - i32::from(other)) + worth(board.mover) - worth(board.opponent)
}

fn square_value(board: Board, square: Square) -> i32 {
    let from_edge = |coordinate: u8| coordinate.min(7 - coordinate);
    let open_corners = SquareSet::CORNERS & board.empty_squares();
    let beside_open_corner = open_corners.neighbours().contains(square);
    match (from_edge(square.column()), from_edge(square.row())) {
        (0, 0) => 60,
        (1, 1) if beside_open_corner => -25,
        _ if beside_open_corner => -8,
        (0, _) | (_, 0) => 3,
        _ => 0,
    }
}
