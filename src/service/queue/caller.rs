//! Who is waiting for a job. It travels with the request's task, so that no handler can forget it.

use crate::service::throttle::Client;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    /// A request for a page.
    Person(Client),
    /// A request to the API.
    Program(Client),
    /// Work that the server began by itself.
    Background,
}

tokio::task_local! {
    static CALLER: Caller;
}

impl Caller {
    /// Makes every job of `request` this caller's. The jobs of a task that it spawns are background
    /// work.
    pub async fn making<T>(self, request: impl Future<Output = T>) -> T {
        CALLER.scope(self, request).await
    }

    pub(super) fn current() -> Self {
        CALLER.try_get().unwrap_or(Self::Background)
    }

    /// Lower numbers are served first.
    pub(super) fn priority(self) -> u8 {
        match self {
            Self::Person(_) => 0,
            Self::Program(_) => 1,
            Self::Background => 2,
        }
    }
}
