//! Reviews of games, and what each seat takes from one.

use super::{Result, Store, columns::damaged, games::SavedGame, puzzles::keep_mistakes};
use crate::{
    coach::review::Review,
    practice::Mistake,
    rules::{ByColor, Color},
};

impl Store {
    /// `None` unless the game as it now stands has been reviewed.
    pub async fn review(&self, game: &SavedGame) -> Result<Option<Review>> {
        let query =
            sqlx::query_scalar("SELECT body FROM reviews WHERE game_id = ? AND revision = ?");
        let body: Option<String> =
            query.bind(game.id).bind(game.revision).fetch_optional(&self.readers).await?;
        Ok(body.and_then(|body| serde_json::from_str(&body).ok()))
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
            "INSERT OR REPLACE INTO reviews (game_id, revision, body)
             SELECT id, revision, ? FROM games WHERE id = ? AND revision = ?",
        )
        .bind(serde_json::to_string(review).map_err(damaged)?)
        .bind(game.id)
        .bind(game.revision);
        if insert.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        for color in Color::BOTH {
            sqlx::query(
                "UPDATE seats SET accuracy = ? WHERE game_id = ? AND color = ? AND level IS NULL",
            )
            .bind(review.accuracy(color, game.table.first_own_move()))
            .bind(game.id)
            .bind(color)
            .execute(&mut *transaction)
            .await?;
            keep_mistakes(&mut transaction, game, color, &mistakes[color]).await?;
        }
        transaction.commit().await
    }
}
