//! Reading a game record into JSON. It needs no token and stores nothing.

use std::sync::Arc;

use axum::{
    Extension, Json,
    body::Body,
    extract::State,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use utoipa::ToSchema;

use super::{answers::Position, error::ApiError, extract::RecordBody};
use crate::{
    notation::Record,
    rules::Color,
    service::Error,
    web::{app::App, body::BodyError, budget::Reservation},
};

/// An answer with more games than this is streamed.
const MOST_ANSWERED_WHOLE: usize = 50;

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

impl From<Record> for RecordedGame {
    fn from(Record { game, black, white, event, date, resigned, .. }: Record) -> Self {
        Self {
            start: Position::before(&game),
            moves: game.transcript(),
            black,
            white,
            event,
            date: date.map(|date| date.to_string()),
            resigned,
            position: Position::after(&game),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct RecordedGames {
    games: Vec<RecordedGame>,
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
    Extension(reservation): Extension<Arc<Reservation>>,
    RecordBody(bytes): RecordBody,
) -> Result<Response, ApiError> {
    let list = app.service.records.read(vec![bytes]).await?;
    if list.len() <= MOST_ANSWERED_WHOLE {
        let games = (0..list.len()).map(|index| list.get(index).into()).collect();
        return Ok(Json(RecordedGames { games }).into_response());
    }
    // The list stays in memory for as long as the client takes to read the answer.
    reservation.grow_to(list.bytes()).map_err(BodyError::from)?;
    let games = app.service.records.write_each(list, |index, record| {
        let json = serde_json::to_string(&RecordedGame::from(record)).map_err(Error::internal)?;
        Ok(if index == 0 { r#"{"games":["# } else { "," }.to_owned() + &json)
    });
    let json = Body::from_stream(games.chain(stream::iter([Ok("]}".to_owned())])));
    Ok(([(CONTENT_TYPE, "application/json")], json).into_response())
}
