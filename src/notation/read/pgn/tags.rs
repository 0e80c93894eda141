//! PGN's tags, such as `[Black "Ann"]`, and what they say about a game.

use crate::{
    notation::{
        date::GameDate,
        error::{Cause, OtherGame},
        read::{board_line, fen},
        record::{Loss, Record, XOT_MOVES, clean_name},
        replay::{Replay, parse_start},
    },
    rules::Color,
};

/// Word processors curl the quotes.
const OPEN_QUOTES: [char; 2] = ['"', '“'];

/// Mail may wrap a long value, but one that goes on for longer has lost its end.
const MOST_LINE_BREAKS: usize = 8;

/// Variants that follow the standard rules.
const STANDARD: [&str; 5] = ["", "othello", "reversi", "standard", "from position"];

/// A repeat of one of these tags begins another game, even if no moves came between.
const ONCE_A_GAME: [&str; 5] = ["event", "black", "white", "fen", "variant"];

/// The offset of the first line that starts with a tag.
pub fn find_start(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        if begins(line.trim_start()) {
            return Some(offset);
        }
        offset += line.len();
    }
    None
}

/// Whether `text` begins with a bracket, a name and a quote.
pub fn begins(text: &str) -> bool {
    let Some(named) = text.strip_prefix('[').map(str::trim_start) else { return false };
    let after_name = named.trim_start_matches(char::is_alphanumeric);
    after_name.len() < named.len() && after_name.trim_start().starts_with(OPEN_QUOTES)
}

/// Reads `Name "value"]`, and returns the name in lower case, the value and what follows.
pub fn split(text: &str) -> Option<(String, String, &str)> {
    let text = text.trim_start();
    let (name, quoted) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let mut symbols = quoted.trim_start().chars();
    let is_curled = symbols.next().filter(|it| OPEN_QUOTES.contains(it))? != '"';
    let (mut value, mut line_breaks) = (String::new(), 0);
    loop {
        let (symbol, after) = (symbols.next()?, symbols.as_str());
        let is_quote = symbol == '"' || (is_curled && symbol == '”');
        line_breaks += usize::from(symbol == '\n');
        // Many programs do not escape quotes, so only one before the bracket ends the value.
        if is_quote && let Some(rest) = after.trim_start().strip_prefix(']') {
            return Some((name.to_lowercase(), value, rest));
        }
        match symbol {
            '\\' if after.starts_with(['"', '\\']) => value.extend(symbols.next()),
            '\n' if after.starts_with('[') || line_breaks > MOST_LINE_BREAKS => return None,
            _ => value.push(symbol),
        }
    }
}

#[derive(Default)]
pub struct Tags {
    /// All of the record but its moves and its ending.
    pub record: Record,
    pub start: Replay,
    pub title: Option<String>,
    result: Option<String>,
    termination: Option<String>,
    /// Those of [`ONCE_A_GAME`] that have been seen.
    seen: Vec<String>,
}

impl Tags {
    pub fn is_repeat(&self, name: &str) -> bool {
        self.seen.iter().any(|seen| seen == name)
    }

    pub fn take(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        if ONCE_A_GAME.contains(&name) {
            self.seen.push(name.to_owned());
        }
        let lower = value.trim().to_lowercase();
        match name {
            "black" => self.record.black = clean_name(value),
            "white" => self.record.white = clean_name(value),
            "event" => self.record.event = clean_name(value),
            "studyname" => self.title = clean_name(value),
            "date" | "utcdate" => self.record.date = GameDate::parse(value).or(self.record.date),
            "result" => self.result = Some(lower),
            "termination" => self.termination = Some(lower),
            "fen" if value.contains('/') => self.start = fen::read(value)?,
            "fen" => self.start = parse_start(value)?,
            "givenmoves" => self.record.given = lower.parse().unwrap_or(self.record.given),
            "variant" if lower == "xot" => self.record.given = XOT_MOVES,
            "variant" if !STANDARD.contains(&lower.as_str()) => {
                return Err(Cause::OtherGame(OtherGame::Named(value.into())));
            }
            _ if fen::recognise(value) || board_line::find(value).is_some() => {
                return Err(Cause::Unused(value.into()));
            }
            _ => {}
        }
        Ok(())
    }

    /// Who lost a game that stops early, and how. The result `written` after the moves comes first.
    pub fn loss(&self, written: Option<&str>) -> Option<(Color, Loss)> {
        // Black's point is written first.
        let loser = match written.or(self.result.as_deref())? {
            "1-0" => Color::White,
            "0-1" => Color::Black,
            _ => return None,
        };
        let loss = match self.termination.as_deref() {
            None | Some("normal") => Loss::Resignation,
            Some(cause) if cause.contains("resign") => Loss::Resignation,
            Some(cause) if cause.starts_with("time") || cause.ends_with(" time") => Loss::Time,
            Some(_) => return None,
        };
        Some((loser, loss))
    }
}
