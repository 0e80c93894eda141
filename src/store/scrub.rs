//! Erasing the traces of deleted players.
//!
//! SQLite overwrites the rows that it deletes. But older versions of their pages stay in the log,
//! and pieces of rows that once moved between pages stay in the file until it is rewritten.

use anyhow::{Context, ensure};
use sqlx::Executor;

use super::{
    Store,
    connection::{BUSY_TIMEOUT, checkpoint, plainly},
    file::folder_of,
};

/// What a rewrite leaves free, so that play goes on during it.
const SPARE_BYTES: u64 = 1 << 20;

impl Store {
    /// Rewrites the file if a player has been deleted since the last time that this succeeded.
    pub(super) async fn scrub(&self) -> anyhow::Result<()> {
        let scrub = async {
            let is_due = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM scrubs_due)");
            if !is_due.fetch_one(&self.readers).await.map_err(plainly)? {
                return Ok(());
            }
            let writer = &mut *self.writer.acquire().await.map_err(plainly)?;
            ensure!(
                checkpoint(writer, BUSY_TIMEOUT).await.map_err(plainly)?,
                "another program is reading it"
            );

            let used = sqlx::query_scalar(
                "SELECT (page_count - freelist_count) * page_size
                 FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
            );
            let used: u64 = used.fetch_one(&mut *writer).await.map_err(plainly)?;
            // One copy goes into a temporary file, which may be on this disk, and one into the log.
            let needed = 2 * used + SPARE_BYTES;
            ensure!(
                fs4::available_space(folder_of(&self.path))? >= needed,
                "rewriting it needs {} MB of free space",
                needed.div_ceil(1_000_000)
            );
            writer.execute("VACUUM").await.map_err(plainly)?;
            ensure!(
                checkpoint(writer, BUSY_TIMEOUT).await.map_err(plainly)?,
                "another program is reading it"
            );
            writer.execute("DELETE FROM scrubs_due").await.map(drop).map_err(plainly)
        };
        scrub.await.context("traces of a deleted player may still be in the database")
    }
}
