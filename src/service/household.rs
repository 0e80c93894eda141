//! Who is playing: browsers, named players, link codes and API tokens.

use super::{
    Browser, Error, LinkId, LinkedBrowser, PlayerId, Result, SavedGame, SecretHash, Service,
    Settings, now,
};
use crate::store::Player;

pub const MAX_NAME_CHARS: usize = 24;
pub const LINK_CODE_MINUTES: i64 = 10;

/// Crockford's base 32, which has no letters that are mistaken for digits.
const CODE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A browser, and what it finds at the table. Until its first post it has no player.
pub struct Visitor {
    pub browser: Browser,
    pub player: Option<Player>,
    pub game: Option<SavedGame>,
}

impl Visitor {
    pub fn id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    /// For reaching something that must already be theirs.
    pub fn owner(&self) -> Result<PlayerId> {
        self.id().ok_or(Error::NotFound)
    }

    pub fn name(&self) -> Option<&str> {
        self.player.as_ref()?.name.as_deref()
    }

    pub fn settings(&self) -> Settings {
        self.player.as_ref().map(|player| player.settings).unwrap_or_default()
    }
}

fn random_bytes<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Error::internal)?;
    Ok(bytes)
}

/// 64 hexadecimal digits that nobody can guess.
pub fn new_token() -> Result<String> {
    Ok(hex::encode(random_bytes::<32>()?))
}

/// Forgives case, spacing, and letters typed for the digits that they resemble.
fn hash_code(typed: &str) -> SecretHash {
    let code: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
    SecretHash::of(&code.to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1"))
}

impl Service {
    pub async fn visitor(&self, browser: Browser) -> Result<Visitor> {
        let (player, game) = self.store.seated_at(&browser).await?.unzip();
        Ok(Visitor { browser, player, game: game.flatten() })
    }

    /// The visitor's player, created now if this is their first change.
    pub async fn enrol(&self, visitor: &Visitor) -> Result<PlayerId> {
        match visitor.id() {
            Some(player) => Ok(player),
            None => self.add_player(&visitor.browser, None).await,
        }
    }

    pub async fn add_player(&self, browser: &Browser, name: Option<&str>) -> Result<PlayerId> {
        self.new_players.admit()?;
        Ok(self.store.add_player(browser, name).await?)
    }

    pub async fn rename(&self, visitor: &Visitor, name: &str) -> Result<()> {
        Ok(self.store.rename_player(self.enrol(visitor).await?, name).await?)
    }

    pub async fn players_on(&self, browser: &Browser) -> Result<Vec<(PlayerId, Option<String>)>> {
        Ok(self.store.players_on(browser).await?)
    }

    pub async fn switch_player(&self, browser: &Browser, player: PlayerId) -> Result<()> {
        self.store.choose_player(browser, player).await?.then_some(()).ok_or(Error::NotFound)
    }

    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        Ok(self.store.delete_player(player).await?)
    }

    pub async fn save_settings(&self, visitor: &Visitor, settings: Settings) -> Result<()> {
        // The game on the board has had its values shown, or is about to.
        let counts_as_help = settings.show_values || visitor.settings().show_values;
        Ok(self.store.save_settings(self.enrol(visitor).await?, settings, counts_as_help).await?)
    }

    pub async fn linked_browsers(
        &self,
        player: PlayerId,
        asking: &Browser,
    ) -> Result<Vec<LinkedBrowser>> {
        Ok(self.store.browsers_of(player, asking).await?)
    }

    pub async fn sign_out(&self, player: PlayerId, link: LinkId) -> Result<()> {
        self.store.unlink(player, link).await?.then_some(()).ok_or(Error::NotFound)
    }

    /// A one-time code, such as `7KQ2-M9XD`, that carries the player to another browser.
    pub async fn issue_link_code(&self, player: PlayerId) -> Result<String> {
        let letter = |byte: u8| char::from(CODE_ALPHABET[usize::from(byte % 32)]);
        let mut code: String = random_bytes::<8>()?.into_iter().map(letter).collect();
        code.insert(4, '-');
        let saved = self
            .store
            .save_link_code(player, &hash_code(&code), now() + LINK_CODE_MINUTES * 60)
            .await?;
        saved.then_some(code).ok_or(Error::NotFound)
    }

    /// Wrong guesses are limited for the whole server, since a guesser can change cookies at will.
    pub async fn redeem_link_code(&self, browser: &Browser, typed: &str) -> Result<()> {
        self.code_guesses.admit()?;
        if !self.store.redeem_link_code(browser, &hash_code(typed)).await? {
            return Err(Error::WrongCode);
        }
        self.code_guesses.refund();
        Ok(())
    }

    /// Creates a player who has no browser, and returns their token.
    pub async fn create_api_player(&self) -> Result<String> {
        self.new_players.admit()?;
        let token = new_token()?;
        self.store.create_api_player(&SecretHash::of(&token)).await?;
        Ok(token)
    }

    pub async fn player_with_token(&self, token: &str) -> Result<Option<PlayerId>> {
        Ok(self.store.player_with_token(&SecretHash::of(token)).await?)
    }

    /// Replaces any token that the player had.
    pub async fn issue_api_token(&self, player: PlayerId) -> Result<String> {
        let token = new_token()?;
        self.store.set_api_token(player, Some(&SecretHash::of(&token))).await?;
        Ok(token)
    }

    pub async fn revoke_api_token(&self, player: PlayerId) -> Result<()> {
        Ok(self.store.set_api_token(player, None).await?)
    }
}
