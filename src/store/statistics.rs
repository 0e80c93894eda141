//! Statistics. All are queries over games, so no undo or deletion can leave a counter wrong.

use sqlx::FromRow;

use super::{GameId, PlayerId, Result, SavedGame, Store, games::level_named};
use crate::{
    opponent::{Lesson, Level},
    play::Table,
};

/// How a game against the computer ended for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Standing {
    Won,
    Lost,
    Drawn,
}

impl Standing {
    pub fn of(table: &Table) -> Option<Self> {
        let person = table.person()?;
        Some(match table.result()?.winner() {
            None => Self::Drawn,
            Some(winner) if winner == person => Self::Won,
            Some(_) => Self::Lost,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelResults {
    pub level: Level,
    /// Wins with no help.
    pub won: u32,
    pub won_with_help: u32,
    pub lost: u32,
    pub drawn: u32,
    pub unfinished: u32,
    /// The largest lead in discs of any win with no help.
    pub best_win: Option<u8>,
}

impl LevelResults {
    pub fn played(&self) -> u32 {
        self.won + self.won_with_help + self.lost + self.drawn + self.unfinished
    }
}

/// A finished game, as the charts need it.
#[derive(Debug, FromRow)]
pub struct RecentGame {
    pub id: GameId,
    pub standing: Standing,
    /// Zero if the game was resigned.
    pub lead: i8,
    pub dial: u8,
    /// Known once the game has been reviewed.
    pub accuracy: Option<f64>,
}

impl Store {
    /// One entry for every level.
    pub async fn results_by_level(
        &self,
        player: PlayerId,
    ) -> Result<[LevelResults; Level::ALL.len()]> {
        let groups: Vec<(String, Option<Standing>, bool, u32, i8)> = sqlx::query_as(
            "SELECT level, standing, helped, count(*), max(lead) FROM games
             WHERE player_id = ? AND counted = 1 GROUP BY level, standing, helped",
        )
        .bind(player)
        .fetch_all(&self.readers)
        .await?;

        let mut levels = Level::ALL.map(|level| LevelResults { level, ..LevelResults::default() });
        for (level, standing, helped, games, lead) in groups {
            let results = &mut levels[level_named(&level)? as usize];
            match (standing, helped) {
                (Some(Standing::Won), false) => {
                    (results.won, results.best_win) = (games, lead.try_into().ok())
                }
                (Some(Standing::Won), true) => results.won_with_help = games,
                (Some(Standing::Lost), _) => results.lost += games,
                (Some(Standing::Drawn), _) => results.drawn += games,
                (None, _) => results.unfinished += games,
            }
        }
        Ok(levels)
    }

    /// The latest finished games that count, at one level or all, oldest first.
    pub async fn recent_games(
        &self,
        player: PlayerId,
        level: Option<Level>,
        limit: u32,
    ) -> Result<Vec<RecentGame>> {
        // Each index spares its case a walk through all of a long history.
        let ids = match level {
            None => "SELECT id FROM games INDEXED BY games_by_player
                     WHERE player_id = ?1 AND counted = 1 AND standing IS NOT NULL",
            Some(_) => "SELECT id FROM games INDEXED BY games_by_result
                        WHERE player_id = ?1 AND counted = 1 AND standing IS NOT NULL AND level = ?2",
        };
        sqlx::query_as(sqlx::AssertSqlSafe(format!(
            "SELECT g.id, g.standing, g.lead, g.dial, r.accuracy
             FROM games g LEFT JOIN reviews r ON r.game_id = g.id AND r.revision = g.revision
             WHERE g.id IN ({ids} ORDER BY id DESC LIMIT ?3) ORDER BY g.id"
        )))
        .bind(player)
        .bind(level.map(Level::as_str))
        .bind(limit)
        .fetch_all(&self.readers)
        .await
    }

    /// What the player's games against Match me say about the dial, oldest first.
    pub async fn lessons(&self, player: PlayerId) -> Result<Vec<Lesson>> {
        let wins: Vec<bool> = sqlx::query_scalar(
            "SELECT NOT was_lost FROM games INDEXED BY games_by_result
             WHERE player_id = ? AND counted = 1 AND level = 'adaptive'
             AND (was_lost OR (standing = 'won' AND NOT helped))
             ORDER BY id",
        )
        .bind(player)
        .fetch_all(&self.readers)
        .await?;
        Ok(wins
            .into_iter()
            .map(|won| if won { Lesson::TooWeak } else { Lesson::TooStrong })
            .collect())
    }

    /// The latest unfinished game against Match me that has not yet counted against the dial.
    pub async fn open_adaptive_game(&self, player: PlayerId) -> Result<Option<SavedGame>> {
        let query = sqlx::query_as(
            "SELECT * FROM games INDEXED BY games_by_result
             WHERE player_id = ? AND counted = 1 AND level = 'adaptive' AND standing IS NULL AND NOT was_lost
             ORDER BY updated_at DESC, id DESC LIMIT 1",
        );
        query.bind(player).fetch_optional(&self.readers).await
    }

    /// The games stay in the history. One that is played on afterwards counts again.
    pub async fn reset_statistics(&self, player: PlayerId) -> Result<()> {
        let update =
            sqlx::query("UPDATE games SET cleared = 1 WHERE player_id = ? AND counted = 1");
        update.bind(player).execute(&self.writer).await.map(drop)
    }
}
