//! Each opponent's picture and each player's face.

use std::fmt;

use askama::Template;

use crate::{
    opponent::Level,
    play::{Occupant, Player, PlayerId, Rival},
};

#[derive(Clone, Copy)]
pub enum Portrait {
    Drawing(&'static str),
    /// A player's face, which is plain until they have a name.
    Player(Option<PlayerId>),
    Guest,
}

/// Colour and hat both change from one player to the next, and repeat together only after 56.
#[derive(Template)]
#[template(path = "parts/face.svg")]
struct Face {
    color: &'static str,
    hat: Option<i64>,
}

impl Face {
    const COLORS: [&str; 7] =
        ["#f4978e", "#7cc3f0", "#b9a0ec", "#8fd694", "#f6b25e", "#f3a6d0", "#67cfc6"];
    const HATS: i64 = 8;
    /// A guest wears a hat that no player has.
    const GUEST: Self = Self { color: "#d9c7a7", hat: Some(Self::HATS) };

    fn of(player: Option<PlayerId>) -> Self {
        let color = player.and_then(|PlayerId(id)| usize::try_from(id).ok());
        Self {
            color: color.map_or("#b7cfdf", |id| Self::COLORS[id % Self::COLORS.len()]),
            hat: player.map(|PlayerId(id)| id % Self::HATS),
        }
    }
}

impl Portrait {
    pub const PEOPLE: Self = Self::Drawing(include_str!("../../../../static/portraits/people.svg"));

    pub fn of(level: Level) -> Self {
        Self::Drawing(level.profile().portrait)
    }

    pub fn of_player(player: &Player) -> Self {
        Self::Player(player.name.as_ref().map(|_| player.id))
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
            Self::Player(player) => Face::of(player).fmt(formatter),
            Self::Guest => Face::GUEST.fmt(formatter),
        }
    }
}

impl askama::filters::HtmlSafe for Portrait {}
