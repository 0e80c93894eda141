//! At most so many events in any stretch of time, from one client and from all.

use std::{
    collections::VecDeque,
    fmt,
    net::IpAddr,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use super::{Error, Result};

/// Where a request comes from. Unlike a cookie or a token, it cannot be changed at will.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(pub IpAddr);

/// Logs that a limit has been reached, at most once a minute, so that a flood cannot fill the log.
#[derive(Default)]
pub struct Alarm(Mutex<Option<Instant>>);

impl Alarm {
    pub fn raise(&self, Client(client): Client, limit: impl fmt::Display) {
        let mut last = self.0.lock();
        if last.is_none_or(|time| time.elapsed() >= Duration::from_mins(1)) {
            *last = Some(Instant::now());
            tracing::warn!(%client, "limit reached: {limit}");
        }
    }
}

pub struct Throttle {
    /// What is counted, for the log.
    events: &'static str,
    each: usize,
    window: Duration,
    recent: Mutex<VecDeque<(Instant, Client)>>,
    alarm: Alarm,
}

impl Throttle {
    /// It takes this many clients, each at its own limit, to shut out everybody else.
    const CROWD: usize = 10;

    pub fn new(events: &'static str, each: usize, window: Duration) -> Self {
        Self { events, each, window, recent: Mutex::default(), alarm: Alarm::default() }
    }

    pub fn on_new_players(events: &'static str) -> Self {
        Self::new(events, 1000, Duration::from_hours(1))
    }

    /// Counts one event, or says how long it is until another is allowed.
    pub fn admit(&self, client: Client) -> Result<()> {
        self.admit_at(client, Instant::now())
    }

    fn admit_at(&self, client: Client, now: Instant) -> Result<()> {
        let mut recent = self.recent.lock();
        while recent.pop_front_if(|&mut (time, _)| now - time >= self.window).is_some() {}
        let own = recent.iter().rev().filter(|it| it.1 == client).nth(self.each - 1);
        let anyones = recent.iter().rev().nth(Self::CROWD * self.each - 1);
        let Some(&(in_the_way, _)) = own.or(anyones) else {
            recent.push_back((now, client));
            return Ok(());
        };
        drop(recent);
        self.alarm.raise(client, format_args!("too many {}", self.events));
        Err(Error::TooOften(in_the_way + self.window - now))
    }

    /// Takes back the client's last event.
    pub fn refund(&self, client: Client) {
        let mut recent = self.recent.lock();
        if let Some(index) = recent.iter().rposition(|it| it.1 == client) {
            recent.remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(number: u8) -> Client {
        Client([10, 0, 0, number].into())
    }

    #[test]
    fn room_returns_as_old_events_leave_the_window() {
        let (throttle, start) = (Throttle::new("tests", 2, Duration::from_mins(1)), Instant::now());
        let at = |seconds| throttle.admit_at(client(0), start + Duration::from_secs(seconds));
        assert!(at(0).is_ok() && at(30).is_ok());
        assert!(matches!(at(45), Err(Error::TooOften(wait)) if wait.as_secs() == 15));
        assert!(at(60).is_ok());
        assert!(at(61).is_err());
    }

    #[test]
    fn only_a_crowd_shuts_out_a_newcomer() {
        let throttle = Throttle::new("tests", 1, Duration::from_hours(1));
        for number in 0..10 {
            assert!(throttle.admit(client(number)).is_ok());
            assert!(throttle.admit(client(number)).is_err());
        }
        assert!(throttle.admit(client(10)).is_err());
        throttle.refund(client(3));
        assert!(throttle.admit(client(9)).is_err() && throttle.admit(client(10)).is_ok());
    }
}
