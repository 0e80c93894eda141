//! The puzzles drawn from a player's mistakes.

use sqlx::{Row, SqliteConnection, sqlite::SqliteRow};

use super::{Result, Store, games::SavedGame};
use crate::{
    play::{GameId, PlayerId, PuzzleId, Time},
    practice::{Mistake, Puzzle, PuzzleCounts},
    rules::Color,
};

fn puzzle(row: SqliteRow) -> Result<Puzzle> {
    let mistake = Mistake {
        position: row.try_get("position")?,
        played: row.try_get("played")?,
        better: row.try_get("better")?,
    };
    Ok(Puzzle { id: row.try_get("id")?, game: row.try_get("game_id")?, mistake })
}

/// A seat's `mistakes` become its player's puzzles, or at a table with no player those of whoever
/// keeps the game.
pub(super) async fn keep_mistakes(
    connection: &mut SqliteConnection,
    game: &SavedGame,
    color: Color,
    mistakes: &[Mistake],
) -> Result<()> {
    for mistake in mistakes {
        sqlx::query(
            "INSERT INTO puzzles (player_id, game_id, position, played, better, due_at)
                     SELECT player_id, game_id, ?, ?, ?, ? FROM histories
                     WHERE game_id = ? AND player_id = coalesce(?, player_id)
                     ON CONFLICT DO UPDATE SET game_id = excluded.game_id, played = excluded.played,
                         better = excluded.better, due_at = excluded.due_at
                     WHERE game_id != excluded.game_id",
        )
        .bind(mistake.position)
        .bind(mistake.played)
        .bind(mistake.better)
        .bind(Time::now())
        .bind(game.id)
        .bind(game.table.seats[color].player())
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

impl Store {
    pub async fn puzzle(&self, player: PlayerId, id: PuzzleId) -> Result<Option<Puzzle>> {
        let query = sqlx::query("SELECT * FROM puzzles WHERE id = ? AND player_id = ?");
        query.bind(id).bind(player).try_map(puzzle).fetch_optional(&self.readers).await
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
        query.bind(player).bind(Time::now()).bind(game).fetch_optional(&self.readers).await
    }

    pub async fn puzzle_counts(&self, player: PlayerId) -> Result<PuzzleCounts> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE due_at <= ?1) AS due, count(*) FILTER (WHERE due_at > ?1) AS later,
                    count(*) FILTER (WHERE due_at IS NULL) AS solved
             FROM puzzles WHERE player_id = ?2",
        );
        let (due, later, solved) =
            query.bind(Time::now()).bind(player).fetch_one(&self.readers).await?;
        Ok(PuzzleCounts { due, later, solved })
    }

    /// Retires a puzzle that was due. A second try straight after a miss leaves it to come back.
    pub async fn solve_puzzle(&self, id: PuzzleId) -> Result<()> {
        let update = sqlx::query("UPDATE puzzles SET due_at = NULL WHERE id = ? AND due_at <= ?");
        update.bind(id).bind(Time::now()).execute(&self.writer).await.map(drop)
    }

    pub async fn postpone_puzzle(&self, id: PuzzleId, until: Time) -> Result<()> {
        let update = sqlx::query("UPDATE puzzles SET due_at = ? WHERE id = ?");
        update.bind(until).bind(id).execute(&self.writer).await.map(drop)
    }
}
