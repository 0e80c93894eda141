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
    /// Plain until the player has a name.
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
    /// In a hat that no player has.
    const GUEST: Self = Self { color: "#d9c7a7", hat: Some(Self::HATS) };

    fn of(player: Option<PlayerId>) -> Self {
        let color = player.and_then(|PlayerId(id)| usize::try_from(id).ok());
        Self {
            color: color.map_or("#b7cfdf", |id| Self::COLORS[id % Self::COLORS.len()]),
            hat: player.map(|PlayerId(id)| id % Self::HATS),
        }
    }
}

macro_rules! drawing {
    ($name:literal) => {
        Portrait::Drawing(include_str!(concat!("../../../../static/portraits/", $name, ".svg")))
    };
}

impl Portrait {
    pub const PEOPLE: Self = drawing!("people");

    pub fn of(level: Level) -> Self {
        match level {
            Level::Beginner => drawing!("chick"),
            Level::Easy => drawing!("rabbit"),
            Level::Puppy => drawing!("puppy"),
            Level::Squirrel => drawing!("squirrel"),
            Level::Medium => drawing!("cat"),
            Level::Tortoise => drawing!("tortoise"),
            Level::Crab => drawing!("crab"),
            Level::Fox => drawing!("fox"),
            Level::Bear => drawing!("bear"),
            Level::Owl => drawing!("owl"),
            Level::Hard => drawing!("lion"),
            Level::Expert => drawing!("dragon"),
            Level::Adaptive => drawing!("chameleon"),
        }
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
