//! Who makes a request, and when.

use std::time::Duration;

use jiff::Timestamp;

use super::{Error, Result, throttle::Client};
use crate::{
    play::{GameId, Help, Name, Player, PlayerId, Settings, Table, Time},
    store::{Browser, Chosen, SavedGame, SecretHash},
};

/// A browser that has been idle for this long has been left.
const AWAY_AFTER: Duration = Duration::from_mins(30);

/// Whether a browser has been left since `last_seen`. One that was closed has forgotten that time.
pub fn was_away(last_seen: Option<Time>, now: Time) -> bool {
    last_seen.is_none_or(|seen| seen + AWAY_AFTER <= now)
}

/// A browser, and what it finds on the board. Until its first post it has no player.
pub struct Visitor {
    pub browser: Browser,
    pub client: Client,
    pub now: Time,
    /// The same moment, as exactly as a game's clock needs it.
    pub arrived: Timestamp,
    pub chosen: Option<Chosen>,
    pub game: Option<SavedGame>,
}

/// A player who asks for a change.
#[derive(Clone, Copy, Debug)]
pub struct Actor<'a> {
    pub player: PlayerId,
    /// The cookie of the browser that they are at. A program has none.
    pub browser: Option<&'a SecretHash>,
    pub now: Time,
    pub arrived: Timestamp,
}

impl Visitor {
    pub fn player(&self) -> Option<&Player> {
        self.chosen.as_ref().map(|chosen| &chosen.player)
    }

    pub fn id(&self) -> Option<PlayerId> {
        self.player().map(|player| player.id)
    }

    /// The player, for reaching something that must already be theirs.
    pub fn owner(&self) -> Result<PlayerId> {
        self.id().ok_or(Error::NotFound)
    }

    pub fn name(&self) -> Option<&Name> {
        self.player()?.name.as_ref()
    }

    pub fn settings(&self) -> Settings {
        self.chosen.as_ref().map(|chosen| chosen.settings).unwrap_or_default()
    }

    pub fn game_id(&self) -> Option<GameId> {
        self.game.as_ref().map(|game| game.id)
    }

    /// Whether a page that was made for `player` is this visitor's. One made for nobody belongs to
    /// the player that the browser went on to make.
    pub fn owns_page_of(&self, player: Option<PlayerId>) -> bool {
        match (player, &self.chosen) {
            (None, Some(chosen)) => chosen.link.is_first,
            _ => player == self.id(),
        }
    }

    /// The game on the board, if a person has begun it and it is not over.
    pub fn unfinished_game(&self) -> Option<&SavedGame> {
        self.game.as_ref().filter(|game| game.table.is_open() && game.table.person_has_moved())
    }

    /// Whether the game pauses by itself when the person leaves.
    pub fn pauses_on_leaving(&self) -> bool {
        self.settings().auto_pause && self.unfinished_game().is_some()
    }

    /// Whether the board is shown paused. Coming back to a game pauses it without a write, because a
    /// GET changes nothing. That could not stop a clock, so a game with one running stays on show.
    pub fn is_paused(&self, was_away: bool) -> bool {
        let is_paused = |game: &SavedGame| game.paused && game.table.is_open();
        let is_timed = self.game.as_ref().is_some_and(|game| game.table.is_clock_running());
        self.game.as_ref().is_some_and(is_paused)
            || (was_away && self.pauses_on_leaving() && !is_timed)
    }

    /// Whether the player has come back after a while, and has no game to go on with.
    pub fn is_returning(&self, was_away: bool) -> bool {
        let is_old = self
            .game
            .as_ref()
            .map_or(was_away, |game| self::was_away(Some(game.updated_at), self.now));
        self.id().is_some() && self.unfinished_game().is_none() && (was_away || is_old)
    }

    /// The player, for changing something that must already be theirs.
    pub fn actor(&self) -> Result<Actor<'_>> {
        self.owner().map(|player| self.acting_as(player))
    }

    pub(super) fn acting_as(&self, player: PlayerId) -> Actor<'_> {
        Actor { player, browser: Some(&self.browser.cookie), now: self.now, arrived: self.arrived }
    }
}

impl Actor<'_> {
    /// Counts the overlay of values as help. It must be called for each position that the actor sees.
    pub(super) fn looks_at(self, table: &mut Table) {
        if table.shows_values && self.browser.is_some() {
            table.receive(Help::Advice);
        }
    }
}
