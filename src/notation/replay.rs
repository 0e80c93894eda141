//! Playing a record's moves out under the rules.

use super::{
    board::{Cells, cells, split_start},
    error::{Cause, RecordError},
    moves::{self, Stray, Token, WordKind},
};
use crate::rules::{Board, Color, Game, Ply, Position};

/// A game that is being read. A forced pass is made whether or not the record writes it.
#[derive(Clone, Debug, Default)]
pub struct Replay {
    pub game: Game,
    /// A side has just had to pass, and the record has not said so yet.
    pass_unwritten: bool,
    /// The side that the record gave the first turn to had no move.
    opens_with_pass: bool,
}

impl From<Game> for Replay {
    fn from(game: Game) -> Self {
        Self { game, ..Self::default() }
    }
}

impl Replay {
    pub fn from_cells(cells: Cells, turn: Color) -> Self {
        let start = Position::from_cells(cells, turn);
        let opens_with_pass = start.turn() != Some(turn);
        Self { game: Game::starting_at(start), pass_unwritten: opens_with_pass, opens_with_pass }
    }

    /// The side whose turn it is in a record that spells its passes out.
    pub fn due(&self) -> Option<Color> {
        self.game.position().turn().map(|turn| if self.pass_unwritten { !turn } else { turn })
    }

    /// The board as each side saw it on each of its turns, up to the turn that is due. A pass counts
    /// as a turn.
    pub fn turns(&self) -> Vec<Board> {
        let start = self.game.start().board();
        let mut turns = Vec::from_iter(self.opens_with_pass.then(|| start.pass()));
        turns.push(start);
        for ply in self.game.plies() {
            turns.push(ply.after.board_for(!ply.color));
            turns.extend(ply.forces_pass().then(|| ply.after.board()));
        }
        turns.truncate(turns.len() - usize::from(self.pass_unwritten));
        turns
    }

    /// The game as it stood before its last move, where a forced pass may be written again.
    pub fn before_last_move(&self) -> Self {
        let game = self.game.truncated(self.game.len().saturating_sub(1));
        let pass_unwritten = game.plies().last().map_or(self.opens_with_pass, Ply::forces_pass);
        Self { game, pass_unwritten, ..*self }
    }

    /// An error at the move that is about to be played.
    pub fn error(&self, cause: Cause) -> RecordError {
        RecordError { move_number: Some(self.game.len() + 1), ..cause.into() }
    }

    /// `color` is the side that the record gives the token to, in formats that say.
    pub fn apply(&mut self, token: &Token, color: Option<Color>) -> Result<(), RecordError> {
        self.try_apply(token, color).map_err(|cause| self.error(cause))
    }

    pub fn apply_all(&mut self, tokens: &[Token]) -> Result<(), RecordError> {
        tokens.iter().try_for_each(|token| self.apply(token, None))
    }

    fn try_apply(&mut self, token: &Token, color: Option<Color>) -> Result<(), Cause> {
        let turn = self.game.position().turn();
        self.pass_unwritten = match (token, turn, color) {
            (Token::Unreadable(cause), ..) => return Err(cause.clone()),
            (Token::Stray(stray), ..) if self.may_be_next_move(stray) => {
                return Err(Cause::NotAMove(stray.text.clone()));
            }
            (Token::Stray(_), ..) => self.pass_unwritten,
            (Token::Pass, Some(turn), _) if !self.pass_unwritten || color == Some(turn) => {
                return Err(Cause::PassNotForced(turn));
            }
            (Token::Pass, ..) => false,
            (&Token::Place(square), Some(turn), Some(color)) if color != turn => {
                return Err(Cause::OutOfTurn { square, color });
            }
            (&Token::Place(square), ..) => self.game.play(square)?.forces_pass(),
        };
        Ok(())
    }

    /// Whether skipping `stray` might lose a move. A lost first move needs no such care, since no
    /// reply to one is legal from the start.
    fn may_be_next_move(&self, stray: &Stray) -> bool {
        let position = self.game.position();
        position != Position::START
            && !(position.legal_moves() & stray.resembles).is_empty()
            && !stray.move_number.is_some_and(|number| self.is_next_number(number))
    }

    /// Records number moves or pairs, with or without passes, and from the start or by the discs.
    fn is_next_number(&self, number: usize) -> bool {
        let passes = self.game.plies().iter().filter(|ply| ply.forces_pass()).count();
        let placed = 60_usize.saturating_sub(self.game.position().empty_squares().len().into());
        [self.game.len(), placed].into_iter().any(|played| {
            let counts = played..=played + passes + 1;
            counts.into_iter().any(|count| number == count + 1 || number == count / 2 + 1)
        })
    }

    /// Plays a transcript that holds nothing but moves, their numbers and separators.
    pub fn play_all(mut self, transcript: &str) -> Result<Game, RecordError> {
        for word in moves::words(&moves::normalise(transcript)) {
            match word.kind {
                WordKind::Moves(tokens) => self.apply_all(&tokens)?,
                WordKind::Number => {}
                WordKind::Prose => return Err(self.error(Cause::NotAMove(word.text.into()))),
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

/// Plays `transcript` from `start`, which is text as [`super::start_text`] writes it. With no
/// `start`, the game begins from the standard position.
pub fn parse_moves(start: Option<&str>, transcript: &str) -> Result<Game, RecordError> {
    start.map(parse_start).transpose()?.unwrap_or_default().play_all(transcript)
}

/// `game`, with `transcript` played after its last move.
pub fn play_on(game: Game, transcript: &str) -> Result<Game, RecordError> {
    let pass_unwritten = game.plies().last().is_some_and(|ply| ply.forces_pass());
    Replay { pass_unwritten, ..game.into() }.play_all(transcript)
}
