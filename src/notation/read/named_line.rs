//! A line that gives an opening or a game with its name, where punctuation shows which is which:
//! `Tiger (f5d6c3d3c4)` or `C4 line | f5d6c4`.

use super::transcript::{is_filler, is_game, is_real_word};
use crate::{
    notation::moves::{self, squares_in},
    rules::Position,
};

/// The moves of such a line. Any other line's name has no square, and is an ordinary label or note.
pub fn moves(line: &str) -> Option<&str> {
    in_brackets(line).or_else(|| beside_name(line))
}

/// Brackets hold a variation only if there is a move for it to vary.
fn in_brackets(line: &str) -> Option<&str> {
    let (name, rest) = line.split_once('(')?;
    let (inside, after) = rest.split_once(')')?;
    let is_alone = is_name(name) && squares_in(name).chain(squares_in(after)).next().is_none();
    (is_alone && (is_opening(inside) || is_game(inside))).then_some(inside)
}

fn beside_name(line: &str) -> Option<&str> {
    let holds_square = |name| is_name(name) && squares_in(name).next().is_some();
    ["|", "\t", "  ", ":"].into_iter().find_map(|wall| {
        let (left, right) = line.split_once(wall)?;
        // After anything less than a bar, a square may be the next move.
        let is_apart = wall == "|" || moves::words(right).next().is_some_and(|it| is_word(&it));
        if is_opening(right) && holds_square(left) {
            Some(right)
        } else {
            (is_opening(left) && is_apart && holds_square(right)).then_some(left)
        }
    })
}

fn is_word(word: &moves::Word) -> bool {
    is_real_word(word) && !is_filler(word)
}

/// Words, and no moves that are run together.
fn is_name(text: &str) -> bool {
    moves::words(text).any(|word| is_word(&word)) && !moves::words(text).any(|word| word.is_run())
}

/// Moves run together, with nothing else, that begin as a game does.
fn is_opening(text: &str) -> bool {
    let mut words = moves::words(text);
    let first_move = squares_in(text).next();
    words.next().is_some_and(|word| word.is_run())
        && words.next().is_none()
        && first_move.is_some_and(|square| Position::START.legal_moves().contains(square))
}
