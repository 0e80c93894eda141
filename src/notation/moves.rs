//! Picking the moves out of free text.

use std::borrow::Cow;

use super::error::{Cause, Excerpt};
use crate::rules::{Square, SquareSet};

/// No game has more moves, passes and numbers than this, so further tokens need not be kept.
pub const MOST_TOKENS: usize = 500;

/// One item in a run of moves, before the rules have checked it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Place(Square),
    Pass,
    Stray(Stray),
    /// This is reported only when play reaches it, so that the error has the right move number.
    Unreadable(Cause),
}

impl Token {
    pub fn not_a_move(text: &str) -> Self {
        Self::Unreadable(Cause::NotAMove(text.into()))
    }
}

/// A number or letter among the moves. It is skipped, unless it could be a legal move with one
/// character mistyped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray {
    pub text: Excerpt,
    /// The squares that it could be a mistyping of.
    pub resembles: SquareSet,
    pub is_number: bool,
    /// Its value, if it stands where a move's number would.
    pub move_number: Option<usize>,
}

impl Stray {
    pub fn new(text: &str) -> Self {
        let resembles = match text.chars().nth(2) {
            None => squares_sharing_a_coordinate(text.as_bytes()),
            Some(_) => squares_in(text).collect(),
        };
        let is_number = digits(text) == text.len();
        Self { text: text.into(), resembles, is_number, move_number: None }
    }
}

fn squares_sharing_a_coordinate(text: &[u8]) -> SquareSet {
    let column = match text.first().map(u8::to_ascii_lowercase) {
        Some(letter @ b'a'..=b'h') => 0x0101_0101_0101_0101 << (letter - b'a'),
        _ => 0,
    };
    let row = match text.last() {
        Some(digit @ b'1'..=b'8') => 0xff << (8 * (digit - b'1')),
        _ => 0,
    };
    SquareSet(column | row)
}

#[derive(Debug, PartialEq, Eq)]
pub enum WordKind {
    /// One or more moves run together, perhaps after a number.
    Moves(Vec<Token>),
    Number,
    Prose,
}

#[derive(Debug)]
pub struct Word<'a> {
    pub kind: WordKind,
    /// What separates it from the word before.
    pub gap: &'a str,
    pub text: &'a str,
    /// All the text that follows.
    pub after: &'a str,
}

impl Word<'_> {
    /// The digits that the word begins with.
    pub fn digits(&self) -> &str {
        &self.text[..digits(self.text)]
    }

    /// Whether it is several moves run together.
    pub fn is_run(&self) -> bool {
        matches!(self.kind, WordKind::Moves(_)) && squares_in(self.text).nth(1).is_some()
    }
}

/// Turns full-width letters into plain ones, and a word processor's long dash back into `--`.
pub fn normalise(text: &str) -> Cow<'_, str> {
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '–' | '−' => '-',
        _ => c,
    };
    if !text.contains(|c| c == '—' || narrow(c) != c) {
        return text.into();
    }
    text.chars().map(narrow).collect::<String>().replace('—', "--").into()
}

/// Splits text at everything but letters and digits. Exactly two dashes are a word, and mean a pass.
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut after = text;
    std::iter::from_fn(move || {
        let mut rest = after;
        let length = loop {
            rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '-');
            match rest.len() - rest.trim_start_matches('-').len() {
                0 => break word_length(rest)?,
                2 => break 2,
                dashes => rest = &rest[dashes..],
            }
        };
        let (gap, text) = (&after[..after.len() - rest.len()], &rest[..length]);
        after = &rest[length..];
        Some(Word { kind: classify(text, after.starts_with('.')), gap, text, after })
    })
}

/// Chinese, Japanese and Korean put no space between a word and a square.
pub fn is_east_asian(symbol: char) -> bool {
    symbol >= '\u{2e80}'
}

fn word_length(text: &str) -> Option<usize> {
    if text.starts_with(JAPANESE_PASS) {
        return Some(JAPANESE_PASS.len());
    }
    let script = is_east_asian(text.chars().next()?);
    let ends = |&(index, c): &(usize, char)| {
        !c.is_alphanumeric()
            || is_east_asian(c) != script
            || (script && text[index..].starts_with(JAPANESE_PASS))
    };
    Some(text.char_indices().find(ends).map_or(text.len(), |(index, _)| index))
}

const JAPANESE_PASS: &str = "パス";

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Every square spelled anywhere in `text`.
pub fn squares_in(text: &str) -> impl Iterator<Item = Square> {
    text.as_bytes().windows(2).filter_map(|pair| {
        Square::at(pair[0].to_ascii_lowercase().wrapping_sub(b'a'), pair[1].wrapping_sub(b'1'))
    })
}

pub fn starts_with_square(text: &str) -> bool {
    text.get(..2).is_some_and(|it| squares_in(it).next().is_some())
}

fn classify(word: &str, before_dot: bool) -> WordKind {
    let mut rest = &word[digits(word)..];
    if rest.is_empty() {
        return WordKind::Number;
    }
    let mut tokens = Vec::new();
    while !rest.is_empty() {
        let token = first_token(rest, before_dot).filter(|_| tokens.len() < MOST_TOKENS);
        let Some((token, length)) = token else {
            if tokens.iter().all(|token| !matches!(token, Token::Place(_))) && !looks_mistyped(word)
            {
                return WordKind::Prose;
            }
            tokens.push(Token::not_a_move(rest));
            break;
        };
        tokens.push(token);
        rest = &rest[length..];
    }
    WordKind::Moves(tokens)
}

/// A word that is mostly squares, such as `dd3` or `xd3c4`, is a typing error and not prose.
fn looks_mistyped(word: &str) -> bool {
    3 * squares_in(word).count() >= word.len() || is_mistyped_pair(word)
}

/// Whether `word` is a game's first two moves with the first row mistyped, such as `fxd6`.
pub fn is_mistyped_pair(word: &str) -> bool {
    matches!(word.as_bytes(), [b'c'..=b'f' | b'C'..=b'F', _, _, b'3'..=b'6'])
        && word.get(2..).is_some_and(starts_with_square)
}

/// The token at the start of `text`, and its length in bytes.
fn first_token(text: &str, before_dot: bool) -> Option<(Token, usize)> {
    let starts =
        |word: &&str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    if let Some(pass) = ["pass", "pa", "ps", "--", JAPANESE_PASS].into_iter().find(starts) {
        return Some((Token::Pass, pass.len()));
    }
    let length = 1 + digits(text.strip_prefix(|c: char| c.is_ascii_alphabetic())?);
    // In "1.f52.d6" the digits after the square are the next move's number.
    let name = if before_dot && length == text.len() { text.get(..2)? } else { &text[..length] };
    let off_board = |_| Token::Unreadable(Cause::OffBoard(text[..length].into()));
    (length > 1).then(|| (name.parse().map_or_else(off_board, Token::Place), length))
}

/// Joins a square that a line break has cut in two. `follows` says what may stand before its letter.
pub fn mend_wrapped(text: &str, follows: impl Fn(char) -> bool) -> String {
    let mut mended = String::with_capacity(text.len());
    for (index, line) in text.split('\n').enumerate() {
        let mut tail = mended.chars().rev();
        let cut = tail.next().is_some_and(|c| ('a'..='h').contains(&c.to_ascii_lowercase()))
            && tail.next().is_some_and(&follows)
            && digits(line) == 1
            && !line[1..].starts_with('.');
        if !cut && index > 0 {
            mended.push('\n');
        }
        mended.push_str(line);
    }
    mended
}
