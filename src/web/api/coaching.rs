//! The coach, for programs. It needs no token and stores nothing.

use axum::{Json, extract::State};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    answers::{Discs, Reason, Review},
    error::ApiError,
    extract::{Body, Words, within},
    request::{PositionRequest, request},
};
use crate::{rules::Square, web::app::App};

#[derive(Serialize, ToSchema)]
pub struct AssessedMove {
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    square: Square,
    /// The final lead of the side to move, with empty squares going to the winner.
    score: Discs,
    /// Whether the score is proven.
    exact: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Hint {
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    square: Square,
    reason: Reason,
    /// Every legal move, best first, with the scores that `/review` also gives.
    moves: Vec<AssessedMove>,
}

/// Ask the coach for a hint
///
/// A finished game has none, and answers 409.
#[utoipa::path(post, path = "/hint", request_body = PositionRequest, responses((status = OK, description = "The hint", body = Hint)))]
pub async fn hint(
    State(app): State<App>,
    Words(catalogue): Words,
    Body(request): Body<PositionRequest>,
) -> Result<Json<Hint>, ApiError> {
    let (hint, assessment) = app.service.coach.hint(request.game()?.position()).await?;
    let mut moves = assessment.moves().to_vec();
    // Among equals, the hint may prefer the move that sets a trap.
    moves.sort_by_key(|it| it.square != hint.square);
    let moves = moves.iter().map(|it| AssessedMove {
        square: it.square,
        score: Discs::of(it.score),
        exact: it.score.is_exact(),
    });
    Ok(Json(Hint {
        square: hint.square,
        reason: Reason::of_hint(hint, catalogue),
        moves: moves.collect(),
    }))
}

request! {
    #[derive(ToSchema)]
    #[schema(examples(json!({"moves": "f5d6c3"})))]
    struct ReviewRequest {
        /// How many of the first moves nobody chose. They are not graded. 0 by default.
        given: Option<usize>,
    }
}

/// Judge every move of a game
#[utoipa::path(post, path = "/review", request_body = ReviewRequest, responses((status = OK, description = "The verdicts", body = Review)))]
pub async fn review(
    State(app): State<App>,
    Words(catalogue): Words,
    Body(request): Body<ReviewRequest>,
) -> Result<Json<Review>, ApiError> {
    let game = request.game()?;
    let given = within("given", request.given.unwrap_or(0), 0..=game.len())?;
    Ok(Json(Review::of(&app.service.coach.review(&game, given).await?, catalogue)))
}
