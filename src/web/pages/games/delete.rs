//! Deleting a game, or all that a search finds.

use crate::{
    play::{GameId, Search},
    web::{
        pages::{
            prelude::*,
            request::{Both, Pressed},
        },
        words::game as words,
    },
};

pub async fn confirm(route: routes::DeleteGame, visit: Visit) -> Answer {
    let player = visit.visitor.owner()?;
    let game = visit.game(route.0).await?;
    let other = game.table.seats.find(|seat| seat.player().is_some_and(|it| it != player));
    let kept =
        other.map(|seat| Message::DeleteGameLeavesOther { who: words::seat(&game.table, seat) });
    let beaten = visit.service.statistics.beaten_levels(player).await?;
    let is_won = game.table.winner() == game.table.lone_person();
    let has_star =
        is_won && matches!(game.table.star(), Some(Ok(rung)) if beaten.contains(&rung.level));
    Confirmation::new(
        &visit.frame,
        Message::AskDeleteGame,
        [Message::DeleteGameLoses]
            .into_iter()
            .chain(game.table.moves_dial().then_some(Message::DeleteGameDial))
            .chain(has_star.then_some(Message::DeleteGameKeepsStar))
            .chain(kept)
            .collect(),
    )
    .about(&game)
    .answer(Message::DeleteTheGame, route)
    .or(Message::KeepIt, routes::Game(game.id))
}

pub async fn delete(Post { route, visit, .. }: Post<routes::DeleteGame, Pressed>) -> Answer {
    let deleted = visit.service.history.delete(visit.visitor.owner()?, vec![route.0]).await?;
    visit.announce(Notice::GamesDeleted(deleted), routes::Games)
}

/// The newest game that the question counted. Any that has come since is not deleted.
#[derive(Serialize, Deserialize)]
pub struct Counted {
    newest: GameId,
}

pub async fn confirm_found(
    route: routes::DeleteFound,
    visit: Visit,
    Query(search): Query<Search>,
) -> Answer {
    let found = visit.service.history.found(visit.visitor.owner()?, &search).await?;
    let Some(&newest) = found.first() else {
        return visit.announce(Notice::GamesDeleted(0), routes::Games);
    };
    let count = found.len().into();
    Confirmation::new(
        &visit.frame,
        Message::AskDeleteGames { count },
        vec![Message::DeleteGamesLoses { count }],
    )
    .answer(Message::DeleteTheGames { count }, route.with(&search).with(Counted { newest }))
    .or(Message::Cancel, routes::Games.with(&search))
}

pub async fn delete_found(
    Post { visit, form: Both(search, Counted { newest }), .. }: Post<
        routes::DeleteFound,
        Both<Search, Counted>,
    >,
) -> Answer {
    let (player, history) = (visit.visitor.owner()?, &visit.service.history);
    let mut found = history.found(player, &search).await?;
    found.retain(|&game| game <= newest);
    visit.announce(Notice::GamesDeleted(history.delete(player, found).await?), routes::Games)
}
