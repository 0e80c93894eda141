//! Games as files to download.

use std::fmt::Display;

use axum::{
    http::header,
    response::{IntoResponse, Response},
};

use crate::notation::Format;

/// `label` goes into a header, so it is never a user's text.
pub fn download(label: impl Display, format: Format, text: String) -> Response {
    let disposition = format!("attachment; filename=\"reversi-{label}.{}\"", format.extension());
    ([(header::CONTENT_DISPOSITION, disposition)], text).into_response()
}
