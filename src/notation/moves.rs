//! Picking the moves out of free text.

use std::borrow::Cow;

use super::Cause;
use crate::rules::Square;

/// No game has more moves and passes, so one word's steps past this need not be kept.
const MOST_STEPS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Place(Square),
    Pass,
    /// Reported when play reaches it, so that the error carries the right move number.
    Unreadable(Cause),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Word<'a> {
    /// One or more moves run together.
    Moves(Vec<Step>),
    Number(&'a str),
    Prose(&'a str),
}

/// Turns full-width letters into plain ones, and a word processor's long dash back into `--`.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '–' | '−' => '-',
        _ => c,
    };
    text.chars().map(narrow).collect::<String>().replace('—', "--").into()
}

/// Splits at everything but letters and digits. Exactly two dashes are a pass.
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '-');
            let dashes = rest.len() - rest.trim_start_matches('-').len();
            rest = &rest[dashes..];
            match dashes {
                0 => break,
                2 => return Some(Word::Moves(vec![Step::Pass])),
                _ => {}
            }
        }
        let end = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let word;
        (word, rest) = rest.split_at(end);
        (!word.is_empty()).then(|| classify(word, rest.starts_with('.')))
    })
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn classify(word: &str, before_dot: bool) -> Word<'_> {
    let mut rest = &word[digits(word)..];
    if rest.is_empty() {
        return Word::Number(word);
    }
    let mut steps = Vec::new();
    while !rest.is_empty() && steps.len() < MOST_STEPS {
        let Some((step, length)) = first_step(rest, before_dot) else {
            if steps.iter().all(|step| !matches!(step, Step::Place(_))) && !looks_mistyped(word) {
                return Word::Prose(word);
            }
            steps.push(Step::Unreadable(Cause::NotAMove(rest.into())));
            break;
        };
        steps.push(step);
        rest = &rest[length..];
    }
    Word::Moves(steps)
}

/// A word that is mostly squares, such as `dd3` or `xd3c4`, is a slip of the hand and not prose.
fn looks_mistyped(word: &str) -> bool {
    let is_square =
        |pair: &&[u8]| str::from_utf8(pair).is_ok_and(|it| it.parse::<Square>().is_ok());
    3 * word.as_bytes().windows(2).filter(is_square).count() >= word.len()
}

/// The step at the start of `text`, and its length in bytes.
fn first_step(text: &str, before_dot: bool) -> Option<(Step, usize)> {
    let starts =
        |word: &&str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    if let Some(pass) = ["pass", "pa", "ps"].into_iter().find(starts) {
        return Some((Step::Pass, pass.len()));
    }
    let length = 1 + digits(text.strip_prefix(|c: char| c.is_ascii_alphabetic())?);
    // In "1.f52.d6" the digits after the square are the next move's number.
    let name = if before_dot && length == text.len() { text.get(..2)? } else { &text[..length] };
    let off_board = |_| Step::Unreadable(Cause::OffBoard(text[..length].into()));
    (length > 1).then(|| (name.parse().map_or_else(off_board, Step::Place), length))
}

/// Joins a square that a line break has cut in two. `follows` says what may stand before its letter.
pub fn mend_wrapped(text: &str, follows: impl Fn(char) -> bool) -> String {
    let mut mended = String::with_capacity(text.len());
    for line in text.split('\n') {
        let mut tail = mended.chars().rev();
        let cut = tail.next().is_some_and(|c| ('a'..='h').contains(&c.to_ascii_lowercase()))
            && tail.next().is_some_and(&follows)
            && digits(line) == 1
            && !line[1..].starts_with('.');
        if !cut {
            mended.push('\n');
        }
        mended.push_str(line);
    }
    mended
}
