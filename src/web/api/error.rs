//! Errors as programs get them: RFC 9457 problems.

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::web::failure::Failure;

pub type Answer<T> = Result<Json<T>, ApiError>;
pub type Created<T> = Result<(StatusCode, Json<T>), ApiError>;

#[derive(Debug)]
pub enum ApiError {
    Failed(Failure),
    Malformed(String),
    BadValue(String),
    Unauthorized,
}

impl<T: Into<Failure>> From<T> for ApiError {
    fn from(failure: T) -> Self {
        Self::Failed(failure.into())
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

fn problem((status, code): (StatusCode, &'static str), detail: String) -> Response {
    let title = status.canonical_reason().unwrap_or_default();
    let problem = Problem { title, status: status.as_u16(), code, detail };
    (status, [(header::CONTENT_TYPE, "application/problem+json")], Json(problem)).into_response()
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        match self {
            Self::Failed(failure) => {
                let problem = problem(failure.status_and_code(), failure.to_string());
                (failure.retry_after(), problem).into_response()
            }
            Self::Malformed(detail) => problem((StatusCode::BAD_REQUEST, "malformed"), detail),
            Self::BadValue(detail) => {
                problem((StatusCode::UNPROCESSABLE_ENTITY, "bad_value"), detail)
            }
            Self::Unauthorized => {
                let detail = "send a valid token as \"Authorization: Bearer TOKEN\"; POST /api/v1/players issues one";
                let problem = problem((StatusCode::UNAUTHORIZED, "unauthorized"), detail.into());
                ([(header::WWW_AUTHENTICATE, "Bearer")], problem).into_response()
            }
        }
    }
}
