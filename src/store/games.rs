//! Games. A row holds the start and the moves, and a turn is one statement.

use sqlx::{FromRow, Row, sqlite::SqliteRow};

use super::{GameId, PlayerId, Result, Standing, Store, damaged, now};
use crate::{
    coach::Hint,
    notation::{parse_moves, start_text},
    opponent::{Dial, Level, Opponent},
    play::{Origin, Seats, Table},
    rules::Color,
};

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: GameId,
    /// Rises with every move, undo and resignation, and with nothing else.
    pub revision: i64,
    pub table: Table,
    pub paused: bool,
    pub hint: Option<Hint>,
    pub created_at: i64,
}

/// Whether a new game goes on the player's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    OnBoard,
    /// Only if the board is free. Otherwise the game is not saved at all.
    FirstOnBoard,
    /// On the board if that is free, and otherwise in the history.
    Anywhere,
    History,
}

const ORIGINS: [(Origin, &str); 3] =
    [(Origin::Played, "played"), (Origin::Continued, "continued"), (Origin::Imported, "imported")];

pub(super) fn level_named(name: &str) -> Result<Level> {
    Level::named(name).ok_or_else(|| damaged(format!("unknown level {name}")))
}

impl FromRow<'_, SqliteRow> for SavedGame {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let text = |column: &str| row.try_get::<Option<&str>, _>(column);
        let seats = match text("level")? {
            None => Seats::TwoPeople,
            Some(level) => {
                let seed = row.try_get::<i64, _>("seed")?.cast_unsigned();
                let dial = Dial::new(row.try_get("dial")?);
                let person =
                    if text("black_level")?.is_none() { Color::Black } else { Color::White };
                Seats::Computer {
                    person,
                    opponent: Opponent { dial, ..Opponent::new(level_named(level)?, seed) },
                }
            }
        };
        let (origin, resigned) = (text("origin")?, text("resigned")?);
        let origin = ORIGINS.into_iter().find(|&(_, name)| Some(name) == origin);
        let table = Table {
            game: parse_moves(text("start")?, row.try_get("moves")?).map_err(damaged)?,
            seats,
            origin: origin.ok_or_else(|| damaged("unknown origin"))?.0,
            given: row.try_get::<u8, _>("given_moves")?.into(),
            resigned: Color::BOTH.into_iter().find(|color| Some(color.as_str()) == resigned),
            helped: row.try_get("helped")?,
            black_name: row.try_get("black_name")?,
            white_name: row.try_get("white_name")?,
        };
        Ok(Self {
            id: row.try_get("id")?,
            revision: row.try_get("revision")?,
            table,
            paused: row.try_get("paused")?,
            // A hint that a later build cannot read is simply not shown.
            hint: text("hint")?.and_then(|hint| serde_json::from_str(hint).ok()),
            created_at: row.try_get("created_at")?,
        })
    }
}

/// The person's lead on the board at the end, or zero.
pub(super) fn final_lead(table: &Table) -> i16 {
    let end = table.game.position();
    let lead = |person| i16::from(end.count(person)) - i16::from(end.count(!person));
    table.person().filter(|_| end.turn().is_none()).map_or(0, lead)
}

impl Store {
    /// `None` if the game was meant for a free board and the board was not free.
    pub async fn insert_game(
        &self,
        player: PlayerId,
        table: Table,
        shelf: Shelf,
    ) -> Result<Option<SavedGame>> {
        let level_of = |color| table.level().filter(|_| !table.is_person(color)).map(Level::as_str);
        let origin = ORIGINS.into_iter().find(|&(origin, _)| origin == table.origin);
        let created_at = now();
        let mut transaction = self.begin().await?;
        let inserted = sqlx::query(
            "INSERT INTO games (player_id, origin, start, moves, given_moves, black_level, white_level,
                 black_name, white_name, dial, seed, helped, moved, standing, lead, created_at, updated_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?16)",
        )
        .bind(player)
        .bind(origin.map(|(_, name)| name))
        .bind(start_text(table.game.start()))
        .bind(table.game.transcript())
        .bind(u8::try_from(table.given).map_err(damaged)?)
        .bind(level_of(Color::Black))
        .bind(level_of(Color::White))
        .bind(&table.black_name)
        .bind(&table.white_name)
        .bind(table.opponent().map_or(0, |opponent| opponent.dial.setting()))
        .bind(table.opponent().map_or(0, |opponent| opponent.seed.cast_signed()))
        .bind(table.helped)
        .bind(table.person_has_moved())
        .bind(Standing::of(&table))
        .bind(final_lead(&table))
        .bind(created_at);
        let id = GameId(inserted.execute(&mut *transaction).await?.last_insert_rowid());

        if shelf != Shelf::History {
            let seat = sqlx::query(
                "UPDATE players SET current_game_id = ? WHERE id = ? AND (? OR current_game_id IS NULL)",
            );
            let seated = seat
                .bind(id)
                .bind(player)
                .bind(shelf == Shelf::OnBoard)
                .execute(&mut *transaction)
                .await?;
            if seated.rows_affected() == 0 && shelf == Shelf::FirstOnBoard {
                return Ok(None);
            }
        }
        transaction.commit().await?;
        Ok(Some(SavedGame { id, revision: 0, table, paused: false, hint: None, created_at }))
    }

    /// `None` if there is no such game, or it is someone else's.
    pub async fn game(&self, player: PlayerId, id: GameId) -> Result<Option<SavedGame>> {
        let query = sqlx::query_as("SELECT * FROM games WHERE id = +? AND player_id = +?");
        query.bind(id).bind(player).fetch_optional(&self.readers).await
    }

    /// Newest first, starting after `before`. With `skip_untouched`, leaves out games that were
    /// started and then replaced before anyone moved.
    pub async fn games(
        &self,
        player: PlayerId,
        before: Option<GameId>,
        limit: u32,
        skip_untouched: bool,
    ) -> Result<Vec<SavedGame>> {
        sqlx::query_as(
            "SELECT * FROM games WHERE player_id = ?1 AND id < ?2
             AND (NOT ?3 OR moved OR origin = 'imported' OR id = (SELECT current_game_id FROM players WHERE id = ?1))
             ORDER BY id DESC LIMIT ?4",
        )
        .bind(player)
        .bind(before.map_or(i64::MAX, |id| id.0))
        .bind(skip_untouched)
        .bind(limit)
        .fetch_all(&self.readers)
        .await
    }

    pub async fn put_on_board(&self, player: PlayerId, game: GameId) -> Result<()> {
        let mut transaction = self.begin().await?;
        let seat = sqlx::query("UPDATE players SET current_game_id = ? WHERE id = ?");
        seat.bind(game).bind(player).execute(&mut *transaction).await?;
        sqlx::query("UPDATE games SET paused = 0 WHERE id = ?")
            .bind(game)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }

    pub async fn pause_game(&self, game: &SavedGame) -> Result<()> {
        let update = sqlx::query("UPDATE games SET paused = 1 WHERE id = ? AND revision = ?");
        update.bind(game.id).bind(game.revision).execute(&self.writer).await.map(drop)
    }

    pub async fn save_hint(&self, game: &SavedGame, hint: Hint) -> Result<()> {
        let update = sqlx::query(
            "UPDATE games SET hint = ?, helped = 1, paused = 0 WHERE id = ? AND revision = ?",
        );
        let hint = serde_json::to_string(&hint).map_err(damaged)?;
        update.bind(hint).bind(game.id).bind(game.revision).execute(&self.writer).await.map(drop)
    }

    pub async fn mark_left_losing(&self, game: &SavedGame) -> Result<()> {
        let update = sqlx::query("UPDATE games SET was_lost = 1 WHERE id = ? AND revision = ?");
        update.bind(game.id).bind(game.revision).execute(&self.writer).await.map(drop)
    }

    pub async fn delete_game(&self, game: GameId) -> Result<()> {
        sqlx::query("DELETE FROM games WHERE id = ?")
            .bind(game)
            .execute(&self.writer)
            .await
            .map(drop)
    }
}
