//! A line of moves, with a label before them or a note after them.

use super::{
    lines::is_comment,
    named_line,
    transcript::{Tokens, is_filler, is_real_word},
};
use crate::notation::moves::{self, Stray, Token, WordKind, squares_in};

#[derive(Default)]
pub struct MoveLine {
    /// A title has no tokens, and a line such as a lone number has only strays.
    pub tokens: Vec<Token>,
    /// The number before the first move.
    pub number: Option<u8>,
    pub squares: usize,
    /// Words follow the moves: a note, or an opening's name.
    pub has_note: bool,
    /// The line names its moves as a whole, so they cannot be the continuation of a game.
    pub stands_alone: bool,
    pub ends_in_number: bool,
}

impl MoveLine {
    pub fn parse(line: &str) -> Self {
        match named_line::moves(line) {
            Some(moves) => Self { has_note: true, stands_alone: true, ..Self::from_words(moves) },
            None => Self::from_words(&without_asides(line)),
        }
    }

    fn from_words(line: &str) -> Self {
        let mut tokens = Tokens::default();
        let (mut is_labelled, mut number, mut squares) = (false, None, 0);
        // The first word after the moves, and whether there is room for it to be a mistyped one.
        let mut note: Option<(&str, bool)> = None;
        let mut note_words = 0;
        for word in moves::words(line) {
            if tokens.runs == 0 && word.kind != WordKind::Prose {
                number = word.digits().parse().ok().or(number);
            }
            match &word.kind {
                WordKind::Number if note.is_some() => {}
                WordKind::Number => tokens.number(&word),
                WordKind::Prose if is_filler(&word) => {}
                WordKind::Prose if tokens.runs > 0 => {
                    note = note.or(Some((word.text, tokens.is_room_for_move(&word))));
                    note_words += 1;
                }
                WordKind::Prose
                    if is_real_word(&word)
                        || (word.text.len() > 1 && word.after.starts_with(':')) =>
                {
                    (is_labelled, tokens) = (true, Tokens::default());
                }
                WordKind::Prose => tokens.push(Token::Stray(Stray::new(word.text))),
                WordKind::Moves(run) => {
                    // A label such as "Table B2:" can hold what looks like a move.
                    if is_labelled && (tokens.runs, tokens.last_run) == (1, 1) && run.len() > 1 {
                        (tokens, note, squares) = (Tokens::default(), None, 0);
                    }
                    if let Some((text, _)) = note.take() {
                        tokens.push(Token::not_a_move(text));
                    }
                    squares += squares_meant(word.text, run);
                    tokens.run(&word, run);
                    note_words = 0;
                }
            }
        }
        // Words with at most one square among them are a title, and so are words after a code
        // that is no square, as in "U16 final".
        let is_title = (is_labelled && squares <= 1) || (note.is_some() && squares == 0);
        match note {
            Some((text, _)) if note_words == 1 && is_mistyped(text, tokens.last_run) => {
                tokens.push(Token::not_a_move(text));
            }
            Some((text, true)) => tokens.push(Token::Stray(Stray::new(text))),
            _ => {}
        }
        Self {
            ends_in_number: tokens.last_run == 1 && tokens.trailing > 0,
            tokens: if is_title { Vec::new() } else { tokens.finish() },
            number,
            squares,
            has_note: note.is_some(),
            stands_alone: false,
        }
    }

    /// In a game whose moves have had no numbers, the right one may be chance.
    pub fn distrust_numbers(&mut self) {
        for token in &mut self.tokens {
            if let Token::Stray(stray) = token {
                stray.move_number = None;
            }
        }
    }

    /// The number of a line of one or two moves, such as `7. f5 d6`.
    pub fn pair_number(&self) -> Option<u8> {
        self.number.filter(|_| self.squares <= 2)
    }

    pub fn is_later_pair(&self) -> bool {
        self.pair_number() > Some(1)
    }

    pub fn has_moves(&self) -> bool {
        self.tokens.iter().any(|token| !matches!(token, Token::Stray(_)))
    }
}

fn squares_meant(word: &str, run: &[Token]) -> usize {
    match squares_in(word).count() {
        1 if moves::is_mistyped_pair(word) => 2,
        // A word with one square in it may be a name, such as "ed3".
        1 => usize::from(run.iter().any(|token| matches!(token, Token::Place(_)))),
        count => count,
    }
}

/// After moves that stand apart, a last word this short is more likely a mistyped move than a note.
fn is_mistyped(word: &str, last_run: usize) -> bool {
    last_run == 1 && word.len() <= 2
}

/// The name and the square of a line such as `Bo Lin: d6` or `Ann played c3`.
pub fn named_move(line: &str) -> Option<(&str, &str)> {
    let (name, square) = [":", " plays ", " played "].iter().find_map(|it| line.rsplit_once(it))?;
    let square = square.trim().trim_end_matches('.');
    let has_moves = |name| {
        moves::words(name).any(|word| moves::starts_with_square(&word.text[word.digits().len()..]))
    };
    let is_move = square.chars().count() <= 2 || square.eq_ignore_ascii_case("pass");
    (is_move && !square.is_empty() && !name.contains(':') && !has_moves(name))
        .then(|| (name.trim(), square))
}

/// Drops a comment at the end, and variations in brackets after the line's first word.
fn without_asides(line: &str) -> String {
    let mut marks = line.match_indices([' ', '\t']).map(|(offset, _)| offset + 1);
    let comment = marks.find(|&offset| is_comment(&line[offset..]));
    let line = &line[..comment.unwrap_or(line.len())];
    let (mut depth, closes) = (0_usize, line.matches('(').count() <= line.matches(')').count());
    let keep = |(index, symbol): (usize, char)| {
        match symbol {
            '(' if index > 0 && closes => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth == 0).then_some(symbol)
    };
    line.char_indices().filter_map(keep).collect()
}
