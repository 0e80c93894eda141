//! Checking that a file is a sound Reversi database, before it is served or kept as a backup.

use std::path::Path;

use anyhow::{bail, ensure};
use sqlx::{Connection, SqliteConnection, migrate::Migrator};

use super::{
    connection::{Corrupt, ErrorKind, connect_to_file_alone, connect_to_read, plainly},
    file::{is_blank, log_of, set_log_aside},
    migrations::newest_format,
};

/// The first fault in the tables, their indexes or the references between them.
pub(super) async fn find_damage(connection: &mut SqliteConnection) -> sqlx::Result<Option<String>> {
    let check = sqlx::query_scalar("PRAGMA integrity_check(1)");
    let verdict: String = check.fetch_one(&mut *connection).await?;
    if verdict != "ok" {
        return Ok(Some(verdict.replace('\n', " ")));
    }
    let orphan = sqlx::query_scalar(
        "SELECT format('a row of %s refers to a missing row of %s', \"table\", parent)
         FROM pragma_foreign_key_check LIMIT 1",
    );
    orphan.fetch_optional(connection).await
}

async fn is_damaged(connection: sqlx::Result<SqliteConnection>) -> anyhow::Result<bool> {
    let damage = async {
        let mut connection = connection?;
        let damage = find_damage(&mut connection).await;
        connection.close().await.and(damage)
    };
    match damage.await {
        Err(error) if ErrorKind::of(&error) == ErrorKind::Corrupt => Ok(true),
        damage => Ok(damage.map_err(plainly)?.is_some()),
    }
}

/// Sets the log aside if the file is sound without it and damaged with it. Such a log was left by a
/// crash, and belongs to a database that the file has since replaced.
pub(super) async fn drop_a_foreign_log(path: &Path) -> anyhow::Result<()> {
    if !is_blank(&log_of(path))
        && is_damaged(connect_to_read(path).await).await?
        && !is_damaged(connect_to_file_alone(path).await).await?
    {
        set_log_aside(path)?;
    }
    Ok(())
}

/// The number of the last migration, 0 for an empty database, and `None` for another program's.
async fn read_format(connection: &mut SqliteConnection) -> sqlx::Result<Option<i64>> {
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = tables.fetch_all(&mut *connection).await?;
    if tables.iter().all(|table| table == "_sqlx_migrations") {
        Ok(Some(0))
    } else if tables.iter().any(|table| table == "browser_players") {
        sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(connection).await
    } else {
        Ok(None)
    }
}

/// Checks, without changing it, that the file is sound and that this build can use it.
/// Returns its format, or 0 if it is empty.
pub(super) async fn check(path: &Path, migrator: &Migrator) -> anyhow::Result<i64> {
    let mut connection = connect_to_read(path).await.map_err(plainly)?;
    let (damage, format) = (find_damage(&mut connection).await, read_format(&mut connection).await);
    connection.close().await.map_err(plainly)?;
    if let Some(damage) = damage.map_err(plainly)? {
        bail!(Corrupt(damage));
    }
    let Some(format) = format.map_err(plainly)? else {
        bail!("the file belongs to another program");
    };
    let known = newest_format(migrator);
    ensure!(
        format <= known,
        "it comes from a newer release (format {format}, and this one knows up to {known})"
    );
    Ok(format)
}
