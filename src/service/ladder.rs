//! The computer's levels, and a player's way up them.

use super::{Result, Service};
use crate::{
    coach::Concept,
    opponent::{Level, Opponent, Rung},
    play::{Handicap, PlayerId, Refusal, Standing},
    rules::{Position, Square},
    store::SavedGame,
};

/// This many losses in a row to one rung are a reason to try something else.
const LOSING_RUN: u8 = 2;

/// What a finished game says about where to go next.
pub enum Climb {
    Up {
        beaten: Level,
        next: Option<Level>,
    },
    /// The lesson is the one that the player's reviews point to, or else the level's weakness.
    Stuck {
        at: Level,
        lower: Option<Level>,
        lesson: Option<Concept>,
    },
}

impl Service {
    pub async fn choose_move(&self, position: Position, opponent: Opponent) -> Result<Square> {
        let choose = move |engines: &_| opponent.choose(position.board(), engines);
        self.lanes.run_level(opponent.level, choose).await?.ok_or(Refusal::GameOver.into())
    }

    pub async fn beaten_levels(&self, player: PlayerId) -> Result<Vec<Level>> {
        Ok(self.store.beaten_levels(player).await?)
    }

    /// Only even games that count in the statistics move a player along the ladder.
    pub async fn climb(&self, player: PlayerId, game: &SavedGame) -> Result<Option<Climb>> {
        let table = &game.table;
        let is_even = |&seat: &_| table.is_contested() && table.handicap(seat) == Handicap::NONE;
        let (Some(rung), Some(seat)) =
            (table.level().and_then(Rung::of), table.seat_of(player).filter(is_even))
        else {
            return Ok(None);
        };
        let level = rung.level;
        Ok(match table.standing(seat) {
            Some(Standing::Won) if !table.seats[seat].helped => {
                Some(Climb::Up { beaten: level, next: rung.above().map(|it| it.level) })
            }
            Some(Standing::Lost) if self.keeps_losing(player, level).await? => {
                let costliest = self.costly_ideas(player).await?.ideas.first().map(|it| it.concept);
                let (lower, lesson) =
                    (rung.below().map(|it| it.level), costliest.or(level.profile().weakness));
                Some(Climb::Stuck { at: level, lower, lesson })
            }
            _ => None,
        })
    }

    async fn keeps_losing(&self, player: PlayerId, level: Level) -> Result<bool> {
        let latest = self.store.recent_games(player, Some(level), LOSING_RUN.into()).await?;
        let losses = latest.iter().filter(|game| game.standing == Standing::Lost).count();
        Ok(losses == usize::from(LOSING_RUN))
    }
}
