//! Changing a game. Each change is one transaction, and applies only at the revision that it saw.

use sqlx::SqliteConnection;

use super::{Result, Store, columns::to_json, games::SavedGame};
use crate::{
    play::{GameId, Time},
    rules::Color,
};

/// Makes the game the latest that its players have finished.
async fn put_last(connection: &mut SqliteConnection, game: GameId) -> Result<()> {
    let update = sqlx::query(
        "UPDATE seats SET finish_order = 1 + coalesce(
             (SELECT max(finish_order) FROM seats earlier
              WHERE earlier.player_id = seats.player_id AND finish_order NOT NULL), 0)
         WHERE game_id = ? AND player_id NOT NULL",
    );
    update.bind(game).execute(connection).await.map(drop)
}

pub(super) async fn note_finish(connection: &mut SqliteConnection, game: GameId) -> Result<()> {
    put_last(connection, game).await?;
    super::reviews::make_due(connection, game).await
}

fn clock_column(game: &SavedGame) -> Result<Option<String>> {
    game.table.clock.as_ref().map(to_json).transpose()
}

impl Store {
    /// Saves a changed table as the game's next revision. Returns `None` if another change came first.
    pub async fn advance_game(&self, saved: SavedGame, now: Time) -> Result<Option<SavedGame>> {
        let table = &saved.table;
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE games SET moves = ?, resigned = ?, out_of_time = ?, clock = ?, taken_back = ?,
                 touched = touched OR ?, updated_at = ?, revision = revision + 1, paused = 0, hint = NULL
             WHERE id = ? AND revision = ?",
        )
        .bind(table.game.transcript())
        .bind(table.resigned)
        .bind(table.out_of_time)
        .bind(clock_column(&saved)?)
        .bind(table.taken_back)
        .bind(table.is_touched())
        .bind(now)
        .bind(saved.id)
        .bind(saved.revision);
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(None);
        }
        for color in Color::BOTH.into_iter().filter(|&color| table.seats[color].is_person()) {
            // Most turns leave a seat as it was. The last condition then spares the disk a write.
            sqlx::query(
                "UPDATE seats SET helped = helped OR ?1, contested = ?2, standing = ?3, lead = ?4,
                     accuracy = NULL, was_lost = was_lost OR (?2 AND ?3 IS 'lost'),
                     cleared = cleared AND ?5
                 WHERE game_id = ?6 AND color = ?7
                     AND (cleared OR (helped, contested, standing) IS NOT (?1, ?2, ?3))",
            )
            .bind(table.seats[color].helped)
            .bind(table.is_contested())
            .bind(table.standing(color))
            .bind(table.final_lead(color))
            .bind(table.taken_back)
            .bind(saved.id)
            .bind(color)
            .execute(&mut *transaction)
            .await?;
        }
        if !table.is_open() {
            note_finish(&mut transaction, saved.id).await?;
        }
        transaction.commit().await?;
        let revision = saved.revision + 1;
        Ok(Some(SavedGame { revision, updated_at: now, paused: false, advice: None, ..saved }))
    }

    /// Saves how much of a hint is revealed, whether values are shown, which seats were helped
    /// and the clock, and unpauses the game. The revision stays, so a move sent at the same time still applies.
    pub async fn save_advice(&self, game: &SavedGame) -> Result<()> {
        let hint = game.advice.as_ref().map(to_json).transpose()?;
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE games SET hint = ?, shows_values = ?, clock = ?, paused = 0
             WHERE id = ? AND revision = ?",
        );
        let update = update.bind(hint).bind(game.table.shows_values).bind(clock_column(game)?);
        let update = update.bind(game.id).bind(game.revision);
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        for color in Color::BOTH.into_iter().filter(|&color| game.table.seats[color].helped) {
            let update = sqlx::query("UPDATE seats SET helped = 1 WHERE game_id = ? AND color = ?");
            update.bind(game.id).bind(color).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    /// Saves the game's clock, and whether it is paused.
    pub async fn save_clock(&self, game: &SavedGame) -> Result<()> {
        let update =
            sqlx::query("UPDATE games SET paused = ?, clock = ? WHERE id = ? AND revision = ?");
        let update = update.bind(game.paused).bind(clock_column(game)?);
        update.bind(game.id).bind(game.revision).execute(&self.writer).await.map(drop)
    }

    /// Pauses every game whose clock is running, and charges nothing for the time since it started.
    pub async fn stop_all_clocks(&self) -> Result<()> {
        let update = sqlx::query(
            "UPDATE games SET paused = 1, clock = json_set(clock, '$.running_since', NULL)
             WHERE clock IS NOT NULL AND clock ->> 'running_since' NOT NULL",
        );
        update.execute(&self.writer).await.map(drop)
    }

    pub async fn mark_left_losing(&self, game: &SavedGame, seat: Color) -> Result<()> {
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE seats SET was_lost = 1
             WHERE color = ? AND game_id = (SELECT id FROM games WHERE id = ? AND revision = ?)",
        );
        update.bind(seat).bind(game.id).bind(game.revision).execute(&mut *transaction).await?;
        put_last(&mut transaction, game.id).await?;
        transaction.commit().await
    }
}
