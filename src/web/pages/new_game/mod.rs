//! Choosing an opponent and starting a game, from the beginning or from any position.

mod choices;
mod next_step;
mod tile;

use std::collections::BTreeSet;

use self::choices::Pick;
use super::{
    parts::{Summary, lesson_on},
    request::BoardNews,
};
use crate::{
    opponent::{Dial, Level},
    play::{Handicap, Name},
    rules::Color,
    service::{NewGame, SavedGame},
    web::{pages::prelude::*, words::game as words},
};

pub use self::{choices::Choices, next_step::NextStep, tile::Tile};

pub fn routes() -> Router<App> {
    Router::new().typed_get(show).form(start)
}

#[derive(Template)]
#[template(path = "new_game/page.html")]
struct NewGamePage<'a> {
    frame: &'a Frame,
    /// Where the form posts, with what it carries unseen.
    post: Address,
    /// The opponent who was asked for, or else the last one.
    featured: Tile,
    ladder: Vec<Tile>,
    /// Match me, the other players at this browser, and a guest.
    others: Vec<Tile>,
    guest: &'a str,
    guest_fault: Option<Message>,
    color: Color,
    handicap: Handicap,
    is_random: bool,
    minutes: u8,
    increment: u8,
    is_drawn: bool,
    unfinished: Option<&'a SavedGame>,
    from: Option<Diagram>,
}

impl NewGamePage<'_> {
    fn handicaps() -> impl Iterator<Item = (Handicap, Message)> {
        Handicap::all().into_iter().map(|handicap| match handicap.corners().into() {
            count if handicap < Handicap::NONE => (handicap, Message::HandicapOpponents { count }),
            _ => (handicap, words::handicap(handicap, Who::Guest)),
        })
    }

    /// One tap starts a game, so nothing unusual about it may be folded away.
    fn shows_setup(&self) -> bool {
        self.color != Color::default()
            || self.handicap != Handicap::NONE
            || self.is_random
            || self.minutes > 0
    }

    /// The usual times, and the chosen one if a link asked for another.
    fn times(&self) -> impl Iterator<Item = (u8, Message)> {
        let all = BTreeSet::from([0, 1, 3, 5, 10, 15, 20, 30, self.minutes]);
        all.into_iter().map(|minutes| (minutes, Message::ClockMinutes { count: minutes.into() }))
    }

    fn increments(&self) -> impl Iterator<Item = (u8, Message)> {
        let all = BTreeSet::from([0, 2, 5, 10, 30, self.increment]);
        all.into_iter().map(|seconds| (seconds, Message::ClockIncrement { count: seconds.into() }))
    }
}

async fn show(route: routes::NewGame, visit: Visit, Query(choices): Query<Choices>) -> Answer {
    let (beaten, dial) = match visit.visitor.id() {
        Some(player) => (
            visit.service.statistics.beaten_levels(player).await?,
            visit.service.statistics.dial(player).await?,
        ),
        None => (Vec::new(), Dial::default()),
    };
    let ladder = Tile::ladder(&beaten);
    let company = visit.service.players.company(&visit.visitor).await?;
    let people = company.iter().map(Tile::player).chain([Tile::guest()]);
    let others: Vec<_> = [Tile::level(Level::Adaptive, dial)].into_iter().chain(people).collect();

    let last = visit.visitor.game.as_ref().zip(visit.visitor.id());
    let last = last.map(|(game, player)| NewGame::like(&game.table, player));
    let last = last.map(|last| Choices::asking_for(&last, None)).unwrap_or_default();
    let wanted = choices.level.or(last.level).unwrap_or(Pick::Level(Level::default()));
    let featured = ladder.iter().chain(&others).find(|tile| tile.pick == wanted).cloned();
    let from = choices.game()?;
    let mover = from.as_ref().and_then(|game| game.position().turn());
    let unseen = Choices {
        position: choices.position.clone(),
        drawn_from: choices.drawn_from.clone(),
        replaces: visit.visitor.unfinished_game().map(|game| game.id),
        follows: visit.visitor.game_id(),
        ..Choices::default()
    };
    visit.frame.render(&NewGamePage {
        frame: &visit.frame,
        post: route.with(unseen),
        featured: featured.unwrap_or_else(|| Tile::level(Level::default(), dial)),
        ladder,
        others,
        guest: choices.guest.as_ref().or(last.guest.as_ref()).map_or("", String::as_str),
        guest_fault: choices.guest_fault(&visit).await?,
        color: choices.color.or(mover).or(last.color).unwrap_or_default(),
        handicap: choices.handicap.unwrap_or_default(),
        is_random: choices.random_opening.is_some(),
        minutes: choices.minutes.unwrap_or_default(),
        increment: choices.increment.unwrap_or_default(),
        is_drawn: choices.drawn_from.source.is_some(),
        unfinished: visit.visitor.unfinished_game(),
        from: from.map(|game| Diagram::of(game.position())),
    })
}

async fn start(Post { route, visit, form, .. }: Post<routes::NewGame, Choices>) -> Answer {
    if form.naming_a_guest.is_some() {
        return visit.redirect(route.with(Choices { level: Some(Pick::Guest), ..form }));
    }
    // The form may have been sent from a page that knew of no unfinished game.
    let must_ask =
        visit.visitor.unfinished_game().is_some_and(|game| form.replaces != Some(game.id));
    if must_ask || form.guest_fault(&visit).await?.is_some() {
        return visit.redirect(route.with(form));
    }
    visit.service.current_game.start(&visit.visitor, form.new_game()?, form.follows).await?;
    visit.announce(Notice::Board(BoardNews::Started), routes::Board)
}
