//! How a game ended for a seat.

use serde::Serialize;

use super::{GameId, Handicap, Origin, Table};
use crate::{
    opponent::{DialChange, Level},
    rules::Color,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    Won,
    Lost,
    Drawn,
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
        self.origin == Origin::Played && self.person_has_moved()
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
    /// The player's lead in discs, or zero if the game was resigned.
    pub lead: i8,
    pub dial: u8,
    /// `None` until the game has been reviewed.
    pub accuracy: Option<f64>,
}
