//! What a seat can do to a game, and the computer's replies.

use super::{Help, Origin, Table};
use crate::{
    opponent::Opponent,
    rules::{Board, Color, IllegalMove, Square},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Square),
    /// Takes back the seat's last choice: its resignation or loss on time, or its move and all that followed.
    Undo,
    Resign,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("an imported game cannot be changed")]
    ReadOnly,
    #[error("there is no move of yours to take back")]
    NothingToUndo,
    #[error("that is not for {0} to do")]
    WrongSeat(Color),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl Table {
    /// The seat that an undo is for: the one that made the last choice.
    pub fn last_chooser(&self) -> Option<Color> {
        self.forfeited().or(self.last_turn().0.map(|ply| ply.color))
    }

    /// The seat that would be taking `action`, for a request that names none.
    pub fn seat_due(&self, action: Action) -> Color {
        let due = if action == Action::Undo { self.last_chooser() } else { self.turn() };
        due.or(self.lone_person()).unwrap_or_default()
    }

    pub fn act(&mut self, seat: Color, action: Action) -> Result<(), Refusal> {
        if self.origin == Origin::Imported {
            return Err(Refusal::ReadOnly);
        }
        if !self.seats[seat].is_person() {
            return Err(Refusal::WrongSeat(seat));
        }
        match (action, self.turn()) {
            (Action::Undo, _) => self.take_back(seat)?,
            (_, None) => return Err(Refusal::GameOver),
            (Action::Resign, _) => self.resigned = Some(seat),
            (Action::Move(square), Some(turn)) if turn == seat => _ = self.game.play(square)?,
            (Action::Move(_), _) => return Err(Refusal::WrongSeat(seat)),
        }
        self.taken_back = action == Action::Undo;
        Ok(())
    }

    fn take_back(&mut self, seat: Color) -> Result<(), Refusal> {
        match self.forfeited() {
            Some(loser) if loser == seat => (self.resigned, self.out_of_time) = (None, None),
            Some(_) => return Err(Refusal::WrongSeat(seat)),
            None => {
                let index = self.last_choice(|color| color == seat);
                self.game = self.game.truncated(index.ok_or(Refusal::NothingToUndo)?);
            }
        }
        self.receive(Help::Undo(seat));
        Ok(())
    }

    /// Whether `action` was the last thing that a person did here.
    pub fn ends_with(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.taken_back,
            Action::Resign => self.resigned.is_some(),
            // A move that came too late ended the game in place of being played.
            Action::Move(_) if self.out_of_time.is_some() => true,
            Action::Move(square) => {
                let moved_last = !self.taken_back && self.resigned.is_none();
                moved_last && self.last_turn().0.is_some_and(|ply| ply.square == square)
            }
        }
    }

    /// The computer, if it is to move.
    pub fn awaited_computer(&self) -> Option<Opponent> {
        self.seats[self.turn()?].computer()
    }

    /// Plays the moves that `choose` gives the computer, until it is a person's turn or the game
    /// is over.
    pub fn reply(&mut self, mut choose: impl FnMut(Opponent, Board) -> Option<Square>) {
        while let Some(opponent) = self.awaited_computer()
            && let Some(square) = choose(opponent, self.game.position().board())
            && self.game.play(square).is_ok()
        {}
    }
}
