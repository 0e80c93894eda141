//! Who owns the files. A command run by root must leave nothing that the server cannot open.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

/// A new, empty file that only its owner can read.
pub(super) fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Gives `file` to whoever owns `database`, or if there is none yet, its folder.
#[cfg(unix)]
pub(super) fn hand_over(file: &File, database: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let model = fs::metadata(database).or_else(|_| fs::metadata(database.with_file_name(".")))?;
    // Only root can give a file away. Anyone else can at most share it with the group.
    let _ = fchown(file, Some(model.uid()), Some(model.gid()))
        .or_else(|_| fchown(file, None, Some(model.gid())));
    Ok(())
}

/// A file takes its rights from its folder.
#[cfg(not(unix))]
pub(super) fn hand_over(_: &File, _: &Path) -> io::Result<()> {
    Ok(())
}

/// Gives `file` the owner and the mode of the `database` whose place it takes.
pub(super) fn inherit(file: &File, database: &Path) -> io::Result<()> {
    if let Ok(model) = fs::metadata(database) {
        file.set_permissions(model.permissions())?;
    }
    hand_over(file, database)
}
