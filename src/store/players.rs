//! Players, their settings and their API tokens.

use sqlx::{FromRow, Row, SqliteConnection, sqlite::SqliteRow};

use super::{PlayerId, Result, SecretHash, Settings, Store, damaged, now};

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: Option<String>,
    pub settings: Settings,
    pub has_api_token: bool,
    /// The browser has other players too.
    pub has_company: bool,
}

impl FromRow<'_, SqliteRow> for Player {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            id: row.try_get("player")?,
            name: row.try_get("name")?,
            settings: serde_json::from_str(row.try_get("settings")?).map_err(damaged)?,
            has_api_token: row.try_get("has_api_token")?,
            has_company: row.try_get("has_company")?,
        })
    }
}

/// Enough for the host to tell whose a player is.
#[derive(Debug, FromRow)]
pub struct PlayerSummary {
    pub id: PlayerId,
    pub name: Option<String>,
    pub games: i64,
    pub last_played: Option<i64>,
    pub browsers: Option<String>,
}

pub(super) async fn insert(
    connection: &mut SqliteConnection,
    name: Option<&str>,
    token: Option<&SecretHash>,
) -> Result<PlayerId> {
    let insert =
        sqlx::query("INSERT INTO players (name, api_token_hash, created_at) VALUES (?, ?, ?)");
    Ok(PlayerId(
        insert.bind(name).bind(token).bind(now()).execute(connection).await?.last_insert_rowid(),
    ))
}

impl Store {
    pub async fn create_api_player(&self, token: &SecretHash) -> Result<PlayerId> {
        insert(&mut *self.writer.acquire().await?, None, Some(token)).await
    }

    pub async fn player_with_token(&self, token: &SecretHash) -> Result<Option<PlayerId>> {
        let query = sqlx::query_scalar("SELECT id FROM players WHERE api_token_hash = +?");
        query.bind(token).fetch_optional(&self.readers).await
    }

    /// Replaces the player's token, or with `None` revokes it.
    pub async fn set_api_token(&self, player: PlayerId, token: Option<&SecretHash>) -> Result<()> {
        let update = sqlx::query("UPDATE players SET api_token_hash = ? WHERE id = ?");
        update.bind(token).bind(player).execute(&self.writer).await.map(drop)
    }

    pub async fn rename_player(&self, player: PlayerId, name: &str) -> Result<()> {
        let update = sqlx::query("UPDATE players SET name = ? WHERE id = ?");
        update.bind(name).bind(player).execute(&self.writer).await.map(drop)
    }

    /// With `counts_as_help`, also marks the game on the board as helped, unless it is over.
    pub async fn save_settings(
        &self,
        player: PlayerId,
        settings: Settings,
        counts_as_help: bool,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query("UPDATE players SET settings = ? WHERE id = ?")
            .bind(serde_json::to_string(&settings).map_err(damaged)?)
            .bind(player)
            .execute(&mut *transaction)
            .await?;
        sqlx::query(
            "UPDATE games SET helped = 1
             WHERE ? AND standing IS NULL AND id = (SELECT current_game_id FROM players WHERE id = ?)",
        )
        .bind(counts_as_help)
        .bind(player)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await
    }

    /// Everything of theirs goes with them.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        sqlx::query("DELETE FROM players WHERE id = ?")
            .bind(player)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    pub async fn all_players(&self) -> Result<Vec<PlayerSummary>> {
        sqlx::query_as(
            "SELECT p.id, p.name, count(g.id) AS games, max(g.updated_at) AS last_played,
                    (SELECT group_concat(label, ', ') FROM browser_players WHERE player_id = p.id) AS browsers
             FROM players p LEFT JOIN games g ON g.player_id = p.id
             GROUP BY p.id ORDER BY p.id",
        )
        .fetch_all(&self.readers)
        .await
    }
}
