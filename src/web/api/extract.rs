//! Requests into domain types, with errors that name the field at fault.

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{header::AUTHORIZATION, request::Parts},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{
    play::{GameId, PlayerId},
    service::Error,
    web::{App, Failure},
};

/// A JSON object, whatever the content type says. No body at all counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &App) -> Result<Self, Failure> {
        let bytes = Bytes::from_request(request, app)
            .await
            .map_err(|it| Failure::Malformed(it.body_text()))?;
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
        let value: Value =
            if text.is_empty() { Ok(json!({})) } else { serde_json::from_slice(text) }
                .map_err(|error| Failure::Malformed(format!("the body is not JSON: {error}")))?;
        if !value.is_object() {
            return Err(Failure::Malformed("the body must be a JSON object".into()));
        }
        serde_path_to_error::deserialize(value)
            .map(Self)
            .map_err(|error| Failure::BadValue(error.to_string()))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<App> for Query<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Failure> {
        let pairs = url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let query = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs));
        query.map(Self).map_err(|error| Failure::BadValue(error.to_string()))
    }
}

/// The player whose bearer token came with the request.
pub struct Bearer(pub PlayerId);

impl FromRequestParts<App> for Bearer {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let credentials =
            parts.headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
        let (_, token) = credentials
            .filter(|it| it.0.eq_ignore_ascii_case("bearer"))
            .ok_or(Failure::Unauthorized)?;
        app.service.player_with_token(token.trim()).await?.map(Self).ok_or(Failure::Unauthorized)
    }
}

/// Ids are opaque to callers, so one that cannot be read is simply not found.
pub struct GamePath(pub GameId);

impl FromRequestParts<App> for GamePath {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let Path(id) = Path::from_request_parts(parts, app).await.map_err(|_| Error::NotFound)?;
        Ok(Self(id))
    }
}
