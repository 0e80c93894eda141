//! The rungs that each player has beaten.

use super::{Result, Store};
use crate::{opponent::Level, play::PlayerId};

impl Store {
    /// The levels that the player has beaten with no help and no handicap since the last reset.
    pub async fn beaten_levels(&self, player: PlayerId) -> Result<Vec<Level>> {
        // This takes one look in the index for each level, however long the history is.
        let query = sqlx::query_scalar(
            "SELECT value FROM json_each(?) WHERE EXISTS (
                 SELECT 1 FROM seats INDEXED BY seats_by_result
                 WHERE player_id = ? AND against = value AND handicap = 0 AND contested = 1
                     AND cleared = 0 AND standing = 'won' AND helped = 0)",
        );
        let levels = serde_json::json!(Level::ALL).to_string();
        query.bind(levels).bind(player).fetch_all(&self.readers).await
    }
}
