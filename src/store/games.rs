//! Reading games. A row holds the start and the moves, and each seat has a row of its own.

use std::ops::RangeInclusive;

use sqlx::{FromRow, Row, sqlite::SqliteRow};

use super::{
    Result, Store,
    columns::{from_json, game_in, to_json},
};
use crate::{
    notation::Record,
    opponent::{Dial, Level, Opponent},
    play::{Advice, GameId, Occasion, Occupant, Player, PlayerId, Seat, Table, Time},
    rules::{ByColor, Color, Position},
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

    /// Whether its clock is stopped by a pause, so that nobody may study its board.
    pub fn is_hidden(&self) -> bool {
        self.paused && self.table.is_open() && self.table.clock.is_some()
    }

    /// The position for a picture of it.
    pub fn pictured(&self) -> Position {
        if self.is_hidden() { self.table.game.start() } else { self.table.game.position() }
    }
}

/// A query for all that a [`SavedGame`] holds. Its `from` must call the games `g`.
macro_rules! select_games {
    ($(also $columns:literal,)? from $from:literal, $rest:literal) => {
        concat!(
            "SELECT ", $($columns, ", ",)?
            "g.id, g.origin, g.start, g.moves, g.given_moves, g.resigned, g.taken_back, g.revision,
             g.paused, g.hint, g.created_at, g.updated_at, g.event, g.played_on,
             g.shows_values, g.record_given, g.out_of_time, g.clock, g.drawn_from,
             coalesce(b.dial, w.dial) AS dial, coalesce(b.seed, w.seed) AS seed,
             b.player_id AS black_player, b.level AS black_level, b.helped AS black_helped,
             iif(g.origin = 'imported', b.guest_name, coalesce(b.guest_name, bp.name)) AS black_name,
             bp.face AS black_face, wp.face AS white_face,
             w.player_id AS white_player, w.level AS white_level, w.helped AS white_helped,
             iif(g.origin = 'imported', w.guest_name, coalesce(w.guest_name, wp.name)) AS white_name
             FROM ", $from,
            " LEFT JOIN seats b ON b.game_id = g.id AND b.color = 'black'
              LEFT JOIN seats w ON w.game_id = g.id AND w.color = 'white'
              LEFT JOIN players bp ON bp.id = b.player_id LEFT JOIN players wp ON wp.id = w.player_id ",
            $rest,
        )
    };
}
pub(super) use select_games;

fn seat(row: &SqliteRow, color: Color) -> Result<Seat> {
    let [player, level, name, face, helped] = color.pick(
        ["black_player", "black_level", "black_name", "black_face", "black_helped"],
        ["white_player", "white_level", "white_name", "white_face", "white_helped"],
    );
    let occupant = match (row.try_get(level)?, row.try_get(player)?) {
        (Some(level), _) => {
            let seed = row.try_get::<i64, _>("seed")?.cast_unsigned();
            let dial = Dial::new(row.try_get("dial")?);
            Occupant::Computer(Opponent { dial, ..Opponent::new(level, seed) })
        }
        (None, Some(id)) => {
            Occupant::Player(Player { id, name: row.try_get(name)?, face: row.try_get(face)? })
        }
        (None, None) => Occupant::Guest(row.try_get(name)?),
    };
    Ok(Seat { occupant, helped: row.try_get(helped)? })
}

impl FromRow<'_, SqliteRow> for SavedGame {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let json = |column| row.try_get::<Option<&str>, _>(column);
        let table = Table {
            game: game_in(row)?,
            seats: ByColor { black: seat(row, Color::Black)?, white: seat(row, Color::White)? },
            origin: row.try_get("origin")?,
            occasion: Occasion {
                event: row.try_get("event")?,
                date: row.try_get("played_on")?,
                given: row.try_get::<u8, _>("record_given")?.into(),
            },
            given: row.try_get::<u8, _>("given_moves")?.into(),
            resigned: row.try_get("resigned")?,
            out_of_time: row.try_get("out_of_time")?,
            clock: json("clock")?.map(from_json).transpose()?,
            drawn_from: json("drawn_from")?.map(from_json).transpose()?,
            taken_back: row.try_get("taken_back")?,
            shows_values: row.try_get("shows_values")?,
        };
        Ok(Self {
            id: row.try_get("id")?,
            revision: row.try_get("revision")?,
            table,
            paused: row.try_get("paused")?,
            advice: json("hint")?.map(from_json).transpose()?,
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

    /// The player's finished games that count in the statistics, in the order in which they ended,
    /// from `latest` back. They are those against `level`, or against people if that is `None`.
    pub async fn finished_games(
        &self,
        player: PlayerId,
        level: Option<Level>,
        latest: GameId,
        limit: u32,
    ) -> Result<Vec<SavedGame>> {
        let query = sqlx::query_as(select_games!(
            from "seats s INDEXED BY seats_by_finish JOIN games g ON g.id = s.game_id
                  JOIN histories h ON h.player_id = s.player_id AND h.game_id = s.game_id",
            "WHERE s.player_id = ?1 AND s.against IS ?2
                 AND s.finish_order <= (SELECT finish_order FROM seats WHERE game_id = ?3 AND player_id = ?1)
                 AND s.contested AND NOT s.cleared AND s.standing NOT NULL
             ORDER BY s.finish_order DESC LIMIT ?4"
        ));
        query.bind(player).bind(level).bind(latest).bind(limit).fetch_all(&self.readers).await
    }

    /// Those of `ids` that are in the player's history, in no order.
    pub async fn games_among(&self, player: PlayerId, ids: &[GameId]) -> Result<Vec<SavedGame>> {
        let query = sqlx::query_as(select_games!(
            from "histories h JOIN games g ON g.id = h.game_id",
            "WHERE h.player_id = ? AND h.game_id IN (SELECT value FROM json_each(?))"
        ));
        query.bind(player).bind(to_json(&ids)?).fetch_all(&self.readers).await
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
