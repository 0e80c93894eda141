//! Stored games, by bearer token.

use axum::{Json, http::StatusCode, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    answers::{Game, Review},
    error::{Answer, ApiError, Created},
    extract::{Body, Call, Id, Query, Words, within},
    request::request,
};
use crate::{
    notation::Format,
    opponent::Level,
    play::{Action, GameId, Handicap, Rival, Search, TimeControl},
    rules::{self, Color, Square},
    service::{Error, Listing, NewGame, Seen, Start},
    web::{failure::Failure, records::download},
};

/// A game for two people, in which you send both sides' moves.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Two {
    Two,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a level, such as easy or adaptive, or two")]
pub enum Opposition {
    Computer(Level),
    Person(Two),
}

/// The clock first runs after your first move. A move that comes too late loses the game on time.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClockRequest {
    /// For each side.
    #[schema(minimum = 1, maximum = 180)]
    minutes: u8,
    /// Added after each move. None by default.
    #[schema(minimum = 0, maximum = 60)]
    increment_seconds: Option<u8>,
}

impl ClockRequest {
    fn control(self) -> Result<TimeControl, Failure> {
        let increment = self.increment_seconds.unwrap_or_default();
        Ok(TimeControl {
            minutes: within("clock.minutes", self.minutes, 1..=TimeControl::MOST_MINUTES)?,
            increment_seconds: within(
                "clock.increment_seconds",
                increment,
                0..=TimeControl::MOST_INCREMENT,
            )?,
        })
    }
}

request! {
    #[derive(ToSchema)]
    #[schema(examples(json!({"level": "medium", "color": "black"})))]
    struct GameRequest {
        #[schema(inline)]
        level: Opposition,
        /// Your colour. Black by default.
        color: Option<Color>,
        /// Gives `color` this many corners: a1, h8, h1 and a8, in that order. Black still moves first.
        #[schema(minimum = 1, maximum = 4)]
        handicap: Option<i8>,
        /// With none, the game has no clock.
        clock: Option<ClockRequest>,
    }
}

impl GameRequest {
    fn start(&self) -> Result<Start, Failure> {
        let game = self.game()?;
        let is_standard = game == rules::Game::default();
        let corners = self.handicap.map(|it| within("handicap", it, 1..=4)).transpose()?;
        match corners.and_then(|corners| Handicap::try_from(corners).ok()) {
            handicap if is_standard => Ok(Start::Standard(handicap.unwrap_or_default())),
            Some(_) => {
                Err(Failure::bad_value("handicap", "it cannot be given with moves or a board"))
            }
            None => Ok(Start::From(game)),
        }
    }
}

/// Start a game
///
/// If it is the computer's turn, it has already moved. A game from `moves` or a `board` does not count in your results.
#[utoipa::path(post, path = "/games", security(("token" = [])), request_body = GameRequest, responses((status = CREATED, description = "The game", body = Game)))]
pub async fn create_game(call: Call, Body(request): Body<GameRequest>) -> Created<Game> {
    let new = NewGame {
        rival: match request.level {
            Opposition::Computer(level) => Rival::Computer(level),
            Opposition::Person(Two::Two) => Rival::Guest(None),
        },
        seat: request.color.unwrap_or_default(),
        start: request.start()?,
        clock: request.clock.map(ClockRequest::control).transpose()?,
        drawn_from: None,
    };
    let game = call.service.games.start_aside(call.actor(), new).await?;
    Ok((StatusCode::CREATED, Json(game.into())))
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
pub async fn list_games(call: Call, Query(query): Query<PageQuery>) -> Answer<GamePage> {
    let limit = within("limit", query.limit.unwrap_or(50), 1..=200)?;
    let (history, all) = (&call.service.history, Search::default());
    let page = history.page(call.player, Listing::All, &all, query.before, limit).await?;
    Ok(Json(GamePage {
        games: page.games.into_iter().map(Game::from).collect(),
        next: page.older.map(|id| id.to_string()),
    }))
}

/// Get a game
///
/// If your time has run out, it is shown as lost. Your next move or resignation records that.
#[utoipa::path(get, path = "/games/{id}", security(("token" = [])), params(("id" = String, Path)), responses((status = OK, description = "The game", body = Game)))]
pub async fn get_game(call: Call, Id(id): Id<GameId>) -> Answer<Game> {
    let mut game = call.service.history.game(call.player, id).await?;
    game.table.call_time(call.arrived);
    Ok(Json(game.into()))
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

async fn act(call: &Call, seen: Seen, action: Action) -> Answer<Game> {
    Ok(Json(call.service.games.act(call.actor(), seen, None, action).await?.into()))
}

/// Play a move
#[utoipa::path(post, path = "/games/{id}/moves", security(("token" = [])), params(("id" = String, Path)), request_body = PlayRequest, responses((status = OK, description = "The game after the computer's replies", body = Game)))]
pub async fn play(
    call: Call,
    Id(game): Id<GameId>,
    Body(request): Body<PlayRequest>,
) -> Answer<Game> {
    act(&call, Seen { game, revision: request.revision }, Action::Move(request.square)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
pub struct Revision {
    /// If given, and the game has changed since, the answer is 409.
    revision: Option<i64>,
}

/// Take back your last choice
///
/// That is your last move with the replies to it, or your resignation. With neither, the answer is 409.
#[utoipa::path(post, path = "/games/{id}/undo", security(("token" = [])), params(("id" = String, Path)), request_body = Revision, responses((status = OK, description = "The game", body = Game)))]
pub async fn undo(
    call: Call,
    Id(game): Id<GameId>,
    Body(Revision { revision }): Body<Revision>,
) -> Answer<Game> {
    act(&call, Seen { game, revision }, Action::Undo).await
}

/// Resign
#[utoipa::path(post, path = "/games/{id}/resign", security(("token" = [])), params(("id" = String, Path)), request_body = Revision, responses((status = OK, description = "The game", body = Game)))]
pub async fn resign(
    call: Call,
    Id(game): Id<GameId>,
    Body(Revision { revision }): Body<Revision>,
) -> Answer<Game> {
    act(&call, Seen { game, revision }, Action::Resign).await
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
    call: Call,
    Id(id): Id<GameId>,
    Query(FormatQuery { format }): Query<FormatQuery>,
) -> Result<Response, ApiError> {
    let game = call.service.history.game(call.player, id).await?;
    Ok(download(id, format, format.write(&game.record())))
}

/// Review a finished game
///
/// One that is still being played answers 409.
#[utoipa::path(get, path = "/games/{id}/review", security(("token" = [])), params(("id" = String, Path)), responses((status = OK, description = "The verdicts", body = Review)))]
pub async fn review_game(
    call: Call,
    Id(id): Id<GameId>,
    Words(catalogue): Words,
) -> Answer<Review> {
    let review =
        call.service.reviews.of(&call.service.history.game(call.player, id).await?).await?;
    Ok(Json(Review::of(&review, catalogue)))
}

/// Delete a game
///
/// Its review and puzzles go with it. Another player who was seated at it keeps their copy.
#[utoipa::path(delete, path = "/games/{id}", security(("token" = [])), params(("id" = String, Path)), responses((status = NO_CONTENT, description = "The game is deleted")))]
pub async fn delete_game(call: Call, Id(id): Id<GameId>) -> Result<StatusCode, ApiError> {
    let was_there = call.service.history.delete(call.player, vec![id]).await? > 0;
    was_there.then_some(StatusCode::NO_CONTENT).ok_or(Error::NotFound.into())
}
