//! GGF, the format of the Generic Game Server and NBoard.

use super::{
    board_line,
    properties::{self, Escapes, Property, Step},
};
use crate::{
    notation::{
        date::GameDate,
        error::{Cause, OtherGame, RecordError},
        record::{Loss, Record, clean_name, given_at},
        replay::{Replay, parse_start},
    },
    rules::{Board, Color},
};

/// Whether the game that `text` begins with is GGF: it starts from GGF's board, or else it gives a type
/// or names its game where SGF numbers it, and has no size or setup in SGF's way.
pub fn recognise(text: &str) -> bool {
    let game = &text[..properties::find_start(&text[1..]).map_or(text.len(), |next| next + 1)];
    let values = |name: &'static str| {
        let places = game.match_indices(name).map(|(offset, _)| game.split_at(offset));
        places
            .filter(|(before, _)| before.trim_end().ends_with([']', ';']))
            .map(move |(_, property)| &property[name.len()..])
    };
    let is_ggf = match values("GM[").next() {
        Some(value) => !value.trim_start().starts_with(|c: char| c.is_ascii_digit()),
        None => values("TY[").next().is_some(),
    };
    let is_sgf = ["AB[", "AW[", "SZ["].into_iter().flat_map(values).next().is_some();
    let first_move =
        ["B[", "W["].into_iter().filter_map(|name| values(name).next()).map(str::len).max();
    // In SGF, a `BO` beside a move is only a remark on it.
    let has_start = values("BO[").next().is_some_and(|rest| {
        Some(rest.len()) > first_move && rest.split(']').next().and_then(board_line::find).is_some()
    });
    has_start || (is_ggf && !is_sgf)
}

/// Reads the game that `text` begins with.
pub fn read(text: &str) -> Result<Record, RecordError> {
    let (record, replay) = play(text)?;
    Ok(Record { game: replay.game, ..record })
}

/// The turns of the first game in `text`, as [`Replay::turns`] gives them. NBoard needs these,
/// because it counts a pass as a move.
pub fn ggf_turns(text: &str) -> Result<Vec<Board>, RecordError> {
    let start = properties::find_start(text).ok_or(Cause::NoGame)?;
    Ok(play(&text[start..])?.1.turns())
}

fn play(text: &str) -> Result<(Record, Replay), RecordError> {
    let (mut record, mut replay) = (Record::default(), Replay::default());
    let mut has_begun = false;
    properties::walk(text, Escapes::None, |step| {
        let Step::Property(property @ Property { name, value, is_on_main_line: true, .. }) = step
        else {
            return Ok(());
        };
        match name {
            "GM" => properties::check_game(value)?,
            "TY" => check_type(value)?,
            "PB" => record.black = clean_name(value),
            "PW" => record.white = clean_name(value),
            "DT" => record.date = GameDate::parse(value),
            "RE" => record.set_loss(loss(value)),
            "PC" if board_line::find(value).is_none() => record.given = given_at(value),
            "BO" if has_begun => Err(Cause::SetupDuringPlay)?,
            "BO" => replay = board(value)?,
            "B" => replay.apply(&properties::token(value), Some(Color::Black))?,
            "W" => replay.apply(&properties::token(value), Some(Color::White))?,
            _ if board_line::find(value).is_some() => Err(Cause::Unused(value.into()))?,
            _ => property.check_not_a_move(replay.game.position())?,
        }
        has_begun |= matches!(name, "BO" | "B" | "W");
        Ok(())
    })?;
    Ok((record, replay))
}

/// A GGF result is Black's lead, with `:r` after a resignation and `:t` after a loss on time.
fn loss(result: &str) -> Option<(Color, Loss)> {
    let (lead, loss) = match result.split_once(':')? {
        (lead, "r") => (lead, Loss::Resignation),
        (lead, "t") => (lead, Loss::Time),
        _ => return None,
    };
    let lead: f64 = lead.parse().ok()?;
    (lead != 0.0).then_some((if lead > 0.0 { Color::White } else { Color::Black }, loss))
}

/// A GGF type is a board size with letters round it. Paired games (`s`), random starts (`r`) and a chosen
/// colour (`b`, `w`) follow the standard rules.
fn check_type(value: &str) -> Result<(), Cause> {
    let kind = value.to_ascii_lowercase();
    let sized = kind.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let size = sized.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    let other = match kind.chars().find(|c| !c.is_ascii_digit() && !"srbw".contains(*c)) {
        _ if size != "8" => return Err(Cause::OtherSize(value.into())),
        None => return Ok(()),
        Some('a') => OtherGame::Anti,
        Some('k') => OtherGame::Komi,
        Some(_) => OtherGame::Named(format!("TY[{value}]").as_str().into()),
    };
    Err(Cause::OtherGame(other))
}

fn board(value: &str) -> Result<Replay, Cause> {
    let start = value.trim_start_matches(|c: char| c.is_ascii_digit());
    match &value[..value.len() - start.len()] {
        "8" => parse_start(start),
        size => Err(Cause::OtherSize(size.into())),
    }
}
