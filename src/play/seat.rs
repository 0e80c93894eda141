//! Who sits at a table.

use super::{Face, Name, PlayerId};
use crate::opponent::{Level, Opponent};

/// Someone whose games are kept here. They need no name until they share a browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Option<Name>,
    /// A player gets a face with their name.
    pub face: Option<Face>,
}

impl Player {
    /// For a seat that is about to be saved, which needs only the id.
    pub fn with_id(id: PlayerId) -> Self {
        Self { id, name: None, face: None }
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.name.as_ref().is_some_and(|own| own.reads_like(name))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    Player(Player),
    /// A person for whom nothing is kept.
    Guest(Option<Name>),
    Computer(Opponent),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub occupant: Occupant,
    /// Set only by [`super::Table::receive`].
    pub helped: bool,
}

impl From<Occupant> for Seat {
    fn from(occupant: Occupant) -> Self {
        Self { occupant, helped: false }
    }
}

impl Seat {
    pub fn player(&self) -> Option<PlayerId> {
        match &self.occupant {
            Occupant::Player(player) => Some(player.id),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&Name> {
        match &self.occupant {
            Occupant::Player(Player { name, .. }) | Occupant::Guest(name) => name.as_ref(),
            Occupant::Computer(_) => None,
        }
    }

    pub fn computer(&self) -> Option<Opponent> {
        match self.occupant {
            Occupant::Computer(opponent) => Some(opponent),
            _ => None,
        }
    }

    pub fn is_person(&self) -> bool {
        self.computer().is_none()
    }
}

/// Whom a player faces, apart from what is particular to one game.
#[derive(Clone, Debug)]
pub enum Rival {
    Computer(Level),
    Player(Player),
    Guest(Option<Name>),
    /// Any player who has been deleted. Their seats became guests', but the score against them is
    /// kept apart from that against guests.
    Deleted,
}

impl From<&Seat> for Rival {
    fn from(seat: &Seat) -> Self {
        match &seat.occupant {
            Occupant::Computer(opponent) => Self::Computer(opponent.level),
            Occupant::Player(player) => Self::Player(player.clone()),
            Occupant::Guest(name) => Self::Guest(name.clone()),
        }
    }
}

/// A guest is known by name alone, however it was typed each time.
impl PartialEq for Rival {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Computer(one), Self::Computer(other)) => one == other,
            (Self::Player(one), Self::Player(other)) => one.id == other.id,
            (Self::Guest(Some(one)), Self::Guest(Some(other))) => one.reads_like(other),
            (Self::Guest(None), Self::Guest(None)) | (Self::Deleted, Self::Deleted) => true,
            _ => false,
        }
    }
}
