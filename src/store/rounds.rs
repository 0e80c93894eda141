//! Each player's latest round of practice.

use super::{
    Result, Store,
    columns::{from_json, to_json},
};
use crate::{
    play::{PlayerId, RoundId},
    practice::Round,
};

impl Store {
    /// The round takes the place of the player's last one. If nothing in that was tried, as after a
    /// double click, it keeps that one's id.
    pub async fn begin_round(&self, player: PlayerId, round: &Round) -> Result<RoundId> {
        let insert = sqlx::query(
            "INSERT OR REPLACE INTO rounds (id, player_id, body) VALUES ((
                 SELECT id FROM rounds WHERE player_id = ?1
                     AND NOT EXISTS (SELECT 1 FROM json_each(body, '$.tasks') WHERE value ->> 1 NOT NULL)), ?1, ?2)",
        );
        let inserted = insert.bind(player).bind(to_json(round)?).execute(&self.writer).await?;
        Ok(RoundId(inserted.last_insert_rowid()))
    }

    pub async fn round(&self, player: PlayerId, id: RoundId) -> Result<Option<Round>> {
        let query = sqlx::query_scalar("SELECT body FROM rounds WHERE id = ? AND player_id = ?");
        let body: Option<String> =
            query.bind(id).bind(player).fetch_optional(&self.readers).await?;
        body.as_deref().map(from_json).transpose()
    }

    /// Notes how a task's first attempt ended, and ignores any later one.
    pub async fn end_task(&self, id: RoundId, step: usize, is_solved: bool) -> Result<()> {
        let update = sqlx::query(
            "UPDATE rounds SET body = json_set(body, ?2, json(?3)) WHERE id = ?1 AND body ->> ?2 IS NULL",
        );
        let update = update.bind(id).bind(format!("$.tasks[{step}][1]")).bind(to_json(&is_solved)?);
        update.execute(&self.writer).await.map(drop)
    }
}
