//! Returning freed memory to the system. glibc keeps it for later use, separately for each thread,
//! and after one large import that is several times what the server needs.

use std::time::Duration;

#[expect(unsafe_code, reason = "the allocator has no safe interface")]
pub async fn keep_small() {
    // Left alone, glibc raises both limits after each large block, until it gives nothing back.
    // SAFETY: `mallopt` takes plain numbers, and locks the allocator while it notes them.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 8 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
    loop {
        tokio::time::sleep(Duration::from_secs(20)).await;
        // SAFETY: `malloc_trim` takes a plain number, and locks each heap while it works on it.
        unsafe {
            libc::malloc_trim(0);
        }
    }
}
