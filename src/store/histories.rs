//! Adding games to players' histories, putting them on their boards, and removing them.

use std::slice;

use sqlx::{QueryBuilder, SqliteConnection};

use super::{Result, Store, games::SavedGame};
use crate::{
    play::{GameId, Occupant, PlayerId, Seat, Table, Time},
    rules::{Color, Position},
};

/// Whether a new game goes on the player's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// The game goes on the board if that still holds this game, or none. Otherwise it is not saved.
    InPlaceOf(Option<GameId>),
    /// The game is listed in the history at once, and goes on the board only if that is free.
    Aside,
}

/// Inserts one game or more, and returns the last one's id. Each goes into the history of `keeper`,
/// and of any other player who is seated at it.
///
/// The statements differ with the number of games, so they are not kept for reuse.
async fn insert(
    connection: &mut SqliteConnection,
    keeper: PlayerId,
    tables: &[Table],
    always_listed: bool,
    now: Time,
) -> Result<GameId> {
    let mut games = QueryBuilder::new(
        "INSERT INTO games (origin, start, moves, given_moves, resigned, touched, event, played_on,
                            record_given, created_at, updated_at) ",
    );
    games.push_values(tables, |mut row, table| {
        row.push_bind(table.origin)
            .push_bind(Some(table.game.start()).filter(|&start| start != Position::START))
            .push_bind(table.game.transcript())
            .push_bind(table.given as i64)
            .push_bind(table.resigned)
            .push_bind(table.is_touched())
            .push_bind(table.occasion.event.as_deref())
            .push_bind(table.occasion.date)
            .push_bind(table.occasion.given as i64)
            .push_bind(now)
            .push_bind(now);
    });
    let last = games.build().persistent(false).execute(&mut *connection).await?.last_insert_rowid();
    // SQLite gives the rows of one statement consecutive ids.
    let numbered = || (last + 1 - tables.len() as i64..).map(GameId).zip(tables);

    let mut seats = QueryBuilder::new(
        "INSERT INTO seats (game_id, color, player_id, for_player, guest_name, level, dial, seed,
                            helped, against, handicap, contested, standing, lead) ",
    );
    let each_seat = numbered().flat_map(|game| Color::BOTH.map(|color| (game, color)));
    seats.push_values(each_seat, |mut row, ((id, table), color)| {
        let (seat, computer) = (&table.seats[color], table.seats[color].computer());
        row.push_bind(id)
            .push_bind(color)
            .push_bind(seat.player())
            .push_bind(seat.player().is_some())
            .push_bind(seat.name().filter(|_| matches!(seat.occupant, Occupant::Guest(_))))
            .push_bind(computer.map(|it| it.level))
            .push_bind(computer.map(|it| it.dial.setting()))
            .push_bind(computer.map(|it| it.seed.cast_signed()))
            .push_bind(seat.helped)
            .push_bind(table.seats[!color].computer().map(|it| it.level))
            .push_bind(table.handicap(color))
            .push_bind(table.is_contested())
            .push_bind(table.standing(color))
            .push_bind(table.final_lead(color));
    });
    seats.build().persistent(false).execute(&mut *connection).await?;

    let mut histories =
        QueryBuilder::new("INSERT INTO histories (player_id, game_id, always_listed) ");
    let copies = numbered().flat_map(|(id, table)| {
        let others = table.seats.iter().filter_map(Seat::player).filter(|&it| it != keeper);
        others.chain([keeper]).map(move |player| (player, id))
    });
    histories.push_values(copies, |mut row, (player, id)| {
        row.push_bind(player).push_bind(id).push_bind(always_listed);
    });
    histories.build().persistent(false).execute(connection).await.map(|_| GameId(last))
}

impl Store {
    /// Returns `None` if the board was no longer as `placing` expects.
    pub async fn insert_game(
        &self,
        player: PlayerId,
        table: Table,
        placing: Placing,
        now: Time,
    ) -> Result<Option<SavedGame>> {
        let mut transaction = self.begin().await?;
        let is_aside = placing == Placing::Aside;
        let id = insert(&mut transaction, player, slice::from_ref(&table), is_aside, now).await?;
        let expected = if let Placing::InPlaceOf(game) = placing { game } else { None };
        let place = sqlx::query(
            "UPDATE players SET current_game_id = ? WHERE id = ? AND current_game_id IS ?",
        );
        let placed = place.bind(id).bind(player).bind(expected).execute(&mut *transaction);
        if placed.await?.rows_affected() == 0 && !is_aside {
            return Ok(None);
        }
        transaction.commit().await?;
        Ok(Some(SavedGame {
            id,
            revision: 0,
            table,
            paused: false,
            advice: None,
            created_at: now,
            updated_at: now,
        }))
    }

    /// Adds up to a thousand games in one transaction, and returns the last one's id.
    pub async fn import_games(
        &self,
        player: PlayerId,
        tables: &[Table],
        now: Time,
    ) -> Result<Option<GameId>> {
        if tables.is_empty() {
            return Ok(None);
        }
        let mut transaction = self.begin().await?;
        let last = insert(&mut transaction, player, tables, true, now).await?;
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

    /// Removes a game from the player's history, and returns whether it was there. The game itself
    /// is deleted when no history holds it.
    pub async fn forget_game(&self, player: PlayerId, game: GameId) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM histories WHERE player_id = ? AND game_id = ?");
        Ok(delete.bind(player).bind(game).execute(&self.writer).await?.rows_affected() > 0)
    }
}
