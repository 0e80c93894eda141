//! Work on large records, which is done one job at a time.

use std::{sync::Arc, time::Duration};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Error, Result};

const LONGEST_WAIT: Duration = Duration::from_mins(1);

/// Lets one job run at a time, in the order in which they came.
#[derive(Clone)]
pub struct Worker(Arc<Semaphore>);

impl Worker {
    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new(1)))
    }

    pub async fn permit(&self) -> Result<OwnedSemaphorePermit> {
        let permit = tokio::time::timeout(LONGEST_WAIT, Arc::clone(&self.0).acquire_owned());
        permit.await.map_err(|_| Error::Busy)?.map_err(Error::internal)
    }

    /// A job runs on even if its caller has gone, so the job holds the permit.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.permit().await?;
        let job = move || {
            let _permit = permit;
            job()
        };
        tokio::task::spawn_blocking(job).await.map_err(Error::internal)
    }
}
