//! Keeping the memory of large records from piling up.
//!
//! glibc keeps what a thread has freed for that thread. Left alone, each thread that had handled
//! one of the largest records would go on holding its share, and two would fill a small host.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{LazyLock, mpsc},
    thread,
};

use super::{Error, Result};

type Job = Box<dyn FnOnce() + Send>;

/// Has every block of a megabyte or more go back to the system as it is freed.
pub fn give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the allocator has no safe interface")]
    // SAFETY: `mallopt` takes plain numbers, and locks the allocator while it notes them.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        // Fixing one threshold fixes both, and this one starts too low for a busy server.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

/// Blocks while `work` runs on one lasting thread, so that its many small blocks reuse the last job's.
pub(super) fn on_one_heap<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    static JOBS: LazyLock<mpsc::Sender<Job>> = LazyLock::new(|| {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::spawn(|| {
            jobs.into_iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))))
        });
        sender
    });
    let (sender, outcome) = mpsc::channel();
    JOBS.send(Box::new(move || drop(sender.send(work())))).map_err(Error::internal)?;
    // A job that panics drops its sender.
    outcome.recv().map_err(Error::internal)
}
