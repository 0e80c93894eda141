//! A checked copy of a database that may be in use.

use std::{fs, path::Path};

use anyhow::{Context, ensure};
use sqlx::{Connection, SqliteConnection, migrate::Migrator};

use super::{
    check::check,
    connection::{connect_to_read, plainly},
    file::{companions, is_blank, put_in_place, remove_companions, unused_name},
    migrations::MIGRATOR,
    owner::{create_private, hand_over},
};

pub(super) const PARTIAL: &str = ".partial";

/// Copies through SQLite, so that a turn saved meanwhile cannot tear the copy. The copy gets its
/// name once it has been checked and is on the disk. It belongs to the owner of the database
/// `owned_like`, or else to the caller.
pub(super) async fn checked_copy(
    source: &mut SqliteConnection,
    target: &Path,
    owned_like: Option<&Path>,
    migrator: &Migrator,
) -> anyhow::Result<()> {
    let partial = std::path::absolute(unused_name(target, PARTIAL))?;
    let name = partial.to_str().context("the copy's name is not UTF-8")?;
    let file = create_private(&partial)?;
    let copy = async {
        sqlx::query("VACUUM INTO ?").bind(name).execute(source).await.map_err(plainly)?;
        ensure!(check(&partial, migrator).await? > 0, "it is not a Reversi database");
        owned_like.map(|database| hand_over(&file, database)).transpose()?;
        Ok(put_in_place(file, &partial, target)?)
    };
    copy.await.inspect_err(|_| drop(fs::remove_file(&partial).and(remove_companions(&partial))))
}

/// A `checked_copy` of a database that is not open yet.
pub(super) async fn copy_file(
    source: &Path,
    target: &Path,
    owned_like: Option<&Path>,
    migrator: &Migrator,
) -> anyhow::Result<()> {
    ensure!(!is_blank(source), "it is empty");
    let mut connection = connect_to_read(source).await.map_err(plainly)?;
    let copied = checked_copy(&mut connection, target, owned_like, migrator).await;
    copied.and(connection.close().await.map_err(plainly))
}

/// This is safe while a server is using `database`, and never overwrites a file.
pub async fn backup(database: &Path, file: &Path) -> anyhow::Result<()> {
    ensure!(database.is_file(), "there is no database at {}", database.display());
    for taken in [file.to_owned()].into_iter().chain(companions(file)) {
        ensure!(!taken.exists(), "{} already exists; choose another name", taken.display());
    }
    copy_file(database, file, None, &MIGRATOR)
        .await
        .with_context(|| format!("cannot back up {} to {}", database.display(), file.display()))
}
