//! The side to move, in the ways that it is written beside a board.

use super::lines::Lines;
use crate::{
    notation::{
        board::side,
        moves::{squares_in, starts_with_square},
    },
    rules::Color,
};

fn is_part_of_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '*' | '●' | '○')
}

/// The side that `text` begins with, and what follows: `O d6`, `Od6` or `White to move`.
pub fn split(text: &str) -> Option<(Color, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
    let (word, rest) = text.split_at(text.find(|c| !is_part_of_word(c)).unwrap_or(text.len()));
    let Some(turn) = side(word) else {
        let (symbol, moves) = text.split_at_checked(1).filter(|it| starts_with_square(it.1))?;
        return Some((side(symbol)?, moves));
    };
    let rest = rest.trim_start();
    let phrases = ["to move", "to play", "'s turn", "'s move"];
    Some((turn, phrases.iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest)))
}

/// The one side that a note says is to move: `O to move`, `Turn: white` or `Black's turn (*)`.
pub fn named_in(note: &str) -> Option<Color> {
    let words = || note.split(|c| !is_part_of_word(c));
    let is_about_turn =
        |word: &str| ["move", "play", "turn"].iter().any(|it| it.eq_ignore_ascii_case(word));
    let mut sides = words().filter_map(side);
    let first = sides.next()?;
    (sides.all(|it| it == first) && words().any(is_about_turn) && squares_in(note).next().is_none())
        .then_some(first)
}

/// Takes the next line if it gives the side, and returns what else it holds.
pub fn take_line<'a>(lines: &mut Lines<'a>) -> Option<(Color, &'a str)> {
    let line = lines.peek()?;
    // "Black: Ann" names a player.
    let is_field = |rest: &str| {
        rest.strip_prefix(':').is_some_and(|value| !starts_with_square(value.trim_start()))
    };
    let found = split(line).filter(|it| !is_field(it.1)).or_else(|| Some((named_in(line)?, "")))?;
    lines.next();
    Some(found)
}
