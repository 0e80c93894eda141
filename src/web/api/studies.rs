//! A player's studies.

use axum::{Json, http::StatusCode, response::Response};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::UtoipaMethodRouter, routes};

use super::{
    error::{Answer, ApiError, Created},
    extract::{Call, Id, RecordBody, Words},
};
use crate::{
    notation::{Format, write_annotated},
    play::StudyId,
    rules::Color,
    service::Error,
    web::{app::App, records::download},
};

pub fn calls() -> [UtoipaMethodRouter<App>; 4] {
    [routes!(add_study), routes!(list_studies), routes!(study_record), routes!(delete_study)]
}

#[derive(Serialize, ToSchema)]
pub struct AddedStudy {
    #[schema(examples("1"))]
    id: String,
    /// A PGN that names several studies adds them all, and `id` is the first.
    ids: Vec<String>,
}

/// Add a study
///
/// The body is a record. PGN and SGF keep their variations and comments, and several games become one tree.
#[utoipa::path(
    post,
    path = "/studies",
    security(("token" = [])),
    request_body(content = String, content_type = "text/plain", example = "[Event \"Tiger\"] 1. f5 d6 (1... f6 {Diagonal}) 2. c3 *"),
    responses((status = CREATED, description = "The study's id", body = AddedStudy))
)]
async fn add_study(
    call: Call,
    Words(catalogue): Words,
    RecordBody(bytes): RecordBody,
) -> Created<AddedStudy> {
    let studies = &call.service.studies;
    let ids = studies.add_all(call.actor(), studies.read(bytes, catalogue.language).await?).await?;
    let ids: Vec<_> = ids.iter().map(StudyId::to_string).collect();
    Ok((
        StatusCode::CREATED,
        Json(AddedStudy { id: ids.first().cloned().unwrap_or_default(), ids }),
    ))
}

#[derive(Serialize, ToSchema)]
pub struct Study {
    id: String,
    title: String,
    /// In all its lines together.
    moves: u32,
    /// The side whose lines it holds. Null unless it is a repertoire.
    #[schema(required)]
    repertoire: Option<Color>,
    #[schema(format = DateTime)]
    updated_at: String,
}

#[derive(Serialize, ToSchema)]
pub struct Studies {
    studies: Vec<Study>,
}

/// List your studies, the last changed first
#[utoipa::path(get, path = "/studies", security(("token" = [])), responses((status = OK, description = "The studies", body = Studies)))]
async fn list_studies(call: Call) -> Answer<Studies> {
    let studies = call.service.studies.list(Some(call.player)).await?.into_iter().map(|it| Study {
        id: it.id.to_string(),
        title: it.title.unwrap_or_default(),
        moves: it.moves,
        repertoire: it.repertoire,
        updated_at: it.updated_at.instant().to_string(),
    });
    Ok(Json(Studies { studies: studies.collect() }))
}

/// Download a study as PGN, with every variation and note
#[utoipa::path(get, path = "/studies/{id}/record", security(("token" = [])), params(("id" = String, Path)), responses((status = OK, description = "The record", body = String, content_type = "text/plain")))]
async fn study_record(call: Call, Id(id): Id<StudyId>) -> Result<Response, ApiError> {
    let saved = call.service.studies.get(call.player, id).await?;
    Ok(download(format!("study-{id}"), Format::Pgn, write_annotated(&saved.study.content)))
}

/// Delete a study
#[utoipa::path(delete, path = "/studies/{id}", security(("token" = [])), params(("id" = String, Path)), responses((status = NO_CONTENT, description = "The study is deleted")))]
async fn delete_study(call: Call, Id(id): Id<StudyId>) -> Result<StatusCode, ApiError> {
    let was_there = call.service.studies.delete(call.player, id).await?;
    was_there.then_some(StatusCode::NO_CONTENT).ok_or(Error::NotFound.into())
}
