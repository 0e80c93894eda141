//! One reader for each format, and the choice between them.
//!
//! A reader recognises its format as a whole. Whatever looks like a board or moves is then either
//! used or named in a refusal, unless the format marks it as a comment, a variation or a note.

mod binary;
mod board_line;
mod diagram;
mod draft;
mod fen;
mod fields;
mod ggf;
mod layout;
mod lines;
mod link;
mod pgn;
mod plain;
mod problems;
mod properties;
mod quest;
mod score_sheet;
mod sgf;
mod side;
mod spreadsheet;
mod transcript;
mod wthor;

pub use ggf::ggf_turns;
pub use problems::{Problem, read_problems};

use super::{
    decode::decode,
    error::{Cause, RecordError},
    limits::MAX_BYTES,
    record_list::RecordList,
};

/// Reads every game in the files, whatever their formats and encodings. One bad game refuses them
/// all. WTHOR's files of names supply the names for the WTHOR games among the other files.
pub fn read_files(files: &[&[u8]]) -> Result<RecordList, RecordError> {
    if files.iter().map(|file| file.len()).sum::<usize>() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let mut names = wthor::Names::default();
    let others: Vec<_> = files.iter().filter(|file| !names.take(file)).collect();
    if others.is_empty() {
        return Err(if files.is_empty() { Cause::NoGame } else { Cause::NamesOnly }.into());
    }
    let mut games = RecordList::default();
    for file in others {
        read_file(file, &names, &mut games)?;
    }
    Ok(games)
}

fn read_file(
    bytes: &[u8],
    names: &wthor::Names,
    games: &mut RecordList,
) -> Result<(), RecordError> {
    let (before, mut if_empty) = (games.len(), Cause::NoGame);
    let result = if let Some(file) = wthor::recognise(bytes)? {
        file.read(names, games)
    } else {
        let text = decode(bytes);
        if let Some(kind) = binary::recognise(bytes, &text) {
            return Err(Cause::NotARecord(kind).into());
        }
        if link::names_saved_game(&text) {
            if_empty = Cause::SavedGameLink;
        }
        read_text(&text, games)
    };
    match result {
        Err(error) if error.cause == Cause::TooManyGames => Err(error),
        Err(error) => Err(RecordError { game: Some(games.len() + 1), ..error }),
        Ok(()) if games.len() == before => Err(if_empty.into()),
        Ok(()) => Ok(()),
    }
}

fn read_text(text: &str, games: &mut RecordList) -> Result<(), RecordError> {
    let Some(start) = quest::find_start(text) else { return read_without_json(text, games) };
    read_without_json(&text[..start], games)?;
    read_without_json(quest::read(&text[start..], games)?, games)
}

fn read_without_json(text: &str, games: &mut RecordList) -> Result<(), RecordError> {
    // Each format can quote the other in a name or a comment, so the first to appear decides.
    match (properties::find_start(text), pgn::find_start(text)) {
        (Some(game), tag) if tag.is_none_or(|tag| game < tag) => read_bracketed(text, games),
        _ => read_lines(text, games),
    }
}

/// Reads SGF and GGF games. Between them there may be titles, or games in another format.
fn read_bracketed(text: &str, games: &mut RecordList) -> Result<(), RecordError> {
    let (mut between, mut rest) = properties::split_at_game(text);
    loop {
        read_lines(between, games)?;
        if rest.is_empty() {
            return Ok(());
        }
        let (record, after) = if ggf::recognise(rest) { ggf::read(rest) } else { sgf::read(rest) }?;
        (between, rest) = properties::split_at_game(after);
        if properties::is_cut_off(&between[..pgn::find_start(between).unwrap_or(between.len())]) {
            return Err(Cause::ClosedEarly.into());
        }
        games.push(record)?;
    }
}

fn read_lines(text: &str, games: &mut RecordList) -> Result<(), RecordError> {
    if let Some(start) = pgn::find_start(text) {
        plain::read(&text[..start], games)?;
        pgn::read(&text[start..], games)
    } else if let Some(sheet) = spreadsheet::recognise(text) {
        sheet.read(games)
    } else {
        plain::read(text, games)
    }
}
