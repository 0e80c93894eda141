//! API tokens and link codes. Only their hashes are kept.

use super::{
    Result, Store,
    browsers::{self, Browser},
    columns::{Salt, SecretHash},
    players,
};
use crate::play::{Name, PlayerId, Time};

/// What came of entering a link code.
pub enum Redemption {
    Linked,
    /// The code is wrong, used or too old.
    Refused,
    /// The browser has another player of this name. The code is still good.
    NameTaken(Name),
}

impl Store {
    pub async fn create_api_player(&self, token: &SecretHash, now: Time) -> Result<PlayerId> {
        players::insert(&mut *self.writer.acquire().await?, None, Some(token), now).await
    }

    pub async fn player_with_token(&self, token: &SecretHash) -> Result<Option<PlayerId>> {
        let query = sqlx::query_scalar("SELECT id FROM players WHERE api_token_hash = +?");
        query.bind(token).fetch_optional(&self.readers).await
    }

    pub async fn api_token(&self, player: PlayerId) -> Result<Option<(Salt, SecretHash)>> {
        let query = sqlx::query_as(
            "SELECT api_token_salt, api_token_hash FROM players WHERE id = ? AND api_token_hash NOT NULL",
        );
        query.bind(player).fetch_optional(&self.readers).await
    }

    /// Replaces the player's token with one that the browser with the cookie `issuer` made. Given
    /// the salt of the token that the caller has `seen`, leaves any other token alone.
    pub async fn replace_api_token(
        &self,
        player: PlayerId,
        seen: Option<Salt>,
        token: (Salt, SecretHash),
        issuer: &SecretHash,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        if !players::set_token(&mut transaction, player, seen, Some(token)).await? {
            return Ok(());
        }
        let note_issuer = sqlx::query_scalar(
            "UPDATE browser_players SET issued_token = (cookie_hash = ?) WHERE player_id = ?
             RETURNING issued_token",
        );
        let links = note_issuer.bind(issuer).bind(player).fetch_all(&mut *transaction).await?;
        // A browser that has just been signed out must not leave with a new token.
        if links.contains(&true) { transaction.commit().await } else { Ok(()) }
    }

    /// Given the salt of the token that the caller has `seen`, leaves any other token alone.
    pub async fn revoke_api_token(&self, player: PlayerId, seen: Option<Salt>) -> Result<()> {
        players::set_token(&mut *self.writer.acquire().await?, player, seen, None).await.map(drop)
    }

    /// The player's code, if it can still be used.
    pub async fn link_code(
        &self,
        player: PlayerId,
        now: Time,
    ) -> Result<Option<(Salt, SecretHash, Time)>> {
        let query = sqlx::query_as(
            "SELECT salt, code_hash, expires_at FROM link_codes
             WHERE player_id = ? AND expires_at > ? AND used_by IS NULL",
        );
        query.bind(player).bind(now).fetch_optional(&self.readers).await
    }

    /// Replaces any earlier code of the player's. False if there is no such player.
    pub async fn save_link_code(
        &self,
        player: PlayerId,
        (salt, code): (Salt, SecretHash),
        expires_at: Time,
    ) -> Result<bool> {
        let insert = sqlx::query(
            "INSERT OR REPLACE INTO link_codes (player_id, salt, code_hash, expires_at)
             SELECT id, ?, ?, ? FROM players WHERE id = ?",
        );
        let insert = insert.bind(salt).bind(code).bind(expires_at).bind(player);
        Ok(insert.execute(&self.writer).await?.rows_affected() == 1)
    }

    /// Uses up a code, and links its player to the browser. The same browser may send it again, as
    /// a double click does.
    pub async fn redeem_link_code(
        &self,
        browser: &Browser,
        code: &SecretHash,
        now: Time,
    ) -> Result<Redemption> {
        let mut transaction = self.begin().await?;
        let redeem = sqlx::query_as::<_, (PlayerId, Option<Name>)>(
            "UPDATE link_codes SET used_by = ?1
             WHERE code_hash = ?2 AND expires_at > ?3 AND coalesce(used_by, ?1) = ?1
             RETURNING player_id, (SELECT name FROM players WHERE id = player_id)",
        );
        let redeem = redeem.bind(&browser.cookie).bind(code).bind(now);
        let Some((player, name)) = redeem.fetch_optional(&mut *transaction).await? else {
            return Ok(Redemption::Refused);
        };
        let present = browsers::players_on(&mut transaction, browser).await?;
        if let Some(name) = name
            && present.iter().all(|it| it.id != player)
            && present.iter().any(|it| it.is_called(&name))
        {
            return Ok(Redemption::NameTaken(name));
        }
        browsers::link(&mut transaction, browser, player, now).await?;
        transaction.commit().await.map(|()| Redemption::Linked)
    }
}
