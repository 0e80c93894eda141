//! One reader for each format, and the ways to read whole files.
//!
//! A reader recognises its format as a whole. Whatever looks like a board or moves is then either
//! used or named in a refusal, unless the format marks it as a comment, a variation or a note.
//!
//! A reader hands each game to an [`Intake`], and does the same with a bad game if it is certain
//! where that game ends. If it is not, it returns the error, which refuses the file.

mod binary;
mod board_line;
mod bracketed;
mod diagram;
mod draft;
mod fen;
mod fields;
mod ggf;
mod intake;
mod json;
mod layout;
mod lines;
mod link;
mod move_line;
mod named_line;
mod pgn;
mod plain;
mod problems;
mod properties;
mod row;
mod score_sheet;
mod sgf;
mod side;
mod spreadsheet;
mod study;
mod transcript;
mod wthor;

pub use ggf::ggf_turns;
use intake::Intake;
pub use problems::{Problem, read_problems};
use study::Study;

use super::{
    annotated::Annotated,
    decode::decode,
    error::{Cause, RecordError},
    limits::MAX_BYTES,
    record_list::RecordList,
};

/// Reads every game in the files, whatever their formats and encodings. One bad game refuses them
/// all. WTHOR's files of names supply the names for the WTHOR games among the other files.
/// `language` is as for [`decode`].
pub fn read_files(files: &[&[u8]], language: &str) -> Result<RecordList, RecordError> {
    let mut games = Intake::all_games();
    read_into(files, language, &mut games)?;
    games.finish()
}

/// As [`read_files`], but lists bad games and files in [`RecordList::left_out`] and goes on. It
/// fails if no game is good, or if more than `most` are, which should be whole thousands.
pub fn read_good_games(
    files: &[&[u8]],
    language: &str,
    most: usize,
) -> Result<RecordList, RecordError> {
    let mut games = Intake::good_games(most);
    read_into(files, language, &mut games)?;
    games.finish()
}

/// Merges the games of a file into a tree, with the variations and comments of PGN and SGF. The
/// first game gives the main line and the names, and a game with a title begins another tree.
pub fn read_studies(bytes: &[u8], language: &str) -> Result<Vec<Annotated>, RecordError> {
    let mut study = Study::default();
    read_into(&[bytes], language, &mut Intake::for_study(&mut study))?;
    Ok(study.finish())
}

/// As [`read_studies`], for one study of any length that needs no decoding.
pub fn parse_annotated(text: &str) -> Result<Annotated, RecordError> {
    let mut study = Study::default();
    Intake::for_study(&mut study).read_file(0, |games| read_text(text, games))?;
    Ok(study.finish().pop().ok_or(Cause::NoGame)?)
}

fn read_into(files: &[&[u8]], language: &str, games: &mut Intake) -> Result<(), RecordError> {
    if files.iter().map(|file| file.len()).sum::<usize>() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let mut names = wthor::Names::default();
    let others: Vec<_> = files.iter().enumerate().filter(|(_, file)| !names.take(file)).collect();
    if others.is_empty() {
        return Err(if files.is_empty() { Cause::NoGame } else { Cause::NamesOnly }.into());
    }
    for (index, bytes) in others {
        match open(bytes, language) {
            // The same year may have been chosen twice.
            Ok(Content::Wthor(_)) if files[..index].contains(bytes) => Ok(()),
            Ok(Content::Wthor(file)) => games.read_file(index, |games| file.read(&names, games)),
            Ok(Content::Text(text)) => games.read_file(index, |games| read_text(&text, games)),
            Err(cause) => games.refuse_file(index, cause.into()),
        }?;
    }
    Ok(())
}

enum Content<'a> {
    Wthor(wthor::File<'a>),
    Text(String),
}

fn open<'a>(bytes: &'a [u8], language: &str) -> Result<Content<'a>, Cause> {
    if let Some(file) = wthor::recognise(bytes)? {
        return Ok(Content::Wthor(file));
    }
    let text = decode(bytes, language);
    match binary::recognise(bytes, &text) {
        Some(kind) => Err(Cause::NotARecord(kind)),
        None if link::names_saved_game(&text) => Err(Cause::SavedGameLink),
        None => Ok(Content::Text(text)),
    }
}

fn read_text(text: &str, games: &mut Intake) -> Result<(), RecordError> {
    let Some(start) = json::find_start(text) else { return read_without_json(text, games) };
    read_without_json(&text[..start], games)?;
    read_without_json(json::read(&text[start..], games)?, games)
}

fn read_without_json(text: &str, games: &mut Intake) -> Result<(), RecordError> {
    // Each format can quote the other in a name or a comment, so the first to appear decides.
    let before_tags = &text[..pgn::find_start(text).unwrap_or(text.len())];
    match properties::find_start(before_tags) {
        Some(_) => bracketed::read(text, games, read_lines),
        None => read_lines(text, games),
    }
}

fn read_lines(text: &str, games: &mut Intake) -> Result<(), RecordError> {
    if let Some(start) = pgn::find_start(text) {
        plain::read(&text[..start], games)?;
        pgn::read(&text[start..], games)
    } else if let Some(sheet) = spreadsheet::recognise(text) {
        sheet.read(games)
    } else if pgn::recognise_untagged(text) {
        pgn::read(text, games)
    } else {
        plain::read(text, games)
    }
}
