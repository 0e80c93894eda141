//! What can keep a page from being shown, or a form from being carried out.

use std::sync::Arc;

use axum::{
    extract::rejection::PathRejection,
    http::StatusCode,
    response::{IntoResponse, Response},
};

use crate::{
    service::{Acquaintance, Error},
    web::failure::Failure,
};

pub type Answer = Result<Response, PageError>;

#[derive(Debug)]
pub enum PageError {
    Failed(Failure),
    /// The address or the form, with the name of the value at fault if that is known.
    Unreadable(Option<String>),
    NoCookie,
    /// The post came over plain http, and the site's cookies are for https alone.
    NotThePublicAddress,
    /// The page was another player's, or with `None` was made before the browser had one.
    OtherPlayer(Option<Acquaintance>),
    UploadGone,
    /// More than an address can carry.
    TooManyVariations,
}

impl<T: Into<Failure>> From<T> for PageError {
    fn from(failure: T) -> Self {
        Self::Failed(failure.into())
    }
}

impl From<PathRejection> for PageError {
    fn from(_: PathRejection) -> Self {
        Self::Unreadable(None)
    }
}

impl From<askama::Error> for PageError {
    fn from(error: askama::Error) -> Self {
        Error::internal(error).into()
    }
}

/// What a route with no values answers to a path that is not its own.
impl Default for PageError {
    fn default() -> Self {
        Failure::NoSuchRoute.into()
    }
}

impl PageError {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Failed(failure) => failure.status_and_code().0,
            Self::Unreadable(_) | Self::NoCookie | Self::NotThePublicAddress => {
                StatusCode::BAD_REQUEST
            }
            Self::OtherPlayer(_) => StatusCode::CONFLICT,
            Self::TooManyVariations => StatusCode::URI_TOO_LONG,
            Self::UploadGone => StatusCode::GONE,
        }
    }
}

/// Gives the status and headers. The page needs the site, so `error_page` adds it on the way out.
impl IntoResponse for PageError {
    fn into_response(self) -> Response {
        let retry_after = match &self {
            Self::Failed(failure) => failure.retry_after(),
            _ => None,
        };
        let mut response = (self.status(), retry_after, ()).into_response();
        response.extensions_mut().insert(Arc::new(self));
        response
    }
}
