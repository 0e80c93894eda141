//! Games coming into players' histories, going on their boards, and leaving again.

use std::slice;

use serde_json::{Value, json};
use sqlx::SqliteConnection;

use super::{Result, Store, games::SavedGame, rows};
use crate::{
    play::{GameId, PlayerId, Seat, Table, Time},
    rules::Color,
};

/// Whether a new game goes on the player's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// On the board, but only while that still holds this game, or none. Otherwise it is not saved.
    InPlaceOf(Option<GameId>),
    /// Listed in the history at once, and on the board only if that is free.
    Aside,
}

/// Saves games in three statements, however many there are, and returns the last one's id. Each goes
/// into the history of `keeper`, and of any other player who is seated at it.
async fn insert(
    connection: &mut SqliteConnection,
    keeper: PlayerId,
    tables: &[Table],
    (time, always_listed): (Time, bool),
) -> Result<GameId> {
    let games = sqlx::query(
        "INSERT INTO games (origin, start, moves, given_moves, resigned, touched, event, played_on,
                            record_given, created_at, updated_at)
         SELECT value ->> 'origin', value ->> 'start', value ->> 'moves', value ->> 'given',
                value ->> 'resigned', value ->> 'touched', value ->> 'event', value ->> 'played_on',
                value ->> 'record_given', ?2, ?2
         FROM json_each(?1) ORDER BY key",
    );
    let games =
        games.bind(Value::from_iter(tables.iter().map(rows::new_game)).to_string()).bind(time);
    let last = games.execute(&mut *connection).await?.last_insert_rowid();

    // One writer numbers a statement's rows one after another.
    let numbered = || (0..=last).rev().zip(tables.iter().rev());
    let seats = numbered()
        .flat_map(|(id, table)| Color::BOTH.map(|color| rows::new_seat(GameId(id), table, color)));
    sqlx::query(
        "INSERT INTO seats (game_id, color, player_id, for_player, guest_name, level, dial, seed, helped,
                            against, handicap, contested, standing, lead)
         SELECT value ->> 'game', value ->> 'color', value ->> 'player', value ->> 'player' NOT NULL,
                value ->> 'guest', value ->> 'level', value ->> 'dial', value ->> 'seed', value ->> 'helped', value ->> 'against',
                value ->> 'handicap', value ->> 'contested', value ->> 'standing', value ->> 'lead'
         FROM json_each(?)",
    )
    .bind(Value::from_iter(seats).to_string())
    .execute(&mut *connection)
    .await?;

    let copies = numbered().flat_map(|(id, table)| {
        table
            .seats
            .iter()
            .filter_map(Seat::player)
            .chain([keeper])
            .map(move |player| json!([player, id]))
    });
    sqlx::query(
        "INSERT INTO histories (player_id, game_id, always_listed)
         SELECT DISTINCT value ->> 0, value ->> 1, ?2 FROM json_each(?1)",
    )
    .bind(Value::from_iter(copies).to_string())
    .bind(always_listed)
    .execute(connection)
    .await
    .map(|_| GameId(last))
}

impl Store {
    /// `None` if the board was no longer as `placing` expects.
    pub async fn insert_game(
        &self,
        player: PlayerId,
        table: Table,
        placing: Placing,
    ) -> Result<Option<SavedGame>> {
        let mut transaction = self.begin().await?;
        let time = Time::now();
        let id = insert(
            &mut transaction,
            player,
            slice::from_ref(&table),
            (time, placing == Placing::Aside),
        )
        .await?;
        let game = SavedGame {
            id,
            revision: 0,
            table,
            paused: false,
            advice: None,
            created_at: time,
            updated_at: time,
        };
        let expected = if let Placing::InPlaceOf(game) = placing { game } else { None };
        let place = sqlx::query(
            "UPDATE players SET current_game_id = ? WHERE id = ? AND current_game_id IS ?",
        );
        let placed = place.bind(game.id).bind(player).bind(expected).execute(&mut *transaction);
        if placed.await?.rows_affected() == 0 && placing != Placing::Aside {
            return Ok(None);
        }
        transaction.commit().await.map(|()| Some(game))
    }

    /// Returns the id of the last, if there are any.
    pub async fn import_games(&self, player: PlayerId, tables: &[Table]) -> Result<Option<GameId>> {
        if tables.is_empty() {
            return Ok(None);
        }
        let mut transaction = self.begin().await?;
        let last = insert(&mut transaction, player, tables, (Time::now(), true)).await?;
        transaction.commit().await.map(|()| Some(last))
    }

    pub async fn put_on_board(&self, player: PlayerId, game: GameId) -> Result<()> {
        let mut transaction = self.begin().await?;
        let place = sqlx::query("UPDATE players SET current_game_id = ? WHERE id = ?");
        place.bind(game).bind(player).execute(&mut *transaction).await?;
        let unpause = sqlx::query("UPDATE games SET paused = 0 WHERE id = ?");
        unpause.bind(game).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    /// Deletes the player's copy, and the game with the last copy. False if they had none.
    pub async fn forget_game(&self, player: PlayerId, game: GameId) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM histories WHERE player_id = ? AND game_id = ?");
        Ok(delete.bind(player).bind(game).execute(&self.writer).await?.rows_affected() > 0)
    }
}
