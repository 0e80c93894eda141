//! RatedAttempt puzzles.

use axum::{
    Json,
    extract::{Path, rejection::PathRejection},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::UtoipaMethodRouter, routes};

use super::{
    answers::{Position, Reason},
    error::Answer,
    extract::{Body, Call, Query, Words},
};
use crate::{
    coach::{Concept, Hint},
    practice::{self, Status, bank::BankId},
    rules::Square,
    service::{Error, bank_puzzle},
    web::{app::App, words::Catalogue},
};

pub fn calls() -> Vec<UtoipaMethodRouter<App>> {
    vec![routes!(next_puzzle), routes!(answer_puzzle)]
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wanted {
    /// Only puzzles on this idea.
    #[param(inline)]
    theme: Option<Concept>,
}

#[derive(Serialize, ToSchema)]
struct Puzzle {
    id: String,
    /// You are the side to move. If you have begun the puzzle, this is as far as you have got.
    position: Position,
    themes: Vec<Concept>,
    /// A player with this rating solves it half of the time.
    rating: u16,
}

/// Get your next puzzle
///
/// It suits your rating, and stays the same until you finish a puzzle.
#[utoipa::path(get, path = "/puzzles/next", security(("token" = [])), params(Wanted), responses((status = OK, description = "The puzzle", body = Puzzle)))]
async fn next_puzzle(call: Call, Query(Wanted { theme }): Query<Wanted>) -> Answer<Puzzle> {
    let progress = call.service.puzzles.progress(Some(call.player)).await?;
    let entry = progress.next(theme, call.arrived.into()).ok_or(Error::NoPuzzleLeft)?;
    Ok(Json(Puzzle {
        id: entry.id.to_string(),
        position: Position::after(&call.service.puzzles.so_far(call.player, entry).await?),
        themes: entry.themes.clone(),
        rating: entry.rating,
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"move": "f5"})))]
struct PuzzleMove {
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    square: Square,
}

#[derive(Serialize, ToSchema)]
struct Marked {
    right: bool,
    /// The puzzle is solved, or the move was wrong.
    done: bool,
    /// After the move and any replies. The reply to a wrong move is its refutation.
    position: Position,
    /// Why the move was right or wrong. Null for a wrong move that no idea explains.
    #[schema(required)]
    reason: Option<Reason>,
    /// It changes once for each puzzle, when that is done.
    player_rating: i32,
}

fn reason(answer: &practice::Answer, catalogue: &'static Catalogue) -> Option<Reason> {
    if answer.is_right {
        Hint::for_move(answer.position, &answer.assessment, answer.ply.square)
            .map(|hint| Reason::of_hint(hint, catalogue))
    } else {
        answer.reason().map(|reason| Reason::of(reason, catalogue))
    }
}

/// Answer a puzzle
///
/// A wrong move ends the attempt, and there is one attempt at each puzzle. An illegal move is
/// refused, and costs nothing.
#[utoipa::path(post, path = "/puzzles/{id}/moves", security(("token" = [])), params(("id" = String, Path, description = "From `/puzzles/next`")), request_body = PuzzleMove, responses((status = OK, description = "How the move was marked", body = Marked)))]
async fn answer_puzzle(
    call: Call,
    id: Result<Path<BankId>, PathRejection>,
    Words(catalogue): Words,
    Body(PuzzleMove { square }): Body<PuzzleMove>,
) -> Answer<Marked> {
    let entry = bank_puzzle(id.map_err(|_| Error::NoSuchPuzzle)?.0)?;
    let attempt = call.service.puzzles.answer_next(call.actor(), entry, square).await?;
    let progress = call.service.puzzles.progress(Some(call.player)).await?;
    Ok(Json(Marked {
        right: attempt.status() != Status::Missed,
        done: attempt.status() != Status::Open,
        position: Position::after(attempt.game()),
        reason: attempt.last_answer().and_then(|answer| reason(answer, catalogue)),
        player_rating: progress.history.rating().rounded(),
    }))
}
