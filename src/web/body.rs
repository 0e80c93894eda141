//! Reading a request's body, within limits on its size, on its time and on the memory of all bodies.

use std::{sync::Arc, time::Duration};

use axum::{
    body::{Body, Bytes, HttpBody},
    http::request::Parts,
};
use http_body_util::BodyExt;
use tokio::time::timeout;

use super::budget::{NoRoom, Reservation};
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
    #[error("the server is busy with other large uploads and answers; try again shortly")]
    NoRoom,
}

impl From<NoRoom> for BodyError {
    fn from(_: NoRoom) -> Self {
        Self::NoRoom
    }
}

impl BodyLimit {
    pub const ORDINARY_KIB: usize = ORDINARY_BYTES >> 10;
    pub const RECORD_MIB: usize = notation::MAX_BYTES >> 20;

    pub async fn read(self, request: &Parts, mut body: Body) -> Result<Bytes, BodyError> {
        let (bytes, time) = match self {
            Self::Ordinary => (ORDINARY_BYTES, ORDINARY_TIME),
            // The spare room is for a form's other fields. `notation` applies the exact limit.
            Self::Record => (notation::MAX_BYTES + ORDINARY_BYTES, Duration::from_secs(60)),
        };
        let reservation = request.extensions.get::<Arc<Reservation>>().ok_or(NoRoom)?;
        let collected = timeout(time, self.collect(&mut body, bytes, reservation)).await;
        if let Ok(Err(BodyError::TooLarge(_) | BodyError::NoRoom)) = collected {
            // A browser whose upload is cut off shows a network error in place of our answer.
            let drain = async move { while let Some(Ok(_)) = body.frame().await {} };
            tokio::spawn(timeout(ORDINARY_TIME, drain));
        }
        collected.map_err(|_| BodyError::TooSlow)?
    }

    async fn collect(
        self,
        body: &mut Body,
        most: usize,
        reservation: &Reservation,
    ) -> Result<Bytes, BodyError> {
        let mut bytes = Vec::new();
        loop {
            let to_come = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
            let size = to_come.saturating_add(bytes.len());
            if size > most {
                return Err(BodyError::TooLarge(self));
            }
            reservation.grow_to(size)?;
            bytes.reserve_exact(to_come);
            // A sender that falls silent loses its reservation before its whole time is up.
            let frame =
                timeout(ORDINARY_TIME, body.frame()).await.map_err(|_| BodyError::TooSlow)?;
            let Some(frame) = frame else { return Ok(bytes.into()) };
            let frame = frame.map_err(|_| BodyError::CutShort)?;
            bytes.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
        }
    }
}

#[cfg(test)]
mod tests {
    use axum::http::Request;
    use futures_util::{StreamExt, stream};
    use tokio::time::{Instant, sleep};

    use super::*;
    use crate::service::Client;

    #[tokio::test(start_paused = true)]
    async fn a_body_that_trickles_or_falls_silent_is_cut_off() {
        let (ordinary, record) = (BodyLimit::Ordinary, BodyLimit::Record);
        for (limit, gap, cut_off) in [(ordinary, 3, 10), (record, 7, 60), (record, 11, 10)] {
            let reservation = Reservation::new(Arc::default(), Client([127, 0, 0, 1].into()));
            let (request, ()) =
                Request::builder().extension(reservation).body(()).unwrap().into_parts();
            let trickle = stream::repeat(()).then(move |()| async move {
                sleep(Duration::from_secs(gap)).await;
                std::io::Result::Ok(" ")
            });
            let started = Instant::now();
            let outcome = limit.read(&request, Body::from_stream(trickle)).await;
            assert!(matches!(outcome, Err(BodyError::TooSlow)));
            assert_eq!(started.elapsed().as_secs(), cut_off);
        }
    }
}
