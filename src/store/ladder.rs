//! The rungs that each player has beaten.

use sqlx::SqliteConnection;

use super::{Result, Store};
use crate::{opponent::Level, play::PlayerId};

/// Keeps the stars that were won in `games`, a JSON array of ids, which are about to be deleted.
pub(super) async fn keep_stars(
    connection: &mut SqliteConnection,
    player: PlayerId,
    games: &str,
) -> Result<()> {
    let insert = sqlx::query(
        "INSERT OR IGNORE INTO kept_stars SELECT player_id, against FROM seats INDEXED BY seats_by_player
         WHERE player_id = ? AND game_id IN (SELECT value FROM json_each(?)) AND against NOT NULL
             AND handicap = 0 AND contested AND NOT cleared AND standing = 'won' AND NOT helped",
    );
    insert.bind(player).bind(games).execute(connection).await.map(drop)
}

impl Store {
    /// The levels that the player has beaten with no help and no handicap since the last reset.
    pub async fn beaten_levels(&self, player: PlayerId) -> Result<Vec<Level>> {
        // This takes one look in the index for each level, however long the history is.
        let query = sqlx::query_scalar(
            "SELECT value FROM json_each(?1) WHERE EXISTS (
                 SELECT 1 FROM seats INDEXED BY seats_by_result
                 WHERE player_id = ?2 AND against = value AND handicap = 0 AND contested = 1
                     AND cleared = 0 AND standing = 'won' AND helped = 0)
             OR value IN (SELECT level FROM kept_stars WHERE player_id = ?2)",
        );
        let levels = serde_json::json!(Level::ALL).to_string();
        query.bind(levels).bind(player).fetch_all(&self.readers).await
    }
}
