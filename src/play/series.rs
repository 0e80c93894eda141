//! A player's games against one rival: their score, and the handicap that it calls for.

use super::{Handicap, PlayerId, Rival, Standing, Table};
use crate::opponent::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won_unaided: u32,
    pub won_with_help: u32,
    pub lost: u32,
    pub drawn: u32,
    pub unfinished: u32,
    /// The largest lead in discs of any win with no help.
    pub best_win: Option<u8>,
}

impl Tally {
    pub fn won(&self) -> u32 {
        self.won_unaided + self.won_with_help
    }

    pub fn played(&self) -> u32 {
        self.won() + self.lost + self.drawn + self.unfinished
    }

    /// Counts `games` that all ended alike, of which the best had `best_lead`.
    pub fn add(&mut self, standing: Option<Standing>, helped: bool, games: u32, best_lead: i8) {
        *match standing {
            Some(Standing::Won) if helped => &mut self.won_with_help,
            Some(Standing::Won) => {
                // A win by resignation has no lead.
                let lead = u8::try_from(best_lead).ok().filter(|&lead| lead > 0);
                self.best_win = self.best_win.max(lead);
                &mut self.won_unaided
            }
            Some(Standing::Lost) => &mut self.lost,
            Some(Standing::Drawn) => &mut self.drawn,
            None => &mut self.unfinished,
        } += games;
    }
}

/// A player's games against one rival at one handicap.
#[derive(Clone, Debug)]
pub struct Series {
    pub rival: Rival,
    pub handicap: Handicap,
    pub tally: Tally,
}

impl Handicap {
    /// This many games in a row with one winner are one-sided.
    pub const RUN: u8 = 3;

    /// Suggests one corner more for the loser, or one fewer for the winner, if the player's `latest`
    /// games all had one pairing and one result. Match me needs none, because it adjusts itself.
    pub fn offer<'a>(player: PlayerId, latest: impl Iterator<Item = &'a Table>) -> Option<Self> {
        let summary = |table: &Table| {
            let seat = table.seat_of(player).filter(|_| table.is_contested())?;
            Some((Rival::from(&table.seats[!seat]), table.handicap(seat), table.standing(seat)?))
        };
        let run: Vec<_> = latest.take(Self::RUN.into()).map(summary).collect::<Option<_>>()?;
        let is_one_sided =
            run.len() == usize::from(Self::RUN) && run.iter().all(|it| *it == run[0]);
        match run.first().filter(|_| is_one_sided)? {
            (Rival::Computer(Level::Adaptive), ..) | (.., Standing::Drawn) => None,
            (_, handicap, Standing::Won) => Self::try_from(i8::from(*handicap) - 1).ok(),
            (_, handicap, Standing::Lost) => Self::try_from(i8::from(*handicap) + 1).ok(),
        }
    }
}
