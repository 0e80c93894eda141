//! Reading games. A row holds the start and the moves, and each seat has a row of its own.

use std::ops::RangeInclusive;

use sqlx::{FromRow, Row, sqlite::SqliteRow};

use super::{Result, Store, columns::damaged};
use crate::{
    notation::Record,
    opponent::{Dial, Level, Opponent},
    play::{Advice, GameId, Occasion, Occupant, Player, PlayerId, Seat, Table, Time},
    rules::{ByColor, Color, Game, Position},
};

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: GameId,
    /// The revision rises with every move, undo and resignation, and with nothing else.
    pub revision: i64,
    pub table: Table,
    pub paused: bool,
    pub advice: Option<Advice>,
    pub created_at: Time,
    pub updated_at: Time,
}

impl SavedGame {
    pub fn record(&self) -> Record {
        self.table.record(self.created_at.date())
    }
}

/// A query for all that a [`SavedGame`] holds. Its `from` must call the games `g`.
macro_rules! select_games {
    ($(also $columns:literal,)? from $from:literal, $rest:literal) => {
        concat!(
            "SELECT ", $($columns, ", ",)?
            "g.id, g.origin, g.start, g.moves, g.given_moves, g.resigned, g.taken_back, g.revision,
             g.paused, g.hint, g.created_at, g.updated_at, g.event, g.played_on,
             g.shows_values, g.record_given,
             coalesce(b.dial, w.dial) AS dial, coalesce(b.seed, w.seed) AS seed,
             b.player_id AS black_player, b.level AS black_level, b.helped AS black_helped,
             coalesce(b.guest_name, (SELECT name FROM players WHERE id = b.player_id)) AS black_name,
             w.player_id AS white_player, w.level AS white_level, w.helped AS white_helped,
             coalesce(w.guest_name, (SELECT name FROM players WHERE id = w.player_id)) AS white_name
             FROM ", $from,
            " LEFT JOIN seats b ON b.game_id = g.id AND b.color = 'black'
              LEFT JOIN seats w ON w.game_id = g.id AND w.color = 'white' ",
            $rest,
        )
    };
}
pub(super) use select_games;

fn seat(row: &SqliteRow, color: Color) -> Result<Seat> {
    let [player, level, name, helped] = color.pick(
        ["black_player", "black_level", "black_name", "black_helped"],
        ["white_player", "white_level", "white_name", "white_helped"],
    );
    let occupant = match (row.try_get(level)?, row.try_get(player)?) {
        (Some(level), _) => {
            let seed = row.try_get::<i64, _>("seed")?.cast_unsigned();
            let dial = Dial::new(row.try_get("dial")?);
            Occupant::Computer(Opponent { dial, ..Opponent::new(level, seed) })
        }
        (None, Some(id)) => Occupant::Player(Player { id, name: row.try_get(name)? }),
        (None, None) => Occupant::Guest(row.try_get(name)?),
    };
    Ok(Seat { occupant, helped: row.try_get(helped)? })
}

impl FromRow<'_, SqliteRow> for SavedGame {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let start = row.try_get::<Option<_>, _>("start")?.unwrap_or(Position::START);
        let table = Table {
            game: Game::starting_at(start)
                .after_transcript(row.try_get("moves")?)
                .map_err(damaged)?,
            seats: ByColor { black: seat(row, Color::Black)?, white: seat(row, Color::White)? },
            origin: row.try_get("origin")?,
            occasion: Occasion {
                event: row.try_get("event")?,
                date: row.try_get("played_on")?,
                given: row.try_get::<u8, _>("record_given")?.into(),
            },
            given: row.try_get::<u8, _>("given_moves")?.into(),
            resigned: row.try_get("resigned")?,
            taken_back: row.try_get("taken_back")?,
            shows_values: row.try_get("shows_values")?,
        };
        let hint = row.try_get::<Option<&str>, _>("hint")?;
        Ok(Self {
            id: row.try_get("id")?,
            revision: row.try_get("revision")?,
            table,
            paused: row.try_get("paused")?,
            advice: hint.map(serde_json::from_str).transpose().map_err(damaged)?,
            created_at: row.try_get("created_at")?,
            updated_at: row.try_get("updated_at")?,
        })
    }
}

impl Store {
    /// Returns `None` unless the game is in the player's history.
    pub async fn game(&self, player: PlayerId, id: GameId) -> Result<Option<SavedGame>> {
        let query = sqlx::query_as(select_games!(
            from "histories h JOIN games g ON g.id = h.game_id",
            "WHERE h.player_id = +? AND h.game_id = +?"
        ));
        query.bind(player).bind(id).fetch_optional(&self.readers).await
    }

    /// The player's finished games that count in the statistics, from `latest` back. They are those
    /// against `level`, or against people if that is `None`.
    pub async fn finished_games(
        &self,
        player: PlayerId,
        level: Option<Level>,
        latest: GameId,
        limit: u32,
    ) -> Result<Vec<SavedGame>> {
        let query = sqlx::query_as(select_games!(
            from "seats s INDEXED BY seats_by_player JOIN games g ON g.id = s.game_id
                  JOIN histories h ON h.player_id = s.player_id AND h.game_id = s.game_id",
            "WHERE s.player_id = ? AND s.against IS ? AND s.game_id <= ?
                 AND s.contested AND NOT s.cleared AND s.standing NOT NULL
             ORDER BY s.game_id DESC LIMIT ?"
        ));
        query.bind(player).bind(level).bind(latest).bind(limit).fetch_all(&self.readers).await
    }

    /// The first `limit` games with these ids in the player's history, oldest first. A board that
    /// was set up and never played on is left out.
    pub async fn games_between(
        &self,
        player: PlayerId,
        ids: RangeInclusive<GameId>,
        limit: usize,
    ) -> Result<Vec<SavedGame>> {
        let query = sqlx::query_as(select_games!(
            from "histories h JOIN games g ON g.id = h.game_id",
            "WHERE h.player_id = +? AND h.game_id BETWEEN +? AND +? AND (h.always_listed OR g.touched)
             ORDER BY h.game_id LIMIT ?"
        ));
        let query = query.bind(player).bind(ids.start()).bind(ids.end()).bind(limit as i64);
        query.fetch_all(&self.readers).await
    }

    /// The latest unfinished game against Match me that could still count against the dial.
    pub async fn open_adaptive_game(&self, player: PlayerId) -> Result<Option<SavedGame>> {
        let query = sqlx::query_as(select_games!(
            from "seats s INDEXED BY seats_by_result JOIN games g ON g.id = s.game_id",
            "WHERE s.player_id = ? AND s.against = 'adaptive' AND s.handicap = 0 AND s.contested
                 AND NOT s.cleared AND s.standing IS NULL AND NOT s.was_lost
             ORDER BY g.updated_at DESC, g.id DESC LIMIT 1"
        ));
        query.bind(player).fetch_optional(&self.readers).await
    }
}
