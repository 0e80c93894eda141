//! Endgames to win. An attempt lives wholly in its address, so Back takes a move back and nothing
//! is stored.

use super::sheet::{Onward, Sends, Sheet};
use crate::{
    play::Refusal,
    practice::{ENDGAME_EMPTIES, Goal, Puzzle, Tried},
    rules::Position,
    service::Error,
    web::{
        pages::{prelude::*, routes::Difficulty},
        position::Where,
    },
};

pub async fn new(
    _: routes::NewEndgame,
    visit: Visit,
    Query(Difficulty { empties }): Query<Difficulty>,
) -> Answer {
    if !ENDGAME_EMPTIES.contains(&empties) {
        return Err(Error::NotFound.into());
    }
    visit.redirect(routes::Endgame.starting_at(visit.service.searches.new_endgame(empties).await?))
}

pub async fn show(
    route: routes::Endgame,
    visit: Visit,
    Query(asked): Query<Where>,
    Query(tried): Query<Tried>,
) -> Answer {
    let start = asked.game()?.start();
    let attempt = visit.service.attempts.mark_legal(puzzle(start)?, &tried).await?;
    let empties = start.empty_squares().len();
    let another = |label, empties| Onward { label, to: routes::NewEndgame.with_empties(empties) };
    let harder = Some(empties + 1).filter(|empties| ENDGAME_EMPTIES.contains(empties));
    let harder = harder.map(|empties| another(Message::HarderPuzzle, empties));
    let sheet = Sheet {
        sends: Sends::Get,
        badge: Some(Message::EmptySquares { count: empties.into() }),
        prompt: vec![Message::NowWinFromHere],
        next: Some(another(Message::AnotherPuzzle, empties)),
        links: harder.into_iter().chain([Onward::all_practice()]).collect(),
        ..Sheet::new(route.starting_at(start), Message::WinFromHere)
    };
    sheet.show(&attempt, &visit.frame)
}

fn puzzle(start: Position) -> Result<Puzzle, Error> {
    start.turn().ok_or(Refusal::GameOver)?;
    let is_endgame = ENDGAME_EMPTIES.contains(&start.empty_squares().len());
    is_endgame.then_some(Puzzle { start, goal: Goal::Win }).ok_or(Error::NotFound)
}
