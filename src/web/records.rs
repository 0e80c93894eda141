//! Games as files to download.

use std::fmt::Display;

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};

use crate::notation::Format;

/// `label` goes into a header, so it is never a user's text.
pub fn download(label: impl Display, format: Format, text: impl Into<Body>) -> Response {
    let disposition = format!("attachment; filename=\"reversi-{label}.{}\"", format.extension());
    let kind = [(header::CONTENT_TYPE, "text/plain; charset=utf-8")];
    (kind, [(header::CONTENT_DISPOSITION, disposition)], text.into()).into_response()
}
