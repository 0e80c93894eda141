//! Reviews of games, and the puzzles drawn from them.

use sqlx::{FromRow, Row, sqlite::SqliteRow};

use super::{GameId, PlayerId, PuzzleId, Result, SavedGame, Store, damaged, now};
use crate::{
    coach::review::Review,
    notation::{parse_moves, position_text},
    practice::Mistake,
    rules::Square,
};

#[derive(Debug)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub game: GameId,
    pub mistake: Mistake,
}

impl FromRow<'_, SqliteRow> for Puzzle {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let square = |column| row.try_get::<&str, _>(column)?.parse::<Square>().map_err(damaged);
        let position = parse_moves(row.try_get("position")?, "").map_err(damaged)?.start();
        let mistake = Mistake { position, played: square("played")?, better: square("better")? };
        Ok(Self { id: row.try_get("id")?, game: row.try_get("game_id")?, mistake })
    }
}

#[derive(Debug, Default, FromRow)]
pub struct PuzzleCounts {
    pub due: u32,
    /// Missed, and waiting to come back.
    pub later: u32,
    pub solved: u32,
}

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
        mistakes: &[Mistake],
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "INSERT OR REPLACE INTO reviews (game_id, revision, accuracy, body)
             SELECT id, revision, ?, ? FROM games WHERE id = ? AND revision = ?",
        )
        .bind(game.table.person().and_then(|person| review.accuracy(person, game.table.given)))
        .bind(serde_json::to_string(review).map_err(damaged)?)
        .bind(game.id)
        .bind(game.revision)
        .execute(&mut *transaction)
        .await?;
        for mistake in mistakes {
            sqlx::query(
                "INSERT INTO puzzles (player_id, game_id, position, played, better, due_at)
                 SELECT player_id, id, ?, ?, ?, ? FROM games WHERE id = ? AND revision = ?
                 ON CONFLICT DO UPDATE SET game_id = excluded.game_id, played = excluded.played,
                     better = excluded.better, due_at = excluded.due_at
                 WHERE game_id != excluded.game_id",
            )
            .bind(position_text(mistake.position))
            .bind(mistake.played.to_string())
            .bind(mistake.better.to_string())
            .bind(now())
            .bind(game.id)
            .bind(game.revision)
            .execute(&mut *transaction)
            .await?;
        }
        transaction.commit().await
    }

    pub async fn puzzle(&self, player: PlayerId, id: PuzzleId) -> Result<Option<Puzzle>> {
        let query = sqlx::query_as("SELECT * FROM puzzles WHERE id = ? AND player_id = ?");
        query.bind(id).bind(player).fetch_optional(&self.readers).await
    }

    /// The puzzle that has waited longest, from one game or from any.
    pub async fn next_puzzle(
        &self,
        player: PlayerId,
        game: Option<GameId>,
    ) -> Result<Option<PuzzleId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM puzzles WHERE player_id = ?1 AND due_at <= ?2 AND (?3 IS NULL OR game_id = ?3)
             ORDER BY due_at, id LIMIT 1",
        );
        query.bind(player).bind(now()).bind(game).fetch_optional(&self.readers).await
    }

    pub async fn puzzle_counts(&self, player: PlayerId) -> Result<PuzzleCounts> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE due_at <= ?1) AS due, count(*) FILTER (WHERE due_at > ?1) AS later,
                    count(*) FILTER (WHERE due_at IS NULL) AS solved
             FROM puzzles WHERE player_id = ?2",
        );
        query.bind(now()).bind(player).fetch_one(&self.readers).await
    }

    /// Retires a puzzle that was due. A second try straight after a miss leaves it to come back.
    pub async fn solve_puzzle(&self, id: PuzzleId) -> Result<()> {
        let update = sqlx::query("UPDATE puzzles SET due_at = NULL WHERE id = ? AND due_at <= ?");
        update.bind(id).bind(now()).execute(&self.writer).await.map(drop)
    }

    pub async fn postpone_puzzle(&self, id: PuzzleId, until: i64) -> Result<()> {
        let update = sqlx::query("UPDATE puzzles SET due_at = ? WHERE id = ?");
        update.bind(until).bind(id).execute(&self.writer).await.map(drop)
    }
}
