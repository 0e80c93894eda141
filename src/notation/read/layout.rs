//! A first look over all the lines of a pasted text, which decides how each is then read.

use super::{
    board_line, fen,
    fields::{self, Field},
    lines::Lines,
    link,
    move_line::MoveLine,
    transcript::is_real_word,
};
use crate::notation::{
    limits::MAX_GAMES,
    moves::{self, Token, squares_in},
    replay::Replay,
};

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

/// Whether a text with bad games in it certainly has each game on a line of its own, with nothing
/// but titles between them. Only then can the good ones be read without the bad.
pub fn has_game_a_line(lines: Lines) -> bool {
    let is_whole_board = |line: &str| board_line::find(line).is_some_and(|at| line.len() - at > 64);
    let mut after_titles = lines.skip_while(|line| is_title(line));
    if after_titles.clone().next().is_some_and(is_whole_board) {
        return after_titles.all(is_whole_board);
    }
    let mut above: Option<Attempt> = None;
    for text in after_titles.filter(|line| !is_title(line)) {
        let attempt = Attempt::new(MoveLine::parse(text));
        let is_moves = attempt.line.has_moves() && !is_detail(text);
        if !is_moves
            || attempt.line.is_later_pair()
            || above.is_some_and(|it| !it.ends_before(&attempt))
        {
            return false;
        }
        above = Some(attempt);
    }
    true
}

fn is_title(line: &str) -> bool {
    moves::words(line).any(|word| is_real_word(&word))
        && squares_in(line).next().is_none()
        && !is_detail(line)
}

/// Whether `line` may give the start, the players or the ending of a game on another line.
fn is_detail(line: &str) -> bool {
    board_line::find(line).is_some()
        || fen::recognise(line)
        || link::find(line).is_some()
        || fields::split(line).and_then(|it| Field::labelled(it.0)).is_some()
        || (fields::loss(line).is_some() && !MoveLine::parse(line).has_moves())
}

/// A line, played from the start for as long as it is legal.
struct Attempt {
    line: MoveLine,
    replay: Replay,
    is_legal: bool,
}

impl Attempt {
    fn new(line: MoveLine) -> Self {
        let mut replay = Replay::default();
        let is_legal = replay.apply_all(&line.tokens).is_ok();
        Self { line, replay, is_legal }
    }

    /// Whether `next` is surely not the rest of this line's game.
    fn ends_before(&self, next: &Self) -> bool {
        let first_move = |it: &Self| it.replay.game.plies().first().map(|ply| ply.square);
        let begins_alike = first_move(self).is_some() && first_move(self) == first_move(next);
        let are_named = self.line.has_note && next.line.has_note;
        match (self.is_legal, next.is_legal) {
            // Both are read, or both are left out.
            (true, true) | (false, false) => true,
            (false, true) => begins_alike || are_named || next.replay.game.len() > 2,
            (true, false) => {
                let mut continued = self.replay.clone();
                let continues = continued.apply_all(&next.line.tokens).is_ok();
                let progress = continued.game.len() - self.replay.game.len();
                let is_complete = self.replay.due().is_none() || are_named;
                // A stray at the head of a line may be what is left of the move that joined them.
                let begins_anew = next.replay.game.len() > progress + 1
                    && matches!(next.line.tokens[..], [Token::Place(_), ..]);
                !continues && (begins_alike || is_complete || begins_anew)
            }
        }
    }
}
