//! Attempts at the puzzles of the bank.

use sqlx::{Row, SqliteExecutor, sqlite::SqliteRow};

use crate::{
    play::{PlayerId, Time},
    practice::{
        PuzzleHistory, RatedAttempt, Rating,
        bank::{BankId, Entry},
    },
    rules::Game,
    store::{Result, Store, columns::damaged},
};

fn rated(row: SqliteRow) -> Result<RatedAttempt> {
    let rating = Rating {
        value: row.try_get("rating")?,
        deviation: row.try_get("deviation")?,
        volatility: row.try_get("volatility")?,
    };
    Ok(RatedAttempt {
        puzzle: BankId(row.try_get("bank_id")?),
        is_solved: row.try_get("solved")?,
        rating,
    })
}

async fn record(executor: impl SqliteExecutor<'_>, player: PlayerId) -> Result<PuzzleHistory> {
    let query = sqlx::query("SELECT * FROM rated_attempts WHERE player_id = ? ORDER BY number");
    query.bind(player).try_map(rated).fetch_all(executor).await.map(PuzzleHistory)
}

impl Store {
    pub async fn puzzle_history(&self, player: PlayerId) -> Result<PuzzleHistory> {
        record(&self.readers, player).await
    }

    /// Rates the player's first attempt at `entry`, and is false for any other. The rating is read and
    /// written under one lock, so attempts that end together all count.
    pub async fn end_attempt(
        &self,
        player: PlayerId,
        entry: &Entry,
        is_solved: bool,
        now: Time,
    ) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let record = record(&mut *transaction, player).await?;
        let rating = record.rating().after(entry.rating, is_solved);
        let inserted = sqlx::query(
            "INSERT INTO rated_attempts (player_id, number, bank_id, solved, rating, deviation, volatility, ended_at)
             SELECT ?1, count(*) + 1, ?2, ?3, ?4, ?5, ?6, ?7 FROM rated_attempts WHERE player_id = ?1
             ON CONFLICT (player_id, bank_id) DO NOTHING",
        )
        .bind(player)
        .bind(entry.id.0)
        .bind(is_solved)
        .bind(rating.value)
        .bind(rating.deviation)
        .bind(rating.volatility)
        .bind(now)
        .execute(&mut *transaction)
        .await?;
        let close = sqlx::query("DELETE FROM open_attempts WHERE player_id = ? AND bank_id = ?");
        close.bind(player).bind(entry.id.0).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| inserted.rows_affected() > 0)
    }

    /// The puzzle as far as the player's program has played it.
    pub async fn open_attempt(&self, player: PlayerId, entry: &Entry) -> Result<Game> {
        let query = sqlx::query_scalar(
            "SELECT moves FROM open_attempts WHERE player_id = ? AND bank_id = ?",
        );
        let moves: Option<String> =
            query.bind(player).bind(entry.id.0).fetch_optional(&self.readers).await?;
        let start = Game::starting_at(entry.solution.start());
        start.after_transcript(&moves.unwrap_or_default()).map_err(damaged)
    }

    pub async fn save_open_attempt(&self, player: PlayerId, id: BankId, game: &Game) -> Result<()> {
        let save =
            sqlx::query("REPLACE INTO open_attempts (player_id, bank_id, moves) VALUES (?, ?, ?)");
        save.bind(player).bind(id.0).bind(game.transcript()).execute(&self.writer).await.map(drop)
    }
}
