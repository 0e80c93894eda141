//! A player's own games: those played here from their beginning, and those claimed.

use std::collections::{HashMap, hash_map::Entry};

use sqlx::{Row, sqlite::SqliteRow};

use super::{
    Result, Store,
    columns::{damaged, game_in},
};
use crate::{
    notation::GameDate,
    play::{GameId, Name, PlayerId, Standing, Time},
    practice::insights::{OPENING_MOVES, OwnGame},
    rules::{ByColor, Color, Game},
};

/// A query over the seats `s` and games `g` that count for the player `?1`, the newest first. A game
/// played here counts once it has ended, and a claimed one as it stands.
macro_rules! select_own {
    ($columns:literal, $joins:literal, $rest:literal) => {
        concat!(
            "SELECT g.id, s.color, s.standing, g.played_on, ",
            "iif(g.origin = 'imported', NULL, g.updated_at) AS ended_at, ",
            $columns,
            " FROM seats s INDEXED BY seats_by_player JOIN games g ON g.id = s.game_id
              JOIN histories h ON h.player_id = s.player_id AND h.game_id = s.game_id ",
            $joins,
            " WHERE s.player_id = ?1 AND NOT s.cleared
                  AND (g.origin = 'imported' OR s.contested AND s.standing NOT NULL)
              ORDER BY s.game_id DESC ",
            $rest,
        )
    };
}

/// The beginning of one of a player's own games.
pub struct OwnOpening {
    pub id: GameId,
    pub color: Color,
    pub standing: Option<Standing>,
    pub date: Option<GameDate>,
    pub names: ByColor<Option<Name>>,
    pub first_moves: Game,
}

fn date_played(recorded: Option<GameDate>, ended: Option<Time>) -> Option<GameDate> {
    recorded.or_else(|| Some(GameDate::Day(ended?.date())))
}

impl Store {
    pub async fn own_games(&self, player: PlayerId) -> Result<Vec<OwnGame>> {
        self.long_read(async move |store: Self| store.latest_own_games(player, u32::MAX).await)
            .await
    }

    pub async fn latest_own_games(&self, player: PlayerId, latest: u32) -> Result<Vec<OwnGame>> {
        let query = sqlx::query(select_own!(
            "l.body, iif(g.start IS NULL AND g.record_given = 0 AND (g.origin = 'imported' OR g.given_moves = 0),
                         substr(g.moves, 1, 2 * ?2), '') AS first_moves",
            "LEFT JOIN reviews r INDEXED BY reviews_by_revision ON r.game_id = g.id AND r.revision = g.revision
             LEFT JOIN losses l ON l.game_id = r.game_id AND l.color = s.color",
            "LIMIT ?3"
        ));
        // Most games share their first moves with others, and naming them takes a replay.
        let mut openings = HashMap::new();
        let game = |row: SqliteRow| {
            let opening = match openings.entry(row.try_get::<String, _>("first_moves")?) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let moves = Game::default().after_transcript(new.key()).map_err(damaged)?;
                    *new.insert(OwnGame::opening_of(&moves))
                }
            };
            let losses = row.try_get::<Option<&str>, _>("body")?.map(serde_json::from_str);
            Ok(OwnGame {
                id: row.try_get("id")?,
                color: row.try_get("color")?,
                standing: row.try_get("standing")?,
                opening,
                date: date_played(row.try_get("played_on")?, row.try_get("ended_at")?),
                losses: losses.transpose().map_err(damaged)?,
            })
        };
        let query = query.bind(player).bind(OPENING_MOVES as i64).bind(latest);
        query.try_map(game).fetch_all(&self.readers).await
    }

    /// The first `moves` moves of the player's `latest` own games.
    pub async fn own_openings(
        &self,
        player: PlayerId,
        moves: usize,
        latest: u32,
    ) -> Result<Vec<OwnOpening>> {
        let query = sqlx::query(select_own!(
            "g.start, substr(g.moves, 1, 2 * ?2) AS moves, s.guest_name AS own_name,
             coalesce(o.guest_name, (SELECT name FROM players WHERE id = o.player_id)) AS other_name",
            "JOIN seats o ON o.game_id = g.id AND o.color != s.color",
            "LIMIT ?3"
        ));
        let opening = |row: SqliteRow| {
            let color = row.try_get("color")?;
            Ok(OwnOpening {
                id: row.try_get("id")?,
                color,
                standing: row.try_get("standing")?,
                date: date_played(row.try_get("played_on")?, row.try_get("ended_at")?),
                names: ByColor::with(color, row.try_get("own_name")?, row.try_get("other_name")?),
                first_moves: game_in(&row)?,
            })
        };
        query
            .bind(player)
            .bind(moves as i64)
            .bind(latest)
            .try_map(opening)
            .fetch_all(&self.readers)
            .await
    }
}
