//! A player's own games: those played here from their beginning, and those claimed.

use std::collections::HashMap;

use sqlx::{Row, sqlite::SqliteRow};

use super::{
    Result, Store,
    columns::{damaged, game_in},
};
use crate::{
    notation::GameDate,
    play::{GameId, Name, PlayerId, Standing, Time},
    practice::{
        Losses,
        insights::{OPENING_MOVES, OwnGame},
    },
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
        // The driver spends longer on a row than the query does, so all the games come as one value.
        let query = sqlx::query_scalar(concat!(
            "SELECT json_group_array(json_array(id, color, standing, played_on, ended_at, first_moves, json(body))) FROM (",
            select_own!(
                "l.body, iif(g.start IS NULL AND g.record_given = 0 AND (g.origin = 'imported' OR g.given_moves = 0),
                             substr(g.moves, 1, 2 * ?2), '') AS first_moves",
                "LEFT JOIN reviews r INDEXED BY reviews_by_revision ON r.game_id = g.id AND r.revision = g.revision
                 LEFT JOIN losses l ON l.game_id = r.game_id AND l.color = s.color",
                "LIMIT ?3)"
            )
        ));
        let query = query.bind(player).bind(OPENING_MOVES as i64).bind(latest);
        let text: String = query.fetch_one(&self.readers).await?;
        type Row<'a> =
            (i64, Color, Option<Standing>, Option<&'a str>, Option<i64>, &'a str, Option<Losses>);
        let mut openings = HashMap::new();
        let game = |(id, color, standing, played_on, ended_at, first_moves, losses): Row| {
            let opening = *openings.entry(first_moves.to_owned()).or_insert_with(|| {
                OwnGame::opening_of(&Game::default().after_transcript(first_moves).ok()?)
            });
            let date = date_played(played_on.and_then(GameDate::parse), ended_at.map(Time));
            OwnGame { id: GameId(id), color, standing, opening, date, losses }
        };
        Ok(serde_json::from_str::<Vec<Row>>(&text)
            .map_err(damaged)?
            .into_iter()
            .map(game)
            .collect())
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
