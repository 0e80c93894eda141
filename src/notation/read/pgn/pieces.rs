//! Cutting PGN into tags, text, comments and the brackets of variations.

use std::borrow::Cow;

use super::tags;
use crate::notation::{
    error::Cause,
    moves,
    read::{lines, transcript},
};

pub enum Piece<'a> {
    /// The name is in lower case.
    Tag {
        name: String,
        value: String,
    },
    /// Moves, their numbers, and whatever else is not marked.
    Text(&'a str),
    /// A result on the main line, such as `1-0` or `*`.
    Result(Cow<'a, str>),
    Comment(&'a str),
    /// A comment from `;` to the end of its line.
    LineComment(&'a str),
    Open,
    Close,
}

/// What stands in for a mark that has no meaning here but to separate.
const GAP: Piece = Piece::Text(" ");

#[derive(Clone)]
pub struct Pieces<'a> {
    text: &'a str,
    offset: usize,
    open_variations: usize,
}

impl<'a> Pieces<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, open_variations: 0 }
    }

    pub fn is_at_end(&self) -> bool {
        self.offset == self.text.len()
    }

    pub fn is_on_main_line(&self) -> bool {
        self.open_variations == 0
    }

    /// The same pieces, but only as far as `later` has got.
    pub fn up_to(&self, later: &Self) -> Self {
        Self { text: &self.text[..later.offset], ..*self }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Gives up on damaged movetext, and returns what was passed over.
    pub fn skip_to_next_tag(&mut self) -> &'a str {
        self.open_variations = 0;
        self.advance(tags::find_start(self.rest()).unwrap_or(self.rest().len()))
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.offset += bytes;
        taken
    }

    fn advance_to(&mut self, rest: &str) {
        self.offset = self.text.len() - rest.len();
    }

    fn rest_of_line(&mut self) -> &'a str {
        self.advance(self.rest().find('\n').unwrap_or(self.rest().len()))
    }

    /// Reads what the one-byte `mark` begins, which has just been passed.
    fn marked(&mut self, mark: char, before: &str) -> Result<Piece<'a>, Cause> {
        let rest = self.rest();
        Ok(match mark {
            '{' => {
                let (comment, after) = lines::split_comment(rest)?;
                self.advance_to(after);
                Piece::Comment(comment)
            }
            ';' | '%' | '#' => match self.rest_of_line() {
                line if is_moves_cut_off(before, line) => return Err(Cause::Unused(line.into())),
                line if mark == ';' => Piece::LineComment(line),
                _ => GAP,
            },
            '(' if rest.starts_with(";GM[") => return Err(Cause::Unused(rest.into())),
            '(' => {
                self.open_variations += 1;
                Piece::Open
            }
            ')' if !self.is_on_main_line() => {
                self.open_variations -= 1;
                Piece::Close
            }
            // This begins a numbered annotation, such as `$1` for a good move.
            '$' if !before.ends_with(". ") => {
                self.advance_to(rest.trim_start_matches(|c: char| c.is_ascii_digit()));
                GAP
            }
            '[' if self.is_on_main_line() => {
                let Some((name, value, after)) = tags::split(rest) else {
                    return Err(Cause::BadTag(self.rest_of_line().into()));
                };
                self.advance_to(after);
                Piece::Tag { name, value }
            }
            _ => GAP,
        })
    }

    /// Reads words up to the next mark or result, or else the result itself.
    fn words(&mut self) -> Piece<'a> {
        let (rest, mut length) = (self.rest(), 0);
        loop {
            let end = rest[length..].find(|c: char| c.is_whitespace() || is_mark(c, false));
            let word = &rest[length..end.map_or(rest.len(), |end| length + end)];
            if self.is_on_main_line() && is_result(&moves::normalise(word)) {
                if length == 0 {
                    return Piece::Result(moves::normalise(self.advance(word.len())));
                }
                break;
            }
            length += word.len();
            let space = rest[length..].chars().next().filter(|c| c.is_whitespace());
            let Some(space) = space else { break };
            length += space.len_utf8();
            if rest[length..].starts_with(|c| is_mark(c, space == '\n')) {
                break;
            }
        }
        Piece::Text(self.advance(length))
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Result<Piece<'a>, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        let (before, rest) = self.text.split_at(self.offset);
        let starts_line = before.is_empty() || before.ends_with('\n');
        let is_game_over = || rest.is_empty() || (rest.starts_with('[') && tags::begins(rest));
        if !self.is_on_main_line() && is_game_over() {
            self.open_variations = 0;
            return Some(Err(Cause::Unclosed(')')));
        }
        let symbol = rest.chars().next()?;
        if !is_mark(symbol, starts_line) {
            return Some(Ok(self.words()));
        }
        self.offset += 1;
        Some(self.marked(symbol, before))
    }
}

fn is_mark(symbol: char, starts_line: bool) -> bool {
    matches!(symbol, '{' | ';' | '(' | ')' | '[' | '$')
        || (starts_line && matches!(symbol, '%' | '#'))
}

/// A comment mark that touches the moves round it, with no word after it, is a typing error.
fn is_moves_cut_off(before: &str, comment: &str) -> bool {
    let is_spaced = before.ends_with(|c: char| c.is_whitespace() || matches!(c, '}' | ')'))
        && comment.starts_with(' ');
    !is_spaced
        && comment.contains(|c: char| c.is_ascii_digit())
        && !moves::words(comment).any(|word| transcript::is_real_word(&word))
}

fn is_result(word: &str) -> bool {
    let is_score = |it: &str| !it.is_empty() && it.chars().all(|c| c.is_numeric() || c == '/');
    word == "*" || word.split_once('-').is_some_and(|(a, b)| is_score(a) && is_score(b))
}
