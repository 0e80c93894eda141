//! The rungs that each player has beaten.

use super::{Result, Store};
use crate::{opponent::Level, play::PlayerId};

impl Store {
    /// With no help and no handicap, since the statistics were last reset.
    pub async fn beaten_levels(&self, player: PlayerId) -> Result<Vec<Level>> {
        // One look in the index for each level, however long the history.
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
