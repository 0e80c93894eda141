//! A cap on the memory that large uploads and answers hold, because a client can make either last
//! by sending or reading slowly.

use std::{collections::HashMap, sync::Arc};

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::BodyExt;
use parking_lot::Mutex;

use crate::{
    notation::MAX_BYTES,
    service::{Alarm, Client},
};

/// Every form and every ordinary page fits in this. The cap on connections bounds their sum.
const UNCOUNTED: usize = 64 << 10;
/// A streamed answer holds one batch of games, the connection's buffer and the compressor.
const STREAM_BYTES: usize = 512 << 10;
/// One client has room for the largest record, and for some downloads beside it.
const PER_CLIENT: usize = MAX_BYTES + 8 * STREAM_BYTES;
const IN_ALL: usize = 2 * PER_CLIENT;

#[derive(Clone, Copy, Debug)]
pub struct NoRoom;

#[derive(Default)]
pub struct Budget {
    reserved: Mutex<HashMap<Client, usize>>,
    alarm: Alarm,
}

/// One request's part of the budget, which comes back when this is dropped.
pub struct Reservation {
    budget: Arc<Budget>,
    client: Client,
    bytes: Mutex<usize>,
}

impl Reservation {
    pub fn new(budget: Arc<Budget>, client: Client) -> Arc<Self> {
        Arc::new(Self { budget, client, bytes: Mutex::new(0) })
    }

    /// Anything larger than a client's share takes the whole share, so nothing is too large to send.
    pub fn grow_to(&self, bytes: usize) -> Result<(), NoRoom> {
        let mut own = self.bytes.lock();
        let more = bytes.min(PER_CLIENT).saturating_sub(*own);
        if bytes <= UNCOUNTED || more == 0 {
            return Ok(());
        }
        let mut reserved = self.budget.reserved.lock();
        let clients = reserved.get(&self.client).unwrap_or(&0) + more;
        if clients > PER_CLIENT || reserved.values().sum::<usize>() + more > IN_ALL {
            self.budget.alarm.raise(self.client, "too many large uploads and answers at once");
            return Err(NoRoom);
        }
        reserved.insert(self.client, clients);
        *own += more;
        Ok(())
    }

    /// Makes the reservation cover a large or streamed answer until its last byte has been written.
    pub fn cover(self: Arc<Self>, answer: Body) -> Result<Body, NoRoom> {
        let size = answer.size_hint().exact().and_then(|size| usize::try_from(size).ok());
        if size.is_some_and(|size| size <= UNCOUNTED) {
            return Ok(answer);
        }
        self.grow_to(size.unwrap_or(STREAM_BYTES))?;
        let cover = move |bytes| Bytes::from_owner(Covered { bytes, _by: Arc::clone(&self) });
        Ok(Body::new(answer.map_frame(move |frame| frame.map_data(&cover))))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if let bytes @ 1.. = *self.bytes.get_mut() {
            let mut reserved = self.budget.reserved.lock();
            reserved.entry(self.client).and_modify(|clients| *clients -= bytes);
            reserved.retain(|_, clients| *clients > 0);
        }
    }
}

/// hyper drops a body before it has written the body's bytes, so the bytes hold the reservation.
struct Covered {
    bytes: Bytes,
    _by: Arc<Reservation>,
}

impl AsRef<[u8]> for Covered {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_greedy_client_leaves_room_for_others_and_what_it_lets_go_comes_back() {
        let budget = Arc::new(Budget::default());
        let reserve = |client: u8, bytes| {
            let reservation =
                Reservation::new(Arc::clone(&budget), Client([10, 0, 0, client].into()));
            reservation.grow_to(bytes).ok().map(|()| reservation)
        };
        let greedy = reserve(1, 5 * MAX_BYTES).unwrap();
        assert!(reserve(1, UNCOUNTED + 1).is_none() && reserve(1, UNCOUNTED).is_some());
        let second = reserve(2, MAX_BYTES).unwrap();
        assert!(reserve(3, STREAM_BYTES).is_some() && reserve(3, MAX_BYTES).is_none());
        drop((greedy, second));
        assert!(budget.reserved.lock().is_empty());
    }
}
