//! Moves as people write them, with numbers and small words among them.

use super::fields::Field;
use crate::notation::{
    moves::{self, MOST_TOKENS, Stray, Token, Word, WordKind, squares_in},
    replay::Replay,
};

const FILLERS: [&str; 11] =
    ["move", "moves", "plays", "played", "then", "흑", "백", "手", "手目", "手目黒", "手目白"];

/// Whether `word` may stand among moves without being a label or a note, as a side's name may.
pub fn is_filler(word: &Word) -> bool {
    FILLERS.iter().any(|it| it.eq_ignore_ascii_case(word.text))
        || matches!(Field::labelled(word.text), Some(Field::Player(_)))
}

/// Whether `word` is prose that one typing error could not have made out of moves.
pub fn is_real_word(word: &Word) -> bool {
    let letters = word.text.chars().take_while(|c| c.is_alphabetic());
    word.kind == WordKind::Prose
        && letters.take(3).map(|c| 1 + usize::from(moves::is_east_asian(c))).sum::<usize>() >= 3
}

/// Whether a number stands by itself, unlike `7.`, `7)`, `+2`, `0.5` or `33-31`.
fn is_bare_number(word: &Word, follows_number: bool) -> bool {
    let mut after = word.after.chars();
    let is_joined = match (after.next(), after.next()) {
        (Some('.' | ')' | ':'), _) => true,
        (Some('-' | '/'), Some(next)) => next.is_ascii_digit(),
        _ => false,
    };
    let continues = follows_number && [".", "-", "/", ":"].contains(&word.gap);
    word.kind == WordKind::Number && !is_joined && !continues && !word.gap.ends_with(" +")
}

/// The tokens of a line, with a stray for each number that might be what is left of a move.
#[derive(Default)]
pub struct Tokens {
    tokens: Vec<Token>,
    /// How many words held moves, and how many moves the last one held.
    pub runs: usize,
    pub last_run: usize,
    follows_number: bool,
    begins_with_bare_number: bool,
    words: usize,
    /// These count the bare numbers: all of them, those straight after a run, and those since the
    /// last run.
    numbers: usize,
    annotations: usize,
    pub trailing: usize,
}

impl Tokens {
    pub fn push(&mut self, token: Token) {
        // No game is this long, so play will have failed before the rest matters.
        if self.tokens.len() < MOST_TOKENS {
            self.tokens.push(token);
        } else if !matches!(token, Token::Stray(_)) {
            self.tokens[MOST_TOKENS - 1] = Token::not_a_move("…");
        }
    }

    /// Whether `word` could be a mistyped move. After moves that are run together, it must touch them.
    pub fn is_room_for_move(&self, word: &Word) -> bool {
        let width = word.gap.chars().count() + word.text.chars().count();
        self.last_run <= 1 || (width <= 2 && !self.follows_number)
    }

    pub fn number(&mut self, word: &Word) {
        if is_bare_number(word, self.follows_number) {
            self.begins_with_bare_number |= self.words == 0;
            self.annotations += usize::from(self.runs > 0 && self.trailing == 0);
            (self.numbers, self.trailing) = (self.numbers + 1, self.trailing + 1);
            if self.is_room_for_move(word) {
                self.push(Token::Stray(Stray::new(word.text)));
            }
        }
        (self.follows_number, self.words) = (true, self.words + 1);
    }

    pub fn run(&mut self, word: &Word, run: &[Token]) {
        let is_numbered = !word.digits().is_empty();
        if is_numbered {
            self.push(Token::Stray(Stray::new(word.digits())));
        }
        // Where a line does not number its moves, the right number may be chance.
        self.begins_with_bare_number |= self.words == 0 && run.len() == 1 && is_numbered;
        if let Some(Token::Stray(stray)) = self.tokens.last_mut()
            && self.begins_with_bare_number
        {
            stray.move_number = stray.text.to_string().parse().ok();
        }
        run.iter().for_each(|token| self.push(token.clone()));
        (self.runs, self.last_run) = (self.runs + 1, run.len());
        (self.trailing, self.follows_number, self.words) = (0, false, self.words + 1);
    }

    pub fn finish(mut self) -> Vec<Token> {
        let is_stray = |token: &Token| matches!(token, Token::Stray(_));
        if self.annotations > 1 && (!self.begins_with_bare_number || self.numbers >= 2 * self.runs)
        {
            // Numbers follow the moves throughout, so they are times, values or move numbers.
            self.tokens.retain(|token| !is_stray(token));
        } else if self.trailing == 2 && !self.begins_with_bare_number {
            // Two numbers at the end are the two sides' discs.
            while self.tokens.pop_if(|token| is_stray(token)).is_some() {}
        }
        self.tokens
    }
}

/// The tokens of text that may hold nothing but moves and numbers.
pub fn only_moves(text: &str) -> Vec<Token> {
    let mut tokens = Tokens::default();
    for word in moves::words(text) {
        match &word.kind {
            WordKind::Moves(run) => tokens.run(&word, run),
            WordKind::Number => tokens.number(&word),
            WordKind::Prose => tokens.push(Token::not_a_move(word.text)),
        }
    }
    tokens.finish()
}

/// Whether `text` is two or more moves that are legal from the start, and nothing else.
pub fn is_game(text: &str) -> bool {
    let mut replay = Replay::default();
    squares_in(text).nth(1).is_some() && replay.apply_all(&only_moves(text)).is_ok()
}
