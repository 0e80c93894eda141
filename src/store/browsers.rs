//! Which browsers may play as which players.

use sqlx::{FromRow, Row, SqliteConnection, sqlite::SqliteRow};

use super::{
    Result, Store,
    columns::{SecretHash, damaged, from_row},
    games::{SavedGame, select_games},
    players,
};
use crate::play::{Face, GameId, LinkId, Name, Player, PlayerId, Settings, Time};

/// The sender of a request.
#[derive(Clone, Debug)]
pub struct Browser {
    pub cookie: SecretHash,
    /// Such as "Firefox, Android".
    pub label: String,
}

/// The link between a browser and its chosen player.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub link_id: LinkId,
    /// The browser had no player, and made this one.
    pub is_first: bool,
    /// The browser has other players too.
    pub has_company: bool,
    pub last_used_at: Option<Time>,
}
from_row!(Link { link_id, is_first, has_company, last_used_at });

/// A browser's chosen player.
#[derive(Clone, Debug)]
pub struct Chosen {
    pub player: Player,
    pub settings: Settings,
    pub link: Link,
}

#[derive(Debug)]
pub struct LinkedBrowser {
    pub id: LinkId,
    pub label: String,
    pub linked_at: Time,
    pub last_used_at: Option<Time>,
    pub is_this_one: bool,
}
from_row!(LinkedBrowser { id, label, linked_at, last_used_at, is_this_one });

/// What a browser may be told about a player.
#[derive(Clone, Debug)]
pub enum Acquaintance {
    Here(Player),
    SignedOut(Player),
    /// The player has been deleted, or was never on this browser.
    Unknown,
}

/// Links the two if they are not yet, and makes this the browser's chosen player.
pub(super) async fn link(
    connection: &mut SqliteConnection,
    browser: &Browser,
    player: PlayerId,
    now: Time,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO browser_players (cookie_hash, player_id, label, linked_at, last_used_at, choice)
         VALUES (?1, ?2, ?3, ?4, ?4, (SELECT coalesce(max(choice), 0) + 1 FROM browser_players WHERE cookie_hash = ?1))
         ON CONFLICT DO UPDATE SET choice = excluded.choice",
    )
    .bind(&browser.cookie)
    .bind(player)
    .bind(&browser.label)
    .bind(now)
    .execute(connection)
    .await
    .map(drop)
}

/// The browser's players, in the order in which they were added.
pub(super) async fn players_on(
    connection: &mut SqliteConnection,
    browser: &Browser,
) -> Result<Vec<Player>> {
    let query = sqlx::query(
        "SELECT p.id AS player, p.name, p.face FROM browser_players b JOIN players p ON p.id = b.player_id
         WHERE b.cookie_hash = ? ORDER BY b.id",
    );
    query.bind(&browser.cookie).try_map(|row| players::player(&row)).fetch_all(connection).await
}

fn chosen(row: SqliteRow) -> Result<(Chosen, Option<SavedGame>)> {
    let chosen = Chosen {
        player: players::player(&row)?,
        settings: serde_json::from_str(row.try_get("settings")?).map_err(damaged)?,
        link: Link::from_row(&row)?,
    };
    let game = row.try_get::<Option<GameId>, _>("id")?.map(|_| SavedGame::from_row(&row));
    Ok((chosen, game.transpose()?))
}

impl Store {
    /// The browser's chosen player and the game on their board: one query, as every page needs it.
    pub async fn chosen_at(
        &self,
        cookie: &SecretHash,
    ) -> Result<Option<(Chosen, Option<SavedGame>)>> {
        let query = sqlx::query(select_games!(
            also "p.id AS player, p.name, p.face, p.settings, l.id AS link_id, l.is_first, l.last_used_at,
                  EXISTS (SELECT 1 FROM browser_players WHERE cookie_hash = +?1 AND id != l.id) AS has_company",
            from "browser_players l JOIN players p ON p.id = l.player_id
                  LEFT JOIN games g ON g.id = p.current_game_id",
            "WHERE l.cookie_hash = +?1 ORDER BY l.choice DESC LIMIT 1"
        ));
        query.bind(cookie).try_map(chosen).fetch_optional(&self.readers).await
    }

    /// Adds a player to the browser and chooses them. A double click sends two requests, so a player
    /// of that name who is already there is chosen instead. With no name, any player there will do.
    pub async fn add_player(
        &self,
        browser: &Browser,
        named: Option<(&Name, Face)>,
        now: Time,
    ) -> Result<PlayerId> {
        let mut transaction = self.begin().await?;
        let present = players_on(&mut transaction, browser).await?;
        let player =
            match present.iter().find(|it| named.is_none_or(|(name, _)| it.is_called(name))) {
                Some(player) => player.id,
                None => players::insert(&mut transaction, named, None, now).await?,
            };
        link(&mut transaction, browser, player, now).await?;
        if present.is_empty() {
            let update = sqlx::query("UPDATE browser_players SET is_first = 1 WHERE player_id = ?");
            update.bind(player).execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| player)
    }

    pub async fn players_on(&self, browser: &Browser) -> Result<Vec<Player>> {
        players_on(&mut *self.readers.acquire().await?, browser).await
    }

    pub async fn acquaintance(&self, browser: &Browser, player: PlayerId) -> Result<Acquaintance> {
        let query = sqlx::query_as(
            "SELECT name, face, is_here FROM players, (
                 SELECT 1 AS is_here FROM browser_players WHERE player_id = ?1 AND cookie_hash = ?2
                 UNION SELECT 0 FROM former_links WHERE player_id = ?1 AND cookie_hash = ?2)
             WHERE id = ?1 ORDER BY is_here DESC",
        );
        Ok(match query.bind(player).bind(&browser.cookie).fetch_optional(&self.readers).await? {
            Some((name, face, true)) => Acquaintance::Here(Player { id: player, name, face }),
            Some((name, face, false)) => Acquaintance::SignedOut(Player { id: player, name, face }),
            None => Acquaintance::Unknown,
        })
    }

    /// Whether the player has the game in their history, and is not on the browser with `cookie`.
    pub async fn keeps_from_afar(
        &self,
        player: PlayerId,
        game: GameId,
        cookie: Option<&SecretHash>,
    ) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM histories WHERE player_id = ?1 AND game_id = ?2)
             AND NOT EXISTS (SELECT 1 FROM browser_players WHERE player_id = ?1 AND cookie_hash = ?3)",
        );
        query.bind(player).bind(game).bind(cookie).fetch_one(&self.readers).await
    }

    /// False if the player is not one of this browser's.
    pub async fn choose_player(&self, browser: &Browser, player: PlayerId) -> Result<bool> {
        let update = sqlx::query(
            "UPDATE browser_players
             SET choice = (SELECT max(choice) + 1 FROM browser_players WHERE cookie_hash = ?1)
             WHERE cookie_hash = ?1 AND player_id = ?2",
        );
        let updated = update.bind(&browser.cookie).bind(player).execute(&self.writer).await?;
        Ok(updated.rows_affected() == 1)
    }

    pub async fn note_use(&self, link: LinkId, now: Time) -> Result<()> {
        let update = sqlx::query("UPDATE browser_players SET last_used_at = ? WHERE id = ?");
        update.bind(now).bind(link).execute(&self.writer).await.map(drop)
    }

    pub async fn browsers_of(
        &self,
        player: PlayerId,
        asking: &Browser,
    ) -> Result<Vec<LinkedBrowser>> {
        let query = sqlx::query_as(
            "SELECT id, label, linked_at, last_used_at, cookie_hash = ? AS is_this_one
             FROM browser_players WHERE player_id = ? ORDER BY id",
        );
        query.bind(&asking.cookie).bind(player).fetch_all(&self.readers).await
    }

    /// Signs a browser out, and revokes every secret of the player's that it may know. False for the
    /// player's last browser, which stays so that their games are not out of reach.
    pub async fn unlink(&self, player: PlayerId, link: LinkId) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let delete = sqlx::query_as::<_, (SecretHash, bool)>(
            "DELETE FROM browser_players WHERE id = ?1 AND player_id = ?2
             AND EXISTS (SELECT 1 FROM browser_players WHERE id != ?1 AND player_id = ?2)
             RETURNING cookie_hash, issued_token",
        );
        let deleted = delete.bind(link).bind(player).fetch_optional(&mut *transaction).await?;
        let Some((cookie, issued_token)) = deleted else { return Ok(false) };
        if issued_token {
            players::set_token(&mut transaction, player, None, None).await?;
        }
        let remember = sqlx::query("INSERT OR IGNORE INTO former_links VALUES (?, ?)");
        remember.bind(player).bind(cookie).execute(&mut *transaction).await?;
        // The browser could otherwise come straight back with a code that it has seen.
        let forget = sqlx::query("DELETE FROM link_codes WHERE player_id = ?");
        forget.bind(player).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| true)
    }
}
