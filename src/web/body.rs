//! Reading a request's body, within a size and a time.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::BodyExt;
use tokio::time::timeout;

use crate::notation;

const ORDINARY_BYTES: usize = 8 << 10;
const ORDINARY_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyLimit {
    Ordinary,
    Record,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum BodyError {
    #[error("the body is larger than the limit of {}", match .0 {
        BodyLimit::Ordinary => format!("{} KiB", BodyLimit::ORDINARY_KIB),
        BodyLimit::Record => format!("{} MiB", BodyLimit::RECORD_MIB),
    })]
    TooLarge(BodyLimit),
    #[error("the body took too long to arrive")]
    TooSlow,
    #[error("the body was cut short")]
    CutShort,
}

impl BodyLimit {
    pub const ORDINARY_KIB: usize = ORDINARY_BYTES >> 10;
    pub const RECORD_MIB: usize = notation::MAX_BYTES >> 20;

    pub async fn read(self, body: Body) -> Result<Bytes, BodyError> {
        let (bytes, time) = match self {
            Self::Ordinary => (ORDINARY_BYTES, ORDINARY_TIME),
            // The spare room is for a form's wrapping. The reader holds a record to its exact limit.
            Self::Record => (notation::MAX_BYTES + ORDINARY_BYTES, Duration::from_secs(60)),
        };
        timeout(time, self.collect(body, bytes)).await.map_err(|_| BodyError::TooSlow)?
    }

    async fn collect(self, mut body: Body, most: usize) -> Result<Bytes, BodyError> {
        let mut bytes = Vec::new();
        while body.size_hint().lower().saturating_add(bytes.len() as u64) <= most as u64 {
            let Some(frame) = body.frame().await else { return Ok(bytes.into()) };
            let frame = frame.map_err(|_| BodyError::CutShort)?;
            bytes.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
        }
        // A browser whose upload is cut off shows a network error in place of our answer.
        let drain = async move { while let Some(Ok(_)) = body.frame().await {} };
        tokio::spawn(timeout(ORDINARY_TIME, drain));
        Err(BodyError::TooLarge(self))
    }
}
