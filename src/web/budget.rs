//! The memory that bodies may hold while they arrive, are worked on, and wait to be read.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::body::{Body, Bytes, HttpBody};

use crate::{
    notation::MAX_BYTES,
    service::{Alarm, Client},
};

/// Every form and every ordinary page fits in this. The cap on connections bounds their sum.
const UNCOUNTED: usize = 64 << 10;
/// Bodies up to this size have a pool of their own, which large ones cannot crowd.
const MODEST: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct NoRoom;

struct Pool {
    size: usize,
    /// The most that one client may hold.
    share: usize,
    held: Mutex<HashMap<Client, usize>>,
}

impl Pool {
    fn new(size: usize, share: usize) -> Arc<Self> {
        Arc::new(Self { size, share, held: Mutex::default() })
    }

    fn held(&self) -> MutexGuard<'_, HashMap<Client, usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is larger than a share takes a whole one, so nothing is too large ever to be sent.
    fn claim(self: &Arc<Self>, client: Client, bytes: usize) -> Option<Claim> {
        let (mut held, bytes) = (self.held(), bytes.min(self.share));
        let own = held.get(&client).copied().unwrap_or_default() + bytes;
        (own <= self.share && held.values().sum::<usize>() + bytes <= self.size).then(|| {
            held.insert(client, own);
            Claim { pool: Arc::clone(self), client, bytes }
        })
    }
}

struct Claim {
    pool: Arc<Pool>,
    client: Client,
    bytes: usize,
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut held = self.pool.held();
        held.entry(self.client).and_modify(|own| *own -= self.bytes);
        held.retain(|_, own| *own > 0);
    }
}

pub struct Budget {
    modest: Arc<Pool>,
    /// One client has room for one of the largest records. Reading that takes eleven times its
    /// size, so the others have room for only half as much.
    large: Arc<Pool>,
    alarm: Alarm,
}

impl Default for Budget {
    fn default() -> Self {
        let modest = Pool::new(8 * MODEST, 4 * MODEST);
        let large = Pool::new(MAX_BYTES + MAX_BYTES / 2, MAX_BYTES);
        Self { modest, large, alarm: Alarm::default() }
    }
}

/// One request's draw on the budget: first for its body, and then for its answer.
pub struct Account {
    budget: Arc<Budget>,
    client: Client,
    claim: Mutex<Option<Claim>>,
}

/// An answer's bytes, which are paid for until the last of them has been written.
struct Charged {
    bytes: Bytes,
    _account: Arc<Account>,
}

impl AsRef<[u8]> for Charged {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Account {
    pub fn open(budget: Arc<Budget>, client: Client) -> Arc<Self> {
        Arc::new(Self { budget, client, claim: Mutex::default() })
    }

    /// Holds room for so many bytes, in place of what was held.
    pub fn hold(&self, bytes: usize) -> Result<(), NoRoom> {
        let mut claim = self.claim.lock().unwrap_or_else(PoisonError::into_inner);
        *claim = None;
        if bytes <= UNCOUNTED {
            return Ok(());
        }
        let pool = if bytes <= MODEST { &self.budget.modest } else { &self.budget.large };
        *claim = pool.claim(self.client, bytes);
        claim.as_ref().map(drop).ok_or_else(|| {
            self.budget.alarm.raise(self.client, "too many large uploads and answers at once");
            NoRoom
        })
    }

    pub async fn charge(self: Arc<Self>, answer: Body) -> Result<Body, NoRoom> {
        let size = usize::try_from(answer.size_hint().lower()).map_err(|_| NoRoom)?;
        self.hold(size)?;
        if size <= UNCOUNTED {
            return Ok(answer);
        }
        let bytes = axum::body::to_bytes(answer, size).await.map_err(|_| NoRoom)?;
        Ok(Bytes::from_owner(Charged { bytes, _account: self }).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_greedy_client_leaves_room_for_others_and_what_it_lets_go_comes_back() {
        let budget = Arc::new(Budget::default());
        let hold = |client: u8, bytes| {
            let account = Account::open(Arc::clone(&budget), Client([10, 0, 0, client].into()));
            account.hold(bytes).ok().map(|()| account)
        };
        let sizes = [5 * MAX_BYTES, MODEST, MODEST, MODEST, MODEST];
        let greedy = sizes.map(|bytes| hold(1, bytes).unwrap());
        assert!(hold(1, UNCOUNTED + 1).is_none() && hold(1, MODEST + 1).is_none());
        assert!(hold(1, UNCOUNTED).is_some() && hold(2, MODEST).is_some());
        assert!(hold(2, MAX_BYTES / 2).is_some() && hold(2, MAX_BYTES / 2 + 1).is_none());
        drop(greedy);
        assert!(hold(2, MAX_BYTES).is_some() && budget.modest.held().is_empty());
    }
}
