//! Statistics. All are queries over seats, so no undo or deletion can leave a counter wrong.

use sqlx::{Row, sqlite::SqliteRow};

use super::{
    Result, Store,
    columns::{from_json, from_row},
};
use crate::{
    opponent::{DialChange, Level},
    play::{Player, PlayerId, RecentGame, Rival, Series, Tally, Time, dial_change},
};

/// What a player has done since some time.
pub struct Activity {
    /// Finished here.
    pub games: u32,
    pub wins: u32,
    /// Rated puzzles solved.
    pub puzzles: u32,
}
from_row!(Activity { games, wins, puzzles });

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
            "SELECT other.player_id AS rival, other.for_player, p.face, coalesce(p.name, other.guest_name) AS name,
                    own.handicap, own.standing, own.helped, count(*) AS games, max(own.lead) AS best_lead
             FROM seats own INDEXED BY seats_by_result
             JOIN histories h ON h.player_id = own.player_id AND h.game_id = own.game_id
             JOIN seats other ON other.game_id = own.game_id AND other.color != own.color
             LEFT JOIN players p ON p.id = other.player_id
             WHERE own.player_id = ? AND own.against IS NULL AND own.contested AND NOT own.cleared
             GROUP BY 1, 2, 3, 4, 5, 6, 7 ORDER BY max(own.game_id) DESC",
        );
        add_up(&groups.bind(player).fetch_all(&self.readers).await?, |group| {
            let name = group.try_get("name")?;
            Ok(match group.try_get("rival")? {
                Some(id) => Rival::Player(Player { id, name, face: group.try_get("face")? }),
                None if group.try_get("for_player")? => Rival::Deleted,
                None => Rival::Guest(name),
            })
        })
    }

    /// The latest finished games against the computer that count and had no handicap, at one level
    /// or all, in the order in which they ended.
    pub async fn recent_games(
        &self,
        player: PlayerId,
        level: Option<Level>,
        limit: u32,
    ) -> Result<Vec<RecentGame>> {
        // Each case names the index that saves it from reading the whole of a long history.
        let seats = match level {
            None => "seats INDEXED BY seats_by_finish WHERE against IS NOT NULL",
            Some(_) => "seats INDEXED BY seats_by_result WHERE against = ?2",
        };
        let query = sqlx::query(sqlx::AssertSqlSafe(format!(
            "SELECT own.game_id, own.standing, own.lead, own.accuracy, other.dial
             FROM seats own JOIN seats other ON other.game_id = own.game_id AND other.color != own.color
             WHERE own.level IS NULL AND own.game_id IN (
                 SELECT game_id FROM {seats} AND player_id = ?1 AND handicap = 0 AND contested
                     AND NOT cleared AND standing IS NOT NULL AND finish_order IS NOT NULL
                 ORDER BY finish_order DESC LIMIT ?3)
             ORDER BY own.finish_order"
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

    /// How each of the player's games against Match me turns its dial, in the order in which they ended.
    pub async fn dial_changes(&self, player: PlayerId) -> Result<Vec<DialChange>> {
        // Games that ended alike come as one row, since fetching a row costs far more than finding it.
        let query = sqlx::query_as(
            "SELECT standing, helped, was_lost, json_group_array(finish_order) FROM seats INDEXED BY seats_by_result
             WHERE player_id = ? AND against = 'adaptive' AND handicap = 0 AND (contested AND NOT cleared OR was_lost)
                 AND finish_order NOT NULL
             GROUP BY standing, helped, was_lost",
        );
        let groups: Vec<(_, _, _, String)> = query.bind(player).fetch_all(&self.readers).await?;
        let mut changes = Vec::new();
        for (standing, helped, was_lost, games) in groups {
            let games: Vec<i64> = from_json(&games)?;
            let change = dial_change(standing, helped, was_lost);
            changes.extend(games.into_iter().filter_map(|game| Some((game, change?))));
        }
        changes.sort_unstable_by_key(|&(game, _)| game);
        Ok(changes.into_iter().map(|(_, change)| change).collect())
    }

    pub async fn activity(&self, player: PlayerId, since: Time) -> Result<Activity> {
        let query = sqlx::query_as(
            "SELECT count(*) AS games, count(*) FILTER (WHERE standing = 'won') AS wins,
                 (SELECT count(*) FROM rated_attempts WHERE player_id = ?1 AND solved AND ended_at >= ?2) AS puzzles
             FROM seats JOIN games ON games.id = game_id JOIN histories USING (player_id, game_id)
             WHERE player_id = ?1 AND contested AND standing NOT NULL AND updated_at >= ?2",
        );
        query.bind(player).bind(since).fetch_one(&self.readers).await
    }

    /// The games stay in the history. One that is played on, or claimed afresh, counts again.
    pub async fn reset_statistics(&self, player: PlayerId) -> Result<()> {
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE seats SET cleared = 1, was_lost = 0 WHERE player_id = ?
                 AND (contested OR was_lost OR (SELECT origin FROM games WHERE id = game_id) = 'imported')",
        );
        update.bind(player).execute(&mut *transaction).await?;
        let delete = sqlx::query("DELETE FROM kept_stars WHERE player_id = ?");
        delete.bind(player).execute(&mut *transaction).await?;
        transaction.commit().await
    }
}
