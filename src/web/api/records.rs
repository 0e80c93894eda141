//! Reading a game record into JSON, or into a player's games.

use std::sync::Arc;

use axum::{
    Extension, Json,
    body::Body,
    extract::State,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    answers::Position,
    error::{Answer, ApiError},
    extract::{Call, Query, RecordBody, Words},
};
use crate::{
    notation::{MAX_GAMES, Record},
    play::Name,
    rules::Color,
    service::{Error, Strictness},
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
    /// The side that lost on time, likewise.
    #[schema(required)]
    out_of_time: Option<Color>,
    /// How many opening moves nobody chose, as in XOT.
    given: usize,
    position: Position,
}

impl From<Record> for RecordedGame {
    fn from(
        Record { game, black, white, event, date, resigned, out_of_time, given }: Record,
    ) -> Self {
        Self {
            start: Position::before(&game),
            moves: game.transcript(),
            black,
            white,
            event,
            date: date.map(|date| date.to_string()),
            resigned,
            out_of_time,
            given,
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
    Words(catalogue): Words,
    RecordBody(bytes): RecordBody,
) -> Result<Response, ApiError> {
    let list =
        app.service.records.read(vec![bytes], catalogue.language, Strictness::RefuseAll).await?;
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

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    /// Your name in these games. Those in which it plays become your own.
    #[serde(rename = "as")]
    #[param(value_type = Option<String>)]
    own_name: Option<Name>,
}

#[derive(Serialize, ToSchema)]
pub struct ImportCounts {
    imported: usize,
    /// Games that you already had, that came twice, or that could not be read.
    skipped: usize,
    /// Games that have become your own, whether they were imported now or before.
    claimed: usize,
    /// Why each of the first 100 unreadable games is so.
    errors: Vec<String>,
    /// The record had comments or variations, which only a study keeps.
    annotations_dropped: bool,
}

/// Import games
///
/// The body is a record, as for `/records`. A game that cannot be read is skipped, unless none can be.
#[utoipa::path(
    post,
    path = "/games/import",
    security(("token" = [])),
    params(ImportQuery),
    request_body(content = String, content_type = "text/plain", example = "f5d6c3d3c4"),
    responses((status = OK, description = "What became of the games", body = ImportCounts))
)]
pub async fn import(
    call: Call,
    Query(ImportQuery { own_name }): Query<ImportQuery>,
    Words(catalogue): Words,
    RecordBody(bytes): RecordBody,
) -> Answer<ImportCounts> {
    let strictness = Strictness::KeepTheRest(MAX_GAMES);
    let list =
        Arc::new(call.service.records.read(vec![bytes], catalogue.language, strictness).await?);
    let (all, own_names) = ((0..list.len()).collect(), own_name.into_iter().collect());
    let imported =
        call.service.imports.import(call.actor(), Arc::clone(&list), all, own_names).await?;
    imported.failure.map_or(Ok(()), Err)?;
    Ok(Json(ImportCounts {
        imported: imported.added,
        skipped: imported.known + imported.repeated + list.left_out_count(),
        claimed: imported.claimed,
        annotations_dropped: list.has_annotations(),
        errors: list.left_out().iter().map(|it| it.error.to_string()).collect(),
    }))
}
