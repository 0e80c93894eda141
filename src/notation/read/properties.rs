//! The syntax that SGF and GGF share: `(;NAME[value]NAME[value]…)`.

use std::{borrow::Cow, str::Chars};

use crate::{
    notation::{
        error::{Cause, OtherGame, RecordError},
        limits::MAX_NESTING,
        moves::Token,
    },
    rules::{Position, Square},
};

pub struct Property<'a> {
    /// The name is in capitals, however it was written.
    pub name: &'a str,
    pub value: &'a str,
    /// It comes straight after a `;`.
    pub opens_node: bool,
    pub is_on_main_line: bool,
}

pub enum Step<'a> {
    Property(Property<'a>),
    /// The properties since the last such step belong together.
    EndOfNode,
    /// A branch inside the game begins.
    Open,
    Close,
}

/// SGF has `\]` for a bracket in a value. In GGF a backslash is only a backslash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Escapes {
    Backslash,
    None,
}

/// The offset of the first game.
pub fn find_start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(offset, _)| offset).find(|&offset| {
        let Some(node) = text[offset + 1..].trim_start().strip_prefix(';') else { return false };
        let node = node.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        node.trim_start_matches(|c: char| c.is_ascii_alphabetic()).trim_start().starts_with('[')
    })
}

pub fn split_at_game(text: &str) -> (&str, &str) {
    text.split_at(find_start(text).unwrap_or(text.len()))
}

/// Whether the text after a game holds the end of a value, or moves, that a stray `)` cut off.
pub fn is_cut_off(text: &str) -> bool {
    text.split('[').next().is_some_and(|it| it.contains(']'))
        || text
            .strip_prefix('[')
            .and_then(|it| it.split_once(']'))
            .is_some_and(|it| point(it.0).is_ok())
        || text.match_indices('[').any(|(offset, _)| ends_in_move_name(&text[..offset]))
}

/// Finds a move such as `;B[fe]` outside any game, which shows that a game's opening is damaged.
pub fn find_move(text: &str) -> Option<&str> {
    let is_move = |&offset: &usize| {
        let (before, value) = (&text[..offset], &text[offset + 1..]);
        before.strip_suffix(['B', 'W']).is_some_and(|it| it.ends_with([';', ']']))
            && value.get(..2).is_some_and(|it| point(it).is_ok())
    };
    text.match_indices('[')
        .map(|(offset, _)| offset)
        .find(is_move)
        .map(|offset| &text[offset - 1..])
}

fn ends_in_move_name(text: &str) -> bool {
    text.strip_suffix(['B', 'W']).is_some_and(|it| !it.ends_with(char::is_alphanumeric))
}

/// Hands `visit` each step through the game that `text` begins with, and returns the text after it.
pub fn walk(
    text: &str,
    escapes: Escapes,
    mut visit: impl FnMut(Step) -> Result<(), RecordError>,
) -> Result<&str, RecordError> {
    let mut symbols = text.chars();
    let (mut depth, mut is_on_main_line, mut opens_node) = (0, true, false);
    let (mut name, mut name_used) = (String::new(), false);
    loop {
        let symbol = symbols.next().ok_or(Cause::Unclosed(')'))?;
        if matches!(symbol, '(' | ')' | ';') {
            visit(Step::EndOfNode)?;
        }
        match symbol {
            '(' if depth == MAX_NESTING => return Err(Cause::TooDeep.into()),
            '(' if depth == 0 => depth = 1,
            '(' => {
                depth += 1;
                visit(Step::Open)?;
            }
            ')' if depth == 1 => return Ok(symbols.as_str()),
            ')' => {
                // The main line takes the first branch each time, so it ends where any branch does.
                (depth, is_on_main_line) = (depth - 1, false);
                visit(Step::Close)?;
            }
            ';' => {
                name.clear();
                opens_node = true;
            }
            '[' => {
                let value = read_value(&mut symbols, escapes)?;
                let (name, value) = (&*capitals(&name), value.trim());
                visit(Step::Property(Property { name, value, opens_node, is_on_main_line }))?;
                (name_used, opens_node) = (true, false);
            }
            ']' => return Err(Cause::StrayBracket.into()),
            letter if letter.is_ascii_alphabetic() => {
                if std::mem::take(&mut name_used) {
                    name.clear();
                }
                name.push(letter);
            }
            _ => {}
        }
    }
}

/// Old SGF spells names out and counts only the capitals: `AddBlack` is `AB`.
fn capitals(name: &str) -> Cow<'_, str> {
    if name.len() <= 16 && name.bytes().all(|letter| letter.is_ascii_uppercase()) {
        return name.into();
    }
    let capitals: String = name.chars().take(16).filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() && name.len() <= 2 { name.to_uppercase() } else { capitals }.into()
}

fn read_value(symbols: &mut Chars, escapes: Escapes) -> Result<String, Cause> {
    let mut value = String::new();
    loop {
        match symbols.next().ok_or(Cause::Unclosed(']'))? {
            ']' if swallows_move(&value) => return Err(Cause::Unclosed(']')),
            ']' => return Ok(value),
            '\\' if escapes == Escapes::Backslash => {
                value.extend(symbols.next().filter(|&c| c != '\n'));
            }
            symbol => value.push(symbol),
        }
    }
}

/// A value that lacks its own `]` runs on to that of the next move.
fn swallows_move(value: &str) -> bool {
    value.rsplit_once('[').is_some_and(|(before, last)| {
        before.ends_with(['B', 'W']) && matches!(token(last), Token::Place(_))
    })
}

/// Refuses other games by the value of `GM`, which is a name in GGF and a number in SGF.
pub fn check_game(value: &str) -> Result<(), Cause> {
    Err(Cause::OtherGame(match value.to_ascii_lowercase().as_str() {
        "othello" | "reversi" | "2" => return Ok(()),
        "1" => OtherGame::Go,
        "3" => OtherGame::Chess,
        _ => OtherGame::Named(format!("GM[{value}]").as_str().into()),
    }))
}

/// Reads `f5`, or SGF's `fe`.
pub fn point(text: &str) -> Result<Square, Cause> {
    let square = match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Square::at(column - b'a', row - b'a'),
        [b'a'..=b'z', b'0'..=b'9', ..] => text.parse().ok(),
        _ => return Err(Cause::NotAMove(text.into())),
    };
    square.ok_or_else(|| Cause::OffBoard(text.into()))
}

/// Reads the value of a `B` or `W`. An evaluation and a time may follow it, after slashes.
pub fn token(value: &str) -> Token {
    let value = value.split('/').next().unwrap_or_default().trim();
    match value.to_ascii_lowercase().as_str() {
        "" | "pa" | "ps" | "pass" | "--" | "tt" => Token::Pass,
        _ => point(value).map_or_else(Token::Unreadable, Token::Place),
    }
}

impl Property<'_> {
    /// Refuses a legal move whose name is one typing error away from `B` or `W`.
    pub fn check_not_a_move(&self, position: Position) -> Result<(), Cause> {
        let Self { name, value, .. } = self;
        let is_near = name.len() <= 1 || name.ends_with(['B', 'W']);
        match token(value.trim_start_matches('[')) {
            Token::Place(square) if is_near && position.legal_moves().contains(square) => {
                Err(Cause::Unused(format!("{name}[{value}]").as_str().into()))
            }
            _ => Ok(()),
        }
    }
}
