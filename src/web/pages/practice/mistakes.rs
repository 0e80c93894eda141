//! The puzzles that come from the player's own mistakes.

use super::sheet::{Onward, Sheet, mark_unless_peeking};
use crate::{
    play::Time,
    practice::{Attempt, KeptMistake, Schedule, Status, Tried},
    web::pages::prelude::*,
};

pub async fn show(here: routes::Mistake, visit: Visit, Query(tried): Query<Tried>) -> Answer {
    let (sheet, attempt) = pose(&visit, here, &tried).await?;
    sheet.show(&attempt, &visit.frame)
}

pub(super) async fn pose(
    visit: &Visit,
    here: routes::Mistake,
    tried: &Tried,
) -> Result<(Sheet, Attempt), PageError> {
    let player = visit.visitor.owner()?;
    let KeptMistake { id, game, mistake, schedule } =
        visit.service.mistakes.get(player, here.0).await?;
    let attempt =
        mark_unless_peeking(visit, mistake.puzzle(), tried, !schedule.is_due(visit.visitor.now))
            .await?;
    let due = visit.service.mistakes.next_due(player, visit.visitor.now).await?;
    let next = match due.filter(|&next| next != id) {
        Some(next) => Onward { label: Message::NextPuzzle, to: routes::Mistake(next).address() },
        None => Onward { label: Message::MorePractice, to: routes::Practice.address() },
    };
    // A puzzle can be older than the coach that marks it.
    let is_acquitted =
        attempt.last_answer().is_some_and(|it| it.is_right && it.ply.square == mistake.played);
    let acquittal = is_acquitted.then_some(Message::PuzzleWasFine { square: mistake.played });
    let comes_back =
        comes_back(schedule, visit.visitor.now).filter(|_| attempt.credit() != Status::Open);
    let sheet = Sheet {
        prompt: vec![Message::PuzzleWas { square: mistake.played }],
        notes: acquittal.into_iter().chain(comes_back).collect(),
        next: Some(next),
        links: vec![
            Onward { label: Message::SeeTheGame, to: routes::Game(game).at(mistake.index) },
            Onward::all_practice(),
        ],
        ..Sheet::new(here, Message::FindBetterMove)
    };
    Ok((sheet, attempt))
}

pub(super) fn comes_back(schedule: Schedule, now: Time) -> Option<Message> {
    const DAY: f64 = 24.0 * 60.0 * 60.0;
    match schedule.due_at {
        _ if schedule.is_due(now) => None,
        None => Some(Message::PuzzleLearned),
        Some(_) if schedule.successes == 0 => Some(Message::PuzzleBackSoon),
        Some(due) => {
            Some(Message::PuzzleBackIn { count: ((due.0 - now.0) as f64 / DAY).ceil().into() })
        }
    }
}

pub async fn answer(Post { route, visit, form, .. }: Post<routes::Mistake, Tried>) -> Answer {
    if form.answer.is_none() && !form.reveal {
        return Err(PageError::Unreadable(None));
    }
    let (player, now) = (visit.visitor.owner()?, visit.visitor.now);
    visit.service.mistakes.answer(player, route.0, &form, now).await?;
    visit.redirect(route.with(form))
}
