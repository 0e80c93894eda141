//! Players and their settings.

use sqlx::{Row, SqliteConnection, sqlite::SqliteRow};

use super::{
    Result, Store,
    columns::{SecretHash, damaged, from_row},
};
use crate::play::{Name, Player, PlayerId, Settings, Time};

/// Enough for the host to tell whose a player is.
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
    Ok(Player { id: row.try_get("player")?, name: row.try_get("name")? })
}

pub(super) async fn insert(
    connection: &mut SqliteConnection,
    name: Option<&Name>,
    token: Option<&SecretHash>,
) -> Result<PlayerId> {
    let insert =
        sqlx::query("INSERT INTO players (name, api_token_hash, created_at) VALUES (?, ?, ?)");
    let inserted = insert.bind(name).bind(token).bind(Time::now()).execute(connection).await?;
    Ok(PlayerId(inserted.last_insert_rowid()))
}

impl Store {
    pub async fn player(&self, id: PlayerId) -> Result<Option<Player>> {
        let query = sqlx::query("SELECT id AS player, name FROM players WHERE id = ?");
        query.bind(id).try_map(|row| player(&row)).fetch_optional(&self.readers).await
    }

    /// False if someone who shares any browser with the player is already called that.
    pub async fn rename_player(&self, id: PlayerId, name: &Name) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let neighbours = sqlx::query(
            "SELECT p.id AS player, p.name FROM browser_players own
             JOIN browser_players other ON other.cookie_hash = own.cookie_hash AND other.id != own.id
             JOIN players p ON p.id = other.player_id WHERE own.player_id = ?",
        );
        let neighbours = neighbours.bind(id).try_map(|row| player(&row));
        if neighbours.fetch_all(&mut *transaction).await?.iter().any(|it| it.is_called(name)) {
            return Ok(false);
        }
        let update = sqlx::query("UPDATE players SET name = ? WHERE id = ?");
        update.bind(name).bind(id).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| true)
    }

    /// Settings are JSON, so that adding one needs no migration.
    pub async fn save_settings(&self, player: PlayerId, settings: Settings) -> Result<()> {
        let update = sqlx::query("UPDATE players SET settings = ? WHERE id = ?");
        let settings = serde_json::to_string(&settings).map_err(damaged)?;
        update.bind(settings).bind(player).execute(&self.writer).await.map(drop)
    }

    /// Everything of theirs goes with them. In a game that another player keeps, their seat becomes
    /// a nameless guest's.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM players WHERE id = ?");
        delete.bind(player).execute(&self.writer).await?;
        self.scrub().await;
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
