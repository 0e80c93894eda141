//! The one game that is on a browser's board. A free board shows a first game, which is saved only
//! when something happens in it.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Error, Result,
    coach::Coach,
    games::{Games, Seen},
    new_game::NewGame,
    players::Players,
    visitor::{Actor, Visitor},
};
use crate::{
    play::{Action, Advice, GameId, Help, Occupant, Player, Refusal, Rival, Settings, Table},
    rules::{Color, Square},
    store::{Acquaintance, Placing, SavedGame, Store},
};

/// What a page showed of the board. Every form on it sends this back.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SeenBoard {
    /// `None` for the first game, until it is saved.
    pub game: Option<GameId>,
    #[serde(default)]
    pub revision: i64,
    /// The seat that acts. By default it is the one that is due to.
    pub seat: Option<Color>,
}

impl SeenBoard {
    pub fn of(game: &SavedGame) -> Self {
        Self { game: Some(game.id), revision: game.revision, seat: None }
    }

    /// A page counts only while its game is the one on the board. A first game may have been saved
    /// by a hint or a pause, and is still what the page showed.
    fn still_on(self, visitor: &Visitor) -> Result<Option<Seen>> {
        let Some(now) = &visitor.game else {
            return if self.game.is_none() { Ok(None) } else { Err(Error::Stale) };
        };
        let is_shown = self.game.map_or_else(|| now.table.is_like_first(), |game| game == now.id);
        let seen = Seen { game: now.id, revision: Some(self.revision) };
        is_shown.then_some(Some(seen)).ok_or(Error::Stale)
    }

    /// Whether `now` is this board after `action` and nothing else.
    fn led_to(self, now: &SavedGame, action: Action) -> bool {
        let is_next = match self.game {
            Some(game) => (game, self.revision.saturating_add(1)) == (now.id, now.revision),
            None => now.revision <= 1 && now.table.game.len() <= 2,
        };
        is_next && now.table.ends_with(action)
    }
}

fn first_table(actor: Actor) -> Table {
    Table::first(Occupant::Player(Player::with_id(actor.player)), fastrand::u64(..))
}

/// What became of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Saved,
    /// The coach stopped a blunder. Only its warning was saved.
    Stopped,
}

pub struct CurrentGame {
    store: Store,
    players: Players,
    coach: Coach,
    games: Games,
}

impl CurrentGame {
    pub(super) fn new(store: &Store, players: &Players, coach: &Coach, games: &Games) -> Self {
        Self {
            store: store.clone(),
            players: players.clone(),
            coach: coach.clone(),
            games: games.clone(),
        }
    }

    /// Starts a game and puts it on the board. The game that was there stays in the history.
    ///
    /// `follows` is the game that the person saw there. If the same new game has already taken its
    /// place and is untouched, the form was sent twice, and nothing changes.
    pub async fn start(
        &self,
        visitor: &Visitor,
        new: NewGame,
        follows: Option<GameId>,
    ) -> Result<()> {
        let is_repeat = |(game, player): (&SavedGame, _)| {
            let is_fresh =
                Some(game.id) != follows && game.revision == 0 && !game.table.is_touched();
            is_fresh && NewGame::like(&game.table, player) == new
        };
        if visitor.game.as_ref().zip(visitor.id()).is_some_and(is_repeat) {
            return Ok(());
        }
        if let Rival::Player(rival) = &new.rival {
            match self.players.acquaintance(&visitor.browser, rival.id).await? {
                Acquaintance::Here(rival) if Some(rival.id) != visitor.id() => {}
                Acquaintance::SignedOut(rival) => return Err(Error::RivalAway(rival.name)),
                _ => return Err(Error::RivalAway(None)),
            }
        }
        let actor = self.players.enrol(visitor).await?;
        self.games.note_if_leaving_a_lost_game(actor.player, None).await?;
        self.stop_clock_on_board(visitor).await?;
        match self.games.start(actor, new, Placing::InPlaceOf(visitor.game_id())).await {
            // The other half of a double click got there first.
            Err(Error::Stale) => Ok(()),
            result => result.map(drop),
        }
    }

    /// Plays a move, unless the player has asked to be stopped at blunders and this is one.
    pub async fn play_unless_stopped(
        &self,
        visitor: &Visitor,
        seen: SeenBoard,
        square: Square,
    ) -> Result<Played> {
        let is_current =
            |game: &&SavedGame| Some(game.id) == seen.game && game.revision == seen.revision;
        if visitor.settings().stop_at_blunders
            && let Some(game) = visitor.game.as_ref().filter(is_current)
            && game.table.is_open()
            // A move is never refused because the coach could not look at it.
            && let Ok(judgement) = self.coach.judge(game.table.game.position(), square).await
            && judgement.is_grave()
        {
            self.advise(visitor, seen, Some(Advice::Warning(square))).await?;
            return Ok(Played::Stopped);
        }
        self.act(visitor, seen, Action::Move(square)).await.map(|()| Played::Saved)
    }

    /// Sending the same action twice changes nothing the second time, and is no error.
    pub async fn act(&self, visitor: &Visitor, seen: SeenBoard, action: Action) -> Result<()> {
        let attempt = async {
            let saved = seen.still_on(visitor)?;
            let actor = self.players.enrol(visitor).await?;
            match saved {
                Some(saved) => self.games.act(actor, saved, seen.seat, action).await,
                None => {
                    let table = self.games.after_turn(actor, first_table(actor), seen.seat, action);
                    self.games.insert(actor, table.await?, Placing::InPlaceOf(None)).await
                }
            }
        };
        match attempt.await {
            Err(Error::Stale) => {
                let now = self.game_now(visitor).await?;
                now.filter(|now| seen.led_to(now, action)).map(drop).ok_or(Error::Stale)
            }
            result => result.map(drop),
        }
    }

    /// The game on the board, read again after another request has changed it.
    async fn game_now(&self, visitor: &Visitor) -> Result<Option<SavedGame>> {
        Ok(self.store.chosen_at(&visitor.browser.cookie).await?.and_then(|(_, game)| game))
    }

    /// The open game that the page showed. If that was the first game, it is saved now.
    async fn open_game(&self, visitor: &Visitor, seen: SeenBoard) -> Result<SavedGame> {
        let saved = seen.still_on(visitor)?;
        let actor = self.players.enrol(visitor).await?;
        let game = match saved {
            Some(seen) => {
                self.games.call_time(actor, self.games.changeable(actor, seen).await?).await?
            }
            None => {
                match self.games.insert(actor, first_table(actor), Placing::InPlaceOf(None)).await {
                    // The other half of a double click saved it.
                    Err(Error::Stale) => {
                        let now = self.game_now(visitor).await?;
                        now.filter(|now| now.table.is_like_first()).ok_or(Error::Stale)?
                    }
                    saved => saved?,
                }
            }
        };
        if game.table.is_open() { Ok(game) } else { Err(Refusal::GameOver.into()) }
    }

    /// Puts advice on the board, or with `None` takes it away.
    pub async fn advise(
        &self,
        visitor: &Visitor,
        seen: SeenBoard,
        advice: Option<Advice>,
    ) -> Result<()> {
        // A person is not marked as helped by advice that the engine is too busy to give. The game
        // is read after that wait, because it may be paused meanwhile.
        if advice.is_some() {
            let position = visitor.game.as_ref().map(|game| game.table.game.position());
            self.coach.assess(position.unwrap_or_default()).await?;
        }
        let mut game = self.open_game(visitor, seen).await?;
        if advice.is_some() {
            game.table.receive(Help::Advice);
        }
        self.unpause(SavedGame { advice, ..game }).await
    }

    /// Counts analysing a game that is still in play as help for the seat to move.
    pub async fn take_analysis_as_help(&self, visitor: &Visitor, seen: Seen) -> Result<()> {
        let mut game = self.games.changeable(visitor.actor()?, seen).await?;
        game.table.receive(Help::Advice);
        self.unpause(game).await
    }

    /// Saves the overlays that were chosen on the page of `game`. Values are help, so they last for
    /// that game alone, and the other overlays are among the player's `settings`.
    pub async fn show_overlays(
        &self,
        visitor: &Visitor,
        game: Option<GameId>,
        values: bool,
        settings: Settings,
    ) -> Result<()> {
        SeenBoard { game, ..SeenBoard::default() }.still_on(visitor)?;
        self.show_values(visitor, values).await?;
        self.players.save_settings(visitor, settings).await?;
        // The form is on the open board, which a reload may have paused behind the person's back.
        match visitor.game_id().filter(|_| visitor.is_paused(false)) {
            Some(game) => self.resume(visitor, Seen { game, revision: None }).await,
            None => Ok(()),
        }
    }

    async fn show_values(&self, visitor: &Visitor, shown: bool) -> Result<()> {
        let mut game = match &visitor.game {
            Some(game)
                if game.table.shows_values != shown && self.can_play_here(visitor).await? =>
            {
                game.clone()
            }
            None if shown => self.open_game(visitor, SeenBoard::default()).await?,
            _ => return Ok(()),
        };
        game.table.shows_values = shown;
        if shown {
            game.table.receive(Help::Advice);
        }
        self.unpause(game).await
    }

    /// Saves the game's advice and help, with its board on show and its clock running.
    async fn unpause(&self, mut game: SavedGame) -> Result<()> {
        game.table.run_clock(Timestamp::now());
        Ok(self.store.save_advice(&game).await?)
    }

    async fn save_paused(&self, mut game: SavedGame) -> Result<()> {
        game.table.stop_clock(Timestamp::now());
        Ok(self.store.save_clock(&SavedGame { paused: true, ..game }).await?)
    }

    pub async fn pause(&self, visitor: &Visitor, seen: SeenBoard) -> Result<()> {
        self.save_paused(self.open_game(visitor, seen).await?).await
    }

    /// A game that is set aside must not run out of time, nor escape if it has.
    async fn stop_clock_on_board(&self, visitor: &Visitor) -> Result<()> {
        let Some(game) = visitor.game.as_ref().filter(|game| game.table.is_clock_running()) else {
            return Ok(());
        };
        let game = self.games.call_time(visitor.actor()?, game.clone()).await?;
        if game.table.is_open() { self.save_paused(game).await } else { Ok(()) }
    }

    /// Ends the game if the person to move has no time left. A browser that lost its connection first
    /// says how much its clock had `left` then, and gets that back.
    pub async fn check_clock(
        &self,
        visitor: &Visitor,
        seen: SeenBoard,
        left: Option<Duration>,
    ) -> Result<()> {
        let (shown, actor) = (seen.still_on(visitor)?.ok_or(Error::Stale)?, visitor.actor()?);
        let mut game = self.games.changeable(actor, Seen { revision: None, ..shown }).await?;
        // If its last move arrived after all, the browser has not yet shown the present turn.
        let left = match game.revision.checked_sub(seen.revision) {
            Some(0) => left,
            Some(1) => left.map(|_| Duration::MAX),
            _ => None,
        };
        if let Some(left) = left {
            game.table.give_back_time(left, actor.arrived);
            self.store.save_clock(&game).await?;
        }
        self.games.call_time(actor, game).await.map(drop)
    }

    /// Whether the game on the visitor's board can be played at this browser.
    pub async fn can_play_here(&self, visitor: &Visitor) -> Result<bool> {
        let Some((player, game)) = visitor.id().zip(visitor.game.as_ref()) else { return Ok(true) };
        match self.games.ensure_rival_is_present(visitor.acting_as(player), game).await {
            Err(Error::RivalAway(_)) => Ok(false),
            result => result.map(|()| true),
        }
    }

    /// Puts one of the player's games on the board, unpaused. No move is played.
    pub async fn resume(&self, visitor: &Visitor, seen: Seen) -> Result<()> {
        let actor = visitor.actor()?;
        let mut game = self.games.changeable(actor, seen).await?;
        self.games.note_if_leaving_a_lost_game(actor.player, Some(seen.game)).await?;
        if visitor.game_id() != Some(seen.game) {
            self.stop_clock_on_board(visitor).await?;
        }
        actor.looks_at(&mut game.table);
        self.unpause(game).await?;
        Ok(self.store.put_on_board(actor.player, seen.game).await?)
    }
}
