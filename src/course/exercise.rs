//! An exercise: a board, a task, and the facts that say why its answer is right.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::{fact::Fact, setup};
use crate::{
    patterns::{Move, flipped_lines, is_corner, open_corners},
    practice::{Goal, Puzzle},
    rules::{Color, Position, Square, SquareSet},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    #[serde(deserialize_with = "setup::board")]
    pub board: Position,
    pub task: Task,
    /// How many right moves are asked for, if more than one. An ending is always played out.
    moves: Option<NonZeroU8>,
    /// Facts about the first move of a right answer.
    pub why: Vec<Fact>,
    /// Facts about the last move of a right answer that has several.
    #[serde(default)]
    pub finally: Vec<Fact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Task {
    // The rules mark these.
    AnyMove,
    AnyUnmarkedMove,
    Flip(Square),
    FlipLines(u8),
    ForcePass,
    WipeOut,
    TakeCorner,
    KeepCorners,

    // The coach marks these.
    StaySafe,
    PunishXSquare,
    PunishCSquare,
    Secure,
    FlipFew,
    Restrict,
    Squeeze,
    PlayQuietly,
    KeepWall,
    TakeKeySquare,
    Deny(Square),
    Poison(Square),
    GainTempo,
    Wedge,
    HoldDiagonal,
    CutDiagonal,
    Sacrifice,
    SetTrap,
    SpringTrap,

    // These are played to the end, and must be won.
    Count,
    WinByPass,
    WinByParity,
}

impl Exercise {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { start: self.board, goal: self.goal() }
    }

    /// If the task has no refutation of its own, the fact that a wrong first move is told it lacks.
    pub fn requirement(&self) -> Option<Fact> {
        let is_refutable =
            self.task.refutation().is_empty() && !matches!(self.goal(), Goal::OneOf(_));
        let mut facts = self.why.iter().copied().filter(|&fact| fact != Fact::Flips);
        facts.next().filter(|_| is_refutable)
    }

    fn goal(&self) -> Goal {
        let lines = |it: &Move| flipped_lines(self.board, Color::Black, it.square).count();
        match self.task {
            Task::AnyMove | Task::AnyUnmarkedMove => self.any_move_that(|_| true),
            Task::Flip(disc) => self.any_move_that(|it| it.flipped.contains(disc)),
            Task::FlipLines(count) => self.any_move_that(|it| lines(it) == usize::from(count)),
            Task::ForcePass => self.any_move_that(Move::forces_pass),
            Task::WipeOut => self.any_move_that(|it| it.after.count(Color::White) == 0),
            Task::TakeCorner => self.any_move_that(|it| is_corner(it.square)),
            Task::KeepCorners => {
                self.any_move_that(|it| open_corners(it.after, Color::White).is_empty())
            }
            Task::Count | Task::WinByPass | Task::WinByParity => Goal::Win,
            _ => Goal::PlayWell { moves: self.moves.map_or(1, NonZeroU8::get) },
        }
    }

    fn any_move_that(&self, is_right: impl Fn(&Move) -> bool) -> Goal {
        Goal::OneOf(Move::all(self.board).filter(is_right).map(|it| it.square).collect())
    }
}

impl Task {
    pub fn hides_moves(self) -> bool {
        self == Self::AnyUnmarkedMove
    }

    /// The square that the task names, if it names one.
    pub fn squares(self) -> SquareSet {
        match self {
            Self::Flip(square) | Self::Deny(square) | Self::Poison(square) => square.into(),
            _ => SquareSet::EMPTY,
        }
    }

    /// The facts that may show how a wrong first move misses the task. If the coach marks the
    /// task, its reason follows them.
    pub fn refutation(self) -> &'static [Fact] {
        match self {
            Self::Flip(_) => &[Fact::Flips, Fact::NoChain],
            Self::FlipLines(_) => &[Fact::Lines],
            Self::ForcePass | Self::Restrict | Self::Squeeze | Self::WinByPass => &[Fact::Leaves],
            Self::WipeOut => &[Fact::Discs],
            Self::TakeCorner => &[Fact::NoCorner],
            Self::KeepCorners => &[Fact::GivesCorner],
            Self::StaySafe => &[Fact::BesideCorner, Fact::GivesCorner],
            Self::FlipFew => &[Fact::Flips, Fact::Leaves],
            Self::PlayQuietly | Self::GainTempo => &[Fact::Opens],
            Self::KeepWall => &[Fact::BreaksWall, Fact::Opens],
            _ => &[],
        }
    }
}
