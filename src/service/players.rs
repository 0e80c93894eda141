//! The people who share a browser, and the browsers that share a player.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;

use super::{
    Error, Result,
    throttle::{Client, Throttle},
    visitor::{Actor, Visitor},
};
use crate::{
    play::{Face, LinkId, Name, NameFault, Player, PlayerId, Settings, Time},
    store::{Acquaintance, Browser, Chosen, LinkedBrowser, SecretHash, Store},
};

/// A browser's last use is noted at most this often, so that most pages write nothing.
const USE_PRECISION: Duration = Duration::from_mins(10);

#[derive(Clone)]
pub struct Players {
    store: Store,
    new_players: Arc<Throttle>,
}

impl Players {
    pub(super) fn new(store: &Store) -> Self {
        Self {
            store: store.clone(),
            new_players: Arc::new(Throttle::on_new_players("new players")),
        }
    }

    pub async fn visitor(
        &self,
        browser: Browser,
        client: Client,
        arrived: Timestamp,
    ) -> Result<Visitor> {
        let now = Time::from(arrived);
        let (chosen, game) = self.store.chosen_at(&browser.cookie).await?.unzip();
        if let Some(&Chosen { link, .. }) = chosen.as_ref()
            && link.last_used_at.is_none_or(|time| time + USE_PRECISION < now)
        {
            let store = self.store.clone();
            // No page waits for this, or fails with it: the next one tries again.
            tokio::spawn(async move { drop(store.note_use(link.link_id, now).await) });
        }
        Ok(Visitor { browser, client, now, arrived, chosen, game: game.flatten() })
    }

    pub async fn settings_at(&self, cookie: &SecretHash) -> Result<Settings> {
        Ok(self.store.chosen_at(cookie).await?.map(|(it, _)| it.settings).unwrap_or_default())
    }

    /// The visitor's player, created now if this is their first change.
    pub async fn enrol<'a>(&self, visitor: &'a Visitor) -> Result<Actor<'a>> {
        let player = match visitor.id() {
            Some(player) => player,
            None => {
                self.new_players.admit(visitor.client)?;
                self.store.add_player(&visitor.browser, None, visitor.now).await?
            }
        };
        Ok(visitor.acting_as(player))
    }

    pub async fn save_settings(&self, visitor: &Visitor, settings: Settings) -> Result<()> {
        Ok(self.store.save_settings(self.enrol(visitor).await?.player, settings).await?)
    }

    /// The browser's players, in the order in which they were added.
    pub async fn on(&self, browser: &Browser) -> Result<Vec<Player>> {
        Ok(self.store.players_on(browser).await?)
    }

    /// The other players on the visitor's browser.
    pub async fn company(&self, visitor: &Visitor) -> Result<Vec<Player>> {
        let mut players = self.on(&visitor.browser).await?;
        players.retain(|player| Some(player.id) != visitor.id());
        Ok(players)
    }

    pub async fn acquaintance(&self, browser: &Browser, player: PlayerId) -> Result<Acquaintance> {
        Ok(self.store.acquaintance(browser, player).await?)
    }

    /// Adds a player and chooses them. The chosen player's own name is not taken, so the second
    /// half of a double click is no fault.
    pub async fn add(&self, visitor: &Visitor, name: &Name, face: Face) -> Result<()> {
        if self.company(visitor).await?.iter().any(|player| player.is_called(name)) {
            return Err(NameFault::Taken(name.clone()).into());
        }
        if visitor.player().is_some_and(|player| player.is_called(name)) {
            return Ok(());
        }
        self.new_players.admit(visitor.client)?;
        let player =
            self.store.add_player(&visitor.browser, Some((name, face)), visitor.now).await?;
        // Whoever adds a player must be able to read the page that follows.
        let settings = Settings { language: visitor.settings().language, ..Settings::default() };
        Ok(self.store.save_settings(player, settings).await?)
    }

    pub async fn get(&self, id: PlayerId) -> Result<Player> {
        self.store.player(id).await?.ok_or(Error::NotFound)
    }

    /// With no `face`, the player keeps theirs.
    pub async fn rename(&self, player: PlayerId, name: &Name, face: Option<Face>) -> Result<()> {
        let is_renamed = self.store.rename_player(player, name, face).await?;
        if is_renamed { Ok(()) } else { Err(NameFault::Taken(name.clone()).into()) }
    }

    pub async fn switch(&self, browser: &Browser, player: PlayerId) -> Result<()> {
        self.store.choose_player(browser, player).await?.then_some(()).ok_or(Error::NotFound)
    }

    pub async fn delete(&self, player: PlayerId) -> Result<()> {
        Ok(self.store.delete_player(player).await?)
    }

    pub async fn linked_browsers(&self, visitor: &Visitor) -> Result<Vec<LinkedBrowser>> {
        let Some(player) = visitor.id() else { return Ok(Vec::new()) };
        Ok(self.store.browsers_of(player, &visitor.browser).await?)
    }

    /// False if the browser was not linked, or was the player's last and so stays.
    pub async fn sign_out(&self, player: PlayerId, link: LinkId) -> Result<bool> {
        Ok(self.store.unlink(player, link).await?)
    }
}
