//! Each player's progress through the course.

use super::{Result, Store};
use crate::{
    course::{ExerciseId, Progress},
    play::PlayerId,
};

impl Store {
    /// Leaves out any exercise that the course no longer has.
    pub async fn course_progress(&self, player: PlayerId) -> Result<Progress> {
        let query = sqlx::query_scalar(
            "SELECT exercise FROM solved_exercises WHERE player_id = ? ORDER BY id",
        );
        let names: Vec<String> = query.bind(player).fetch_all(&self.readers).await?;
        Ok(names.iter().filter_map(|name| ExerciseId::named(name)).collect())
    }

    /// Solving an exercise again makes it the latest. Saves nothing if the player has gone.
    pub async fn solve_exercise(&self, player: PlayerId, place: ExerciseId) -> Result<()> {
        let insert = sqlx::query(
            "INSERT OR REPLACE INTO solved_exercises (player_id, exercise)
             SELECT id, ? FROM players WHERE id = ?",
        );
        insert.bind(place.to_string()).bind(player).execute(&self.writer).await.map(drop)
    }
}
