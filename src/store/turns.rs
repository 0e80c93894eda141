//! Saving turns. Those that arrive while the disk is busy share one statement and one flush.

use std::sync::Arc;

use serde_json::{Value, json};
use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};

use super::{GameId, SavedGame, Standing, Store, games::final_lead, now};
use crate::rules::Color;

const LARGEST_BATCH: usize = 256;

/// Every turn of a batch fails with the same error.
type Outcome<T> = Result<T, Arc<sqlx::Error>>;

pub(super) struct Turn {
    /// The game, and the revision that this turn makes.
    key: (GameId, i64),
    columns: Value,
    saved: oneshot::Sender<Outcome<bool>>,
}

/// Starts the task that saves turns. It ends when the last sender is dropped.
pub(super) fn spawn_saver(writer: SqlitePool) -> mpsc::Sender<Turn> {
    let (sender, mut queue) = mpsc::channel::<Turn>(LARGEST_BATCH);
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            // Of rival turns in one game only the first is sent, and the rest come too late.
            batch.sort_by_key(|turn| (turn.key.0.0, turn.key.1));
            let rivals = batch.chunk_by(|a, b| a.key == b.key);
            let rows = json!(rivals.map(|turns| &turns[0].columns).collect::<Vec<_>>());
            let mut applied = apply(&writer, &rows).await.map_err(Arc::new);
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

/// Fetching every row runs the statement to its end, so a failed commit is reported.
async fn apply(writer: &SqlitePool, rows: &Value) -> sqlx::Result<Vec<(GameId, i64)>> {
    sqlx::query_as(
        "UPDATE games SET moves = turn ->> 'moves', resigned = turn ->> 'resigned',
             helped = helped OR turn ->> 'helped', moved = turn ->> 'moved',
             standing = turn ->> 'standing', lead = turn ->> 'lead',
             was_lost = was_lost OR turn ->> 'standing' IS 'lost',
             updated_at = ?, revision = revision + 1, paused = 0, hint = NULL, cleared = 0
         FROM (SELECT value AS turn FROM json_each(?))
         WHERE games.id = turn ->> 'id' AND games.revision = turn ->> 'revision'
         RETURNING id, revision",
    )
    .bind(now())
    .bind(rows.to_string())
    .fetch_all(writer)
    .await
}

impl Store {
    /// Saves a changed table as the next revision. `None` if another change came first.
    pub async fn advance_game(&self, game: SavedGame) -> Outcome<Option<SavedGame>> {
        let (table, revision) = (&game.table, game.revision + 1);
        let columns = json!({
            "id": game.id.0,
            "revision": game.revision,
            "moves": table.game.transcript(),
            "resigned": table.resigned.map(Color::as_str),
            "helped": table.helped,
            "moved": table.person_has_moved(),
            "standing": Standing::of(table),
            "lead": final_lead(table),
        });
        let (saved, outcome) = oneshot::channel();
        let turn = Turn { key: (game.id, revision), columns, saved };
        self.turns.send(turn).await.map_err(|_| sqlx::Error::WorkerCrashed)?;
        let is_saved = outcome.await.map_err(|_| sqlx::Error::WorkerCrashed)??;
        Ok(is_saved.then_some(SavedGame { revision, paused: false, hint: None, ..game }))
    }
}
