//! The pages. Every one works with plain links and form posts; a post answers with a redirect.
//!
//! `routes` names every address, `parts` holds what several pages show, and `request` takes a request
//! to its handler. Each other folder is an area of the site, with templates and styles of its name.

mod analysis;
mod error;
mod games;
mod learn;
mod new_game;
mod parts;
mod play;
mod players;
mod practice;
mod prelude;
mod reference;
mod request;
mod routes;
mod settings;
mod stats;
mod study;

use std::sync::Arc;

use axum::{
    Extension, Router, extract::State, handler::Handler, http::StatusCode,
    middleware::from_fn_with_state, routing::get,
};
use axum_extra::routing::{RouterExt, TypedPath};
use serde_json::Value;

use self::{
    error::PageError,
    parts::assets,
    request::{error_page, session},
};
use super::{app::App, failure::Failure, guards::guarded};

pub fn routes(app: &App) -> anyhow::Result<Router<App>> {
    let pages = Router::new()
        .merge(play::routes())
        .merge(new_game::routes())
        .merge(games::routes())
        .merge(stats::routes())
        .merge(settings::routes())
        .merge(players::routes())
        .merge(analysis::routes())
        .merge(study::routes())
        .merge(learn::routes())
        .merge(practice::routes())
        .route_layer(from_fn_with_state(app.clone(), session::keep))
        .typed_get(assets::serve)
        .typed_get(async |_: routes::Health| "ok\n")
        .typed_get(ready);
    let pages = guarded::<PageError>(pages, app, app.site.public_origin().iter())?;
    Ok(with_error_pages(pages, app).merge(nothing_here(app)))
}

/// Answers every address that has no route.
fn nothing_here(app: &App) -> Router<App> {
    with_error_pages(Router::new().fallback(async || PageError::from(Failure::NoSuchRoute)), app)
}

/// The API's `document`, as a page. Any method but GET is a program's, and goes to `otherwise`.
pub fn reference<T: 'static>(
    app: &App,
    document: Arc<Value>,
    otherwise: impl Handler<T, App>,
) -> Router<App> {
    let page = get(reference::show).layer(Extension(document)).fallback(otherwise);
    with_error_pages(Router::new().route(routes::Reference::PATH, page), app)
}

fn with_error_pages(routes: Router<App>, app: &App) -> Router<App> {
    routes.layer(from_fn_with_state(app.clone(), error_page::render))
}

/// Its reader is a host or a monitor, so it says the cause in plain text.
async fn ready(_: routes::Ready, State(app): State<App>) -> (StatusCode, String) {
    match app.service.ready().await {
        Ok(()) => (StatusCode::OK, "ok\n".into()),
        Err(cause) => (StatusCode::SERVICE_UNAVAILABLE, format!("{cause}\n")),
    }
}
