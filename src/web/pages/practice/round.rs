//! Practise now: a short round of puzzles of every kind, and what came of it.

use super::{
    drill, endgame, mistakes, rated,
    sheet::{Dot, Onward, Sends, Sheet},
};
use crate::{
    notation::parse_moves,
    practice::{Attempt, Round, Status, Task, Tried},
    service::Error,
    web::{
        failure::Failure,
        pages::{
            prelude::*,
            request::{Both, Pressed},
            routes::{InSeries, Theme},
        },
    },
};

#[derive(Template)]
#[template(path = "practice/round_done.html")]
struct DonePage<'a> {
    frame: &'a Frame,
    steps: Vec<Dot>,
    score: Message,
    gains: Vec<Message>,
}

pub async fn begin(Post { visit, .. }: Post<routes::NewRound, Pressed>) -> Answer {
    let actor = visit.service.players.enrol(&visit.visitor).await?;
    visit.redirect(routes::Round(visit.service.rounds.begin(actor).await?))
}

async fn pose(
    visit: &Visit,
    round: &Round,
    task: &Task,
    tried: &Tried,
) -> Result<(Sheet, Attempt), PageError> {
    match task {
        &Task::Mistake(id) => mistakes::pose(visit, routes::Mistake(id), tried).await,
        &Task::Rated(id) => {
            rated::pose(visit, routes::RatedPuzzle(id), Theme { theme: round.theme }, tried).await
        }
        Task::Opening(study, line) => drill::pose(visit, routes::Drill(*study), line, tried).await,
        Task::Endgame(start) => {
            endgame::pose(visit, parse_moves(Some(start), "")?.start(), tried).await
        }
    }
}

fn dots(route: &routes::Round, round: &Round, current: usize) -> Vec<Dot> {
    let dot = |(step, (_, is_solved)): (usize, &(_, Option<bool>))| {
        let (label, status) = match is_solved {
            Some(true) => (Message::Solved, Status::Solved),
            Some(false) => (Message::Missed, Status::Missed),
            None => (
                Message::StepOfTotal { number: (step + 1).into(), total: round.tasks.len().into() },
                Status::Open,
            ),
        };
        Dot { label, status, to: route.with(InSeries { step }), is_current: step == current }
    };
    round.tasks.iter().enumerate().map(dot).collect()
}

/// Only what went right is named, and the rating whichever way it went.
fn gains(round: &Round, rating: i32) -> Vec<Message> {
    let solved =
        |is_of_kind: fn(&Task) -> bool| Some(round.score(is_of_kind).0).filter(|&it| it > 0);
    let (count, instead) = (rating.into(), round.rating_before.into());
    let gains = [
        solved(|it| matches!(it, Task::Mistake(_)))
            .map(|it| Message::RoundMistakes { count: it.into() }),
        solved(|it| matches!(it, Task::Rated(_)))
            .zip(round.theme)
            .map(|(it, concept)| Message::RoundTheme { count: it.into(), concept }),
        solved(|it| matches!(it, Task::Opening(..)))
            .map(|it| Message::RoundOpenings { count: it.into() }),
        solved(|it| matches!(it, Task::Endgame(_))).map(|_| Message::RoundEndgame),
        (rating != round.rating_before).then_some(Message::RoundRating { count, instead }),
    ];
    gains.into_iter().flatten().collect()
}

pub async fn show(
    route: routes::Round,
    visit: Visit,
    Query(InSeries { step }): Query<InSeries>,
    Query(tried): Query<Tried>,
) -> Answer {
    let round = match visit.service.rounds.get(visit.visitor.owner()?, route.0).await {
        Err(Error::NotFound) => return visit.announce(Notice::RoundIsOver, routes::Practice),
        round => round?,
    };
    let (steps, total) = (dots(&route, &round, step), round.tasks.len());
    let Some((task, _)) = round.tasks.get(step) else {
        let rating =
            visit.service.puzzles.progress(visit.visitor.id()).await?.history.rating().rounded();
        let score =
            Message::RoundScore { count: round.score(|_| true).0.into(), total: total.into() };
        return visit.frame.render(&DonePage {
            frame: &visit.frame,
            steps,
            score,
            gains: gains(&round, rating),
        });
    };
    let onward = route.with(InSeries { step: step + 1 });
    let (sheet, attempt) = match pose(&visit, &round, task, &tried).await {
        // Its game or its study has been deleted since the round began.
        Err(PageError::Failed(Failure::Service(Error::NotFound | Error::NoSuchPuzzle))) => {
            return visit.redirect(onward);
        }
        posed => posed?,
    };
    let place = Message::StepOfTotal { number: (step + 1).into(), total: total.into() };
    let sheet = Sheet {
        here: route.with(InSeries { step }),
        sends: Sends::Post,
        badge: Some(place),
        steps,
        next: Some(Onward {
            label: if step + 1 == total { Message::FinishRound } else { Message::NextPuzzle },
            to: onward,
        }),
        links: vec![Onward::all_practice()],
        ..sheet
    };
    sheet.show(&attempt, &visit.frame)
}

pub async fn answer(
    Post { route, visit, form: Both(place, tried), .. }: Post<routes::Round, Both<InSeries, Tried>>,
) -> Answer {
    let answered =
        visit.service.rounds.answer(visit.visitor.actor()?, route.0, place.step, &tried).await;
    let page = route.with(place).with(tried);
    match answered {
        Ok(true) => visit.announce(Notice::Rated, page),
        // The page says what has become of a round or a puzzle that is gone.
        Ok(false) | Err(Error::NotFound | Error::Stale) => visit.redirect(page),
        Err(error) => Err(error.into()),
    }
}
