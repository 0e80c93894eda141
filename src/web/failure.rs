//! What can go wrong on any route, and the status that goes with it. `pages` and `api` each wrap
//! this in an error of their own, and show it in their own way.

use std::time::Duration;

use axum::http::{HeaderName, StatusCode, header};

use super::body::BodyError;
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
    #[error(transparent)]
    Body(#[from] BodyError),
    #[error("{name}: {cause}")]
    BadValue { name: &'static str, cause: String },
    #[error("requests from pages on other sites are refused")]
    CrossSite,
    #[error("there is no such route")]
    NoSuchRoute,
    #[error("this route does not take that method")]
    WrongMethod,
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

impl Failure {
    pub fn bad_value(name: &'static str, cause: impl ToString) -> Self {
        Self::BadValue { name, cause: cause.to_string() }
    }

    pub fn panicked() -> Self {
        Error::internal("a request panicked").into()
    }

    /// The code is the stable name by which programs know the failure.
    pub fn status_and_code(&self) -> (StatusCode, &'static str) {
        use StatusCode as Status;
        match self {
            Self::BadValue { .. } => (Status::UNPROCESSABLE_ENTITY, "bad_value"),
            Self::CrossSite => (Status::FORBIDDEN, "cross_site"),
            Self::NoSuchRoute => (Status::NOT_FOUND, "no_such_route"),
            Self::WrongMethod => (Status::METHOD_NOT_ALLOWED, "wrong_method"),
            Self::Body(BodyError::CutShort) => (Status::BAD_REQUEST, "malformed"),
            Self::Body(BodyError::TooSlow) => (Status::REQUEST_TIMEOUT, "too_slow"),
            Self::Body(BodyError::TooLarge(_)) => (Status::PAYLOAD_TOO_LARGE, "too_large"),
            Self::Body(BodyError::NoRoom) => (Status::SERVICE_UNAVAILABLE, "busy"),
            Self::Service(error) => match error {
                Error::NotFound | Error::NoSuchPuzzle => (Status::NOT_FOUND, "not_found"),
                Error::NoPuzzleLeft => (Status::NOT_FOUND, "no_puzzle_left"),
                Error::PuzzleOver => (Status::CONFLICT, "puzzle_over"),
                Error::Stale => (Status::CONFLICT, "stale_revision"),
                Error::Refused(refusal) => match refusal {
                    Refusal::GameOver => (Status::CONFLICT, "game_over"),
                    Refusal::ReadOnly => (Status::CONFLICT, "read_only"),
                    Refusal::NothingToUndo => (Status::CONFLICT, "nothing_to_undo"),
                    Refusal::WrongSeat(_) => (Status::CONFLICT, "wrong_seat"),
                    Refusal::Illegal(_) => (Status::UNPROCESSABLE_ENTITY, "illegal_move"),
                },
                Error::RivalAway(_) => (Status::CONFLICT, "read_only"),
                Error::Unfinished => (Status::CONFLICT, "unfinished"),
                Error::Record(record) => match record.cause {
                    Cause::TooLarge
                    | Cause::TooManyGames(_)
                    | Cause::TooDeep
                    | Cause::TooManyMoves
                    | Cause::NoteTooLong => (Status::PAYLOAD_TOO_LARGE, "too_large"),
                    Cause::Illegal(_) | Cause::PassNotForced(_) | Cause::OutOfTurn { .. } => {
                        (Status::UNPROCESSABLE_ENTITY, "illegal_move")
                    }
                    _ => (Status::UNPROCESSABLE_ENTITY, "bad_record"),
                },
                Error::TooManyStudies | Error::TooManyCollectedGames => {
                    (Status::CONFLICT, "limit_reached")
                }
                Error::Name(_) => (Status::UNPROCESSABLE_ENTITY, "bad_value"),
                Error::WrongCode => (Status::UNPROCESSABLE_ENTITY, "wrong_code"),
                Error::TooOften(_) => (Status::TOO_MANY_REQUESTS, "too_often"),
                Error::Busy => (Status::SERVICE_UNAVAILABLE, "busy"),
                Error::DatabaseLocked => (Status::SERVICE_UNAVAILABLE, "database_locked"),
                Error::CannotSave => (Status::SERVICE_UNAVAILABLE, "cannot_save"),
                Error::DatabaseLost => (Status::SERVICE_UNAVAILABLE, "database_lost"),
                Error::Internal => (Status::INTERNAL_SERVER_ERROR, "internal"),
            },
        }
    }

    /// The header that says when to try again, if that may help.
    pub fn retry_after(&self) -> Option<[(HeaderName, u64); 1]> {
        let wait = match self {
            Self::Service(Error::TooOften(wait)) => *wait,
            Self::Service(Error::Busy | Error::DatabaseLocked | Error::CannotSave) => {
                Duration::from_secs(1)
            }
            Self::Body(BodyError::NoRoom) => Duration::from_secs(4),
            Self::Service(Error::DatabaseLost) => Duration::from_mins(1),
            _ => return None,
        };
        Some([(header::RETRY_AFTER, wait.as_secs() + 1)])
    }
}
