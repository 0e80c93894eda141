//! Finding the games in a file of SGF or GGF, and the end of a bad one.

use super::{
    ggf,
    intake::Intake,
    pgn,
    properties::{self, Escapes},
    sgf,
};
use crate::notation::error::{Cause, RecordError};

/// A line that begins like this begins a game, whatever damage there is above it.
const CERTAIN_START: &str = "\n(;GM[";

type Reader = fn(&str, &mut Intake) -> Result<(), RecordError>;

/// Between the games there may be titles, or games in another format, which go to `read_between`.
pub fn read(text: &str, games: &mut Intake, read_between: Reader) -> Result<(), RecordError> {
    let mut from = 0;
    for to in text.match_indices(CERTAIN_START).map(|(offset, _)| offset).chain([text.len()]) {
        let (mut between, mut rest) = properties::split_at_game(&text[from..to]);
        read_between(between, games)?;
        while !rest.is_empty() {
            (between, rest) = read_game(rest, games)?;
            read_between(between, games)?;
        }
        from = to;
    }
    Ok(())
}

/// Reads the game that `text` begins with. Returns the text up to the next game, and the rest.
fn read_game<'a>(text: &'a str, games: &mut Intake) -> Result<(&'a str, &'a str), RecordError> {
    let is_ggf = ggf::recognise(text);
    match split_after_game(text, if is_ggf { Escapes::None } else { Escapes::Backslash }) {
        Ok(parts) => {
            if is_ggf { games.add(ggf::read(text)) } else { sgf::read(text, games) }?;
            Ok(parts)
        }
        // With its brackets broken, a game can be skipped only if no other could be among them.
        Err(error) if properties::find_start(&text[1..]).is_some() => Err(error),
        Err(error) => games.add(Err(error)).map(|()| ("", "")),
    }
}

fn split_after_game(text: &str, escapes: Escapes) -> Result<(&str, &str), RecordError> {
    let (between, rest) = properties::split_at_game(properties::walk(text, escapes, |_| Ok(()))?);
    if properties::is_cut_off(&between[..pgn::find_start(between).unwrap_or(between.len())]) {
        return Err(Cause::ClosedEarly.into());
    }
    Ok((between, rest))
}
