//! Stored games, by bearer token.

use axum::{Json, extract::State, http::StatusCode, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    answers::Game,
    error::ApiError,
    extract::{Bearer, Body, GamePath, Query},
};
use crate::{
    notation::Format,
    opponent::Level,
    play::{Action, GameId, Handicap, PlayerId, Rival},
    rules::{Color, Square},
    service::{Actor, Listing, NewGame, Seen, Start},
    web::{app::App, records::download},
};

type Answer<T> = Result<Json<T>, ApiError>;
type Created<T> = Result<(StatusCode, Json<T>), ApiError>;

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
pub async fn create_player(State(app): State<App>, _: Body<NewPlayer>) -> Created<Token> {
    let token = app.service.create_api_player().await?.as_str().to_owned();
    Ok((StatusCode::CREATED, Json(Token { token })))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"level": "medium", "color": "white"})))]
pub struct GameRequest {
    level: Level,
    /// Your colour. Black by default.
    color: Option<Color>,
}

/// Start a game
///
/// If you are White, the computer has already moved.
#[utoipa::path(post, path = "/games", security(("token" = [])), request_body = GameRequest, responses((status = CREATED, description = "The game", body = Game)))]
pub async fn create_game(
    State(app): State<App>,
    Bearer(player): Bearer,
    Body(request): Body<GameRequest>,
) -> Created<Game> {
    let new = NewGame {
        rival: Rival::Computer(request.level),
        seat: request.color.unwrap_or_default(),
        start: Start::Standard(Handicap::NONE),
    };
    Ok((StatusCode::CREATED, Json(app.service.start_game_aside(player, new).await?.into())))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// The `next` of the page before.
    #[param(value_type = Option<String>, pattern = "^[0-9]{1,18}$")]
    before: Option<GameId>,
    /// 50 by default.
    #[param(minimum = 1, maximum = 200)]
    limit: Option<u8>,
}

#[derive(Serialize, ToSchema)]
pub struct GamePage {
    games: Vec<Game>,
    /// Send as `before` for the next page. Null on the last.
    #[schema(required)]
    next: Option<String>,
}

/// List your games, newest first
#[utoipa::path(get, path = "/games", security(("token" = [])), params(PageQuery), responses((status = OK, description = "A page of games", body = GamePage)))]
pub async fn list_games(
    State(app): State<App>,
    Bearer(player): Bearer,
    Query(query): Query<PageQuery>,
) -> Answer<GamePage> {
    let limit = query.limit.unwrap_or(50);
    if !(1..=200).contains(&limit) {
        return Err(ApiError::BadValue(format!("limit: {limit} is outside 1 to 200")));
    }
    let page = app.service.history(player, query.before, limit, Listing::All).await?;
    Ok(Json(GamePage {
        games: page.games.into_iter().map(Game::from).collect(),
        next: page.older.map(|id| id.to_string()),
    }))
}

/// Get a game
#[utoipa::path(get, path = "/games/{id}", security(("token" = [])), params(("id" = String, Path)), responses((status = OK, description = "The game", body = Game)))]
pub async fn get_game(
    State(app): State<App>,
    Bearer(player): Bearer,
    GamePath(id): GamePath,
) -> Answer<Game> {
    Ok(Json(app.service.game(player, id).await?.into()))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"move": "f5", "revision": 0})))]
pub struct PlayRequest {
    /// A square. Passes are made for you.
    #[serde(rename = "move")]
    #[schema(value_type = String, pattern = "^[a-hA-H][1-8]$")]
    square: Square,
    /// If given, and the game has changed since, the answer is 409.
    revision: Option<i64>,
}

async fn act(app: &App, player: PlayerId, seen: Seen, action: Action) -> Answer<Game> {
    Ok(Json(app.service.act(Actor::program(player), seen, None, action).await?.into()))
}

/// Play a move
#[utoipa::path(post, path = "/games/{id}/moves", security(("token" = [])), params(("id" = String, Path)), request_body = PlayRequest, responses((status = OK, description = "The game after the computer's replies", body = Game)))]
pub async fn play(
    State(app): State<App>,
    Bearer(player): Bearer,
    GamePath(game): GamePath,
    Body(request): Body<PlayRequest>,
) -> Answer<Game> {
    act(&app, player, Seen { game, revision: request.revision }, Action::Move(request.square)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"revision": 1})))]
pub struct Revision {
    /// If given, and the game has changed since, the answer is 409.
    revision: Option<i64>,
}

/// Take back your last choice
///
/// That is your last move with the replies to it, or your resignation. With neither, the answer is 409.
#[utoipa::path(post, path = "/games/{id}/undo", security(("token" = [])), params(("id" = String, Path)), request_body = Revision, responses((status = OK, description = "The game", body = Game)))]
pub async fn undo(
    State(app): State<App>,
    Bearer(player): Bearer,
    GamePath(game): GamePath,
    Body(Revision { revision }): Body<Revision>,
) -> Answer<Game> {
    act(&app, player, Seen { game, revision }, Action::Undo).await
}

/// Resign
#[utoipa::path(post, path = "/games/{id}/resign", security(("token" = [])), params(("id" = String, Path)), request_body = Revision, responses((status = OK, description = "The game", body = Game)))]
pub async fn resign(
    State(app): State<App>,
    Bearer(player): Bearer,
    GamePath(game): GamePath,
    Body(Revision { revision }): Body<Revision>,
) -> Answer<Game> {
    act(&app, player, Seen { game, revision }, Action::Resign).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct FormatQuery {
    /// `txt`, `pgn` or `ggf`. A transcript by default.
    #[serde(default)]
    #[param(inline)]
    pub format: Format,
}

/// Download a game's record
#[utoipa::path(get, path = "/games/{id}/record", security(("token" = [])), params(("id" = String, Path), FormatQuery), responses((status = OK, description = "The record", body = String, content_type = "text/plain")))]
pub async fn record(
    State(app): State<App>,
    Bearer(player): Bearer,
    GamePath(id): GamePath,
    Query(FormatQuery { format }): Query<FormatQuery>,
) -> Result<Response, ApiError> {
    let game = app.service.game(player, id).await?;
    Ok(download(id, format, format.write(&game.record())))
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
pub async fn stats(State(app): State<App>, Bearer(player): Bearer) -> Answer<Stats> {
    let results = app.service.results(player).await?;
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
    Ok(Json(Stats { levels: levels.collect(), dial: app.service.dial(player).await?.setting() }))
}
