//! PGN: chess-style tags, then numbered moves.

use super::{
    Cause, Record, RecordError, Records, clean_name,
    moves::{self, Word},
    parse_start, plain,
    replay::Replay,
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

#[derive(Default)]
struct PgnGame {
    replay: Replay,
    black: Option<String>,
    white: Option<String>,
    tags: Vec<String>,
    /// The text since the tags, less comments and variations.
    movetext: String,
}

/// `start` is where the first tag is. Before it stands a title, or games with no tags.
pub fn read(text: &str, start: usize, records: &mut Records) -> Result<(), RecordError> {
    plain::read(&text[..start], records)?;
    let mut game = PgnGame::default();
    let mut rest = &text[start..];
    let mut variations = 0_usize;
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[symbol.len_utf8()..];
        let line_start = game.movetext.ends_with('\n');
        match symbol {
            '{' => rest = rest.split_once('}').ok_or(Cause::Unclosed('}'))?.1,
            ';' | '%' | '#' if symbol == ';' || line_start => {
                rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
            }
            '(' if rest.starts_with(";GM[") => return Err(Cause::NotAMove(rest.into()).into()),
            '(' => variations += 1,
            ')' => variations = variations.saturating_sub(1),
            _ if variations > 0 => {}
            '[' => {
                let (name, value);
                (name, value, rest) = split_tag(rest)?;
                if !game.movetext.trim().is_empty() || game.tags.contains(&name) {
                    std::mem::take(&mut game).finish(records)?;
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
    game.finish(records)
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
        match name.as_str() {
            "black" => self.black = clean_name(value),
            "white" => self.white = clean_name(value),
            "fen" => self.replay = parse_start(value)?,
            "variant"
                if !["othello", "reversi", "standard", ""].contains(&&*value.to_lowercase()) =>
            {
                return Err(Cause::OtherGame(value.into()));
            }
            "event" => {}
            _ => return Ok(()),
        }
        self.tags.push(name);
        Ok(())
    }

    /// A result ends a game. Moves after it are another game, with no tags.
    fn finish(self, records: &mut Records) -> Result<(), RecordError> {
        let Self { mut replay, mut black, mut white, movetext, .. } = self;
        let movetext = moves::mend_wrapped(&moves::normalise(&movetext), |c| !c.is_alphabetic());
        let mut ended = false;
        for token in movetext.split_whitespace() {
            if is_result(token) {
                ended = true;
                continue;
            }
            for word in moves::words(token) {
                match word {
                    Word::Moves(steps) => {
                        if std::mem::take(&mut ended) {
                            let game = std::mem::take(&mut replay).game;
                            records.push(Record {
                                game,
                                black: black.take(),
                                white: white.take(),
                                resigned: None,
                            })?;
                        }
                        replay.steps(&steps)?;
                    }
                    Word::Prose(text) if !ended => {
                        return Err(replay.error(Cause::NotAMove(text.into())));
                    }
                    Word::Prose(_) | Word::Number(_) => {}
                }
            }
        }
        records.push(Record { game: replay.game, black, white, resigned: None })
    }
}
