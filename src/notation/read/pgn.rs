//! PGN: chess-style tags, then numbered moves.

use super::{board_line, fen, lines, plain, transcript};
use crate::{
    notation::{
        date::GameDate,
        error::{Cause, OtherGame, RecordError},
        moves,
        record::{Record, XOT_MOVES, clean_name},
        record_list::RecordList,
        replay::{Replay, parse_start},
    },
    rules::Color,
};

/// The offset of the first line that starts with a tag.
pub fn find_start(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let after_bracket = line.trim_start().strip_prefix('[').map(str::trim_start);
        let after_name = after_bracket.map(|it| it.trim_start_matches(char::is_alphanumeric));
        if after_name != after_bracket && after_name?.trim_start().starts_with(OPEN_QUOTES) {
            return Some(offset);
        }
        offset += line.len();
    }
    None
}

/// Word processors curl the quotes.
const OPEN_QUOTES: [char; 2] = ['"', '“'];

/// Variants that follow the standard rules.
const STANDARD: [&str; 5] = ["", "othello", "reversi", "standard", "from position"];

/// A repeat of one of these tags begins another game, even if no moves came between.
const ONCE_A_GAME: [&str; 5] = ["event", "black", "white", "fen", "variant"];

#[derive(Default)]
struct PgnGame {
    record: Record,
    replay: Replay,
    tags: Vec<String>,
    result: Option<String>,
    /// The game was lost on time, or in some other way than by resigning.
    is_forfeit: bool,
    /// The text since the tags, less comments and variations.
    movetext: String,
}

/// Reads every game in `text`, which must begin with a tag.
pub fn read(text: &str, games: &mut RecordList) -> Result<(), RecordError> {
    let (mut game, mut rest) = (PgnGame::default(), text);
    let mut variations = 0_usize;
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[symbol.len_utf8()..];
        let line_start = game.movetext.ends_with('\n');
        match symbol {
            '{' => rest = lines::after_comment(rest)?,
            ';' | '%' | '#' if symbol == ';' || line_start => {
                let comment;
                (comment, rest) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
                if is_moves_cut_off(&game.movetext, comment) {
                    return Err(Cause::Unused(comment.into()).into());
                }
            }
            '(' if rest.starts_with(";GM[") => return Err(Cause::Unused(rest.into()).into()),
            '(' => variations += 1,
            ')' => variations = variations.saturating_sub(1),
            _ if variations > 0 => {}
            // This begins a numbered annotation, such as `$1` for a good move.
            '$' if !game.movetext.ends_with(". ") => {
                rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            }
            '[' => {
                let (name, value);
                (name, value, rest) = split_tag(rest)?;
                if !game.movetext.trim().is_empty() || game.tags.contains(&name) {
                    std::mem::take(&mut game).finish(games)?;
                }
                game.movetext.clear();
                game.tag(name, &value)?;
                continue;
            }
            _ => {
                game.movetext.push(symbol);
                continue;
            }
        }
        game.movetext.push(' ');
    }
    if variations > 0 {
        return Err(Cause::Unclosed(')').into());
    }
    game.finish(games)
}

/// A comment mark that touches the moves round it, with no word after it, is a typing error.
fn is_moves_cut_off(before: &str, comment: &str) -> bool {
    let is_spaced = before.ends_with(char::is_whitespace) && comment.starts_with(' ');
    !is_spaced
        && comment.contains(|c: char| c.is_ascii_digit())
        && !moves::words(comment).any(|word| transcript::is_real_word(&word))
}

/// Reads `Name "value"]`, and returns the name in lower case, the value and what follows.
fn split_tag(text: &str) -> Result<(String, String, &str), Cause> {
    let bad = || Cause::BadTag(text.lines().next().unwrap_or_default().into());
    let text = text.trim_start();
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').ok_or_else(bad)?;
    let mut symbols = text[end..].trim_start().strip_prefix(OPEN_QUOTES).ok_or_else(bad)?.chars();
    let mut value = String::new();
    loop {
        let symbol =
            symbols.next().filter(|&c| c != '[' || !value.ends_with('\n')).ok_or_else(bad)?;
        match symbol {
            '\\' if symbols.as_str().starts_with(['"', '\\']) => value.extend(symbols.next()),
            // Many programs do not escape quotes, so only one before the bracket ends the value.
            '"' | '”' if symbols.as_str().trim_start().starts_with(']') => {
                return Ok((
                    text[..end].to_lowercase(),
                    value,
                    &symbols.as_str().trim_start()[1..],
                ));
            }
            _ => value.push(symbol),
        }
    }
}

fn is_result(token: &str) -> bool {
    let is_score = |it: &str| !it.is_empty() && it.chars().all(|c| c.is_numeric() || c == '/');
    token == "*" || token.split_once('-').is_some_and(|(a, b)| is_score(a) && is_score(b))
}

impl PgnGame {
    fn tag(&mut self, name: String, value: &str) -> Result<(), Cause> {
        let lower = value.trim().to_lowercase();
        match name.as_str() {
            "black" => self.record.black = clean_name(value),
            "white" => self.record.white = clean_name(value),
            "event" => self.record.event = clean_name(value),
            "date" | "utcdate" => self.record.date = GameDate::parse(value).or(self.record.date),
            "result" => self.result = Some(lower),
            "termination" => self.is_forfeit = lower != "normal" && !lower.contains("resign"),
            "fen" if value.contains('/') => self.replay = fen::read(value)?,
            "fen" => self.replay = parse_start(value)?,
            "variant" if lower == "xot" => self.record.given = XOT_MOVES,
            "variant" if !STANDARD.contains(&lower.as_str()) => {
                return Err(Cause::OtherGame(OtherGame::Named(value.into())));
            }
            _ if fen::recognise(value) || board_line::find(value).is_some() => {
                return Err(Cause::Unused(value.into()));
            }
            _ => {}
        }
        if ONCE_A_GAME.contains(&name.as_str()) {
            self.tags.push(name);
        }
        Ok(())
    }

    /// A result ends a game. What follows it is a note, or more games with no tags.
    fn finish(self, games: &mut RecordList) -> Result<(), RecordError> {
        let Self { record, mut replay, result, is_forfeit, movetext, .. } = self;
        let text = moves::mend_wrapped(&moves::normalise(&movetext), |c| !c.is_alphabetic());
        drop(movetext);
        let (moves, written, mut rest) = split_at_result(&text);
        replay.apply_all(&transcript::only_moves(moves))?;
        // Black's point is written first.
        let resigned = match written.or(result.as_deref()) {
            Some("1-0") if !is_forfeit => Some(Color::White),
            Some("0-1") if !is_forfeit => Some(Color::Black),
            _ => None,
        };
        let given = record.given.min(replay.game.len());
        games.push(Record { game: replay.game, resigned, given, ..record })?;
        while !rest.is_empty() {
            let untagged;
            (untagged, _, rest) = split_at_result(rest);
            plain::read(untagged, games)?;
        }
        Ok(())
    }
}

/// The text before the first result, the result, and the text after it.
fn split_at_result(text: &str) -> (&str, Option<&str>, &str) {
    let mut offset = 0;
    for piece in text.split_inclusive(char::is_whitespace) {
        let token = piece.trim_end();
        if is_result(token) {
            return (&text[..offset], Some(token), &text[offset + token.len()..]);
        }
        offset += piece.len();
    }
    (text, None, "")
}
