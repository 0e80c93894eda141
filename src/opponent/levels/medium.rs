//! Medium looks at its move and the reply, and weighs mobility and the value of squares.

use crate::{
    opponent::{Context, Profile, Style, chance::highest, portrait},
    patterns::{c_squares, x_squares},
    rules::{Board, Square, SquareSet},
};

pub const PROFILE: Profile = Profile {
    rating: Some(1130),
    weakness: None,
    portrait: portrait!("cat"),
    style: Style::Custom(choose),
};

/// The most that chance adds to a move, and the worth of one more legal move, on the scale of
/// [`square_values`].
const WAVER: i32 = 4;
const MOBILITY: i32 = 5;

fn choose(board: Board, Context { mut rng, .. }: Context) -> Option<Square> {
    highest(board, &mut rng, |square, rng| {
        let after = board.play(square);
        let replies = after.moves().into_iter().map(|reply| value(after.play(reply)));
        replies.min().unwrap_or_else(|| value(after.pass())) + rng.i32(0..=WAVER)
    })
}

/// How good the board looks for the mover.
fn value(board: Board) -> i32 {
    let (own, other) = (board.moves().len(), board.pass().moves().len());
    if own + other == 0 {
        return 1000 * board.final_score();
    }
    MOBILITY * (i32::from(own) - i32::from(other)) + square_values(board)
        - square_values(board.pass())
}

/// The worth of the squares that the mover has.
fn square_values(board: Board) -> i32 {
    let count = |squares| i32::from((SquareSet(board.mover) & squares).len());
    let (x_squares, c_squares) =
        (x_squares(board.empty_squares()), c_squares(board.empty_squares()));
    let other_edge_squares = SquareSet::EDGES & !SquareSet::CORNERS & !c_squares;
    60 * count(SquareSet::CORNERS) - 25 * count(x_squares) - 8 * count(c_squares)
        + 3 * count(other_edge_squares)
}
