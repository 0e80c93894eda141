//! Find the better move: a review's moments, each asked before it is shown. Nothing is stored.

use super::sheet::{Dot, Onward, Sends, Sheet};
use crate::{
    practice::{Goal, Puzzle, Status, Tried},
    web::{
        pages::{prelude::*, routes::InSeries},
        words::game as words,
    },
};

pub async fn show(
    route: routes::Moments,
    visit: Visit,
    Query(InSeries { step }): Query<InSeries>,
    Query(tried): Query<Tried>,
) -> Answer {
    let saved = visit.game(route.0).await?;
    let (table, review) = (&saved.table, routes::Review(saved.id).address());
    let mut moments = visit.service.reviews.of(&saved).await?.moments_to_show(&table.learners());
    moments.sort_unstable();
    let Some(&index) = moments.get(step) else { return visit.redirect(review) };
    let (ply, start) = (table.game.plies()[index], table.game.position_at(index));
    let attempt = visit
        .service
        .attempts
        .mark_legal(Puzzle { start, goal: Goal::PlayWell { moves: 1 } }, &tried)
        .await?;
    let at = |step| route.with(InSeries { step });
    let dot = |it: usize| Dot {
        label: Message::StepOfTotal { number: (it + 1).into(), total: moments.len().into() },
        to: at(it),
        status: Status::Open,
        is_current: it == step,
    };
    let to_review = || Onward { label: Message::SeeTheReview, to: review.clone() };
    let is_last = step + 1 == moments.len();
    let sheet = Sheet {
        sends: Sends::Get,
        badge: Some(Message::CellNumber { number: (index + 1).into() }),
        prompt: vec![Message::PuzzleWas { square: ply.square }],
        notes: vec![words::pairing(table)],
        steps: (0..moments.len()).map(dot).collect(),
        next: Some(if is_last {
            to_review()
        } else {
            Onward { label: Message::NextMoment, to: at(step + 1) }
        }),
        links: vec![to_review()],
        ..Sheet::new(at(step), Message::FindBetterMove)
    };
    sheet.show(&attempt, &visit.frame)
}
