//! Who is waiting for a job. It travels with the request's task, so that no handler can forget it.

use crate::service::throttle::Client;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    /// At the pages.
    Person(Client),
    /// At the API.
    Program(Client),
    /// Work that the server began by itself, for a person who may soon ask for it.
    Server,
}

tokio::task_local! {
    static CALLER: Caller;
}

impl Caller {
    /// Every lane that `request` enters takes it to be this caller's. A task that it spawns does not.
    pub async fn making<T>(self, request: impl Future<Output = T>) -> T {
        CALLER.scope(self, request).await
    }

    pub(super) fn current() -> Self {
        CALLER.try_get().unwrap_or(Self::Server)
    }

    pub(super) fn client(self) -> Option<Client> {
        match self {
            Self::Person(client) | Self::Program(client) => Some(client),
            Self::Server => None,
        }
    }
}
