//! How a game ended for a seat.

use serde::{Deserialize, Serialize};

use super::{GameId, Handicap, Origin, Table};
use crate::{
    notation::XOT_MOVES,
    opponent::{DialChange, Level, Rung},
    rules::Color,
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoStar {
    Helped,
    Handicap,
    SetPosition,
}

impl Table {
    /// `None` until the game has ended.
    pub fn standing(&self, seat: Color) -> Option<Standing> {
        Some(match self.result()?.winner() {
            None => Standing::Drawn,
            Some(winner) if winner == seat => Standing::Won,
            Some(_) => Standing::Lost,
        })
    }

    /// The seat's lead in discs on the last board, or zero unless the game was played out.
    pub fn final_lead(&self, seat: Color) -> i8 {
        let end = self.game.position();
        let lead = end.count(seat).cast_signed() - end.count(!seat).cast_signed();
        if end.turn().is_none() { lead } else { 0 }
    }

    /// Whether the game's result bears on Match me's dial.
    pub fn moves_dial(&self) -> bool {
        self.level() == Some(Level::Adaptive)
            && self.origin == Origin::Played
            && self.handicap(Color::Black) == Handicap::NONE
    }

    /// Whether the game belongs in statistics.
    pub fn is_contested(&self) -> bool {
        self.origin == Origin::Played && self.is_touched()
    }

    /// The rung whose star a win in this game would earn, or why there is none. `None` unless the
    /// game is against a rung.
    pub fn star(&self) -> Option<Result<Rung, NoStar>> {
        let (rung, seat) = (Rung::of(self.level()?)?, self.lone_person()?);
        Some(match self.origin {
            Origin::Played if self.handicap(seat) != Handicap::NONE => Err(NoStar::Handicap),
            Origin::Played if self.seats[seat].helped => Err(NoStar::Helped),
            Origin::Played => Ok(rung),
            Origin::Continued | Origin::Imported => Err(NoStar::SetPosition),
        })
    }

    /// Whether its keeper can say that it began with XOT's given moves. That changes its review and
    /// its puzzles, so it cannot be said of a game that another player shares.
    pub fn can_be_marked_xot(&self) -> bool {
        let is_shared = self.seats.iter().all(|seat| seat.player().is_some());
        let has_own_opening = self.origin == Origin::Imported || self.given == 0;
        !self.is_open() && !is_shared && has_own_opening && self.game.len() >= XOT_MOVES
    }

    /// Whether the opponent is below Medium, so that the player is probably a child or a beginner.
    pub fn is_for_beginners(&self) -> bool {
        let rating = |level| Rung::of(level).map(|rung| rung.rating);
        self.level().and_then(rating).is_some_and(|it| Some(it) < rating(Level::Medium))
    }
}

/// How a game against Match me turns its dial. `was_lost` stays true after a loss is undone or a
/// lost game is left, and only a later win or draw with no help cancels it.
pub fn dial_change(standing: Option<Standing>, helped: bool, was_lost: bool) -> Option<DialChange> {
    match standing.filter(|_| !helped) {
        Some(Standing::Won) => Some(DialChange::Up),
        Some(Standing::Drawn) => None,
        _ => was_lost.then_some(DialChange::Down),
    }
}

/// A finished game against the computer, as the charts need it.
#[derive(Debug)]
pub struct RecentGame {
    pub id: GameId,
    pub standing: Standing,
    /// The player's lead in discs, or zero if the game was not played out.
    pub lead: i8,
    pub dial: u8,
    /// `None` until the game has been reviewed.
    pub accuracy: Option<f64>,
}
