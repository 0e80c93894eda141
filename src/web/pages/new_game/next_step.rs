//! Where the ladder leads after a game, for the board's result card.

use super::choices::Choices;
use crate::{
    coach::Concept,
    opponent::Level,
    play::Rival,
    service::{Climb, NewGame, Result, SavedGame, Start},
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
    /// The words on its button, and the same game with a handicap.
    handicap: Option<(Message, Address)>,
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
        let (why, levels, handicap, lesson) = match climb {
            None => return Ok(None),
            Some(Climb::Up { beaten: level, next: Some(next) }) => {
                (Message::ClimbNext { level }, vec![next], None, None)
            }
            Some(Climb::Up { beaten: level, next: None }) => {
                (Message::ClimbTop { level }, Vec::new(), None, None)
            }
            Some(Climb::Stuck { at: level, lower, handicap, lesson }) => {
                // Two ways out are enough for a card.
                let match_me = (lower.is_none() || handicap.is_none()).then_some(Level::Adaptive);
                (
                    Message::ClimbStuck { level },
                    lower.into_iter().chain(match_me).collect(),
                    handicap,
                    lesson,
                )
            }
        };
        let again = NewGame::like(&game.table, player);
        let form = |new: NewGame| routes::NewGame.with(Choices::asking_for(&new, Some(game.id)));
        let against =
            |level| (level, form(NewGame { rival: Rival::Computer(level), ..again.clone() }));
        let games = levels.into_iter().map(against).collect();
        let handicap = handicap.map(|it| {
            let label = Message::OfferCornersToYou { count: it.corners().into() };
            (label, form(NewGame { start: Start::Standard(it), ..again.clone() }))
        });
        Ok(Some(Self { frame: &visit.frame, why, games, handicap, lesson, leads_up }))
    }

    pub fn offers_a_handicap(&self) -> bool {
        self.handicap.is_some()
    }
}
