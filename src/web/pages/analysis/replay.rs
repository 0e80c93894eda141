//! Stepping through a game: one of the player's own, or one that a link carries.

use askama::Template;

use crate::{
    coach,
    notation::{Format, Record},
    rules::{Color, Game},
    service::SavedGame,
    web::{
        pages::{
            address::{Address, Destination},
            diagram::Diagram,
            error::Answer,
            extract::Query,
            frame::Frame,
            routes::{self, BoardForm, Moves, Step},
            summary::Summary,
            visit::Visit,
        },
        words::{Link, Message, Text, Who, filters, game as words},
    },
};

#[derive(Template)]
#[template(path = "replay.html")]
struct ReplayPage<'a> {
    frame: &'a Frame,
    game: &'a Game,
    saved: Option<&'a SavedGame>,
    /// The game as far as it is shown.
    shown: Game,
    diagram: Diagram,
    opening: Option<&'static str>,
    /// This page, before any step is chosen.
    here: Address,
    /// The person came by a step, and may well tap the same button again at once.
    is_stepping: bool,
    share: Link,
    transcript: String,
}

impl ReplayPage<'_> {
    fn name(&self, color: Color) -> Who {
        self.saved.map_or(Who::Side(color), |saved| words::seat(&saved.table, color))
    }

    fn progress(&self) -> Message {
        Message::MoveOfTotal { number: self.shown.len().into(), total: self.game.len().into() }
    }

    fn status(&self) -> Vec<Message> {
        let (number, total) = (self.shown.len().into(), self.game.len().into());
        let mover = |color| match self.name(color) {
            Who::You | Who::Computer => Who::Side(color),
            who => who,
        };
        let happened = match self.shown.plies().last() {
            Some(ply) => [vec![Message::AtMove { number, total }], words::ply(ply, mover)].concat(),
            None => vec![Message::StartingPosition],
        };
        [happened, vec![words::turn_in(self.shown.position())]].concat()
    }

    fn step(&self, moves: usize) -> Link {
        self.frame.url(self.here.with(Step { at: Some(moves) }))
    }

    /// Each button, with its link unless it would lead to this very step.
    fn steps(&self) -> impl Iterator<Item = (Message, Option<Link>)> {
        let (at, end) = (self.shown.len(), self.game.len());
        let steps = [
            (Message::StepStart, 0),
            (Message::StepBack, at.saturating_sub(1)),
            (Message::StepNext, end.min(at + 1)),
            (Message::StepEnd, end),
        ];
        steps.into_iter().map(move |(label, to)| (label, (to != at).then(|| self.step(to))))
    }

    fn downloads(&self, saved: &SavedGame) -> [(Message, Link); Format::ALL.len()] {
        Format::ALL.map(|format| {
            let link =
                self.frame.url(routes::Download(saved.id).with([("format", format.extension())]));
            (Message::DownloadAs { text: Text(format.extension().to_uppercase()) }, link)
        })
    }
}

fn page(
    visit: &Visit,
    here: Address,
    game: &Game,
    saved: Option<&SavedGame>,
    step: Step,
) -> Answer {
    let shown = game.truncated(step.at.unwrap_or(usize::MAX));
    let last = &shown.plies()[shown.len().saturating_sub(1)..];
    visit.frame.render(&ReplayPage {
        frame: &visit.frame,
        game,
        saved,
        diagram: Diagram::of(shown.position()).showing(last).animating(last, &[]),
        opening: coach::opening_name(&shown),
        here,
        is_stepping: step.at.is_some(),
        share: visit.full_url(routes::Position.with(Moves::of(&shown))),
        transcript: Format::Txt.write(&Record { game: game.clone(), ..Record::default() }),
        shown,
    })
}

pub async fn saved_game(route: routes::Game, visit: Visit, Query(step): Query<Step>) -> Answer {
    let saved = visit.service.game(visit.visitor.owner()?, route.0).await?;
    page(&visit, route.address(), &saved.table.game, Some(&saved), step)
}

pub async fn shared_position(
    route: routes::Position,
    visit: Visit,
    Query(moves): Query<Moves>,
    Query(step): Query<Step>,
) -> Answer {
    let game = moves.game()?;
    page(&visit, route.with(Moves::of(&game)), &game, None, step)
}

pub async fn analysis(
    route: routes::Analysis,
    visit: Visit,
    Query(moves): Query<Moves>,
    Query(step): Query<Step>,
) -> Answer {
    let game = moves.game()?;
    page(&visit, route.of(&game), &game, None, step)
}
