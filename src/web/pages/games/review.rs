//! The review of a finished game: in full, or for a beginner as one thing done well and one to learn.

use std::time::Duration;

use axum::{http::StatusCode, response::IntoResponse};

use super::moment::Moment;
use crate::{
    coach::{
        EXACT_EMPTIES, Verdict,
        review::{ACCURACY_HALVES_AT, Review},
    },
    patterns::is_corner,
    play::{GameId, Table},
    rules::Color,
    service::{self, SavedGame},
    study::Departure,
    web::{
        pages::{
            parts::{Asset, Chart, Summary, Why, diagram},
            prelude::*,
        },
        position::Flag,
        words::{Tenths, coach, game as words},
    },
};

/// How long the page waits for its review before it says that the review is not ready.
const FIRST_WAIT: Duration = Duration::from_secs(2);
/// How long it waits when it is asked again. Proxies give up after 30 seconds or more.
const LONG_WAIT: Duration = Duration::from_secs(25);

struct Advice {
    /// Named when the game has a takeaway for each side.
    learner: Option<Message>,
    why: Why,
}

#[derive(Template)]
#[template(path = "games/review.html")]
struct ReviewPage<'a> {
    frame: &'a Frame,
    replay: routes::Game,
    table: &'a Table,
    review: &'a Review,
    graph: Chart,
    lessons: Vec<Advice>,
    /// Where the game left the player's repertoire.
    departure: Option<Message>,
    moments: Vec<Moment>,
    finds: Vec<Moment>,
    next_game: Option<GameId>,
}

impl ReviewPage<'_> {
    fn accuracies(&self) -> impl Iterator<Item = (Color, Message)> {
        Color::BOTH.into_iter().filter_map(|color| {
            let count = self.review.accuracy(color)?.round().into();
            Some((color, Message::SeatAccuracy { who: words::seat(self.table, color), count }))
        })
    }

    fn method() -> Message {
        Message::ReviewMethod { count: EXACT_EMPTIES.into(), number: ACCURACY_HALVES_AT.into() }
    }

    fn time_spent(&self, index: &usize) -> Option<Text> {
        self.table.time_spent(*index).map(words::minutes_and_seconds)
    }
}

#[derive(Template)]
#[template(path = "games/short_review.html")]
struct ShortPage<'a> {
    frame: &'a Frame,
    table: &'a Table,
    praise: Message,
    moment: Option<Moment>,
    full: Address,
}

/// Stands in for a review that is still being worked out.
#[derive(Template)]
#[template(path = "games/review_pending.html")]
struct PendingPage<'a> {
    frame: &'a Frame,
    game: &'a SavedGame,
    /// The same page, which then waits longer.
    again: Address,
}

#[derive(Serialize, Deserialize)]
pub struct Asked {
    wait: Option<Flag>,
    /// Even of a game against a beginners' opponent.
    full: Option<Flag>,
}

pub async fn show(route: routes::Review, visit: Visit, Query(asked): Query<Asked>) -> Answer {
    let (frame, saved) = (&visit.frame, &visit.game(route.0).await?);
    let patience = if asked.wait == Some(Flag::On) { LONG_WAIT } else { FIRST_WAIT };
    let Some(review) = &visit.service.reviews.within(patience, saved).await? else {
        let again = route.with(Asked { wait: Some(Flag::On), ..asked });
        let page = frame.render(&PendingPage { frame, game: saved, again })?;
        return Ok((StatusCode::ACCEPTED, page).into_response());
    };
    match saved
        .table
        .lone_person()
        .filter(|_| saved.table.is_for_beginners() && asked.full != Some(Flag::On))
    {
        Some(side) => {
            let worst = review.moments(|_, ply| ply.color == side).first().copied();
            frame.render(&ShortPage {
                frame,
                table: &saved.table,
                praise: praise(review, side),
                moment: worst.map(|index| {
                    Moment::of_mistake(frame, saved, index, &review.plies[index]).gently()
                }),
                full: route.with(Asked { wait: None, full: Some(Flag::On) }),
            })
        }
        None => show_in_full(&visit, saved, review).await,
    }
}

/// The best that can truly be said of the side's game.
fn praise(review: &Review, side: Color) -> Message {
    // The four first moves are all alike.
    let own = || review.plies.iter().skip(review.given.max(1)).filter(|ply| ply.color == side);
    let corners = own().filter(|ply| is_corner(ply.played.square)).count();
    let good = own().filter(|ply| ply.is_right() && ply.verdict() != Verdict::Forced).count();
    match review.best_find(side) {
        Some(index) => Message::PraiseFind {
            number: (index + 1).into(),
            square: review.plies[index].played.square,
        },
        None if corners > 0 => Message::PraiseCorners { count: corners.into() },
        None => Message::PraiseGoodMoves { count: good.into() },
    }
}

async fn departure(visit: &Visit, table: &Table) -> service::Result<Option<Message>> {
    let player = visit.visitor.owner()?;
    let Some(side) = table.seat_of(player).filter(|_| table.first_own_move() == 0) else {
        return Ok(None);
    };
    let found = visit.service.drills.departure(player, &table.game, side).await?;
    Ok(found.map(|(study, Departure { index, prepared })| {
        let (ply, number) = (table.game.plies()[index], (index + 1).into());
        let (square, link) = (ply.square, visit.frame.url(routes::Study(study)));
        match prepared {
            None => Message::RepertoireEnded { number, link },
            Some(better) if ply.color == side => {
                Message::YouLeftRepertoire { number, square, better, link }
            }
            Some(_) => Message::TheyLeftRepertoire { number, square, link },
        }
    }))
}

async fn show_in_full(visit: &Visit, saved: &SavedGame, review: &Review) -> Answer {
    let (frame, table, replay) = (&visit.frame, &saved.table, routes::Game(saved.id));
    let learners = table.learners();
    let leads = (1..)
        .zip(&review.plies)
        .map(|(number, ply)| (ply.blacks_lead(), frame.url(replay.at(number))));
    let (mut graph, mut indices) = (Chart::of_leads(leads), review.moments_to_show(&learners));
    indices.sort_unstable();
    let moment = |(rank, index): (usize, usize)| {
        graph.points[index].badge = Some(rank);
        let mut moment = Moment::of_mistake(frame, saved, index, &review.plies[index]);
        moment.rank = Some(rank);
        moment
    };
    let moments = (1..).zip(indices).map(moment).collect();
    let lesson = |&side: &Color| Advice {
        learner: (learners.len() > 1).then(|| Message::LessonFor { who: words::seat(table, side) }),
        why: match review.takeaway(side) {
            Some(it) => Why::new(frame, Some(it.concept), coach::takeaway(&it)),
            None => Why::new(frame, None, vec![Message::NoLesson]),
        },
    };
    let lessons =
        learners.iter().filter(|&&side| review.accuracy(side).is_some()).map(lesson).collect();
    let mut finds = Vec::new();
    for index in learners.iter().filter_map(|&side| review.best_find(side)) {
        finds.extend(Moment::of_find(visit, saved, index).await?);
    }
    let departure = departure(visit, table).await?;
    let next_game = visit.service.history.next_to_review(visit.visitor.owner()?, saved).await?;
    frame.render(&ReviewPage {
        frame,
        replay,
        table,
        review,
        graph,
        lessons,
        departure,
        moments,
        finds,
        next_game,
    })
}
