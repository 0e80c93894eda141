//! The review of a finished game.

use std::time::Duration;

use axum::{http::StatusCode, response::IntoResponse};

use crate::{
    coach::{
        EXACT_EMPTIES, Judgement, Verdict,
        review::{ACCURACY_HALVES_AT, Review},
    },
    play::{PuzzleId, Table},
    rules::{Color, Position, Square},
    service::{self, SavedGame},
    web::{
        pages::{
            parts::{Asset, Chart, Explanation, Summary, Why, diagram},
            prelude::*,
        },
        position::{Flag, Where},
        words::{Tenths, coach, game as words},
    },
};

/// How long the page waits for its review before it says that the review is not ready.
const FIRST_WAIT: Duration = Duration::from_secs(2);
/// How long it waits when it is asked again. Proxies give up after 30 seconds or more.
const LONG_WAIT: Duration = Duration::from_secs(25);

struct Moment<'a> {
    ply: &'a Judgement,
    heading: Message,
    /// Said if the move turned a win into a loss.
    swing: Option<Message>,
    diagram: Diagram,
    explanation: Explanation,
    play_on: Link,
}

/// A good move that was hard to find.
struct Find {
    heading: Message,
    diagram: Diagram,
    explanation: Explanation,
}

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
    moments: Vec<Moment<'a>>,
    finds: Vec<Find>,
    puzzle: Option<PuzzleId>,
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
pub struct Waiting {
    wait: Option<Flag>,
}

pub async fn show(
    route: routes::Review,
    visit: Visit,
    Query(Waiting { wait }): Query<Waiting>,
) -> Answer {
    let (player, id) = (visit.visitor.owner()?, route.0);
    let saved = visit.service.history.game(player, id).await?;
    let patience = if wait == Some(Flag::On) { LONG_WAIT } else { FIRST_WAIT };
    let Some(review) = visit.service.reviews.within(patience, &saved).await? else {
        let again = route.with(Waiting { wait: Some(Flag::On) });
        let page = visit.frame.render(&PendingPage { frame: &visit.frame, game: &saved, again })?;
        return Ok((StatusCode::ACCEPTED, page).into_response());
    };
    let (frame, table, replay) = (&visit.frame, &saved.table, routes::Game(id));

    let moment = |&index: &usize| {
        let (before, ply) = (table.game.truncated(index), &review.plies[index]);
        let (number, square, better) = ((index + 1).into(), ply.played.square, ply.best.square);
        let mover = words::seat(table, ply.color);
        let swing = if ply.is_exact() { Message::SwingExact } else { Message::SwingLikely };
        let explanation = Explanation::of_mistake(frame, before.position(), ply, &mover)
            .within(frame, &replay, index);
        Moment {
            ply,
            heading: match mover.clone() {
                Who::You => Message::MomentYours { number, square, better },
                who => Message::Moment { number, who, square, better },
            },
            swing: (ply.swing() == 2).then_some(swing),
            diagram: Diagram {
                faulted: square.into(),
                ..pointing_to(better, before.position(), &explanation)
            },
            explanation,
            play_on: frame.url(routes::NewGame.with(Where::of(&before))),
        }
    };
    let people: Vec<_> =
        Color::BOTH.into_iter().filter(|&side| table.seats[side].is_person()).collect();
    let indices = review.moments_to_show(&people);
    let leads = (1..)
        .zip(&review.plies)
        .map(|(number, ply)| (ply.blacks_lead(), frame.url(replay.at(number))));
    let mut graph = Chart::of_leads(leads);
    for (rank, &index) in (1..).zip(&indices) {
        graph.points[index].badge = Some(rank);
    }
    let moments = indices.iter().map(moment).collect();
    let puzzle = visit.service.mistakes.next_due(player, Some(id), visit.visitor.now).await?;
    let lesson = |&side: &Color| Advice {
        learner: (people.len() > 1).then(|| Message::LessonFor { who: words::seat(table, side) }),
        why: match review.takeaway(side) {
            Some(it) => Why::new(frame, Some(it.concept), coach::takeaway(&it)),
            None => Why::new(frame, None, vec![Message::NoLesson]),
        },
    };
    let lessons =
        people.iter().filter(|&&side| review.accuracy(side).is_some()).map(lesson).collect();
    let mut finds = Vec::new();
    for index in people.iter().filter_map(|&side| review.best_find(side)) {
        finds.extend(find(&visit, &saved, index).await?);
    }
    frame.render(&ReviewPage {
        frame,
        replay,
        table,
        review: &review,
        graph,
        lessons,
        moments,
        finds,
        puzzle,
    })
}

fn pointing_to(square: Square, position: Position, explanation: &Explanation) -> Diagram {
    let highlighted = explanation.squares() & !explanation.moves();
    Diagram { suggested: square.into(), highlighted, ..Diagram::of(position) }
}

async fn find(visit: &Visit, saved: &SavedGame, index: usize) -> service::Result<Option<Find>> {
    let (frame, game) = (&visit.frame, &saved.table.game);
    let (position, ply) = (game.position_at(index), game.plies()[index]);
    let (number, square, mover) =
        ((index + 1).into(), ply.square, words::seat(&saved.table, ply.color));
    let assessment = visit.service.coach.assess(position).await?;
    let explanation = Explanation::of_good_move(frame, position, &assessment, square, &mover);
    Ok(explanation.map(|explanation| Find {
        heading: match mover {
            Who::You => Message::FindYours { number, square },
            who => Message::Find { number, who, square },
        },
        diagram: pointing_to(square, position, &explanation),
        explanation: explanation.within(frame, &routes::Game(saved.id), index),
    }))
}
