//! The JSON API, and the OpenAPI document that is generated from its handlers.

mod answers;
mod coaching;
mod collections;
mod error;
mod extract;
mod games;
mod insights;
mod levels;
mod picture;
mod players;
mod puzzles;
mod records;
mod request;
mod stateless;
mod studies;

use std::sync::Arc;

use axum::{
    Json, Router,
    http::{HeaderValue, Method, header},
    routing::{any, get},
};
use serde_json::{Value, json};
use tower_http::cors::CorsLayer;
use utoipa::OpenApi;
use utoipa_axum::{
    router::{OpenApiRouter, UtoipaMethodRouter},
    routes,
};

use self::error::{ApiError, Problem};
use super::{app::App, failure::Failure, guards::guarded, site::Site};

const PREFIX: &str = "/api/v1";

#[derive(OpenApi)]
#[openapi(
    info(title = "Reversi", description = "Moves, analysis and stored games of Reversi."),
    components(schemas(Problem, games::Two))
)]
struct Api;

/// Everything under `/api/`, and the document that describes it.
pub fn routes(app: &App) -> anyhow::Result<(Router<App>, Arc<Value>)> {
    let site = &app.site;
    // In an order in which their examples can be run.
    let calls = [
        routes!(stateless::position),
        routes!(stateless::choose_move),
        routes!(stateless::analysis),
        routes!(coaching::hint),
        routes!(coaching::review),
        routes!(records::records),
        routes!(picture::picture),
        routes!(players::create_player),
        routes!(players::change_player),
        routes!(players::get_player),
        routes!(games::create_game),
        routes!(games::list_games),
        routes!(games::get_game),
        routes!(games::play),
        routes!(games::undo),
        routes!(games::resign),
        routes!(games::review_game),
        routes!(games::record),
        routes!(players::stats),
        routes!(games::delete_game),
    ];
    let version_one = calls
        .into_iter()
        .chain(levels::calls())
        .chain(puzzles::calls())
        .chain([routes!(records::import), routes!(insights::insights)])
        .chain(collections::calls())
        .chain(studies::calls())
        .enumerate()
        .map(numbered)
        .fold(OpenApiRouter::new(), OpenApiRouter::routes);
    let (router, generated) =
        OpenApiRouter::with_openapi(Api::openapi()).nest(PREFIX, version_one).split_for_parts();
    let document = Arc::new(with_common_parts(json!(generated), site));
    let json = Json(Arc::clone(&document));
    let router = router
        .route(&format!("{PREFIX}/openapi.json"), get(async || json))
        .route("/api/{*unknown}", any(async || ApiError::from(Failure::NoSuchRoute)));
    let public = site.public_origin();
    let router = guarded::<ApiError>(router, app, public.iter().chain(site.allowed_origins()))?;
    Ok((router.layer(cors(site)?), document))
}

/// A document's paths have no order of their own, so each call carries its place as `x-order`.
fn numbered((place, mut call): (usize, UtoipaMethodRouter<App>)) -> UtoipaMethodRouter<App> {
    for path in call.1.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.post, &mut path.patch, &mut path.delete].into_iter().flatten()
        {
            operation.extensions = Some([("x-order", place)].into_iter().collect());
        }
    }
    call
}

pub async fn wrong_method() -> ApiError {
    Failure::WrongMethod.into()
}

/// Adds what all handlers share, so that each need declare only its own answers.
fn with_common_parts(mut document: Value, site: &Site) -> Value {
    document["servers"] = json!([{"url": if site.root().is_empty() { "/" } else { site.root() }}]);
    document["components"]["securitySchemes"] =
        json!({"token": {"type": "http", "scheme": "bearer"}});
    if let Some(info) = document["info"].as_object_mut() {
        info.remove("license");
    }
    let problem = |description| {
        let schema = json!({"schema": {"$ref": "#/components/schemas/Problem"}});
        json!({"description": description, "content": {"application/problem+json": schema}})
    };
    let paths = document["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut());
    for operation in paths.filter_map(Value::as_object_mut).flat_map(|methods| methods.values_mut())
    {
        operation["responses"]["4XX"] = problem("The request is refused. `code` says why.");
        operation["responses"]["503"] = problem("Try again after `Retry-After` seconds.");
    }
    document
}

fn cors(site: &Site) -> anyhow::Result<CorsLayer> {
    let origins: Result<Vec<HeaderValue>, _> =
        site.allowed_origins().iter().map(|it| it.parse()).collect();
    Ok(CorsLayer::new()
        .allow_origin(origins?)
        .allow_methods([Method::GET, Method::POST, Method::PATCH, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER]))
}
