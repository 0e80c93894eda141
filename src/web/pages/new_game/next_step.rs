//! Where the ladder leads after a game, for the board's result card.

use super::choices::Choices;
use crate::{
    coach::Concept,
    opponent::Level,
    play::Rival,
    service::{Climb, NewGame, Result, SavedGame},
    web::pages::{
        parts::{Portrait, lesson_on},
        prelude::*,
    },
};

#[derive(Template)]
#[template(path = "new_game/next_step.html")]
pub struct NextStep<'a> {
    frame: &'a Frame,
    why: Message,
    /// Each level on offer, and the form that starts a game against it.
    games: Vec<(Level, Address)>,
    lesson: Option<Concept>,
    /// The next rung is on offer, and is the first thing to do.
    pub leads_up: bool,
}

impl askama::filters::HtmlSafe for NextStep<'_> {}

impl<'a> NextStep<'a> {
    /// `None` unless the finished `game` calls for a change of opponent.
    pub async fn after(visit: &'a Visit, game: &SavedGame) -> Result<Option<Self>> {
        let player = visit.visitor.owner()?;
        let climb = visit.service.statistics.climb(player, game).await?;
        let leads_up = matches!(climb, Some(Climb::Up { next: Some(_), .. }));
        let (why, levels, lesson) = match climb {
            None => return Ok(None),
            Some(Climb::Up { beaten: level, next: Some(next) }) => {
                (Message::ClimbNext { level }, vec![next], None)
            }
            Some(Climb::Up { beaten: level, next: None }) => {
                (Message::ClimbTop { level }, Vec::new(), None)
            }
            Some(Climb::Stuck { at: level, lower, lesson }) => {
                let gentler = lower.into_iter().chain([Level::Adaptive]).collect();
                (Message::ClimbStuck { level }, gentler, lesson)
            }
        };
        let against = |level| {
            let new =
                NewGame { rival: Rival::Computer(level), ..NewGame::like(&game.table, player) };
            (level, routes::NewGame.with(Choices::asking_for(&new, Some(game.id))))
        };
        let games = levels.into_iter().map(against).collect();
        Ok(Some(Self { frame: &visit.frame, why, games, lesson, leads_up }))
    }
}
