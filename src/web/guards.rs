//! What every request passes through: limits on the way in, and safe headers on the way out.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    body::{Body, HttpBody},
    extract::{Request, State},
    http::{HeaderName, HeaderValue, header},
    middleware::Next,
    response::Response,
};
use http_body_util::BodyExt;
use tokio::time::timeout;
use tower_http::csrf::CsrfLayer;

use super::{Failure, Site, pages::Frame};
use crate::notation;

struct BodyLimit {
    bytes: usize,
    name: &'static str,
    time: Duration,
}

const ORDINARY: BodyLimit =
    BodyLimit { bytes: 8 << 10, name: "8 KiB", time: Duration::from_secs(10) };
/// The spare room is for a form's own wrapping. The reader holds the record to its exact limit.
const RECORD: BodyLimit = BodyLimit {
    bytes: notation::MAX_BYTES + ORDINARY.bytes,
    name: "16 MiB",
    time: Duration::from_secs(60),
};

const SAFE_HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    // With `no-referrer`, browsers send `Origin: null`, and our own forms would be refused.
    (header::REFERRER_POLICY, "same-origin"),
    // Spelled any other way, lynx and the Back button show an old board.
    (header::CACHE_CONTROL, "no-store, no-cache"),
];

pub fn same_origin_only<'a>(
    mut trusted: impl Iterator<Item = &'a String>,
) -> anyhow::Result<CsrfLayer> {
    Ok(trusted.try_fold(CsrfLayer::new(), CsrfLayer::add_trusted_origin)?)
}

/// Reads the whole body within a size and a time, before any handler holds anything for it.
pub async fn bounded_body(request: Request, next: Next) -> Result<Response, Failure> {
    if request.body().is_end_stream() {
        return Ok(next.run(request).await);
    }
    let takes_record = matches!(request.uri().path(), "/import" | "/api/v1/records");
    let limit = if takes_record { RECORD } else { ORDINARY };
    let (parts, body) = request.into_parts();
    let bytes =
        timeout(limit.time, collect(body, &limit)).await.map_err(|_| Failure::TooSlow)??;
    Ok(next.run(Request::from_parts(parts, Body::from(bytes))).await)
}

async fn collect(mut body: Body, limit: &BodyLimit) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    while body.size_hint().lower().saturating_add(bytes.len() as u64) <= limit.bytes as u64 {
        let Some(frame) = body.frame().await else { return Ok(bytes) };
        let frame = frame.map_err(|_| Failure::Malformed("the body was cut short".into()))?;
        bytes.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
    }
    // A browser whose upload is cut off shows a network error in place of our answer.
    tokio::spawn(timeout(
        ORDINARY.time,
        async move { while let Some(Ok(_)) = body.frame().await {} },
    ));
    Err(Failure::TooLarge(limit.name))
}

/// Gives an error its body, adds the headers that every answer carries, and logs the request.
pub async fn finish_response(
    State(site): State<Arc<Site>>,
    request: Request,
    next: Next,
) -> Response {
    let (method, uri, started) = (request.method().clone(), request.uri().clone(), Instant::now());
    let mut response = next.run(request).await;

    if let Some(failure) = Failure::behind(&response) {
        let is_api = uri
            .path()
            .strip_prefix(site.root())
            .is_some_and(|path| path.starts_with("/api/") || (path == "/api" && !method.is_safe()));
        let mut headers = std::mem::take(response.headers_mut());
        response = if is_api { failure.as_problem() } else { failure.as_page(Frame::plain(site)) };
        headers.remove(header::CONTENT_TYPE);
        headers.remove(header::CONTENT_LENGTH);
        response.headers_mut().extend(headers);
    }
    for (name, value) in SAFE_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // The path alone: a query can hold a link code.
    tracing::debug!(%method, path = uri.path(), status = response.status().as_u16(), elapsed = ?started.elapsed());
    response
}
