//! Adding games to players' histories, putting them on their boards, and removing them.

use std::slice;

use sqlx::{QueryBuilder, SqliteConnection};

use super::{
    Result, Store,
    columns::{from_row, start_column, to_json},
    games::SavedGame,
    ladder::keep_stars,
    turns::note_finish,
};
use crate::{
    play::{GameId, ImportId, Occupant, PlayerId, Seat, Table, Time},
    rules::Color,
};

/// Whether a new game goes on the player's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// The game goes on the board if that still holds this game, or none. Otherwise it is not saved.
    InPlaceOf(Option<GameId>),
    /// The game is listed in the history at once, and goes on the board only if that is free.
    Aside,
}

/// What is left of one import.
pub struct Import {
    pub id: ImportId,
    pub games: u32,
    pub at: Time,
}
from_row!(Import { id, games, at });

/// Inserts one game or more, and returns their ids. Each goes into the history of `keeper`,
/// and of any other player who is seated at it.
///
/// The statements differ with the number of games, so they are not kept for reuse.
async fn insert(
    connection: &mut SqliteConnection,
    keeper: PlayerId,
    tables: &[Table],
    always_listed: bool,
    now: Time,
) -> Result<Vec<GameId>> {
    let mut games = QueryBuilder::new(
        "INSERT INTO games (origin, start, moves, given_moves, resigned, touched, event, played_on,
                            record_given, out_of_time, clock, drawn_from, created_at, updated_at) ",
    );
    let as_json = |table: &Table| {
        let clock = table.clock.as_ref().map(to_json).transpose()?;
        Ok((clock, table.drawn_from.as_ref().map(to_json).transpose()?))
    };
    let json: Vec<_> = tables.iter().map(as_json).collect::<Result<_>>()?;
    games.push_values(tables.iter().zip(json), |mut row, (table, (clock, drawn_from))| {
        row.push_bind(table.origin)
            .push_bind(start_column(&table.game))
            .push_bind(table.game.transcript())
            .push_bind(table.given as i64)
            .push_bind(table.resigned)
            .push_bind(table.is_touched())
            .push_bind(table.occasion.event.as_deref())
            .push_bind(table.occasion.date)
            .push_bind(table.occasion.given as i64)
            .push_bind(table.out_of_time)
            .push_bind(clock)
            .push_bind(drawn_from)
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
    histories.build().persistent(false).execute(connection).await?;
    Ok(numbered().map(|(id, _)| id).collect())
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
        let id = insert(&mut transaction, player, slice::from_ref(&table), is_aside, now).await?[0];
        if !table.is_open() {
            note_finish(&mut transaction, id).await?;
        }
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

    /// Adds up to a thousand games in one transaction, and returns their ids. With no `import`, they
    /// begin a new one, which takes the first game's number.
    pub async fn import_games(
        &self,
        player: PlayerId,
        tables: &[Table],
        import: &mut Option<ImportId>,
        now: Time,
    ) -> Result<Vec<GameId>> {
        if tables.is_empty() {
            return Ok(Vec::new());
        }
        let mut transaction = self.begin().await?;
        let ids = insert(&mut transaction, player, tables, true, now).await?;
        let label =
            sqlx::query("UPDATE histories SET import_id = ? WHERE player_id = ? AND game_id >= ?");
        let import = *import.get_or_insert(ImportId(ids[0].0));
        label.bind(import).bind(player).bind(ids[0]).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| ids)
    }

    /// Gives an imported game the names and the date that `fuller` has and it lacks.
    pub async fn complete_game(&self, id: GameId, fuller: &Table) -> Result<()> {
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE games SET event = coalesce(event, ?), played_on = coalesce(played_on, ?)
             WHERE id = ? AND origin = 'imported'",
        );
        let update = update.bind(&fuller.occasion.event).bind(fuller.occasion.date).bind(id);
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        for color in Color::BOTH {
            let name = sqlx::query(
                "UPDATE seats SET guest_name = coalesce(guest_name, ?) WHERE game_id = ? AND color = ?",
            );
            name.bind(fuller.seats[color].name())
                .bind(id)
                .bind(color)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await
    }

    /// The newest first.
    pub async fn imports(&self, player: PlayerId, limit: u32) -> Result<Vec<Import>> {
        let query = sqlx::query_as(
            "SELECT import_id AS id, games, (SELECT created_at FROM games WHERE id = first) AS at
             FROM (SELECT import_id, count(*) AS games, min(game_id) AS first FROM histories
                   WHERE player_id = ? AND import_id NOT NULL GROUP BY import_id ORDER BY import_id DESC LIMIT ?)",
        );
        query.bind(player).bind(limit).fetch_all(&self.readers).await
    }

    pub async fn put_on_board(&self, player: PlayerId, game: GameId) -> Result<()> {
        let place = sqlx::query("UPDATE players SET current_game_id = ? WHERE id = ?");
        place.bind(game).bind(player).execute(&self.writer).await.map(drop)
    }

    /// Removes games from the player's history, and returns how many were there. A game itself is
    /// deleted when no history holds it.
    pub async fn forget_games(&self, player: PlayerId, games: &[GameId]) -> Result<u64> {
        let (mut transaction, games) = (self.begin().await?, to_json(&games)?);
        keep_stars(&mut transaction, player, &games).await?;
        let delete = sqlx::query(
            "DELETE FROM histories WHERE player_id = ? AND game_id IN (SELECT value FROM json_each(?))",
        );
        let deleted = delete.bind(player).bind(games).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| deleted.rows_affected())
    }
}
