//! A first look over all the lines of a pasted text, which decides how each is then read.

use super::{lines::Lines, transcript::MoveLine};
use crate::notation::{limits::MAX_GAMES, replay::Replay};

/// Whether each line of moves is a game, even where it could continue the one before: they are all
/// legal from the start, and they have names or are not one game.
pub fn is_list(lines: Lines) -> bool {
    let (mut joined, mut is_named, mut longer_lines) = (Ok(Replay::default()), false, 0);
    let mut last_has_note = false;
    let lines = lines.map(MoveLine::parse).filter(MoveLine::has_moves);
    for line in lines.take(MAX_GAMES + 1) {
        let mut alone = Replay::default();
        if alone.apply_all(&line.tokens).is_err() {
            return false;
        }
        joined = joined.and_then(|mut joined| joined.apply_all(&line.tokens).map(|()| joined));
        is_named |= std::mem::replace(&mut last_has_note, line.has_note);
        longer_lines += usize::from(alone.game.len() > 1 && !line.is_later_pair());
    }
    (is_named && longer_lines > 0) || (joined.is_err() && longer_lines > 1)
}

/// Whether lines end in each move's time or value. It takes two such lines, because one could
/// be a typing error.
pub fn is_annotated(lines: Lines) -> bool {
    let mut first_lines = lines.take(20).map(MoveLine::parse).filter(|line| line.ends_in_number);
    first_lines.nth(1).is_some()
}
