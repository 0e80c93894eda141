//! Saving work that may be stopped at any moment.

use std::{fs, path::Path};

use anyhow::Context;

/// Writes under another name first, so that a stopped run leaves no half file.
pub fn write_whole(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
