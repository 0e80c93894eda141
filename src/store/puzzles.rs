//! The puzzles drawn from a player's mistakes.

mod rated;

use sqlx::{Row, SqliteConnection, sqlite::SqliteRow};

use super::{Result, Store, columns::damaged, games::SavedGame};
use crate::{
    play::{PlayerId, PuzzleId, Time},
    practice::{KeptMistake, Mistake, MistakeCounts, Schedule},
    rules::Color,
};

fn kept_mistake(row: SqliteRow) -> Result<KeptMistake> {
    let mistake = Mistake {
        index: row.try_get::<u8, _>("move_index")?.into(),
        position: row.try_get("position")?,
        played: row.try_get("played")?,
    };
    let schedule =
        Schedule { successes: row.try_get("successes")?, due_at: row.try_get("due_at")? };
    Ok(KeptMistake { id: row.try_get("id")?, game: row.try_get("game_id")?, mistake, schedule })
}

/// Turns a seat's `mistakes` into puzzles for its player. If a guest has the seat, they go to whoever
/// keeps the game. Each is due from the end of the game, even if it was solved after an earlier one.
pub(super) async fn keep_mistakes(
    connection: &mut SqliteConnection,
    game: &SavedGame,
    color: Color,
    mistakes: &[Mistake],
) -> Result<()> {
    for mistake in mistakes {
        let puzzles: Vec<PuzzleId> = sqlx::query_scalar(
            "INSERT INTO puzzles (player_id, position, due_at)
             SELECT player_id, ?1, ?2 FROM histories WHERE game_id = ?3 AND player_id = coalesce(?4, player_id)
             ON CONFLICT DO UPDATE SET successes = 0, due_at = excluded.due_at
             WHERE NOT EXISTS (SELECT 1 FROM mistakes WHERE puzzle_id = puzzles.id AND game_id = ?3)
             RETURNING id",
        )
        .bind(mistake.position)
        .bind(game.updated_at)
        .bind(game.id)
        .bind(game.table.seats[color].player())
        .fetch_all(&mut *connection)
        .await?;
        for puzzle in puzzles {
            sqlx::query(
                "INSERT INTO mistakes (puzzle_id, game_id, move_index, played) VALUES (?, ?, ?, ?)",
            )
            .bind(puzzle)
            .bind(game.id)
            .bind(u8::try_from(mistake.index).map_err(damaged)?)
            .bind(mistake.played)
            .execute(&mut *connection)
            .await?;
        }
    }
    Ok(())
}

impl Store {
    pub async fn kept_mistake(
        &self,
        player: PlayerId,
        id: PuzzleId,
    ) -> Result<Option<KeptMistake>> {
        let query = sqlx::query(
            "SELECT * FROM puzzles JOIN mistakes ON puzzle_id = id WHERE id = ? AND player_id = ?
             ORDER BY game_id DESC LIMIT 1",
        );
        query.bind(id).bind(player).try_map(kept_mistake).fetch_optional(&self.readers).await
    }

    /// The puzzles that have been due for longest.
    pub async fn due_puzzles(
        &self,
        player: PlayerId,
        now: Time,
        limit: usize,
    ) -> Result<Vec<PuzzleId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM puzzles WHERE player_id = ? AND due_at <= ? ORDER BY due_at, id LIMIT ?",
        );
        query.bind(player).bind(now).bind(limit as i64).fetch_all(&self.readers).await
    }

    pub async fn mistake_counts(&self, player: PlayerId, now: Time) -> Result<MistakeCounts> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE is_due), count(*) FILTER (WHERE NOT is_due AND successes = 0),
                    count(*) FILTER (WHERE NOT is_due AND successes > 0)
             FROM (SELECT successes, ifnull(due_at <= ?, 0) AS is_due FROM puzzles WHERE player_id = ?)",
        );
        let (due, missed, solved) = query.bind(now).bind(player).fetch_one(&self.readers).await?;
        Ok(MistakeCounts { due, missed, solved })
    }

    /// Changes nothing if another answer has moved the puzzle since `kept` was read.
    pub async fn reschedule(&self, kept: &KeptMistake, schedule: Schedule) -> Result<()> {
        sqlx::query("UPDATE puzzles SET successes = ?, due_at = ? WHERE id = ? AND due_at = ?")
            .bind(schedule.successes)
            .bind(schedule.due_at)
            .bind(kept.id)
            .bind(kept.schedule.due_at)
            .execute(&self.writer)
            .await
            .map(drop)
    }
}
