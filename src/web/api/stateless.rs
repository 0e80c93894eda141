//! Calls that need no token and store nothing.

use std::time::Duration;

use axum::{Json, extract::State};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    answers::{Discs, Ply, Position},
    error::ApiError,
    extract::{Body, within},
    request::{PositionRequest, request},
};
use crate::{
    opponent::{Level, Opponent},
    rules::Square,
    web::{app::App, failure::Failure},
};

fn thinking_time(time_ms: Option<u64>) -> Result<Duration, Failure> {
    within("time_ms", time_ms.unwrap_or(1000), 1..=10_000).map(Duration::from_millis)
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
        let cause = "adaptive follows a player's results, so it needs a stored game";
        return Err(Failure::bad_value("level", cause).into());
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
    let (position, time) = (request.game()?.position(), thinking_time(request.time_ms)?);
    let analysis = app.service.searches.analyse(position, time).await?;
    let moves = analysis.moves.iter().map(|it| AnalysedMove {
        square: it.square,
        score: Discs::of(it.score),
        exact: it.score.is_exact(),
        line: it.line.iter().map(Square::to_string).collect(),
    });
    Ok(Json(Analysis { depth: analysis.depth, nodes: analysis.nodes, moves: moves.collect() }))
}
