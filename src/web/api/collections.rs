//! Collections of games, and the explorer that counts them.

use std::sync::Arc;

use axum::{Json, http::StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::UtoipaMethodRouter, routes};

use super::{
    error::{Answer, ApiError, Created},
    extract::{Body, Call, Id, Query, RecordBody, Words},
    request::request,
};
use crate::{
    notation::{MAX_COLLECTION_GAMES, clean_name},
    play::{CollectionId, ExplorerFilter, Name, Source},
    rules::{Color, Square},
    service::{self, Error, Strictness},
    study::{MoveCount, Results},
    web::{app::App, failure::Failure},
};

pub fn calls() -> [UtoipaMethodRouter<App>; 4] {
    [
        routes!(add_collection),
        routes!(list_collections),
        routes!(explore),
        routes!(delete_collection),
    ]
}

#[derive(Serialize, ToSchema)]
pub struct Collection {
    #[schema(examples("1"))]
    id: String,
    name: String,
    games: u32,
}

impl From<service::Collection> for Collection {
    fn from(service::Collection { id, name, games, .. }: service::Collection) -> Self {
        Self { id: id.to_string(), name: name.to_string(), games }
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct NameQuery {
    #[param(example = "Club")]
    name: String,
}

/// Add a collection
///
/// The body is a record of at most 16 MiB and 200,000 games. A game that cannot be read is left out.
#[utoipa::path(
    post,
    path = "/collections",
    security(("token" = [])),
    params(NameQuery),
    request_body(content = String, content_type = "text/plain", example = "f5d6c3d3c4"),
    responses((status = CREATED, description = "The collection", body = Collection))
)]
async fn add_collection(
    call: Call,
    Query(NameQuery { name }): Query<NameQuery>,
    Words(catalogue): Words,
    RecordBody(bytes): RecordBody,
) -> Created<Collection> {
    let name =
        clean_name(&name).map(Name::recorded).ok_or(Failure::bad_value("name", "it is blank"))?;
    let strictness = Strictness::KeepTheRest(MAX_COLLECTION_GAMES);
    let list = call.service.records.read(vec![bytes], catalogue.language, strictness).await?;
    Ok((
        StatusCode::CREATED,
        Json(call.service.collections.add(call.player, name, Arc::new(list)).await?.into()),
    ))
}

#[derive(Serialize, ToSchema)]
pub struct Collections {
    collections: Vec<Collection>,
}

/// List your collections, oldest first
#[utoipa::path(get, path = "/collections", security(("token" = [])), responses((status = OK, description = "The collections", body = Collections)))]
async fn list_collections(call: Call) -> Answer<Collections> {
    let all = call.service.collections.list(Some(call.player)).await?;
    Ok(Json(Collections { collections: all.into_iter().map(Collection::from).collect() }))
}

/// Delete a collection
#[utoipa::path(delete, path = "/collections/{id}", security(("token" = [])), params(("id" = String, Path)), responses((status = NO_CONTENT, description = "The collection is deleted")))]
async fn delete_collection(call: Call, Id(id): Id<CollectionId>) -> Result<StatusCode, ApiError> {
    let was_there = call.service.collections.delete(call.player, id).await?;
    was_there.then_some(StatusCode::NO_CONTENT).ok_or(Error::NotFound.into())
}

request! {
    #[derive(ToSchema)]
    #[schema(examples(json!({"moves": "f5"})))]
    struct ExplorerRequest {
        /// A collection's id, or `own` for your own games. All your collections by default.
        collection: Option<String>,
        /// A player's name. If nobody has that very name, any with all its words counts.
        player: Option<String>,
        /// The colour that `player` had, or that you had in your own games.
        color: Option<Color>,
        /// The first year to count.
        since: Option<i16>,
        /// The last year to count.
        until: Option<i16>,
    }
}

#[derive(Serialize, ToSchema)]
pub struct ExploredMove {
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    square: Square,
    /// A game with no result counts only here.
    games: u32,
    /// The games that Black won.
    black: u32,
    draws: u32,
    white: u32,
}

#[derive(Serialize, ToSchema)]
pub struct Explored {
    /// All that reached the position, however the board was turned and in whatever order.
    games: u32,
    /// The most played first. Mirror images are one move.
    moves: Vec<ExploredMove>,
}

/// See what real games played
///
/// It knows the positions before move 41.
#[utoipa::path(post, path = "/explorer", security(("token" = [])), request_body = ExplorerRequest, responses((status = OK, description = "The moves", body = Explored)))]
async fn explore(call: Call, Body(request): Body<ExplorerRequest>) -> Answer<Explored> {
    let position = request.game()?.position();
    let ExplorerRequest { collection, player: by, color: side, since, until, .. } = request;
    let source = collection
        .map_or(Ok(Source::AllCollections), |id| id.parse())
        .map_err(|_| Error::NotFound)?;
    let filter = ExplorerFilter { source: Some(source), by, side, since, until };
    let counts = call.service.explorer.explore(call.player, position, &filter).await?.counts;
    let explored = |MoveCount { square, results: Results { games, black, draws, white } }| {
        ExploredMove { square, games, black, draws, white }
    };
    Ok(Json(Explored {
        games: counts.games,
        moves: counts.moves.into_iter().map(explored).collect(),
    }))
}
