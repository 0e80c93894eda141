//! Who is at a browser.

use std::time::Duration;

use super::{Error, Result, Service, play::Actor, throttle::Client};
use crate::{
    play::{Name, Player, PlayerId, Settings, Time},
    store::{Browser, Chosen, SavedGame, SecretHash},
};

/// A browser's last use is noted at most this often, so that most pages write nothing.
const USE_PRECISION: Duration = Duration::from_mins(10);

/// A browser, and what it finds on the board. Until its first post it has no player.
pub struct Visitor {
    pub browser: Browser,
    pub client: Client,
    pub chosen: Option<Chosen>,
    pub game: Option<SavedGame>,
}

impl Visitor {
    pub fn player(&self) -> Option<&Player> {
        self.chosen.as_ref().map(|chosen| &chosen.player)
    }

    pub fn id(&self) -> Option<PlayerId> {
        self.player().map(|player| player.id)
    }

    /// For reaching something that must already be theirs.
    pub fn owner(&self) -> Result<PlayerId> {
        self.id().ok_or(Error::NotFound)
    }

    pub fn name(&self) -> Option<&Name> {
        self.player()?.name.as_ref()
    }

    pub fn settings(&self) -> Settings {
        self.chosen.as_ref().map(|chosen| chosen.settings).unwrap_or_default()
    }

    /// Whether a page that was made for `player` is this visitor's. One made for nobody belongs to
    /// the player that the browser went on to make.
    pub fn owns_page_of(&self, player: Option<PlayerId>) -> bool {
        match (player, &self.chosen) {
            (None, Some(chosen)) => chosen.link.is_first,
            _ => player == self.id(),
        }
    }

    pub(super) fn acting_as(&self, player: PlayerId) -> Actor<'_> {
        Actor { player, browser: Some(&self.browser.cookie) }
    }
}

impl Service {
    pub async fn visitor(&self, browser: Browser, client: Client) -> Result<Visitor> {
        let (chosen, game) = self.store.chosen_at(&browser.cookie).await?.unzip();
        if let Some(&Chosen { link, .. }) = chosen.as_ref()
            && link.last_used_at.is_none_or(|time| time + USE_PRECISION < Time::now())
        {
            let store = self.store.clone();
            // No page waits for this, or fails with it: the next one tries again.
            tokio::spawn(async move { drop(store.note_use(link.link_id).await) });
        }
        Ok(Visitor { browser, client, chosen, game: game.flatten() })
    }

    pub async fn settings_at(&self, cookie: &SecretHash) -> Result<Settings> {
        Ok(self.store.chosen_at(cookie).await?.map(|(it, _)| it.settings).unwrap_or_default())
    }

    /// The visitor's player, created now if this is their first change.
    pub async fn enrol<'a>(&self, visitor: &'a Visitor) -> Result<Actor<'a>> {
        let player = match visitor.id() {
            Some(player) => player,
            None => {
                self.throttles.new_players.admit(visitor.client)?;
                self.store.add_player(&visitor.browser, None).await?
            }
        };
        Ok(visitor.acting_as(player))
    }
}
