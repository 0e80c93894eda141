//! Games coming into players' histories, going on their boards, and leaving again.

use sqlx::SqliteConnection;

use super::{Result, Store, columns::damaged, games::SavedGame};
use crate::{
    play::{GameId, Occupant, PlayerId, Seat, Table, Time},
    rules::{Color, Position},
};

/// Whether a new game goes on the player's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// On the board, but only while that still holds this game, or none. Otherwise it is not saved.
    InPlaceOf(Option<GameId>),
    /// Listed in the history at once, and on the board only if that is free.
    Aside,
}

/// Whether an imported game was new to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    AlreadyKept,
}

fn unusual_start(table: &Table) -> Option<Position> {
    Some(table.game.start()).filter(|&start| start != Position::START)
}

async fn insert_seat(
    connection: &mut SqliteConnection,
    (id, table): (GameId, &Table),
    color: Color,
) -> Result<()> {
    let seat = &table.seats[color];
    let computer = seat.computer();
    sqlx::query(
        "INSERT INTO seats (game_id, color, player_id, guest_name, level, dial, seed, helped,
                            against, handicap, contested, standing, lead)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(id)
    .bind(color)
    .bind(seat.player())
    .bind(seat.name().filter(|_| matches!(seat.occupant, Occupant::Guest(_))))
    .bind(computer.map(|it| it.level))
    .bind(computer.map(|it| it.dial.setting()))
    .bind(computer.map(|it| it.seed.cast_signed()))
    .bind(seat.helped)
    .bind(table.seats[!color].computer().map(|it| it.level))
    .bind(table.handicap(color))
    .bind(table.is_contested())
    .bind(table.standing(color))
    .bind(table.final_lead(color))
    .execute(connection)
    .await
    .map(drop)
}

/// The game goes into the history of `keeper`, and of any other player who is seated at it.
async fn insert(
    connection: &mut SqliteConnection,
    keeper: PlayerId,
    table: Table,
    always_listed: bool,
) -> Result<SavedGame> {
    let created_at = Time::now();
    let inserted = sqlx::query(
        "INSERT INTO games (origin, start, moves, given_moves, resigned, touched, created_at, updated_at)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7)",
    )
    .bind(table.origin)
    .bind(unusual_start(&table))
    .bind(table.game.transcript())
    .bind(u8::try_from(table.given).map_err(damaged)?)
    .bind(table.resigned)
    .bind(table.is_touched())
    .bind(created_at);
    let id = GameId(inserted.execute(&mut *connection).await?.last_insert_rowid());
    for color in Color::BOTH {
        insert_seat(connection, (id, &table), color).await?;
    }
    let others = table.seats.iter().filter_map(Seat::player).filter(|&player| player != keeper);
    for player in others.chain([keeper]) {
        let keep = sqlx::query(
            "INSERT INTO histories (player_id, game_id, always_listed) VALUES (?, ?, ?)",
        );
        keep.bind(player).bind(id).bind(always_listed).execute(&mut *connection).await?;
    }
    Ok(SavedGame { id, revision: 0, table, paused: false, hint: None, created_at })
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
        let game = insert(&mut transaction, player, table, placing == Placing::Aside).await?;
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

    /// Saves nothing if the player has already imported the same moves between the same names.
    pub async fn import_game(&self, player: PlayerId, table: Table) -> Result<(GameId, Arrival)> {
        let mut transaction = self.begin().await?;
        let twin = sqlx::query_scalar(
            "SELECT g.id FROM histories h JOIN games g ON g.id = h.game_id
             WHERE h.player_id = ? AND h.always_listed AND g.origin = 'imported' AND g.moves = ? AND g.start IS ?
                 AND (SELECT guest_name FROM seats WHERE game_id = g.id AND color = 'black') IS ?
                 AND (SELECT guest_name FROM seats WHERE game_id = g.id AND color = 'white') IS ?",
        )
        .bind(player)
        .bind(table.game.transcript())
        .bind(unusual_start(&table))
        .bind(table.seats.black.name())
        .bind(table.seats.white.name());
        if let Some(twin) = twin.fetch_optional(&mut *transaction).await? {
            return Ok((twin, Arrival::AlreadyKept));
        }
        let game = insert(&mut transaction, player, table, true).await?;
        transaction.commit().await.map(|()| (game.id, Arrival::New))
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
