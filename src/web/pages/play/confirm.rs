//! The questions before resigning, and before an undo that costs a win.

use crate::{
    rules::Color,
    service::SeenBoard,
    web::{pages::prelude::*, words::game as words},
};

pub async fn resign(_: routes::Resign, visit: Visit) -> Answer {
    let Some(game) = visit.visitor.game.as_ref().filter(|game| game.table.is_open()) else {
        return visit.redirect(routes::Board);
    };
    let by = |seat| routes::Resign.with(SeenBoard { seat: Some(seat), ..SeenBoard::of(game) });
    let question = match game.table.lone_person() {
        Some(seat) => {
            Confirmation::new(&visit.frame, Message::AskResign, vec![Message::ResignToComputer])
                .answer(Message::Resign, by(seat))
        }
        None => Color::BOTH.into_iter().fold(
            Confirmation::new(&visit.frame, Message::AskWhoResigns, vec![Message::ResignToPerson]),
            |question, seat| {
                question
                    .answer(Message::SeatResigns { who: words::seat(&game.table, seat) }, by(seat))
            },
        ),
    };
    question.about(game).or(Message::KeepPlaying, routes::Board)
}

/// Only for a game that was won with no help. Any other undo loses nothing.
pub async fn undo(_: routes::Undo, visit: Visit) -> Answer {
    let won =
        visit.visitor.game.as_ref().and_then(|game| Some((game, game.table.unaided_winner()?)));
    let Some((game, winner)) = won else { return visit.redirect(routes::Board) };
    let loss = match words::seat(&game.table, winner) {
        Who::You => Message::UndoLosesYourWin,
        who => Message::UndoLosesWin { who },
    };
    let dial = game.table.moves_dial().then_some(Message::UndoLosesDial);
    let seen = SeenBoard { seat: game.table.last_chooser(), ..SeenBoard::of(game) };
    Confirmation::new(&visit.frame, Message::AskUndo, [loss].into_iter().chain(dial).collect())
        .about(game)
        .answer(Message::UndoAnyway, routes::Undo.with(seen))
        .or(Message::KeepTheWin, routes::Board)
}
