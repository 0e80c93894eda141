//! The card for a player who comes back with no game in progress: what they could do next.

use crate::{
    course::Lesson,
    opponent::Level,
    play::{Handicap, Rival},
    practice::bank::Entry,
    rules::Color,
    service::{NewGame, Result, Start},
    web::{
        pages::{
            new_game::Choices,
            parts::{Portrait, Thumbnail},
            prelude::*,
        },
        words::course as words,
    },
};

#[derive(Template)]
#[template(path = "play/welcome.html")]
pub struct Welcome<'a> {
    frame: &'a Frame,
    level: Level,
    /// Starts a game against that level.
    game: Address,
    lesson: Option<(&'static Lesson, Address)>,
    puzzle: Option<&'static Entry>,
}

impl askama::filters::HtmlSafe for Welcome<'_> {}

impl<'a> Welcome<'a> {
    pub async fn of(visit: &'a Visit) -> Result<Self> {
        let (service, visitor) = (&visit.service, &visit.visitor);
        let level = service.statistics.next_opponent(visitor.owner()?).await?;
        let (rival, start) = (Rival::Computer(level), Start::Standard(Handicap::NONE));
        let new = NewGame { rival, seat: Color::Black, start, clock: None, drawn_from: None };
        let course = service.course.progress(visitor).await?;
        Ok(Self {
            frame: &visit.frame,
            level,
            game: routes::NewGame.with(Choices::asking_for(&new, visitor.game_id())),
            lesson: course.next().map(|next| (next.lesson, routes::way_on(&course, next))),
            puzzle: service.puzzles.progress(visitor.id()).await?.next(None, visitor.now),
        })
    }
}
