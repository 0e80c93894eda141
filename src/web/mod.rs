//! HTTP: `pages` for people and `api` for programs, as thin siblings over `service`.

mod api;
mod assets;
mod failure;
mod guards;
mod pages;
mod records;
mod server;
mod site;

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, State},
    middleware::{from_fn, from_fn_with_state},
    response::{IntoResponse, Redirect},
    routing::get,
};
pub use server::serve;
pub use site::{PublicUrl, Site, parse_origin};
use tower_http::{catch_panic::CatchPanicLayer, compression::CompressionLayer};

use self::failure::Failure;
use crate::service::{self, Service};

#[derive(Clone)]
struct App {
    service: Service,
    site: Arc<Site>,
}

pub fn router(service: Service, site: Site) -> anyhow::Result<Router> {
    let app = App { service, site: Arc::new(site) };
    let root = app.site.root().to_owned();
    let guarded = |routes: Router<App>, trusted: &[String]| {
        let csrf = guards::same_origin_only(app.site.public_origin().iter().chain(trusted))?;
        anyhow::Ok(routes.layer(from_fn(guards::bounded_body)).layer(csrf))
    };
    let panicked =
        |_| Failure::from(service::Error::internal("a request panicked")).into_response();

    let routes = Router::new()
        .merge(guarded(pages::routes(&app), &[])?)
        .merge(
            guarded(api::routes(&app.site), app.site.allowed_origins())?
                .layer(api::cors(&app.site)?),
        )
        .route("/static/{file}", get(assets::serve))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(ready))
        .fallback(async || Failure::NoSuchRoute)
        .with_state(app.clone());
    let routes = if root.is_empty() {
        routes
    } else {
        let home = Redirect::temporary(&format!("{root}/"));
        Router::new()
            .nest_service(&root, routes)
            .route("/", get(home))
            .fallback(async || Failure::NoSuchRoute)
    };
    // The outer router has no routes of its own, so these layers also see what routing refuses.
    Ok(Router::new()
        .fallback_service(routes)
        .layer(DefaultBodyLimit::disable())
        .layer(CatchPanicLayer::custom(panicked))
        .layer(from_fn_with_state(Arc::clone(&app.site), guards::finish_response))
        .layer(CompressionLayer::new()))
}

async fn ready(State(app): State<App>) -> Result<&'static str, Failure> {
    app.service.ready().await.map_err(|_| Failure::NotReady)?;
    Ok("ok\n")
}
