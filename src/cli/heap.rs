//! Returning freed memory to the system.

use std::time::Duration;

/// glibc keeps what is freed for later use, separately for each thread. After one large import that
/// is several times what the server needs, so this has it let go now and then.
pub async fn trim_now_and_then() {
    loop {
        tokio::time::sleep(Duration::from_secs(20)).await;
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        #[expect(unsafe_code, reason = "the allocator has no safe interface")]
        // SAFETY: `malloc_trim` takes a plain number, and locks each heap while it works on it.
        unsafe {
            libc::malloc_trim(0);
        }
    }
}
