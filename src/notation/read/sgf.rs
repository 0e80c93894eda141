//! SGF: a tree of nodes, each with a move or set-up discs, and perhaps a comment.

use super::{
    board_line,
    intake::Intake,
    properties::{self, Escapes, Property, Step, point},
    study::Cursor,
};
use crate::{
    notation::{
        board::{self, Cells},
        date::GameDate,
        error::{Cause, RecordError},
        record::{Loss, Record, clean_name},
        replay::Replay,
    },
    rules::{Color, Position, Square},
};

/// A node's name, comment, view, labels and territories, all of which may well name a square.
const REMARKS: [&str; 6] = ["N", "C", "VW", "LB", "TB", "TW"];

/// Reads the game that `text` begins with.
pub fn read(text: &str, games: &mut Intake) -> Result<(), RecordError> {
    let mut line = MainLine::default();
    if let Err(error) = properties::walk(text, Escapes::Backslash, |step| line.step(step)) {
        return games.add(Err(error));
    }
    let start = line.start();
    let game = line.replay.unwrap_or_else(|| start.clone()).game;
    games.entitle(line.title);
    games.add(Ok(Record { game, ..line.record }))?;
    if line.is_annotated {
        games.annotate(start, |cursor| annotate(text, cursor))?;
    }
    Ok(())
}

#[derive(Default)]
struct MainLine {
    record: Record,
    title: Option<String>,
    is_annotated: bool,
    setup: Vec<(Square, Option<Color>)>,
    /// The side that the record says is to move at the start, and the side that did move.
    named_to_move: Option<Color>,
    first_mover: Option<Color>,
    /// This is set at the first move, when the setup is complete.
    replay: Option<Replay>,
    node_has_move: bool,
    /// A remark that would be a mistyped move, if its node turns out to have no move of its own.
    doubt: Option<Cause>,
}

impl MainLine {
    fn step(&mut self, step: Step) -> Result<(), RecordError> {
        match step {
            Step::Property(property) if property.is_on_main_line => return self.take(&property),
            Step::Property(_) => self.is_annotated = true,
            Step::EndOfNode => {
                let has_move = std::mem::take(&mut self.node_has_move);
                self.doubt.take().filter(|_| !has_move).map_or(Ok(()), Err)?;
            }
            Step::Open | Step::Close => {}
        }
        Ok(())
    }

    fn take(&mut self, property: &Property) -> Result<(), RecordError> {
        let &Property { name, value, opens_node, .. } = property;
        let is_name = self.replay.is_none() || point(value).is_err();
        self.is_annotated |= is_comment(name) && !value.is_empty();
        match name {
            "GM" => properties::check_game(value)?,
            "SZ" if value != "8" && value != "8:8" => Err(Cause::OtherSize(value.into()))?,
            "PB" if is_name => self.record.black = clean_name(value),
            "PW" if is_name => self.record.white = clean_name(value),
            "EV" => self.record.event = clean_name(value),
            "GN" => self.title = clean_name(value),
            "DT" => self.record.date = first_date(value),
            "RE" => self.record.set_loss(loss(value)),
            "AB" | "AW" | "AE" if self.replay.is_some() => Err(Cause::SetupDuringPlay)?,
            "AB" => self.set_up(value, Some(Color::Black))?,
            "AW" => self.set_up(value, Some(Color::White))?,
            "AE" => self.set_up(value, None)?,
            "PL" if self.replay.is_none() => self.named_to_move = side(value),
            "B" => self.play(Color::Black, value)?,
            "W" => self.play(Color::White, value)?,
            "BO" => self.check_board(value)?,
            // A mark with a one-letter name after a node's move may name any square.
            _ if opens_node || name.len() > 1 => match property.check_not_a_move(self.position()) {
                Err(cause) if REMARKS.contains(&name) => self.doubt = Some(cause),
                result => result?,
            },
            _ => {}
        }
        Ok(())
    }

    fn position(&self) -> Position {
        self.replay.as_ref().map_or(Position::START, |replay| replay.game.position())
    }

    /// A board among the moves may only show the position that they have reached.
    fn check_board(&self, value: &str) -> Result<(), Cause> {
        match board_line::find(value) {
            Some(at) if !board_line::shows(&value[at..], self.position()) => {
                Err(Cause::Unused(value.into()))
            }
            _ => Ok(()),
        }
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
    fn start(&self) -> Replay {
        let standard = Position::START;
        let replaces = self.setup.iter().any(|&(square, _)| standard.disc_at(square).is_some());
        let mut cells: Cells = [None; 64];
        let centre = Square::all().filter(|_| !replaces).map(|it| (it, standard.disc_at(it)));
        for (square, disc) in centre.chain(self.setup.iter().copied()) {
            cells[square.index()] = disc;
        }
        let implied = self.first_mover.filter(|_| !self.setup.is_empty());
        Replay::from_cells(cells, self.named_to_move.or(implied).unwrap_or(Color::Black))
    }

    fn play(&mut self, color: Color, value: &str) -> Result<(), RecordError> {
        self.node_has_move = true;
        if is_resignation(value) {
            self.record.set_loss(Some((color, Loss::Resignation)));
            return Ok(());
        }
        self.first_mover.get_or_insert(color);
        let replay = self.replay.take().unwrap_or_else(|| self.start());
        self.replay.insert(replay).apply(&properties::token(value), Some(color))
    }
}

/// A comment on a node, or on the whole game.
fn is_comment(name: &str) -> bool {
    matches!(name, "C" | "GC")
}

fn is_resignation(value: &str) -> bool {
    value.eq_ignore_ascii_case("resign")
}

/// Old SGF numbers the sides.
fn side(value: &str) -> Option<Color> {
    match value {
        "1" => Some(Color::Black),
        "2" => Some(Color::White),
        _ => board::side(value),
    }
}

/// A game that took several days lists them in short: `1996-05,06` is May and June.
fn first_date(value: &str) -> Option<GameDate> {
    value.split(',').next().and_then(GameDate::parse).or_else(|| GameDate::parse(value))
}

/// A result names the winner: `B+R` or `B+Resign`, and `B+T` or `B+Time`.
fn loss(result: &str) -> Option<(Color, Loss)> {
    let (winner, how) = result.split_once('+')?;
    let loss = match how.chars().next()? {
        'R' | 'r' => Loss::Resignation,
        'T' | 't' => Loss::Time,
        _ => return None,
    };
    Some((!board::side(winner)?, loss))
}

fn annotate(text: &str, cursor: &mut Cursor) -> Result<(), RecordError> {
    // A comment is on its node's move, even if it is written before it.
    let mut comments = String::new();
    let visit = |step: Step| match step {
        Step::Property(Property { name, value, .. }) => match name {
            "B" | "W" if !is_resignation(value) => {
                cursor.play(&properties::token(value), board::side(name))
            }
            "AB" | "AW" | "AE" if cursor.is_in_variation() => Err(Cause::DifferentStarts.into()),
            _ if is_comment(name) => {
                comments.extend([value, "\n\n"]);
                Ok(())
            }
            _ => Ok(()),
        },
        Step::EndOfNode => cursor.note(std::mem::take(&mut comments).trim()),
        Step::Open => cursor.open_after(),
        Step::Close => cursor.close(),
    };
    properties::walk(text, Escapes::Backslash, visit).map(drop)
}
