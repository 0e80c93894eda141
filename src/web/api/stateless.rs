//! Calls that need no token and store nothing.

use std::{io, time::Duration};

use axum::{
    Json,
    extract::State,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    answers::{Discs, Ply, Position},
    error::ApiError,
    extract::{Body, RecordBody},
    request::{PositionRequest, request},
};
use crate::{
    notation::Record,
    opponent::{Level, Opponent},
    rules::{Color, Square},
    web::app::App,
};

fn thinking_time(time_ms: Option<u64>) -> Result<Duration, ApiError> {
    match time_ms.unwrap_or(1000) {
        time @ 1..=10_000 => Ok(Duration::from_millis(time)),
        time => Err(ApiError::BadValue(format!("time_ms: {time} is outside 1 to 10000"))),
    }
}

/// Describe a position
#[utoipa::path(post, path = "/position", request_body = PositionRequest, responses((status = OK, description = "The position", body = Position)))]
pub async fn position(Body(request): Body<PositionRequest>) -> Result<Json<Position>, ApiError> {
    Ok(Json(Position::after(&request.game()?)))
}

request! {
    #[derive(ToSchema)]
    #[schema(examples(json!({"moves": "f5", "level": "hard", "seed": 7})))]
    struct MoveRequest {
        /// Any level but `adaptive`.
        level: Level,
        /// Below Expert, the same position, level and seed give the same move.
        seed: Option<u64>,
        /// How long Expert thinks. 1000 by default.
        #[schema(minimum = 1, maximum = 10000)]
        time_ms: Option<u64>,
    }
}

/// A Ply, and the position after it.
#[derive(Serialize, ToSchema)]
pub struct MoveAnswer {
    #[serde(flatten)]
    ply: Ply,
    position: Position,
}

/// Ask the computer for a move
///
/// A finished game has none, and answers 409.
#[utoipa::path(post, path = "/move", request_body = MoveRequest, responses((status = OK, description = "The move", body = MoveAnswer)))]
pub async fn choose_move(
    State(app): State<App>,
    Body(request): Body<MoveRequest>,
) -> Result<Json<MoveAnswer>, ApiError> {
    if request.level == Level::Adaptive {
        return Err(ApiError::BadValue(
            "level: adaptive follows a player's results, so it needs a stored game".into(),
        ));
    }
    let mut game = request.game()?;
    let seed = request.seed.unwrap_or_else(|| fastrand::u64(..));
    let opponent =
        Opponent { time: thinking_time(request.time_ms)?, ..Opponent::new(request.level, seed) };
    let ply = game.play(app.service.searches.choose_move(game.position(), opponent).await?)?;
    Ok(Json(MoveAnswer { ply: Ply::from(&ply), position: Position::after(&game) }))
}

request! {
    #[derive(ToSchema)]
    #[schema(examples(json!({"moves": "f5d6c3", "time_ms": 100})))]
    struct AnalysisRequest {
        /// 1000 by default. The answer comes sooner if every score is exact.
        #[schema(minimum = 1, maximum = 10000)]
        time_ms: Option<u64>,
    }
}

#[derive(Serialize, ToSchema)]
pub struct AnalysedMove {
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    square: Square,
    /// The final lead of the side to move, with empty squares going to the winner.
    score: Discs,
    /// Whether the score is proven.
    exact: bool,
    /// The expected play as a transcript, starting with this move.
    line: String,
}

#[derive(Serialize, ToSchema)]
pub struct Analysis {
    depth: u8,
    nodes: u64,
    /// Every legal move, best first.
    moves: Vec<AnalysedMove>,
}

/// Score every legal move
#[utoipa::path(post, path = "/analysis", request_body = AnalysisRequest, responses((status = OK, description = "The scores", body = Analysis)))]
pub async fn analysis(
    State(app): State<App>,
    Body(request): Body<AnalysisRequest>,
) -> Result<Json<Analysis>, ApiError> {
    let analysis = app
        .service
        .searches
        .analyse(request.game()?.position(), thinking_time(request.time_ms)?)
        .await?;
    let moves = analysis.moves.iter().map(|it| AnalysedMove {
        square: it.square,
        score: Discs::of(it.score),
        exact: it.score.is_exact(),
        line: it.line.iter().map(Square::to_string).collect(),
    });
    Ok(Json(Analysis { depth: analysis.depth, nodes: analysis.nodes, moves: moves.collect() }))
}

#[derive(Serialize, ToSchema)]
pub struct RecordedGame {
    start: Position,
    moves: String,
    /// The players' names, if the record has them.
    #[schema(required)]
    black: Option<String>,
    #[schema(required)]
    white: Option<String>,
    /// The tournament or other occasion.
    #[schema(required)]
    event: Option<String>,
    /// As much as the record is sure of: `2024`, `2024-03` or `2024-03-09`.
    #[schema(required)]
    date: Option<String>,
    /// The side that resigned, in a game that was not played out.
    #[schema(required)]
    resigned: Option<Color>,
    position: Position,
}

#[derive(Serialize, ToSchema)]
pub struct RecordedGames {
    #[schema(value_type = Vec<RecordedGame>)]
    #[serde(serialize_with = "describe_each")]
    games: Vec<Record>,
}

/// Counts what is written to it.
struct Length(usize);

impl io::Write for Length {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl RecordedGames {
    /// Measured first: a buffer that grew by doubling could take 30 MB more than it needs.
    fn to_json(&self) -> serde_json::Result<Vec<u8>> {
        let mut length = Length(0);
        serde_json::to_writer(&mut length, self)?;
        let mut json = Vec::with_capacity(length.0);
        serde_json::to_writer(&mut json, self).map(|()| json)
    }
}

/// One at a time, because all the descriptions together would take more memory than the answer.
fn describe_each<S: serde::Serializer>(records: &[Record], to: S) -> Result<S::Ok, S::Error> {
    let describe = |Record { game, black, white, event, date, resigned, .. }| RecordedGame {
        start: Position::before(&game),
        moves: game.transcript(),
        black,
        white,
        event,
        date: date.map(|date| date.to_string()),
        resigned,
        position: Position::after(&game),
    };
    to.collect_seq(records.iter().cloned().map(describe))
}

/// Read a game record
///
/// The body is a transcript, a board, PGN, GGF, SGF, WTHOR, CSV or another known format, of at
/// most 16 MiB and 50,000 games.
#[utoipa::path(
    post,
    path = "/records",
    request_body(content = String, content_type = "text/plain", example = "1. F5 D6 2. C3"),
    responses((status = OK, description = "Every game in the record", body = RecordedGames))
)]
pub async fn records(
    State(app): State<App>,
    RecordBody(bytes): RecordBody,
) -> Result<Response, ApiError> {
    let answer = |games| RecordedGames { games }.to_json().map_err(crate::service::Error::internal);
    let json =
        app.service.records.read_records([bytes.into()].into()).await?.digest(answer).await??;
    Ok(([(CONTENT_TYPE, "application/json")], json).into_response())
}
