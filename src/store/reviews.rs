//! Reviews of games, and what each seat takes from one.

use sqlx::SqliteConnection;

use super::{
    Result, Store,
    columns::to_json,
    games::{SavedGame, select_games},
    puzzles::keep_mistakes,
};
use crate::{
    coach::review::Review,
    play::{GameId, PlayerId},
    practice::{Losses, Mistake},
    rules::{ByColor, Color},
};

/// Has the games that meet the condition reviewed in the background.
macro_rules! make_due_where {
    ($condition:literal) => {
        concat!(
            "INSERT OR IGNORE INTO reviews_due
             SELECT id, player_id, iif(origin = 'imported', played_on, datetime(updated_at, 'unixepoch'))
             FROM games JOIN histories ON game_id = id WHERE ",
            $condition
        )
    };
}

pub(super) async fn make_due(connection: &mut SqliteConnection, game: GameId) -> Result<()> {
    let insert = sqlx::query(make_due_where!("id = +?"));
    insert.bind(game).execute(connection).await.map(drop)
}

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

    pub async fn make_review_due(&self, game: GameId) -> Result<()> {
        make_due(&mut *self.writer.acquire().await?, game).await
    }

    /// Makes every review due that another version of the coach made.
    pub async fn make_outdated_reviews_due(&self) -> Result<()> {
        let insert =
            sqlx::query(make_due_where!("id IN (SELECT game_id FROM reviews WHERE version != ?)"));
        insert.bind(Review::VERSION).execute(&self.writer).await.map(drop)
    }

    /// The next player in turn `after` this one who has a review due, and their latest such game.
    pub async fn next_review_due(
        &self,
        after: Option<PlayerId>,
    ) -> Result<Option<(PlayerId, GameId)>> {
        let query = sqlx::query_as(
            "SELECT keeper, game_id FROM reviews_due WHERE keeper = coalesce(
                 (SELECT min(keeper) FROM reviews_due WHERE keeper > ?), (SELECT min(keeper) FROM reviews_due))
             ORDER BY played DESC, game_id DESC LIMIT 1",
        );
        query.bind(after).fetch_optional(&self.readers).await
    }

    /// The game, whoever keeps it.
    pub async fn game_to_review(&self, id: GameId) -> Result<Option<SavedGame>> {
        let query = sqlx::query_as(select_games!(from "games g", "WHERE g.id = ?"));
        query.bind(id).fetch_optional(&self.readers).await
    }

    /// Gives up on a review. One that is due again by now, at another revision, stays due.
    pub async fn drop_review_due(&self, id: GameId, revision: Option<i64>) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM reviews_due WHERE game_id = (SELECT id FROM games WHERE id = ? AND revision = coalesce(?, revision))",
        );
        delete.bind(id).bind(revision).execute(&self.writer).await.map(drop)
    }

    /// How many of the player's games wait for a review.
    pub async fn reviews_due(&self, player: PlayerId) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM reviews_due CROSS JOIN histories USING (game_id) WHERE player_id = ?",
        );
        query.bind(player).fetch_one(&self.readers).await
    }

    /// Sets how many first moves of a game nobody chose. Any review of it is made again.
    pub async fn set_given_moves(&self, id: GameId, given: usize) -> Result<()> {
        let mut transaction = self.begin().await?;
        let change = |sql| sqlx::query(sql).bind(id).bind(given as i64);
        let update =
            change("UPDATE games SET record_given = ?2 WHERE id = ?1 AND record_given != ?2");
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        change("DELETE FROM mistakes WHERE game_id = ?1 AND move_index < ?2")
            .execute(&mut *transaction)
            .await?;
        if change("DELETE FROM reviews WHERE game_id = ?1")
            .execute(&mut *transaction)
            .await?
            .rows_affected()
            > 0
        {
            make_due(&mut transaction, id).await?;
        }
        transaction.commit().await
    }

    /// Saves nothing if the game has changed, been claimed or released, or gone in the meantime.
    pub async fn save_review(
        &self,
        game: &SavedGame,
        review: &Review,
        mistakes: ByColor<Vec<Mistake>>,
        losses: ByColor<Losses>,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let insert = sqlx::query(
            "INSERT OR REPLACE INTO reviews (game_id, revision, version, body)
             SELECT id, revision, ?, ? FROM games WHERE id = ? AND revision = ? AND record_given = ?
                 AND (SELECT json_group_array(player_id ORDER BY color) FROM seats WHERE game_id = games.id) = ?",
        )
        .bind(Review::VERSION)
        .bind(to_json(&review.plies)?)
        .bind(game.id)
        .bind(game.revision)
        .bind(game.table.occasion.given as i64)
        .bind(to_json(&Color::BOTH.map(|side| game.table.seats[side].player()))?);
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
            sqlx::query("INSERT OR REPLACE INTO losses (game_id, color, body) VALUES (?, ?, ?)")
                .bind(game.id)
                .bind(color)
                .bind(to_json(&losses[color])?)
                .execute(&mut *transaction)
                .await?;
            keep_mistakes(&mut transaction, game, color, &mistakes[color]).await?;
        }
        let done = sqlx::query("DELETE FROM reviews_due WHERE game_id = ?");
        done.bind(game.id).execute(&mut *transaction).await?;
        transaction.commit().await
    }
}
