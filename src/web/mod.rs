//! HTTP: `pages` for people and `api` for programs. Both call `service`.

mod api;
mod app;
mod body;
mod budget;
mod client;
mod connections;
mod failure;
mod guards;
mod pages;
mod position;
mod prefix;
mod records;
mod server;
mod site;
pub mod words;

use std::sync::Arc;

use axum::{Router, extract::DefaultBodyLimit, middleware::from_fn};
pub use server::serve;
pub use site::{PublicUrl, Site, parse_origin, parse_range};
use tower_http::{compression::CompressionLayer, normalize_path::NormalizePath};

use self::app::App;
use crate::service::Service;

pub fn router(service: Service, site: Site) -> anyhow::Result<Router> {
    let app = App { service: Arc::new(service), site: Arc::new(site), budget: Arc::default() };
    let (api, document) = api::routes(&app)?;
    let routes = pages::routes(&app)?
        .merge(api)
        .merge(pages::reference(&app, document, api::wrong_method))
        .with_state(app.clone());
    let routes = prefix::under(app.site.root(), routes);
    // The outer router has no routes of its own, so these layers come before all routing.
    Ok(Router::new()
        .fallback_service(NormalizePath::trim_trailing_slash(routes))
        .layer(DefaultBodyLimit::disable())
        .layer(from_fn(guards::finish_response))
        .layer(CompressionLayer::new()))
}
