//! What every request passes through, whichever route it is for.

use std::{sync::Arc, time::Instant};

use axum::{
    Extension, Router,
    extract::{Request, State},
    http::{HeaderName, HeaderValue, header},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
};
use tower_http::{catch_panic::CatchPanicLayer, csrf::CsrfLayer};

use super::{app::App, body::BodyError, budget::Reservation, client::Peer, failure::Failure};
use crate::service::Caller;

const SAFE_HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    // With `no-referrer`, browsers send `Origin: null`, and our own forms would be refused.
    (header::REFERRER_POLICY, "same-origin"),
    // Spelled any other way, lynx and the Back button show an old board.
    (header::CACHE_CONTROL, "no-store, no-cache"),
];

/// Refuses a wrong method, a post from an origin that is not `trusted` and an answer that the budget
/// has no room for, and survives a panic. Each is answered as the error `E`.
pub fn guarded<'a, E: From<Failure> + IntoResponse + 'static>(
    routes: Router<App>,
    app: &App,
    mut trusted: impl Iterator<Item = &'a String>,
) -> anyhow::Result<Router<App>> {
    let same_origin = trusted.try_fold(CsrfLayer::new(), CsrfLayer::add_trusted_origin)?;
    let answer: fn(Failure) -> Response = |failure| E::from(failure).into_response();
    Ok(routes
        .method_not_allowed_fallback(move || async move { answer(Failure::WrongMethod) })
        .layer(from_fn_with_state(app.clone(), meter::<E>))
        .layer(same_origin.with_rejection_response(move |_| answer(Failure::CrossSite)))
        .layer(CatchPanicLayer::custom(move |_| answer(Failure::panicked()))))
}

/// Gives a request its `Client`, its `Caller` and its `Reservation`, which then covers the answer.
async fn meter<E: From<Failure>>(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Result<Response, E> {
    let client = peer.client(&app.site, request.headers());
    let reservation = Reservation::new(app.budget, client);
    request.extensions_mut().insert(client);
    request.extensions_mut().insert(Arc::clone(&reservation));
    let is_program = request.uri().path().starts_with("/api/");
    let caller = if is_program { Caller::Program(client) } else { Caller::Person(client) };
    let (parts, body) = caller.making(next.run(request)).await.into_parts();
    let body = reservation.cover(body).map_err(|_| Failure::from(BodyError::NoRoom))?;
    Ok(Response::from_parts(parts, body))
}

/// Adds the headers that every answer carries, and logs the request.
pub async fn finish_response(request: Request, next: Next) -> Response {
    let (method, uri, started) = (request.method().clone(), request.uri().clone(), Instant::now());
    let mut response = next.run(request).await;
    for (name, value) in SAFE_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // The path alone: a query can hold a link code.
    tracing::debug!(%method, path = uri.path(), status = response.status().as_u16(), elapsed = ?started.elapsed());
    response
}
