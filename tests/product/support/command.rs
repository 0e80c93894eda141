//! The real binary, run for one command.

use std::{path::Path, process::Command};

/// The binary, deaf to any settings in the environment of whoever runs the tests.
pub fn reversi() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    for name in ["LISTEN", "DB", "PUBLIC_URL", "ALLOW_ORIGIN", "BACKUP_DIR", "KEEP_BACKUPS", "LOG"]
    {
        command.env_remove(format!("REVERSI_{name}"));
    }
    command
}

pub fn on(database: &Path, arguments: &[&str]) -> Command {
    let mut command = reversi();
    command.args(arguments).arg("--db").arg(database).current_dir(std::env::temp_dir());
    command
}

/// What a command that must succeed prints.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn assert_refuses(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success() && message.lines().count() == 1 && message.contains(cause),
        "{message}"
    );
}
