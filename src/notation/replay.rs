//! Playing a record's moves out under the rules.

use super::{
    Cause, RecordError,
    board::{Cells, cells, split_start},
    moves::{self, Step, Word},
};
use crate::rules::{Color, Game, Position};

/// A game being read. Passes are made for the record, which may also spell them out.
#[derive(Clone, Debug, Default)]
pub struct Replay {
    pub game: Game,
    /// A side has just had to pass, and the record has not said so yet.
    pass_unspoken: bool,
}

impl Replay {
    pub fn from_cells(cells: Cells, turn: Color) -> Self {
        let start = Position::from_cells(cells, turn);
        Self { game: Game::starting_at(start), pass_unspoken: start.turn() != Some(turn) }
    }

    /// An error at the move that is about to be played.
    pub fn error(&self, cause: Cause) -> RecordError {
        RecordError { move_number: Some(self.game.len() + 1), ..cause.into() }
    }

    /// `color` is the side that the record gives the step to, in formats that say.
    pub fn step(&mut self, step: &Step, color: Option<Color>) -> Result<(), RecordError> {
        self.try_step(step, color).map_err(|cause| self.error(cause))
    }

    pub fn steps(&mut self, steps: &[Step]) -> Result<(), RecordError> {
        steps.iter().try_for_each(|step| self.step(step, None))
    }

    fn try_step(&mut self, step: &Step, color: Option<Color>) -> Result<(), Cause> {
        let turn = self.game.position().turn();
        self.pass_unspoken = match (step, turn, color) {
            (Step::Unreadable(cause), ..) => return Err(cause.clone()),
            (Step::Pass, Some(turn), _) if !self.pass_unspoken || color == Some(turn) => {
                return Err(Cause::PassNotForced(turn));
            }
            (Step::Pass, ..) => false,
            (&Step::Place(square), Some(turn), Some(color)) if color != turn => {
                return Err(Cause::OutOfTurn { square, color });
            }
            (&Step::Place(square), ..) => self.game.play(square)?.forces_pass(),
        };
        Ok(())
    }

    /// Plays a transcript that holds nothing but moves, their numbers and separators.
    pub fn play_all(mut self, transcript: &str) -> Result<Game, RecordError> {
        for word in moves::words(&moves::normalise(transcript)) {
            match word {
                Word::Moves(steps) => self.steps(&steps)?,
                Word::Number(_) => {}
                Word::Prose(text) => return Err(self.error(Cause::NotAMove(text.into()))),
            }
        }
        Ok(self.game)
    }
}

/// Reads exactly 64 cells, spaced or not, and begins a game there with `turn` to move.
pub fn parse_board(text: &str, turn: Color) -> Result<Replay, Cause> {
    Ok(Replay::from_cells(cells(text)?, turn))
}

pub fn parse_start(text: &str) -> Result<Replay, Cause> {
    split_start(text).map(|(cells, turn)| Replay::from_cells(cells, turn))
}

/// The game that `transcript` makes from `start`, as [`super::start_text`] writes it, or from the
/// standard start.
pub fn parse_moves(start: Option<&str>, transcript: &str) -> Result<Game, RecordError> {
    start.map(parse_start).transpose()?.unwrap_or_default().play_all(transcript)
}
