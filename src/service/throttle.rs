//! At most so many events in any stretch of time.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use super::{Error, Result};

pub struct Throttle {
    limit: usize,
    window: Duration,
    recent: Mutex<VecDeque<Instant>>,
}

impl Throttle {
    pub fn new(limit: usize, window: Duration) -> Self {
        Self { limit, window, recent: Mutex::default() }
    }

    /// Counts one event, or says how long it is until another is allowed.
    pub fn admit(&self) -> Result<()> {
        self.admit_at(Instant::now())
    }

    fn admit_at(&self, now: Instant) -> Result<()> {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        while recent.pop_front_if(|&mut event| now - event >= self.window).is_some() {}
        match recent.front() {
            Some(&oldest) if recent.len() >= self.limit => {
                Err(Error::TooOften(oldest + self.window - now))
            }
            _ => {
                recent.push_back(now);
                Ok(())
            }
        }
    }

    /// Takes back the last event.
    pub fn refund(&self) {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner).pop_back();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_returns_as_old_events_leave_the_window() {
        let (throttle, start) = (Throttle::new(2, Duration::from_secs(60)), Instant::now());
        let at = |seconds| throttle.admit_at(start + Duration::from_secs(seconds));
        assert!(at(0).is_ok() && at(30).is_ok());
        assert!(matches!(at(45), Err(Error::TooOften(wait)) if wait.as_secs() == 15));
        assert!(at(60).is_ok());
        assert!(at(61).is_err());
    }
}
