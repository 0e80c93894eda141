//! Each opponent's picture and each player's face.

use std::fmt;

use askama::Template;

use crate::{
    opponent::Level,
    play::{self, Occupant, Player, Rival},
};

#[derive(Clone, Copy)]
pub enum Portrait {
    Drawing(&'static str),
    /// A player's face, which is plain until they have a name.
    Player(Option<play::Face>),
    Guest,
}

/// Colour and hat both change from one face to the next, and repeat together only after 56.
#[derive(Template)]
#[template(path = "parts/face.svg")]
struct Face {
    color: &'static str,
    hat: Option<u8>,
}

impl Face {
    const COLORS: [&str; 7] =
        ["#f4978e", "#7cc3f0", "#b9a0ec", "#8fd694", "#f6b25e", "#f3a6d0", "#67cfc6"];
    const HATS: u8 = 8;
    /// A guest wears a hat that no player has.
    const GUEST: Self = Self { color: "#d9c7a7", hat: Some(Self::HATS) };

    fn of(face: Option<play::Face>) -> Self {
        Self {
            color: face
                .map_or("#b7cfdf", |it| Self::COLORS[usize::from(it.0) % Self::COLORS.len()]),
            hat: face.map(|it| it.0 % Self::HATS),
        }
    }
}

impl Portrait {
    pub const PEOPLE: Self = Self::Drawing(include_str!("../../../../static/portraits/people.svg"));

    pub fn of(level: Level) -> Self {
        Self::Drawing(level.profile().portrait)
    }

    pub fn of_player(player: &Player) -> Self {
        Self::Player(player.face)
    }

    pub fn of_occupant(occupant: &Occupant) -> Self {
        match occupant {
            Occupant::Player(player) => Self::of_player(player),
            Occupant::Guest(_) => Self::Guest,
            Occupant::Computer(opponent) => Self::of(opponent.level),
        }
    }

    pub fn of_rival(rival: &Rival) -> Self {
        match rival {
            Rival::Player(player) => Self::of_player(player),
            Rival::Guest(_) | Rival::Deleted => Self::Guest,
            Rival::Computer(level) => Self::of(*level),
        }
    }
}

impl fmt::Display for Portrait {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Drawing(drawing) => formatter.write_str(drawing),
            Self::Player(face) => Face::of(face).fmt(formatter),
            Self::Guest => Face::GUEST.fmt(formatter),
        }
    }
}

impl askama::filters::HtmlSafe for Portrait {}
