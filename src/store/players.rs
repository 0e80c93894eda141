//! Players and their settings.

use sqlx::{Row, SqliteConnection, sqlite::SqliteRow};

use super::{
    Result, Store,
    columns::{Salt, SecretHash, damaged, from_row},
};
use crate::play::{Face, Name, Player, PlayerId, Settings, Time};

/// How many games one transaction deletes. All that it erases must fit in the log, on a disk that
/// may be nearly full.
pub const DELETE_BATCH: u8 = 100;

/// Enough about a player for the host to recognise them.
#[derive(Debug)]
pub struct PlayerSummary {
    pub id: PlayerId,
    pub name: Option<Name>,
    pub games: i64,
    pub last_played: Option<Time>,
    pub browsers: Option<String>,
}
from_row!(PlayerSummary { id, name, games, last_played, browsers });

pub(super) fn player(row: &SqliteRow) -> Result<Player> {
    Ok(Player {
        id: row.try_get("player")?,
        name: row.try_get("name")?,
        face: row.try_get("face")?,
    })
}

pub(super) async fn insert(
    connection: &mut SqliteConnection,
    named: Option<(&Name, Face)>,
    token: Option<&SecretHash>,
    now: Time,
) -> Result<PlayerId> {
    let insert = sqlx::query(
        "INSERT INTO players (name, face, api_token_hash, created_at) VALUES (?, ?, ?, ?)",
    );
    let (name, face) = named.unzip();
    let inserted = insert.bind(name).bind(face).bind(token).bind(now).execute(connection).await?;
    Ok(PlayerId(inserted.last_insert_rowid()))
}

/// Sets or clears the player's API token. False if it is no longer the one whose salt was `seen`.
pub(super) async fn set_token(
    connection: &mut SqliteConnection,
    player: PlayerId,
    seen: Option<Salt>,
    token: Option<(Salt, SecretHash)>,
) -> Result<bool> {
    let (salt, hash) = token.unzip();
    let update = sqlx::query(
        "UPDATE players SET api_token_salt = ?, api_token_hash = ?
         WHERE id = ? AND api_token_salt = coalesce(?, api_token_salt)",
    );
    let update = update.bind(salt.unwrap_or_default()).bind(hash).bind(player).bind(seen);
    Ok(update.execute(connection).await?.rows_affected() == 1)
}

impl Store {
    pub async fn player(&self, id: PlayerId) -> Result<Option<Player>> {
        let query = sqlx::query("SELECT id AS player, name, face FROM players WHERE id = ?");
        query.bind(id).try_map(|row| player(&row)).fetch_optional(&self.readers).await
    }

    /// False if someone who shares any browser with the player is already called that. With no
    /// `face` they keep theirs, or get one by their id.
    pub async fn rename_player(
        &self,
        id: PlayerId,
        name: &Name,
        face: Option<Face>,
    ) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let neighbours = sqlx::query(
            "SELECT p.id AS player, p.name, p.face FROM browser_players own
             JOIN browser_players other ON other.cookie_hash = own.cookie_hash AND other.id != own.id
             JOIN players p ON p.id = other.player_id WHERE own.player_id = ?",
        );
        let neighbours = neighbours.bind(id).try_map(|row| player(&row));
        if neighbours.fetch_all(&mut *transaction).await?.iter().any(|it| it.is_called(name)) {
            return Ok(false);
        }
        let update = sqlx::query(
            "UPDATE players SET name = ?, face = coalesce(?, face, id % 8) WHERE id = ?",
        );
        update.bind(name).bind(face).bind(id).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| true)
    }

    /// Settings are JSON, so that adding one needs no migration.
    pub async fn save_settings(&self, player: PlayerId, settings: Settings) -> Result<()> {
        let update = sqlx::query("UPDATE players SET settings = ? WHERE id = ?");
        let settings = serde_json::to_string(&settings).map_err(damaged)?;
        update.bind(settings).bind(player).execute(&self.writer).await.map(drop)
    }

    /// Deletes the player and everything of theirs. In a game that another player keeps, their seat
    /// becomes a nameless guest's.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        // A task of its own finishes the deletion even if the browser stops waiting.
        let store = self.clone();
        let deletion = tokio::spawn(async move { store.delete_in_batches(player).await });
        deletion.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }

    async fn delete_in_batches(&self, player: PlayerId) -> Result<()> {
        for collection in self.collections(player).await? {
            self.delete_collection(collection.id).await?;
        }
        let batch = || {
            let delete = sqlx::query(
                "DELETE FROM histories WHERE player_id = ?1
                 AND game_id IN (SELECT game_id FROM histories WHERE player_id = ?1 LIMIT ?2)",
            );
            delete.bind(player).bind(DELETE_BATCH).execute(&self.writer)
        };
        while batch().await?.rows_affected() > 0 {}
        let delete = sqlx::query("DELETE FROM players WHERE id = ?");
        delete.bind(player).execute(&self.writer).await?;
        if let Err(error) = self.scrub().await {
            tracing::warn!("{error:#}; the server will erase them when it can");
        }
        Ok(())
    }

    pub async fn all_players(&self) -> Result<Vec<PlayerSummary>> {
        sqlx::query_as(
            "SELECT p.id, p.name, count(g.id) AS games, max(g.updated_at) AS last_played,
                    (SELECT group_concat(label, ', ') FROM browser_players WHERE player_id = p.id) AS browsers
             FROM players p LEFT JOIN histories h ON h.player_id = p.id LEFT JOIN games g ON g.id = h.game_id
             GROUP BY p.id ORDER BY p.id",
        )
        .fetch_all(&self.readers)
        .await
    }
}
