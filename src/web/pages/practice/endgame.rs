//! Endgames to win. An attempt lives wholly in its address, so Back takes a move back and nothing
//! is stored.

use super::sheet::{Onward, Sends, Sheet};
use crate::{
    notation::{parse_moves, position_text},
    play::Refusal,
    practice::{Attempt, ENDGAME_EMPTIES, Goal, LONG_ENDGAME_EMPTIES, Puzzle, Tried},
    rules::Position,
    service::Error,
    web::{
        pages::{prelude::*, routes::Difficulty},
        position::Where,
    },
};

fn is_offered(empties: &u8) -> bool {
    ENDGAME_EMPTIES.contains(empties) || LONG_ENDGAME_EMPTIES.contains(empties)
}

pub async fn new(
    _: routes::NewEndgame,
    visit: Visit,
    Query(Difficulty { empties, after }): Query<Difficulty>,
) -> Answer {
    let empties = Some(empties).filter(is_offered).ok_or(Error::NotFound)?;
    let done = after.map(|text| parse_moves(Some(&text), "")).transpose()?.map(|game| game.start());
    let start = visit.service.endgames.find(visit.visitor.id(), empties, done).await?;
    visit.redirect(routes::Endgame.starting_at(start))
}

pub async fn show(
    _: routes::Endgame,
    visit: Visit,
    Query(asked): Query<Where>,
    Query(tried): Query<Tried>,
) -> Answer {
    let (sheet, attempt) = pose(&visit, asked.game()?.start(), &tried).await?;
    sheet.show(&attempt, &visit.frame)
}

pub(super) async fn pose(
    visit: &Visit,
    start: Position,
    tried: &Tried,
) -> Result<(Sheet, Attempt), PageError> {
    start.turn().ok_or(Error::from(Refusal::GameOver))?;
    let empties = Some(start.empty_squares().len()).filter(is_offered).ok_or(Error::NotFound)?;
    let attempt =
        visit.service.attempts.mark_legal(Puzzle { start, goal: Goal::Win }, tried).await?;
    let is_long = LONG_ENDGAME_EMPTIES.contains(&empties);
    let another = routes::NewEndgame
        .with(Difficulty { empties, after: is_long.then(|| position_text(start)) });
    let harder = (empties + 1..=*LONG_ENDGAME_EMPTIES.end()).find(is_offered);
    let harder = harder
        .map(|it| Onward { label: Message::HarderPuzzle, to: routes::NewEndgame.with_empties(it) });
    let sheet = Sheet {
        sends: Sends::Get,
        badge: Some(Message::EmptySquares { count: empties.into() }),
        prompt: vec![if is_long { Message::KeepTheWinToTheEnd } else { Message::NowWinFromHere }],
        next: Some(Onward { label: Message::AnotherPuzzle, to: another }),
        links: harder.into_iter().chain([Onward::all_practice()]).collect(),
        ..Sheet::new(routes::Endgame.starting_at(start), Message::WinFromHere)
    };
    Ok((sheet, attempt))
}
