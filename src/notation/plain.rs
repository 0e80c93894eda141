//! Transcripts and boards, as people paste them: a line at a time, with titles and notes between.

use std::iter::Peekable;

use super::{
    Cause, Record, RecordError, Records,
    board::{self, Cells},
    moves::{self, Step, Word},
    replay::Replay,
};
use crate::rules::Color;

/// Words that may stand among moves without making the line a title.
const FILLERS: [&str; 7] = ["black", "white", "move", "moves", "plays", "played", "then"];

pub fn read(text: &str, records: &mut Records) -> Result<(), RecordError> {
    let text = without_comments(&moves::normalise(text))?;
    let text = moves::mend_wrapped(&text, |before| before.is_ascii_digit());
    let is_content =
        |line: &&str| !line.is_empty() && !line.starts_with(['#', '%']) && !line.starts_with("//");
    let mut lines = text.lines().map(str::trim).filter(is_content).peekable();
    let mut reader = Reader { records, current: None };
    while let Some(mut line) = lines.next() {
        if looks_like_board(line) {
            reader.finish_game()?;
            let (replay, rest) = read_board(line, &mut lines)?;
            reader.current = Some(replay);
            // In an `.obf` file, the moves after the semicolon are answers, not play.
            line = rest.split(';').next().unwrap_or_default();
        }
        reader.read_moves(line)?;
    }
    reader.finish_game()
}

fn without_comments(text: &str) -> Result<String, Cause> {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, comment)) = rest.split_once('{') {
        kept.extend([before, " "]);
        rest = comment.split_once('}').ok_or(Cause::Unclosed('}'))?.1;
    }
    Ok(kept + rest)
}

struct Reader<'a> {
    records: &'a mut Records,
    current: Option<Replay>,
}

impl Reader<'_> {
    fn finish_game(&mut self) -> Result<(), RecordError> {
        let record = |replay: Replay| Record { game: replay.game, ..Record::default() };
        self.current.take().map_or(Ok(()), |replay| self.records.push(record(replay)))
    }

    fn read_moves(&mut self, text: &str) -> Result<(), RecordError> {
        let line = MoveLine::parse(&without_asides(text));
        if line.steps.is_empty() {
            return Ok(());
        }
        let Some(current) = &mut self.current else {
            return self.current.insert(Replay::default()).steps(&line.steps);
        };
        let before = current.clone();
        let Err(error) = current.steps(&line.steps) else { return Ok(()) };

        // The line cannot continue the game. It begins another if it gets further from the start.
        let mut another = Replay::default();
        let result = another.steps(&line.steps);
        let continued = current.game.len() - before.game.len();
        let finished = before.game.position().turn().is_none();
        let begins = match result {
            Ok(()) => another.game.len() > 1,
            Err(_) => another.game.len() > continued + usize::from(!finished),
        };
        if !begins || line.is_later_pair {
            return Err(error);
        }
        *current = before;
        self.finish_game()?;
        self.current = Some(another);
        result
    }
}

/// The moves on one line, without the label before them or the note after them.
struct MoveLine {
    steps: Vec<Step>,
    /// The line is a numbered pair such as `7. f5 d6`, which cannot begin a game.
    is_later_pair: bool,
}

impl MoveLine {
    fn parse(line: &str) -> Self {
        let mut steps = Vec::new();
        let (mut label, mut note, mut number) = (false, None, None);
        let mut longest_run = 0;
        for word in moves::words(line) {
            match word {
                Word::Number(digits) if steps.is_empty() => number = Some(digits),
                Word::Number(_) => {}
                Word::Prose(text) if FILLERS.iter().any(|it| it.eq_ignore_ascii_case(text)) => {}
                Word::Prose(_) if steps.is_empty() => label = true,
                Word::Prose(text) => note = note.or(Some(text)),
                // A label such as "Table B2:" can hold what looks like a move.
                Word::Moves(run)
                    if label && longest_run == 1 && steps.len() == 1 && run.len() > 1 =>
                {
                    (longest_run, note, steps) = (run.len(), None, run);
                }
                Word::Moves(run) => {
                    longest_run = longest_run.max(run.len());
                    steps.extend(note.take().map(not_a_move));
                    // No game is this long, so play will have failed before the rest matters.
                    if steps.len() < 1000 {
                        steps.extend(run);
                    }
                }
            }
        }
        let squares = steps.iter().filter(|step| matches!(step, Step::Place(_))).count();
        // Words with at most one square among them are a title, unless it is given as a move.
        let given_as_move = squares == 1 && note.is_none() && is_named_move(line);
        // So are words after a code that is no square, as in "U16 final".
        if (label && squares <= 1 && !given_as_move) || (note.is_some() && squares == 0) {
            steps.clear();
        } else if let Some(text) = note.filter(|text| text.chars().count() <= 2) {
            // Too short for a note, so more likely a mistyped move.
            steps.push(not_a_move(text));
        }
        let is_later_pair = squares <= 2 && number.is_some_and(|digits| digits != "1");
        Self { steps, is_later_pair }
    }
}

fn not_a_move(text: &str) -> Step {
    Step::Unreadable(Cause::NotAMove(text.into()))
}

/// "Ann: c3" gives a move, and "Room c3" does not.
fn is_named_move(line: &str) -> bool {
    line.split_once(':')
        .is_some_and(|(name, rest)| !name.trim().contains(' ') && rest.trim().len() == 2)
}

/// Drops what follows `#` or `//`, and variations in brackets after the line's first word.
fn without_asides(line: &str) -> String {
    let line = [" #", " //", "\t#"]
        .iter()
        .fold(line, |line, mark| line.split(mark).next().unwrap_or(line));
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

/// A row of a diagram, without the row numbers and rules drawn round it.
fn diagram_row(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_ascii_digit() || c == '|' || c.is_whitespace())
}

fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '|' | '/')
}

fn leading_cells(line: &str) -> impl Iterator<Item = char> {
    diagram_row(line).chars().filter(|&c| !is_spacing(c)).take_while(|&c| board::cell(c).is_ok())
}

fn is_row(line: &str) -> bool {
    leading_cells(line).count() == 8
        && diagram_row(line).chars().filter(|&c| !is_spacing(c)).count() == 8
}

/// A row of eight cells, or a long run of cells that is not just a rule of dashes or stars.
pub fn looks_like_board(line: &str) -> bool {
    let first = leading_cells(line).next();
    let is_rule = leading_cells(line).all(|c| Some(c) == first && !c.is_alphabetic());
    is_row(line) || (leading_cells(line).count() >= 16 && !is_rule)
}

/// Reads the cells and the side to move, and returns what is left of the last line used.
fn read_board<'a>(
    first: &'a str,
    lines: &mut Peekable<impl Iterator<Item = &'a str>>,
) -> Result<(Replay, &'a str), Cause> {
    let mut cells = Vec::new();
    let mut rest = first;
    loop {
        rest = if is_row(rest) { diagram_row(rest) } else { rest };
        while cells.len() < 64 {
            rest = rest.trim_start_matches(is_spacing);
            let Some(symbol) = rest.chars().next().filter(|&c| c != ';') else { break };
            cells.push(board::cell(symbol)?);
            rest = &rest[symbol.len_utf8()..];
        }
        let wraps = |line: &&str| cells.len() < 64 && leading_cells(line).count() > 1;
        let Some(line) = lines.next_if(wraps) else { break };
        rest = line;
    }
    let cells = Cells::try_from(cells).map_err(|cells| Cause::BoardLength(cells.len()))?;

    if rest.trim().is_empty() {
        lines.next_if(|line| line.replace(' ', "").eq_ignore_ascii_case("abcdefgh"));
        rest = lines.next_if(|line| !looks_like_board(line)).unwrap_or_default();
    }
    let (turn, rest) = split_side(rest).ok_or(Cause::NoSideToMove)?;
    // A second side means that the first was a 65th cell.
    if split_side(rest).is_some() || leading_cells(rest).take(3).count() == 3 {
        return Err(Cause::NoSideToMove);
    }
    Ok((Replay::from_cells(cells, turn), rest))
}

fn split_side(text: &str) -> Option<(Color, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '*').unwrap_or(text.len());
    let rest = text[end..].trim_start();
    let rest = ["to move", "to play"].iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest);
    Some((board::side(&text[..end])?, rest))
}
