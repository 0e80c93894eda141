//! Deleting a game.

use crate::web::{
    pages::{prelude::*, request::Pressed},
    words::game as words,
};

pub async fn confirm(route: routes::DeleteGame, visit: Visit) -> Answer {
    let player = visit.visitor.owner()?;
    let game = visit.service.history.game(player, route.0).await?;
    let other = game.table.seats.find(|seat| seat.player().is_some_and(|it| it != player));
    let kept =
        other.map(|seat| Message::DeleteGameLeavesOther { who: words::seat(&game.table, seat) });
    Confirmation::new(
        &visit.frame,
        Message::AskDeleteGame,
        [Message::DeleteGameLoses]
            .into_iter()
            .chain(game.table.moves_dial().then_some(Message::DeleteGameDial))
            .chain(kept)
            .collect(),
    )
    .about(&game)
    .answer(Message::DeleteTheGame, route)
    .or(Message::KeepIt, routes::Game(game.id))
}

pub async fn delete(Post { route, visit, .. }: Post<routes::DeleteGame, Pressed>) -> Answer {
    let was_there = visit.service.history.delete(visit.visitor.owner()?, route.0).await?;
    visit.announce(
        if was_there { Notice::GameDeleted } else { Notice::GameAlreadyGone },
        routes::Games,
    )
}
