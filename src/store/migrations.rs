//! The migrations, embedded by hand because sqlx's macros would build SQLite a second time.

use std::sync::LazyLock;

use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

/// A migration's version is its place in this list, counting from 1.
const FILES: &[(&str, &str)] = &[
    ("initial", include_str!("../../migrations/0001_initial.sql")),
    ("seats", include_str!("../../migrations/0002_seats.sql")),
    ("coach", include_str!("../../migrations/0003_coach.sql")),
    ("puzzles", include_str!("../../migrations/0004_puzzles.sql")),
    ("course", include_str!("../../migrations/0005_course.sql")),
    ("sign out and scrub", include_str!("../../migrations/0006_sign_out_and_scrub.sql")),
    ("own games", include_str!("../../migrations/0007_own_games.sql")),
    ("study", include_str!("../../migrations/0008_study.sql")),
];

pub(super) static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let migrations = FILES.iter().zip(1..).map(|(&(name, sql), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
});

/// A database's format is the version of the last migration that it has had.
pub(super) fn newest_format(migrator: &Migrator) -> i64 {
    migrator.iter().map(|migration| migration.version).max().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn every_file_in_the_folder_is_embedded_under_its_own_version() {
        let summary = |migrator: &Migrator| -> Vec<_> {
            migrator.iter().map(|it| (it.version, it.checksum.clone())).collect()
        };
        let folder = Migrator::new(Path::new("migrations")).await.unwrap();
        assert_eq!(summary(&MIGRATOR), summary(&folder));
    }
}
