//! Our own links to a position: `/position?start=…&moves=…`, and the same query on other pages.

use super::board_line;
use crate::notation::{
    error::Cause,
    moves::{self, squares_in},
    replay::{Replay, parse_start},
};

const PAGES: [&str; 5] = ["/position?", "/analysis?", "/new?", "/endgame?", "/board.svg?"];

pub struct Link<'a> {
    /// The rest of its line, on either side.
    pub before: &'a str,
    after: &'a str,
    query: &'a str,
}

pub fn find(line: &str) -> Option<Link<'_>> {
    let (address, rest) = PAGES.iter().find_map(|page| line.split_once(page))?;
    let (query, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
    let before = address.trim_end_matches(|c: char| !c.is_whitespace());
    let is_ours = |pair: &str| pair.starts_with("start=") || pair.starts_with("moves=");
    query.split(['&', ';']).any(is_ours).then_some(Link { before, after, query })
}

impl Link<'_> {
    /// The start, and the text of the moves with whatever follows them on the line.
    pub fn read(&self) -> Result<(Replay, String), Cause> {
        // Mail and chat wrap a link in punctuation, and HTML escapes its ampersands.
        let query = self.query.trim_end_matches(|c| ")]>\"'.,!".contains(c)).replace("&amp;", "&");
        let query = match query.rsplit_once('#') {
            Some((query, anchor)) if anchor.chars().all(char::is_alphabetic) => query,
            _ => &query,
        };
        let (mut start, mut moves) = (None, None);
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            match &*key {
                "start" if start.is_none() && !value.is_empty() => {
                    start = Some(parse_start(&value)?)
                }
                "moves" if moves.is_none() => moves = Some(value),
                "start" if value.is_empty() => {}
                _ if value.is_empty() => return Err(Cause::Unused((*key).into())),
                _ if value.split('=').any(is_moves) || board_line::find(&value).is_some() => {
                    return Err(Cause::Unused((*value).into()));
                }
                // Other keys, such as `at`, only say how the page shows the game.
                _ => {}
            }
        }
        Ok((start.unwrap_or_default(), format!("{}{}", moves.unwrap_or_default(), self.after)))
    }
}

fn is_moves(value: &str) -> bool {
    !value.is_empty() && 2 * squares_in(value).count() == value.len()
}

/// Whether `text` is only a link such as `/games/12?at=3`, which its owner alone can open.
pub fn names_saved_game(text: &str) -> bool {
    let text = text.trim();
    let id = text.split_once("/games/").map(|(_, rest)| rest.split(['?', '/', '#']).next());
    !text.contains(char::is_whitespace)
        && !moves::words(text).any(|word| word.is_run())
        && id.flatten().is_some_and(|id| id.parse::<u64>().is_ok())
}
