//! Moves as people write them on a line, with numbers, a label before them or a note after them.

use super::lines::is_comment;
use crate::notation::{
    moves::{self, MOST_TOKENS, Stray, Token, Word, WordKind, squares_in},
    replay::Replay,
};

/// Words that may stand among moves without being a label or a note.
const FILLERS: [&str; 20] = [
    "black",
    "white",
    "move",
    "moves",
    "plays",
    "played",
    "then",
    "黒",
    "白",
    "黑",
    "흑",
    "백",
    "黒番",
    "白番",
    "先手",
    "後手",
    "手",
    "手目",
    "手目黒",
    "手目白",
];

fn is_filler(word: &Word) -> bool {
    FILLERS.iter().any(|it| it.eq_ignore_ascii_case(word.text))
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
struct Tokens {
    tokens: Vec<Token>,
    /// How many words held moves, and how many moves the last one held.
    runs: usize,
    last_run: usize,
    follows_number: bool,
    begins_with_bare_number: bool,
    words: usize,
    /// These count the bare numbers: all of them, those straight after a run, and those since the
    /// last run.
    numbers: usize,
    annotations: usize,
    trailing: usize,
}

impl Tokens {
    fn push(&mut self, token: Token) {
        // No game is this long, so play will have failed before the rest matters.
        if self.tokens.len() < MOST_TOKENS {
            self.tokens.push(token);
        } else if !matches!(token, Token::Stray(_)) {
            self.tokens[MOST_TOKENS - 1] = Token::not_a_move("…");
        }
    }

    /// Whether `word` could be a mistyped move. After moves that are run together, it must touch them.
    fn is_room_for_move(&self, word: &Word) -> bool {
        let width = word.gap.chars().count() + word.text.chars().count();
        self.last_run <= 1 || (width <= 2 && !self.follows_number)
    }

    fn number(&mut self, word: &Word) {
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

    fn run(&mut self, word: &Word, run: &[Token]) {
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

    fn finish(mut self) -> Vec<Token> {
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

#[derive(Default)]
pub struct MoveLine {
    /// A title has no tokens, and a line such as a lone number has only strays.
    pub tokens: Vec<Token>,
    /// The number before the first move.
    pub number: Option<u8>,
    pub squares: usize,
    /// Words follow the moves: a note, or an opening's name.
    pub has_note: bool,
    pub ends_in_number: bool,
}

impl MoveLine {
    pub fn parse(line: &str) -> Self {
        let line = without_asides(line);
        let mut tokens = Tokens::default();
        let (mut is_labelled, mut number, mut squares) = (false, None, 0);
        // The first word after the moves, and whether there is room for it to be a mistyped one.
        let mut note: Option<(&str, bool)> = None;
        let mut note_words = 0;
        for word in moves::words(&line) {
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
