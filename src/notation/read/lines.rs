//! Splitting pasted text into lines, and leaving out its comments.

use std::borrow::Cow;

use crate::notation::{board::is_cell, error::Cause, moves::starts_with_square};

/// The trimmed lines of a text, without blank lines, comments or the frames drawn round a grid.
/// To look ahead, a reader clones this.
#[derive(Clone)]
pub struct Lines<'a>(std::str::Lines<'a>);

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.lines())
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        self.peek().filter(|line| wanted(line)).and_then(|_| self.next())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let mut lines = self.0.by_ref().map(str::trim);
        lines.find(|line| !line.is_empty() && !is_comment(line) && !is_frame(line))
    }
}

/// A comment mark in place of a board's first cell, a column or a move's number is taken for a
/// typing error, so that the line is not skipped.
pub fn is_comment(text: &str) -> bool {
    let Some(rest) = ["#", "%", "//"].iter().find_map(|mark| text.strip_prefix(mark)) else {
        return false;
    };
    let is_typo = match rest.bytes().take_while(u8::is_ascii_digit).count() {
        0 if rest.starts_with(". ") => starts_with_square(&rest[2..]),
        0 => rest.chars().take_while(|&c| is_cell(c)).count() == 63,
        digits => digits <= 2,
    };
    !is_typo && !begins_with_black_disc(text)
}

/// Whether a `#` is the first cell of a row or of a whole board. The side to move may follow
/// either, and looks like one more cell.
fn begins_with_black_disc(text: &str) -> bool {
    let symbols = text.chars().filter(|&c| c != ' ').take(66);
    text.starts_with('#') && matches!(symbols.take_while(|&c| is_cell(c)).count(), 8 | 9 | 64 | 65)
}

fn is_frame(line: &str) -> bool {
    let is_corner = |c: char| c == '+' || ('─'..='╿').contains(&c);
    line.starts_with(is_corner) && line.chars().all(|c| is_corner(c) || "-= ".contains(c))
}

/// `a b c d e f g h`, above or below a grid.
pub fn is_column_names(line: &str) -> bool {
    let letters = line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    letters.take(8).eq('a'..='h')
}

/// A comment, and the text after its `}`. `text` follows its `{`.
pub fn split_comment(text: &str) -> Result<(&str, &str), Cause> {
    let mut braces = text.match_indices(['{', '}']);
    let mut brace = braces.next();
    // A comment may quote one `{`, but moves before it mean that the first was never closed.
    if brace.is_some_and(|(at, it)| it == "{" && !text[..at].contains(|c: char| c.is_ascii_digit()))
    {
        brace = braces.next();
    }
    let Some((end, "}")) = brace else { return Err(Cause::Unclosed('}')) };
    let comment = &text[..end];
    if comment.contains("\"moves\":") || comment.starts_with("\"m\":") {
        return Err(Cause::BadJson);
    }
    Ok((comment, &text[end + 1..]))
}

pub fn without_comments(text: &str) -> Result<Cow<'_, str>, Cause> {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, comment)) = rest.split_once('{') {
        kept.extend([before, " "]);
        rest = split_comment(comment)?.1;
    }
    Ok(if kept.is_empty() { text.into() } else { (kept + rest).into() })
}
