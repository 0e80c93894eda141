//! A game as it is played here: who sits at it, how turns are taken, and how they are taken back.

use crate::{
    engine::StopFlag,
    opponent::{Level, Opponent},
    rules::{Color, Game, Outcome, Ply},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Computer { person: Color, opponent: Opponent },
    TwoPeople,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Played here from the beginning. Only these count in statistics.
    Played,
    /// Played on from a position of the person's choosing.
    Continued,
    /// Read from a record. It can be replayed and reviewed, but not changed.
    Imported,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: Game,
    pub seats: Seats,
    pub origin: Origin,
    /// How many moves were already on the board when play began.
    pub given: usize,
    pub resigned: Option<Color>,
    /// A hint, an undo or the overlay of values was used.
    pub helped: bool,
    pub black_name: Option<String>,
    pub white_name: Option<String>,
}

impl Table {
    pub fn new(game: Game, seats: Seats, origin: Origin) -> Self {
        let given = game.len();
        Self {
            game,
            seats,
            origin,
            given,
            resigned: None,
            helped: false,
            black_name: None,
            white_name: None,
        }
    }

    /// What a newcomer finds on the board: Black against Easy.
    pub fn first(seed: u64) -> Self {
        let opponent = Opponent::new(Level::default(), seed);
        Self::new(
            Game::default(),
            Seats::Computer { person: Color::Black, opponent },
            Origin::Played,
        )
    }

    /// The person's colour, in a game against the computer.
    pub fn person(&self) -> Option<Color> {
        match self.seats {
            Seats::Computer { person, .. } => Some(person),
            Seats::TwoPeople => None,
        }
    }

    pub fn opponent(&self) -> Option<Opponent> {
        match self.seats {
            Seats::Computer { opponent, .. } => Some(opponent),
            Seats::TwoPeople => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        self.opponent().map(|opponent| opponent.level)
    }

    pub fn is_person(&self, color: Color) -> bool {
        self.person().is_none_or(|person| person == color)
    }

    pub fn result(&self) -> Option<Outcome> {
        self.resigned.map(|color| Outcome::win_for(!color)).or(self.game.position().outcome())
    }

    pub fn winner(&self) -> Option<Color> {
        self.result()?.winner()
    }

    /// Whether more moves can be played.
    pub fn is_open(&self) -> bool {
        self.result().is_none() && self.origin != Origin::Imported
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_open() && self.game.position().turn().is_some_and(|turn| !self.is_person(turn))
    }

    /// Plays the computer's moves until it is a person's turn or the game is over.
    pub fn reply(&mut self, stop: &StopFlag) {
        while self.awaits_computer()
            && let Some(opponent) = self.opponent()
            && let Some(square) = opponent.choose(self.game.position().board(), stop)
            && self.game.play(square).is_ok()
        {}
    }

    /// The index of the last move that a person chose here.
    fn last_choice(&self) -> Option<usize> {
        let index = self.game.plies().iter().rposition(|ply| self.is_person(ply.color));
        index.filter(|&index| index >= self.given)
    }

    /// The index of the first move that the people at this table answer for.
    pub fn first_own_move(&self) -> usize {
        if self.origin == Origin::Imported { 0 } else { self.given }
    }

    /// Whether the move at `index`, by `color`, is one of theirs.
    pub fn is_own_move(&self, index: usize, color: Color) -> bool {
        index >= self.first_own_move() && self.is_person(color)
    }

    pub fn person_has_moved(&self) -> bool {
        self.last_choice().is_some()
    }

    /// The person's last move, if there is one, and the computer's moves since.
    pub fn last_turn(&self) -> &[Ply] {
        &self.game.plies()[self.last_choice().unwrap_or(self.given).min(self.game.len())..]
    }

    pub fn can_undo(&self) -> bool {
        self.resigned.is_some() || self.person_has_moved()
    }

    /// Takes back the person's last choice: a resignation, or a move with the replies to it.
    pub fn undo(&mut self) {
        if self.resigned.take().is_none()
            && let Some(index) = self.last_choice()
        {
            self.game = self.game.truncated(index);
        }
        self.helped = true;
    }
}
