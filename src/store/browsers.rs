//! Which browsers may play as which players, and the codes that link them.

use sqlx::{FromRow, Row, SqliteConnection};

use super::{GameId, LinkId, Player, PlayerId, Result, SavedGame, SecretHash, Store, now, players};

/// The sender of a request.
#[derive(Clone, Debug)]
pub struct Browser {
    pub cookie: SecretHash,
    /// Such as "Firefox on Android".
    pub label: String,
}

#[derive(Debug, FromRow)]
pub struct LinkedBrowser {
    pub id: LinkId,
    pub label: String,
    pub linked_at: i64,
    pub is_this_one: bool,
}

/// Links the two if they are not yet, and makes this the browser's chosen player.
async fn link(
    connection: &mut SqliteConnection,
    browser: &Browser,
    player: PlayerId,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO browser_players (cookie_hash, player_id, label, linked_at, choice)
         VALUES (?1, ?2, ?3, ?4, (SELECT coalesce(max(choice), 0) + 1 FROM browser_players WHERE cookie_hash = ?1))
         ON CONFLICT DO UPDATE SET choice = excluded.choice",
    )
    .bind(&browser.cookie)
    .bind(player)
    .bind(&browser.label)
    .bind(now())
    .execute(connection)
    .await
    .map(drop)
}

impl Store {
    /// The browser's chosen player and the game on their board: one query, as every page needs it.
    pub async fn seated_at(
        &self,
        browser: &Browser,
    ) -> Result<Option<(Player, Option<SavedGame>)>> {
        let row = sqlx::query(
            "SELECT p.id AS player, p.name, p.settings, p.api_token_hash IS NOT NULL AS has_api_token,
                    EXISTS (SELECT 1 FROM browser_players WHERE cookie_hash = +?1 AND id != b.id) AS has_company, g.*
             FROM browser_players b JOIN players p ON p.id = b.player_id
             LEFT JOIN games g ON g.id = p.current_game_id
             WHERE b.cookie_hash = +?1 ORDER BY b.choice DESC LIMIT 1",
        );
        let Some(row) = row.bind(&browser.cookie).fetch_optional(&self.readers).await? else {
            return Ok(None);
        };
        let game = row.try_get::<Option<GameId>, _>("id")?.map(|_| SavedGame::from_row(&row));
        Ok(Some((Player::from_row(&row)?, game.transpose()?)))
    }

    /// Adds a player to the browser and chooses them. A player of the same name, or with none any
    /// player, is chosen instead if the browser has one: a double click sends two requests.
    pub async fn add_player(&self, browser: &Browser, name: Option<&str>) -> Result<PlayerId> {
        let mut transaction = self.begin().await?;
        let existing = sqlx::query_scalar(
            "SELECT p.id FROM browser_players b JOIN players p ON p.id = b.player_id
             WHERE b.cookie_hash = ?1 AND (?2 IS NULL OR p.name = ?2 COLLATE NOCASE)
             ORDER BY b.choice DESC",
        );
        let existing =
            existing.bind(&browser.cookie).bind(name).fetch_optional(&mut *transaction).await?;
        let player = match existing {
            Some(player) => player,
            None => players::insert(&mut transaction, name, None).await?,
        };
        link(&mut transaction, browser, player).await?;
        transaction.commit().await?;
        Ok(player)
    }

    /// In the order in which they came.
    pub async fn players_on(&self, browser: &Browser) -> Result<Vec<(PlayerId, Option<String>)>> {
        let query = sqlx::query_as(
            "SELECT p.id, p.name FROM browser_players b JOIN players p ON p.id = b.player_id
             WHERE b.cookie_hash = ? ORDER BY b.id",
        );
        query.bind(&browser.cookie).fetch_all(&self.readers).await
    }

    /// False if the player is not one of this browser's.
    pub async fn choose_player(&self, browser: &Browser, player: PlayerId) -> Result<bool> {
        let update = sqlx::query(
            "UPDATE browser_players
             SET choice = (SELECT max(choice) + 1 FROM browser_players WHERE cookie_hash = ?1)
             WHERE cookie_hash = ?1 AND player_id = ?2",
        );
        Ok(update.bind(&browser.cookie).bind(player).execute(&self.writer).await?.rows_affected()
            == 1)
    }

    pub async fn browsers_of(
        &self,
        player: PlayerId,
        asking: &Browser,
    ) -> Result<Vec<LinkedBrowser>> {
        let query = sqlx::query_as(
            "SELECT id, label, linked_at, cookie_hash = ? AS is_this_one
             FROM browser_players WHERE player_id = ? ORDER BY id",
        );
        query.bind(&asking.cookie).bind(player).fetch_all(&self.readers).await
    }

    /// Refuses to remove a player's last browser, which would put their games out of reach.
    pub async fn unlink(&self, player: PlayerId, link: LinkId) -> Result<bool> {
        let delete = sqlx::query(
            "DELETE FROM browser_players WHERE id = ?1 AND player_id = ?2
             AND EXISTS (SELECT 1 FROM browser_players WHERE id != ?1 AND player_id = ?2)",
        );
        let mut transaction = self.begin().await?;
        if delete.bind(link).bind(player).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        // The browser could otherwise come straight back with a code that it has seen.
        sqlx::query("DELETE FROM link_codes WHERE player_id = ?")
            .bind(player)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await.map(|()| true)
    }

    /// Replaces any earlier code of the player's. False if there is no such player.
    pub async fn save_link_code(
        &self,
        player: PlayerId,
        code: &SecretHash,
        expires_at: i64,
    ) -> Result<bool> {
        let insert = sqlx::query(
            "INSERT OR REPLACE INTO link_codes (player_id, code_hash, expires_at)
             SELECT id, ?, ? FROM players WHERE id = ?",
        );
        Ok(insert
            .bind(code)
            .bind(expires_at)
            .bind(player)
            .execute(&self.writer)
            .await?
            .rows_affected()
            == 1)
    }

    /// Uses up a code, and seats its player at the browser. False if the code is wrong or too old.
    /// The same browser may send it again, as a double click does.
    pub async fn redeem_link_code(&self, browser: &Browser, code: &SecretHash) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let player = sqlx::query_scalar(
            "UPDATE link_codes SET used_by = ?1
             WHERE code_hash = ?2 AND expires_at > ?3 AND coalesce(used_by, ?1) = ?1 RETURNING player_id",
        );
        let Some(player) = player
            .bind(&browser.cookie)
            .bind(code)
            .bind(now())
            .fetch_optional(&mut *transaction)
            .await?
        else {
            return Ok(false);
        };
        link(&mut transaction, browser, player).await?;
        transaction.commit().await.map(|()| true)
    }
}
