//! Requests into domain types, with errors that name the field at fault.

use std::{convert::Infallible, fmt::Display, ops::RangeInclusive, sync::Arc};

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{
        header::{ACCEPT_LANGUAGE, AUTHORIZATION},
        request::Parts,
    },
};
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::error::ApiError;
use crate::{
    play::PlayerId,
    service::{Actor, Error, Service},
    web::{
        app::App,
        body::BodyLimit,
        failure::Failure,
        words::{Catalogue, Language},
    },
};

/// A JSON object, whatever the content type says. No body at all counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &App) -> Result<Self, ApiError> {
        let (parts, body) = request.into_parts();
        let bytes = BodyLimit::Ordinary.read(&parts, body).await?;
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
        let value: Value =
            if text.is_empty() { Ok(json!({})) } else { serde_json::from_slice(text) }
                .map_err(|error| ApiError::Malformed(format!("the body is not JSON: {error}")))?;
        if !value.is_object() {
            return Err(ApiError::Malformed("the body must be a JSON object".into()));
        }
        serde_path_to_error::deserialize(value)
            .map(Self)
            .map_err(|error| ApiError::BadValue(error.to_string()))
    }
}

/// The bytes of a game record.
pub struct RecordBody(pub Bytes);

impl FromRequest<App> for RecordBody {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &App) -> Result<Self, ApiError> {
        let (parts, body) = request.into_parts();
        Ok(Self(BodyLimit::Record.read(&parts, body).await?))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<App> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, ApiError> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let query = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs));
        query.map(Self).map_err(|error| ApiError::BadValue(error.to_string()))
    }
}

/// The words of the language that the request accepts.
pub struct Words(pub &'static Catalogue);

impl FromRequestParts<App> for Words {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Infallible> {
        Ok(Self(Language::accepted_by(parts.headers.get(ACCEPT_LANGUAGE)).catalogue()))
    }
}

/// A request that came with a player's bearer token.
pub struct Call {
    pub service: Arc<Service>,
    pub player: PlayerId,
    pub arrived: Timestamp,
}

impl Call {
    pub fn actor(&self) -> Actor<'static> {
        Actor {
            player: self.player,
            browser: None,
            now: self.arrived.into(),
            arrived: self.arrived,
        }
    }
}

impl FromRequestParts<App> for Call {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let credentials =
            parts.headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
        let bearer = credentials.filter(|it| it.0.eq_ignore_ascii_case("bearer"));
        let (_, token) = bearer.ok_or(ApiError::Unauthorized)?;
        let player = app.service.secrets.player_with_token(token.trim()).await?;
        let player = player.ok_or(ApiError::Unauthorized)?;
        Ok(Self { service: Arc::clone(&app.service), player, arrived: Timestamp::now() })
    }
}

/// The id in a path. Ids are opaque to callers, so one that cannot be read is simply not found.
pub struct Id<T>(pub T);

impl<T: DeserializeOwned + Send> FromRequestParts<App> for Id<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, ApiError> {
        let Path(id) = Path::from_request_parts(parts, app).await.map_err(|_| Error::NotFound)?;
        Ok(Self(id))
    }
}

/// `value`, unless it is outside the `range` that the field `name` allows.
pub fn within<T: PartialOrd + Display>(
    name: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, Failure> {
    let cause = format!("{value} is outside {} to {}", range.start(), range.end());
    range.contains(&value).then_some(value).ok_or_else(|| Failure::bad_value(name, cause))
}
