//! Reviews of games, and what each seat takes from one.

use super::{Result, Store, columns::damaged, games::SavedGame, puzzles::keep_mistakes};
use crate::{
    coach::{Concept, review::Review},
    play::PlayerId,
    practice::Mistake,
    rules::{ByColor, Color},
};

impl Store {
    /// `None` unless this version of the coach has reviewed the game as it now stands.
    pub async fn review(&self, game: &SavedGame) -> Result<Option<Review>> {
        let query = sqlx::query_scalar(
            "SELECT body FROM reviews WHERE game_id = ? AND revision = ? AND version = ?",
        );
        let query = query.bind(game.id).bind(game.revision).bind(Review::VERSION);
        let body: Option<String> = query.fetch_optional(&self.readers).await?;
        let plies = body.and_then(|body| serde_json::from_str(&body).ok());
        let given = game.table.first_own_move();
        Ok(plies.map(|plies| Review { game: game.table.game.clone(), plies, given }))
    }

    /// What each idea cost the player in their latest reviewed games, the newest first.
    pub async fn idea_costs(
        &self,
        player: PlayerId,
        games: u8,
    ) -> Result<Vec<Vec<(Concept, f64)>>> {
        let query = sqlx::query_scalar(
            "SELECT costs FROM seats s INDEXED BY seats_reviewed JOIN idea_costs USING (game_id, color)
             WHERE s.player_id = ? AND s.accuracy IS NOT NULL AND NOT s.cleared
             ORDER BY s.game_id DESC LIMIT ?",
        );
        let rows: Vec<String> = query.bind(player).bind(games).fetch_all(&self.readers).await?;
        rows.iter().map(|costs| serde_json::from_str(costs).map_err(damaged)).collect()
    }

    /// Saves nothing if the game has changed or gone in the meantime.
    pub async fn save_review(
        &self,
        game: &SavedGame,
        review: &Review,
        mistakes: ByColor<Vec<Mistake>>,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let insert = sqlx::query(
            "INSERT OR REPLACE INTO reviews (game_id, revision, version, body)
             SELECT id, revision, ?, ? FROM games WHERE id = ? AND revision = ?",
        )
        .bind(Review::VERSION)
        .bind(serde_json::to_string(&review.plies).map_err(damaged)?)
        .bind(game.id)
        .bind(game.revision);
        if insert.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        for color in Color::BOTH {
            sqlx::query(
                "UPDATE seats SET accuracy = ? WHERE game_id = ? AND color = ? AND level IS NULL",
            )
            .bind(review.accuracy(color))
            .bind(game.id)
            .bind(color)
            .execute(&mut *transaction)
            .await?;
            sqlx::query(
                "INSERT OR REPLACE INTO idea_costs (game_id, color, costs) VALUES (?, ?, ?)",
            )
            .bind(game.id)
            .bind(color)
            .bind(serde_json::to_string(&review.costs(color)).map_err(damaged)?)
            .execute(&mut *transaction)
            .await?;
            keep_mistakes(&mut transaction, game, color, &mistakes[color]).await?;
        }
        transaction.commit().await
    }
}
