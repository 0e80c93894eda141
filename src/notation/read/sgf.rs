//! SGF. Only the main line is read.

use super::{
    board_line,
    properties::{self, Escapes, Property, point},
};
use crate::{
    notation::{
        board::{self, Cells},
        date::GameDate,
        error::{Cause, RecordError},
        record::{Record, clean_name},
        replay::Replay,
    },
    rules::{Color, Position, Square},
};

/// Returns the game that `text` begins with, and the text after it.
pub fn read(text: &str) -> Result<(Record, &str), RecordError> {
    let mut line = MainLine::default();
    let rest = properties::walk(text, Escapes::Backslash, |property| line.take(&property))?;
    let game = line.replay.take().unwrap_or_else(|| line.start(Color::Black)).game;
    Ok((Record { game, ..line.record }, rest))
}

#[derive(Default)]
struct MainLine {
    record: Record,
    setup: Vec<(Square, Option<Color>)>,
    first_to_move: Option<Color>,
    /// This is set at the first move, when the setup is complete.
    replay: Option<Replay>,
}

impl MainLine {
    fn take(&mut self, property: &Property) -> Result<(), RecordError> {
        let &Property { name, value, opens_node } = property;
        let is_name = self.replay.is_none() || point(value).is_err();
        match name {
            "GM" => properties::check_game(value)?,
            "SZ" if value != "8" && value != "8:8" => Err(Cause::OtherSize(value.into()))?,
            "PB" if is_name => self.record.black = clean_name(value),
            "PW" if is_name => self.record.white = clean_name(value),
            "EV" => self.record.event = clean_name(value),
            "DT" => self.record.date = GameDate::parse(value),
            "RE" => self.record.resigned = resigner(value),
            "AB" | "AW" | "AE" if self.replay.is_some() => Err(Cause::SetupDuringPlay)?,
            "AB" => self.set_up(value, Some(Color::Black))?,
            "AW" => self.set_up(value, Some(Color::White))?,
            "AE" => self.set_up(value, None)?,
            "PL" => self.first_to_move = board::side(value),
            "B" => self.play(Color::Black, value)?,
            "W" => self.play(Color::White, value)?,
            "BO" if board_line::find(value).is_some() => Err(Cause::Unused(value.into()))?,
            // A comment or a mark after a node's move may well name a square.
            _ if opens_node || name.len() > 1 => {
                let position = self.replay.as_ref().map(|replay| replay.game.position());
                property.check_not_a_move(position.unwrap_or(Position::START))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// `value` is a point, or two opposite corners of a rectangle.
    fn set_up(&mut self, value: &str, disc: Option<Color>) -> Result<(), Cause> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (point(from)?, point(to)?);
        let inside = |square: &Square| {
            (from.column()..=to.column()).contains(&square.column())
                && (from.row()..=to.row()).contains(&square.row())
        };
        self.setup.retain(|(square, _)| !inside(square));
        self.setup.extend(Square::all().filter(inside).map(|square| (square, disc)));
        Ok(())
    }

    /// A setup that leaves the centre alone adds to the standard start. Any other replaces it.
    fn start(&self, first_mover: Color) -> Replay {
        let standard = Position::START;
        let replaces = self.setup.iter().any(|&(square, _)| standard.disc_at(square).is_some());
        let mut cells: Cells = [None; 64];
        let centre = Square::all().filter(|_| !replaces).map(|it| (it, standard.disc_at(it)));
        for (square, disc) in centre.chain(self.setup.iter().copied()) {
            cells[square.index()] = disc;
        }
        let implied = if self.setup.is_empty() { Color::Black } else { first_mover };
        Replay::from_cells(cells, self.first_to_move.unwrap_or(implied))
    }

    fn play(&mut self, color: Color, value: &str) -> Result<(), RecordError> {
        if value.eq_ignore_ascii_case("resign") {
            self.record.resigned = Some(color);
            return Ok(());
        }
        let replay = self.replay.take().unwrap_or_else(|| self.start(color));
        self.replay.insert(replay).apply(&properties::token(value), Some(color))
    }
}

/// A result names the winner: `B+R` or `B+Resign`.
fn resigner(result: &str) -> Option<Color> {
    let (winner, how) = result.split_once('+')?;
    board::side(winner).filter(|_| how.starts_with(['R', 'r'])).map(|winner| !winner)
}
