//! What the process takes from its surroundings. These run first, while it has only one thread.
#![expect(unsafe_code, reason = "both change state that belongs to the C library")]

use std::env;

/// Docker Compose passes a variable that is not set as an empty one.
pub fn unset_empty_variables() {
    for (name, value) in env::vars_os() {
        let is_read = |name: &str| {
            name.starts_with("REVERSI_") || ["TZ", "TMPDIR", "container"].contains(&name)
        };
        if value.is_empty() && name.to_str().is_some_and(is_read) {
            // SAFETY: no other thread exists yet to read the environment.
            unsafe { env::remove_var(name) };
        }
    }
}

/// To look up a name, a static glibc would load the plug-ins that `/etc/nsswitch.conf` lists, and
/// crash on those of another glibc. The sources named here are built in.
#[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
pub fn use_built_in_name_lookup() {
    use std::ffi::{c_char, c_int};
    unsafe extern "C" {
        fn __nss_configure_lookup(database: *const c_char, sources: *const c_char) -> c_int;
    }
    for (database, sources) in [(c"hosts", c"files dns"), (c"passwd", c"files")] {
        // SAFETY: both are C strings that last as long as the process, and no lookup is under way.
        unsafe { __nss_configure_lookup(database.as_ptr(), sources.as_ptr()) };
    }
}
