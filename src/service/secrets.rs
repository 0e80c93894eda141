//! Link codes and API tokens.
//!
//! A browser's secrets are made from its cookie and a stored salt. So a reload or a second press
//! finds the same secret again, though the database holds nothing that would let anyone in.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::{
    Error, Result,
    throttle::{Client, Throttle},
    visitor::Visitor,
};
use crate::{
    play::{NameFault, PlayerId, Time, fold},
    store::{Redemption, Salt, SecretHash, Store},
};

pub const LINK_CODE_MINUTES: u32 = 10;

/// Crockford's base 32, which has no letters that are mistaken for digits.
const CODE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// 64 hexadecimal digits that nobody can guess: a browser's cookie, or an API token.
#[derive(Clone)]
pub struct Key(String);

impl Key {
    pub fn random() -> Result<Self> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(Error::internal)?;
        Ok(Self(hex::encode(bytes)))
    }

    pub fn read(text: &str) -> Option<Self> {
        let is_key = text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_key.then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn hash(&self) -> SecretHash {
        SecretHash::of(&self.0)
    }

    fn derive(&self, purpose: &str, salt: Salt) -> [u8; 32] {
        Sha256::digest(format!("{purpose} {} {}", salt.0, self.0)).into()
    }

    fn token(&self, salt: Salt) -> Self {
        Self(hex::encode(self.derive("token", salt)))
    }

    /// Such as `7KQ2-M9XD`.
    fn code(&self, salt: Salt) -> String {
        let letter = |&byte: &u8| char::from(CODE_ALPHABET[usize::from(byte % 32)]);
        let mut code: String = self.derive("code", salt)[..8].iter().map(letter).collect();
        code.insert(4, '-');
        code
    }
}

fn new_salt() -> Result<Salt> {
    Ok(Salt(getrandom::u64().map_err(Error::internal)?.cast_signed()))
}

/// Forgives case, spacing, full-width characters, and letters typed for the digits that they resemble.
fn hash_code(typed: &str) -> SecretHash {
    let code: String = fold(typed).chars().filter(char::is_ascii_alphanumeric).collect();
    SecretHash::of(&code.to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1"))
}

pub struct LinkCode {
    pub code: String,
    pub expires_at: Time,
    salt: Salt,
}

/// A player's API token, as one browser knows it.
pub struct ApiToken {
    /// Tells this token from any other.
    pub salt: Salt,
    /// `None` if another browser issued it.
    pub secret: Option<Key>,
}

pub struct Secrets {
    store: Store,
    /// Programs are counted apart from people, since they may share an address.
    new_api_players: Throttle,
    /// Past this limit a wrong code is told to wait, but a right one still works.
    wrong_codes: Throttle,
    /// Past this limit no code is looked at. All clients together get 4,000 tries in the life of a
    /// code, and there are a million million codes.
    code_guesses: Throttle,
}

impl Secrets {
    pub(super) fn new(store: &Store) -> Self {
        let window = Duration::from_mins(5);
        Self {
            store: store.clone(),
            new_api_players: Throttle::on_new_players("new players through the API"),
            wrong_codes: Throttle::new("wrong codes", 10, window),
            code_guesses: Throttle::new("guesses at a code", 200, window),
        }
    }

    /// The player's unused code, if it was issued with `key`.
    pub async fn link_code(
        &self,
        player: PlayerId,
        key: &Key,
        now: Time,
    ) -> Result<Option<LinkCode>> {
        Ok(self.store.link_code(player, now).await?.and_then(|(salt, hash, expires_at)| {
            let code = key.code(salt);
            (hash_code(&code) == hash).then_some(LinkCode { code, expires_at, salt })
        }))
    }

    /// A one-time code that carries the player to another browser. Asking again before it is used
    /// gives the same one more time to live.
    pub async fn issue_link_code(&self, player: PlayerId, key: &Key, now: Time) -> Result<String> {
        let salt =
            self.link_code(player, key, now).await?.map_or_else(new_salt, |it| Ok(it.salt))?;
        let (code, expires_at) =
            (key.code(salt), now + Duration::from_mins(LINK_CODE_MINUTES.into()));
        let is_saved =
            self.store.save_link_code(player, (salt, hash_code(&code)), expires_at).await?;
        is_saved.then_some(code).ok_or(Error::NotFound)
    }

    /// A try is counted before it is made, or many could be made at once. Only a wrong one stays so.
    pub async fn redeem_link_code(&self, visitor: &Visitor, typed: &str) -> Result<()> {
        self.code_guesses.admit(visitor.client)?;
        let code = hash_code(typed);
        let result = match self.store.redeem_link_code(&visitor.browser, &code, visitor.now).await {
            Ok(Redemption::Refused) => {
                return self.wrong_codes.admit(visitor.client).and(Err(Error::WrongCode));
            }
            Ok(Redemption::NameTaken(name)) => Err(NameFault::Taken(name).into()),
            Ok(Redemption::Linked) => Ok(()),
            Err(error) => Err(error.into()),
        };
        self.code_guesses.refund(visitor.client);
        result
    }

    /// Creates a player who has no browser, and returns their token.
    pub async fn create_api_player(&self, client: Client, now: Time) -> Result<Key> {
        self.new_api_players.admit(client)?;
        let token = Key::random()?;
        self.store.create_api_player(&token.hash(), now).await?;
        Ok(token)
    }

    pub async fn player_with_token(&self, token: &str) -> Result<Option<PlayerId>> {
        Ok(self.store.player_with_token(&SecretHash::of(token)).await?)
    }

    pub async fn api_token(&self, visitor: &Visitor, key: &Key) -> Result<Option<ApiToken>> {
        let Some(player) = visitor.id() else { return Ok(None) };
        Ok(self.store.api_token(player).await?.map(|(salt, hash)| ApiToken {
            salt,
            secret: Some(key.token(salt)).filter(|token| token.hash() == hash),
        }))
    }

    /// Replaces any token that the player has, unless it is newer than the one that was `seen`.
    pub async fn issue_api_token(
        &self,
        player: PlayerId,
        key: &Key,
        seen: Option<Salt>,
    ) -> Result<()> {
        let salt = new_salt()?;
        let token = (salt, key.token(salt).hash());
        Ok(self.store.replace_api_token(player, seen, token, &key.hash()).await?)
    }

    /// Leaves a token that is newer than the one that was `seen`.
    pub async fn revoke_api_token(&self, player: PlayerId, seen: Option<Salt>) -> Result<()> {
        Ok(self.store.revoke_api_token(player, seen).await?)
    }
}
