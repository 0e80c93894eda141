//! Queries and forms into typed values.

use std::collections::BTreeMap;

use axum::{
    body::{Body, Bytes},
    extract::{FromRequest, FromRequestParts, Multipart, Request},
    http::request::Parts,
};
use serde::{Deserialize, de::DeserializeOwned};

use super::visit::Visit;
use crate::{
    notation::clean_name,
    play::PlayerId,
    rules::Square,
    web::{
        app::App,
        body::BodyError,
        pages::{error::PageError, parts::PAGE_OF, routes::Route},
    },
};

fn decode<T: DeserializeOwned>(encoded: &[u8]) -> Result<T, PageError> {
    let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(encoded));
    serde_path_to_error::deserialize(pairs)
        .map_err(|error| PageError::Unreadable(error.path().iter().next().map(ToString::to_string)))
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<App> for Query<T> {
    type Rejection = PageError;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, PageError> {
        decode(parts.uri.query().unwrap_or_default().as_bytes()).map(Self)
    }
}

/// Whose page a form was on.
#[derive(Clone, Copy, Debug)]
pub enum PageOf {
    Player(PlayerId),
    /// The browser had no player yet.
    Nobody,
    /// The form did not arrive, so it can change nothing.
    Unread,
}

impl PageOf {
    fn read(field: Option<&[u8]>) -> Result<Self, PageError> {
        match field {
            Some(b"") => Ok(Self::Nobody),
            number => serde_json::from_slice(number.unwrap_or_default())
                .map(Self::Player)
                .map_err(|_| PageError::Unreadable(Some(PAGE_OF.into()))),
        }
    }

    pub async fn verify(self, visit: &Visit) -> Result<(), PageError> {
        match self {
            Self::Player(player) => visit.verify(Some(player)).await,
            Self::Nobody => visit.verify(None).await,
            Self::Unread => Ok(()),
        }
    }
}

/// The values of a form, however they are encoded.
pub trait Fields: Sized + Send {
    fn read(
        parts: &Parts,
        body: Result<Bytes, BodyError>,
    ) -> impl Future<Output = Result<(Self, PageOf), PageError>> + Send;
}

impl<T: DeserializeOwned + Send> Fields for T {
    async fn read(_: &Parts, body: Result<Bytes, BodyError>) -> Result<(Self, PageOf), PageError> {
        let body = body?;
        let page_of = form_urlencoded::parse(&body).find(|(name, _)| name == PAGE_OF);
        Ok((decode(&body)?, PageOf::read(page_of.as_ref().map(|(_, value)| value.as_bytes()))?))
    }
}

/// One form, read as two sets of values. serde cannot flatten a struct with numbers into another.
pub struct Both<A, B>(pub A, pub B);

impl<A: DeserializeOwned + Send, B: DeserializeOwned + Send> Fields for Both<A, B> {
    async fn read(
        parts: &Parts,
        body: Result<Bytes, BodyError>,
    ) -> Result<(Self, PageOf), PageError> {
        let (first, page_of) = A::read(parts, body.clone()).await?;
        Ok((Self(first, decode(&body?)?), page_of))
    }
}

/// A form with nothing to say but that it was sent.
#[derive(Deserialize)]
pub struct Pressed {}

/// The form's one text field, and the chosen files. Either may be empty.
pub struct Upload {
    pub text: Bytes,
    /// An upload that could not be received is still the form's to answer.
    pub files: Result<Vec<Bytes>, BodyError>,
    pub file_names: Vec<String>,
}

impl Fields for Upload {
    async fn read(
        parts: &Parts,
        body: Result<Bytes, BodyError>,
    ) -> Result<(Self, PageOf), PageError> {
        let request = match body {
            Ok(body) => Request::from_parts(parts.clone(), Body::from(body)),
            Err(error) => {
                return Ok((
                    Self { text: Bytes::new(), files: Err(error), file_names: Vec::new() },
                    PageOf::Unread,
                ));
            }
        };
        let mut form =
            Multipart::from_request(request, &()).await.map_err(|_| PageError::Unreadable(None))?;
        let (mut text, mut files, mut file_names, mut page_of) =
            (Bytes::new(), Vec::new(), Vec::new(), None);
        while let Some(field) = form.next_field().await.map_err(|_| PageError::Unreadable(None))? {
            let (name, file_name) =
                (field.name().map(str::to_owned), field.file_name().and_then(clean_name));
            let value = field.bytes().await.map_err(|_| PageError::Unreadable(None))?;
            match name.as_deref() {
                // A browser sends an empty file when none is chosen.
                Some("file") if value.is_empty() => {}
                Some("file") => {
                    files.push(value);
                    file_names.push(file_name.unwrap_or_default());
                }
                Some(PAGE_OF) => page_of = Some(value),
                _ => text = value,
            }
        }
        Ok((Self { text, files: Ok(files), file_names }, PageOf::read(page_of.as_deref())?))
    }
}

/// A form sent to the route `R`, and held to that route's policy.
pub struct Post<R, T> {
    pub route: R,
    pub visit: Visit,
    pub form: T,
    pub page_of: PageOf,
}

impl<R: Route, T: Fields> FromRequest<App> for Post<R, T> {
    type Rejection = PageError;

    async fn from_request(request: Request, app: &App) -> Result<Self, PageError> {
        let (mut parts, body) = request.into_parts();
        let body = R::POLICY.body.read(&parts, body).await;
        let route = R::from_request_parts(&mut parts, app).await?;
        let (form, page_of) = T::read(&parts, body).await?;
        let visit = Visit::begin(&mut parts, app, R::POLICY.is_at_board).await?;
        visit.verify_address(&parts).await?;
        if R::POLICY.guards_posts {
            page_of.verify(&visit).await?;
        }
        Ok(Self { route, visit, form, page_of })
    }
}

/// The square whose control sent a form. An illegal square's name has `at-` before it, since only
/// a legal move's control may be named for its square.
#[derive(Deserialize)]
#[serde(from = "BTreeMap<String, String>")]
pub struct Tapped(pub Option<Square>);

impl From<BTreeMap<String, String>> for Tapped {
    fn from(fields: BTreeMap<String, String>) -> Self {
        Self(fields.keys().find_map(|name| name.trim_start_matches("at-").parse().ok()))
    }
}
