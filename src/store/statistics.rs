//! Statistics. All are queries over seats, so no undo or deletion can leave a counter wrong.

use sqlx::{Row, sqlite::SqliteRow};

use super::{Result, Store, columns::damaged};
use crate::{
    opponent::{DialChange, Level},
    play::{Player, PlayerId, RecentGame, Rival, Series, Tally, dial_change},
};

/// Adds up groups of games that ended alike, into a series for each rival and handicap.
fn add_up(
    groups: &[SqliteRow],
    rival: impl Fn(&SqliteRow) -> Result<Rival>,
) -> Result<Vec<Series>> {
    let mut all: Vec<Series> = Vec::new();
    for group in groups {
        let (rival, handicap) = (rival(group)?, group.try_get("handicap")?);
        let known = all.iter().position(|it| it.rival == rival && it.handicap == handicap);
        let series = match known {
            Some(index) => &mut all[index],
            None => all.push_mut(Series { rival, handicap, tally: Tally::default() }),
        };
        let (standing, helped) = (group.try_get("standing")?, group.try_get("helped")?);
        series.tally.add(standing, helped, group.try_get("games")?, group.try_get("best_lead")?);
    }
    Ok(all)
}

impl Store {
    pub async fn series_against_computer(&self, player: PlayerId) -> Result<Vec<Series>> {
        let groups = sqlx::query(
            "SELECT against, handicap, standing, helped, count(*) AS games, max(lead) AS best_lead
             FROM seats INDEXED BY seats_by_result
             WHERE player_id = ? AND against IS NOT NULL AND contested AND NOT cleared
             GROUP BY against, handicap, contested, cleared, standing, helped",
        );
        let groups = groups.bind(player).fetch_all(&self.readers).await?;
        add_up(&groups, |group| group.try_get("against").map(Rival::Computer))
    }

    /// The rival who was met last comes first. A game whose copy the player deleted is left out.
    pub async fn series_against_people(&self, player: PlayerId) -> Result<Vec<Series>> {
        let groups = sqlx::query(
            "SELECT other.player_id AS rival, other.for_player, coalesce(p.name, other.guest_name) AS name,
                    own.handicap, own.standing, own.helped, count(*) AS games, max(own.lead) AS best_lead
             FROM seats own INDEXED BY seats_by_result
             JOIN histories h ON h.player_id = own.player_id AND h.game_id = own.game_id
             JOIN seats other ON other.game_id = own.game_id AND other.color != own.color
             LEFT JOIN players p ON p.id = other.player_id
             WHERE own.player_id = ? AND own.against IS NULL AND own.contested AND NOT own.cleared
             GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY max(own.game_id) DESC",
        );
        add_up(&groups.bind(player).fetch_all(&self.readers).await?, |group| {
            let name = group.try_get("name")?;
            Ok(match group.try_get("rival")? {
                Some(id) => Rival::Player(Player { id, name }),
                None if group.try_get("for_player")? => Rival::Deleted,
                None => Rival::Guest(name),
            })
        })
    }

    /// The latest finished games against the computer that count and had no handicap, at one level
    /// or all, oldest first.
    pub async fn recent_games(
        &self,
        player: PlayerId,
        level: Option<Level>,
        limit: u32,
    ) -> Result<Vec<RecentGame>> {
        // Each case names the index that saves it from reading the whole of a long history.
        let seats = match level {
            None => "seats INDEXED BY seats_by_player WHERE against IS NOT NULL",
            Some(_) => "seats INDEXED BY seats_by_result WHERE against = ?2",
        };
        let query = sqlx::query(sqlx::AssertSqlSafe(format!(
            "SELECT own.game_id, own.standing, own.lead, own.accuracy, other.dial
             FROM seats own JOIN seats other ON other.game_id = own.game_id AND other.color != own.color
             WHERE own.level IS NULL AND own.game_id IN (
                 SELECT game_id FROM {seats} AND player_id = ?1 AND handicap = 0 AND contested
                     AND NOT cleared AND standing IS NOT NULL
                 ORDER BY game_id DESC LIMIT ?3)
             ORDER BY own.game_id"
        )));
        let game = |row: SqliteRow| {
            Ok(RecentGame {
                id: row.try_get("game_id")?,
                standing: row.try_get("standing")?,
                lead: row.try_get("lead")?,
                dial: row.try_get("dial")?,
                accuracy: row.try_get("accuracy")?,
            })
        };
        query.bind(player).bind(level).bind(limit).try_map(game).fetch_all(&self.readers).await
    }

    /// How each of the player's games against Match me turns its dial, oldest first.
    pub async fn dial_changes(&self, player: PlayerId) -> Result<Vec<DialChange>> {
        // Games that ended alike come as one row, since fetching a row costs far more than finding it.
        let query = sqlx::query_as(
            "SELECT standing, helped, was_lost, json_group_array(game_id) FROM seats INDEXED BY seats_by_result
             WHERE player_id = ? AND against = 'adaptive' AND handicap = 0 AND (contested AND NOT cleared OR was_lost)
             GROUP BY standing, helped, was_lost",
        );
        let groups: Vec<(_, _, _, String)> = query.bind(player).fetch_all(&self.readers).await?;
        let mut changes = Vec::new();
        for (standing, helped, was_lost, games) in groups {
            let games: Vec<i64> = serde_json::from_str(&games).map_err(damaged)?;
            let change = dial_change(standing, helped, was_lost);
            changes.extend(games.into_iter().filter_map(|game| Some((game, change?))));
        }
        changes.sort_unstable_by_key(|&(game, _)| game);
        Ok(changes.into_iter().map(|(_, change)| change).collect())
    }

    /// The games stay in the history. One that is played on afterwards counts again.
    pub async fn reset_statistics(&self, player: PlayerId) -> Result<()> {
        let update = sqlx::query(
            "UPDATE seats SET cleared = 1, was_lost = 0 WHERE player_id = ? AND (contested OR was_lost)",
        );
        update.bind(player).execute(&self.writer).await.map(drop)
    }
}
