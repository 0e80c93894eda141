//! A player: their token, name and results.

use axum::{Extension, Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    error::{Answer, Created},
    extract::{Body, Call},
};
use crate::{
    opponent::Level,
    play::{Name, Time},
    service::{Client, Error},
    web::app::App,
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
pub struct NewPlayer {}

#[derive(Serialize, ToSchema)]
pub struct Token {
    /// Shown once. The server keeps only its hash.
    token: String,
}

/// Create a player
///
/// To share a browser's games instead, issue a token on its settings page.
#[utoipa::path(post, path = "/players", request_body = NewPlayer, responses((status = CREATED, description = "The player's token", body = Token)))]
pub async fn create_player(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    _: Body<NewPlayer>,
) -> Created<Token> {
    let token =
        app.service.secrets.create_api_player(client, Time::now()).await?.as_str().to_owned();
    Ok((StatusCode::CREATED, Json(Token { token })))
}

#[derive(Serialize, ToSchema)]
pub struct Player {
    /// Null until one is given.
    #[schema(required)]
    name: Option<String>,
}

async fn describe(call: &Call) -> Answer<Player> {
    Ok(Json(Player {
        name: call.service.players.get(call.player).await?.name.map(|name| name.to_string()),
    }))
}

/// Get your player
#[utoipa::path(get, path = "/players/me", security(("token" = [])), responses((status = OK, description = "The player", body = Player)))]
pub async fn get_player(call: Call) -> Answer<Player> {
    describe(&call).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Ada"})))]
pub struct PlayerChanges {
    /// At most 24 characters, and unlike that of anyone who shares a browser with you.
    name: Option<String>,
}

/// Name your player
#[utoipa::path(patch, path = "/players/me", security(("token" = [])), request_body = PlayerChanges, responses((status = OK, description = "The player", body = Player)))]
pub async fn change_player(call: Call, Body(changes): Body<PlayerChanges>) -> Answer<Player> {
    if let Some(name) = changes.name {
        call.service
            .players
            .rename(call.player, &Name::typed(&name).map_err(Error::from)?, None)
            .await?;
    }
    describe(&call).await
}

#[derive(Serialize, ToSchema)]
pub struct LevelStats {
    level: Level,
    /// Games with no handicap in which you moved, finished or not.
    played: u32,
    /// All wins, with help or without.
    won: u32,
    /// Wins that used a hint, an undo or the overlay of values.
    won_with_help: u32,
    lost: u32,
    drawn: u32,
    unfinished: u32,
    /// The largest lead in discs of a win with no help.
    #[schema(required)]
    best_win: Option<u8>,
}

#[derive(Serialize, ToSchema)]
pub struct Stats {
    levels: Vec<LevelStats>,
    /// The strength of your next `adaptive` game, from 0 to 100.
    dial: u8,
}

/// Get your results by level
#[utoipa::path(get, path = "/stats", security(("token" = [])), responses((status = OK, description = "The results", body = Stats)))]
pub async fn stats(call: Call) -> Answer<Stats> {
    let results = call.service.statistics.results(call.player).await?;
    let levels = results.by_level().map(|(level, it)| LevelStats {
        level,
        played: it.played(),
        won: it.won(),
        won_with_help: it.won_with_help,
        lost: it.lost,
        drawn: it.drawn,
        unfinished: it.unfinished,
        best_win: it.best_win,
    });
    Ok(Json(Stats {
        levels: levels.collect(),
        dial: call.service.statistics.dial(call.player).await?.setting(),
    }))
}
