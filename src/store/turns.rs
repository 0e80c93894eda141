//! Changing a game. Turns that arrive while the disk is busy share one transaction and one flush.

use std::sync::Arc;

use serde_json::{Value, json};
use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};

use super::{Result, Store, begin_writing, columns::damaged, games::SavedGame, rows};
use crate::{
    play::{GameId, Time},
    rules::Color,
};

const LARGEST_BATCH: usize = 256;

/// Every turn of a batch fails with the same error.
type BatchResult<T> = std::result::Result<T, Arc<sqlx::Error>>;
/// A game, and the revision that a turn gives it.
type Advance = (GameId, i64);

pub(super) struct Turn {
    key: Advance,
    game: Value,
    seats: Vec<Value>,
    saved: oneshot::Sender<BatchResult<bool>>,
}

/// Starts the task that saves turns. It ends when the last sender is dropped.
pub(super) fn spawn_saver(writer: SqlitePool) -> mpsc::Sender<Turn> {
    let (sender, mut queue) = mpsc::channel::<Turn>(LARGEST_BATCH);
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            // Of rival turns in one game only the first is sent, and the rest come too late.
            batch.sort_by_key(|turn| turn.key);
            let firsts: Vec<_> = batch.chunk_by(|a, b| a.key == b.key).map(|it| &it[0]).collect();
            let mut applied = apply(&writer, &firsts).await.map_err(Arc::new);
            for Turn { key, saved, .. } in batch.drain(..) {
                let outcome = match &mut applied {
                    Ok(keys) => Ok(keys.extract_if(.., |it| *it == key).count() > 0),
                    Err(error) => Err(Arc::clone(error)),
                };
                // The caller may have gone, and the turn stands all the same.
                let _ = saved.send(outcome);
            }
        }
    });
    sender
}

/// Returns the turns whose games were still at the revision that they saw.
async fn apply(writer: &SqlitePool, turns: &[&Turn]) -> Result<Vec<Advance>> {
    let mut transaction = begin_writing(writer).await?;
    let games: Vec<_> = turns.iter().map(|turn| &turn.game).collect();
    let applied: Vec<Advance> = sqlx::query_as(
        "UPDATE games SET moves = turn ->> 'moves', resigned = turn ->> 'resigned',
             taken_back = turn ->> 'taken_back', touched = touched OR turn ->> 'touched',
             updated_at = turn ->> 'time', revision = revision + 1, paused = 0, hint = NULL
         FROM (SELECT value AS turn FROM json_each(?))
         WHERE games.id = turn ->> 'id' AND games.revision = turn ->> 'revision'
         RETURNING id, revision",
    )
    .bind(json!(games).to_string())
    .fetch_all(&mut *transaction)
    .await?;

    let saved = turns.iter().filter(|turn| applied.contains(&turn.key));
    let seats: Vec<_> = saved.flat_map(|turn| &turn.seats).collect();
    // Most turns leave a seat as it was, and skipping those spares its page and its index.
    sqlx::query(
        "UPDATE seats SET helped = helped OR seat ->> 'helped', contested = seat ->> 'contested',
             standing = seat ->> 'standing', lead = seat ->> 'lead', accuracy = NULL,
             was_lost = was_lost OR (seat ->> 'contested' AND seat ->> 'standing' IS 'lost'),
             cleared = cleared AND seat ->> 'taken_back'
         FROM (SELECT value AS seat FROM json_each(?))
         WHERE game_id = seat ->> 'game' AND color = seat ->> 'color'
             AND (cleared OR (helped, contested, standing)
                 IS NOT (seat ->> 'helped', seat ->> 'contested', seat ->> 'standing'))",
    )
    .bind(json!(seats).to_string())
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await.map(|()| applied)
}

impl Store {
    /// Saves a changed table as the next revision. `None` if another change came first.
    pub async fn advance_game(&self, saved: SavedGame) -> BatchResult<Option<SavedGame>> {
        let (table, revision, updated_at) = (&saved.table, saved.revision + 1, Time::now());
        let key = [
            ("id", json!(saved.id)),
            ("revision", json!(saved.revision)),
            ("time", json!(updated_at.0)),
        ];
        let game = rows::extended(rows::game_state(table), key);
        let seat = |color| {
            rows::extended(
                rows::seat_state(saved.id, table, color),
                [("taken_back", json!(table.taken_back))],
            )
        };
        let people = Color::BOTH.into_iter().filter(|&color| table.seats[color].is_person());
        let (sender, outcome) = oneshot::channel();
        let seats = people.map(seat).collect();
        let turn = Turn { key: (saved.id, revision), game, seats, saved: sender };
        self.turns.send(turn).await.map_err(|_| sqlx::Error::WorkerCrashed)?;
        let is_saved = outcome.await.map_err(|_| sqlx::Error::WorkerCrashed)??;
        Ok(is_saved.then_some(SavedGame {
            revision,
            updated_at,
            paused: false,
            advice: None,
            ..saved
        }))
    }

    /// Saves the game's advice, its overlay and its seats' help, and unpauses it. The revision stays, so that
    /// advice never costs a move.
    pub async fn save_advice(&self, game: &SavedGame) -> Result<()> {
        let hint = game.advice.as_ref().map(serde_json::to_string).transpose().map_err(damaged)?;
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE games SET hint = ?, shows_values = ?, paused = 0 WHERE id = ? AND revision = ?",
        );
        let update =
            update.bind(hint).bind(game.table.shows_values).bind(game.id).bind(game.revision);
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        for color in Color::BOTH.into_iter().filter(|&color| game.table.seats[color].helped) {
            let update = sqlx::query("UPDATE seats SET helped = 1 WHERE game_id = ? AND color = ?");
            update.bind(game.id).bind(color).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    pub async fn pause_game(&self, game: &SavedGame) -> Result<()> {
        let update = sqlx::query("UPDATE games SET paused = 1 WHERE id = ? AND revision = ?");
        update.bind(game.id).bind(game.revision).execute(&self.writer).await.map(drop)
    }

    pub async fn mark_left_losing(&self, game: &SavedGame, seat: Color) -> Result<()> {
        let update = sqlx::query(
            "UPDATE seats SET was_lost = 1
             WHERE color = ? AND game_id = (SELECT id FROM games WHERE id = ? AND revision = ?)",
        );
        update.bind(seat).bind(game.id).bind(game.revision).execute(&self.writer).await.map(drop)
    }
}
