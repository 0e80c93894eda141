//! How a player's games went from a position.

use super::{Result, Store, columns::damaged};
use crate::{
    play::{PlayerId, Standing},
    rules::Game,
};

impl Store {
    /// Groups the player's `latest` finished games by their first `moves` moves and their result, and
    /// counts each group. Only games that count in the statistics are included.
    pub async fn beginnings(
        &self,
        player: PlayerId,
        moves: usize,
        latest: u32,
    ) -> Result<Vec<(Game, Standing, u32)>> {
        let query = sqlx::query_as(
            "SELECT beginning, standing, count(*) FROM (
                 SELECT substr(g.moves, 1, 2 * ?) AS beginning, s.standing
                 FROM seats s INDEXED BY seats_by_player JOIN games g ON g.id = s.game_id
                 JOIN histories h ON h.player_id = s.player_id AND h.game_id = s.game_id
                 WHERE s.player_id = ? AND s.contested AND NOT s.cleared AND s.standing NOT NULL
                     AND g.start IS NULL
                 ORDER BY s.game_id DESC LIMIT ?
             ) GROUP BY beginning, standing",
        );
        let moves = u32::try_from(moves).unwrap_or(u32::MAX);
        let rows = query.bind(moves).bind(player).bind(latest).fetch_all(&self.readers).await?;
        let read = |(moves, standing, games): (String, _, _)| {
            Ok((Game::default().after_transcript(&moves).map_err(damaged)?, standing, games))
        };
        rows.into_iter().map(read).collect()
    }
}
