//! One error type for every route, and its two faces: problem JSON and a friendly page.

use std::{sync::Arc, time::Duration};

use askama::Template;
use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::pages::Frame;
use crate::{
    notation::{Cause, RecordError},
    play::Refusal,
    rules::IllegalMove,
    service::Error,
};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Service(#[from] Error),
    #[error("{0}")]
    Malformed(String),
    #[error("{0}")]
    BadValue(String),
    #[error(
        "send a valid token as \"Authorization: Bearer TOKEN\"; POST /api/v1/players issues one"
    )]
    Unauthorized,
    #[error("the browser sent no cookie")]
    NoCookie,
    #[error("requests from pages on other sites are refused")]
    CrossSite,
    #[error("the form is for a player who is not the one now at this browser")]
    OtherPlayer,
    #[error("there is no such route")]
    NoSuchRoute,
    #[error("this route does not take that method")]
    WrongMethod,
    #[error("the body is larger than the limit of {0}")]
    TooLarge(&'static str),
    #[error("the body took too long to arrive")]
    TooSlow,
    #[error("the database is not answering")]
    NotReady,
}

impl From<RecordError> for Failure {
    fn from(error: RecordError) -> Self {
        Error::from(error).into()
    }
}

impl From<IllegalMove> for Failure {
    fn from(error: IllegalMove) -> Self {
        Error::from(error).into()
    }
}

impl From<askama::Error> for Failure {
    fn from(error: askama::Error) -> Self {
        Error::internal(error).into()
    }
}

/// An error, as RFC 9457 lays it out.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"title": "Unprocessable Entity", "status": 422, "code": "illegal_move", "detail": "d4 is already taken"})))]
pub struct Problem {
    title: &'static str,
    status: u16,
    /// A stable name for the kind of error.
    code: &'static str,
    /// The cause, for a person to read.
    detail: String,
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    frame: Frame,
    code: &'static str,
    failure: &'a Failure,
}

impl Failure {
    pub fn status_and_code(&self) -> (StatusCode, &'static str) {
        use StatusCode as Status;
        match self {
            Self::Malformed(_) => (Status::BAD_REQUEST, "malformed"),
            Self::Unauthorized => (Status::UNAUTHORIZED, "unauthorized"),
            Self::NoCookie => (Status::BAD_REQUEST, "no_cookie"),
            Self::CrossSite => (Status::FORBIDDEN, "cross_site"),
            Self::OtherPlayer => (Status::CONFLICT, "other_player"),
            Self::NoSuchRoute => (Status::NOT_FOUND, "no_such_route"),
            Self::WrongMethod => (Status::METHOD_NOT_ALLOWED, "wrong_method"),
            Self::TooSlow => (Status::REQUEST_TIMEOUT, "too_slow"),
            Self::TooLarge(_) => (Status::PAYLOAD_TOO_LARGE, "too_large"),
            Self::BadValue(_) => (Status::UNPROCESSABLE_ENTITY, "bad_value"),
            Self::NotReady => (Status::SERVICE_UNAVAILABLE, "not_ready"),
            Self::Service(error) => match error {
                Error::NotFound => (Status::NOT_FOUND, "not_found"),
                Error::Stale => (Status::CONFLICT, "stale_revision"),
                Error::Refused(Refusal::GameOver) => (Status::CONFLICT, "game_over"),
                Error::Refused(Refusal::ReadOnly) => (Status::CONFLICT, "read_only"),
                Error::Refused(Refusal::NothingToUndo) => (Status::CONFLICT, "nothing_to_undo"),
                Error::Unfinished => (Status::CONFLICT, "unfinished"),
                Error::Refused(Refusal::WrongSeat(_)) | Error::RivalAway(_) => {
                    (Status::CONFLICT, "wrong_seat")
                }
                Error::Name(_) => (Status::UNPROCESSABLE_ENTITY, "bad_value"),
                Error::Refused(Refusal::Illegal(_)) => {
                    (Status::UNPROCESSABLE_ENTITY, "illegal_move")
                }
                Error::Record(record) => match record.cause {
                    Cause::TooLarge | Cause::TooManyGames | Cause::TooDeep => {
                        (Status::PAYLOAD_TOO_LARGE, "too_large")
                    }
                    Cause::Illegal(_) | Cause::PassNotForced(_) | Cause::OutOfTurn { .. } => {
                        (Status::UNPROCESSABLE_ENTITY, "illegal_move")
                    }
                    _ => (Status::UNPROCESSABLE_ENTITY, "bad_record"),
                },
                Error::WrongCode => (Status::UNPROCESSABLE_ENTITY, "wrong_code"),
                Error::TooOften(_) => (Status::TOO_MANY_REQUESTS, "too_often"),
                Error::Busy => (Status::SERVICE_UNAVAILABLE, "busy"),
                Error::DatabaseLocked => (Status::SERVICE_UNAVAILABLE, "database_locked"),
                Error::CannotSave => (Status::SERVICE_UNAVAILABLE, "cannot_save"),
                Error::Internal => (Status::INTERNAL_SERVER_ERROR, "internal"),
            },
        }
    }

    /// The failure behind an error that axum or a layer answered in its own words.
    pub fn behind(response: &Response) -> Option<Arc<Self>> {
        if let Some(failure) = response.extensions().get::<Arc<Self>>() {
            return Some(Arc::clone(failure));
        }
        let kind = response.headers().get(header::CONTENT_TYPE);
        let is_a_page = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
        Some(Arc::new(match response.status() {
            status if is_a_page || !status.is_client_error() => return None,
            StatusCode::FORBIDDEN => Self::CrossSite,
            StatusCode::METHOD_NOT_ALLOWED => Self::WrongMethod,
            _ => Self::Malformed("the request's address or form could not be read".into()),
        }))
    }

    pub fn as_problem(&self) -> Response {
        let (status, code) = self.status_and_code();
        let title = status.canonical_reason().unwrap_or_default();
        let problem = Problem { title, status: status.as_u16(), code, detail: self.to_string() };
        (status, [(header::CONTENT_TYPE, "application/problem+json")], Json(problem))
            .into_response()
    }

    pub fn as_page(&self, frame: Frame) -> Response {
        let (status, code) = self.status_and_code();
        (status, Html(ErrorPage { frame, code, failure: self }.to_string())).into_response()
    }
}

/// Gives the status and headers. `guards::finish_response` adds the body that suits the route.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = self.status_and_code().0;
        let mut response = status.into_response();
        let wait = match self {
            Self::Service(Error::TooOften(wait)) => Some(wait),
            _ => (status == StatusCode::SERVICE_UNAVAILABLE).then_some(Duration::from_secs(1)),
        };
        let headers = response.headers_mut();
        headers
            .extend(wait.map(|wait| (header::RETRY_AFTER, HeaderValue::from(wait.as_secs() + 1))));
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response.extensions_mut().insert(Arc::new(self));
        response
    }
}
