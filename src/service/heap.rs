//! Returning the memory of large uploads to the system.

/// Makes glibc unmap every block of a megabyte or more as it is freed. By default, once it has seen
/// one 16 MiB block freed, it keeps blocks of that size for reuse, separately for each thread.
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
