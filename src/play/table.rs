//! A game as it is played here: its moves, who sits at it, and how it stands.

use super::{Clock, ExplorerFilter, Occupant, PlayerId, Seat};
use crate::{
    notation::GameDate,
    opponent::{Level, Opponent},
    rules::{ByColor, Color, Game, Outcome, Ply},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    /// Played here from the beginning. Only these count in statistics.
    Played,
    /// Played on from a position of a person's choosing.
    Continued,
    /// Read from a record, or entered by hand. Its moves cannot be changed.
    Imported,
}

/// When, where and how a game was played, as far as its record or its keeper says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Occasion {
    pub event: Option<String>,
    pub date: Option<GameDate>,
    /// How many of its first moves were given, as in XOT.
    pub given: usize,
}

/// At least one seat is a person's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: Game,
    pub seats: ByColor<Seat>,
    pub origin: Origin,
    pub occasion: Occasion,
    /// How many moves were already on the board when play began.
    pub given: usize,
    pub resigned: Option<Color>,
    pub out_of_time: Option<Color>,
    pub clock: Option<Clock>,
    /// The computer draws its replies from these games, for as long as they have any.
    pub drawn_from: Option<ExplorerFilter>,
    /// The last change was an undo.
    pub taken_back: bool,
    /// The overlay of values is on. It lasts for this game alone.
    pub shows_values: bool,
}

impl Table {
    pub fn new(game: Game, occupants: ByColor<Occupant>, origin: Origin) -> Self {
        let (given, seats) = (game.len(), occupants.map(Seat::from));
        Self {
            game,
            seats,
            origin,
            occasion: Occasion::default(),
            given,
            resigned: None,
            out_of_time: None,
            clock: None,
            drawn_from: None,
            taken_back: false,
            shows_values: false,
        }
    }

    /// The game that a new visitor is shown, in which they play Black against Easy.
    pub fn first(person: Occupant, seed: u64) -> Self {
        let computer = Occupant::Computer(Opponent::new(Level::default(), seed));
        Self::new(Game::default(), ByColor { black: person, white: computer }, Origin::Played)
    }

    pub fn is_like_first(&self) -> bool {
        let is_first_pairing =
            self.seats.white.computer().is_some_and(|it| it.level == Level::default());
        is_first_pairing && self.game == Game::default() && self.is_open() && self.clock.is_none()
    }

    pub fn computer(&self) -> Option<Opponent> {
        self.seats.iter().find_map(Seat::computer)
    }

    pub fn level(&self) -> Option<Level> {
        self.computer().map(|opponent| opponent.level)
    }

    /// The person's seat, in a game against the computer.
    pub fn lone_person(&self) -> Option<Color> {
        self.seats.find(|seat| !seat.is_person()).map(|computer| !computer)
    }

    /// The seat that the keeper of an imported game has claimed as their own.
    pub fn claimed(&self) -> Option<Color> {
        self.seats.find(|seat| seat.player().is_some()).filter(|_| self.origin == Origin::Imported)
    }

    /// The seat that pages call "you". A game for two at one board has none.
    pub fn own_seat(&self) -> Option<Color> {
        self.lone_person().or(self.claimed())
    }

    /// The sides that a review is for: the reader's own, or else both.
    pub fn learners(&self) -> Vec<Color> {
        self.own_seat().map_or(Color::BOTH.into(), |own| vec![own])
    }

    /// The side that resigned or ran out of time.
    pub fn forfeited(&self) -> Option<Color> {
        self.resigned.or(self.out_of_time)
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Color> {
        self.seats.find(|seat| seat.player() == Some(player))
    }

    pub fn result(&self) -> Option<Outcome> {
        self.forfeited().map(|color| Outcome::win_for(!color)).or(self.game.position().outcome())
    }

    pub fn winner(&self) -> Option<Color> {
        self.result()?.winner()
    }

    /// The seat to move, while more moves can be played.
    pub fn turn(&self) -> Option<Color> {
        let is_open = self.forfeited().is_none() && self.origin != Origin::Imported;
        self.game.position().turn().filter(|_| is_open)
    }

    pub fn is_open(&self) -> bool {
        self.turn().is_some()
    }

    /// The index of the last move that was chosen here by a seat that `admits` it.
    pub(super) fn last_choice(&self, admits: impl Fn(Color) -> bool) -> Option<usize> {
        let index = self.game.plies().iter().rposition(|ply| admits(ply.color));
        index.filter(|&index| index >= self.given)
    }

    fn last_persons_choice(&self) -> Option<usize> {
        self.last_choice(|color| self.seats[color].is_person())
    }

    pub fn person_has_moved(&self) -> bool {
        self.last_persons_choice().is_some()
    }

    /// Whether anybody has moved or resigned. Until then there is no game to speak of.
    pub fn is_touched(&self) -> bool {
        self.person_has_moved() || self.resigned.is_some()
    }

    /// A person's last move, if there is one, and the computer's moves since.
    pub fn last_turn(&self) -> (Option<&Ply>, &[Ply]) {
        let plies = self.game.plies();
        match self.last_persons_choice() {
            Some(index) => (Some(&plies[index]), &plies[index + 1..]),
            None => (None, &plies[self.given.min(plies.len())..]),
        }
    }

    /// The index of the first move that the people at this table answer for.
    pub fn first_own_move(&self) -> usize {
        if self.origin == Origin::Imported {
            self.occasion.given
        } else {
            self.given.max(self.occasion.given)
        }
    }

    /// Whether the move at `index` is one that a person answers for.
    pub fn is_persons_move(&self, index: usize) -> bool {
        index >= self.first_own_move() && self.seats[self.game.plies()[index].color].is_person()
    }
}
