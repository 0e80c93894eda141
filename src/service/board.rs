//! The one game that is on a browser's board. A free board shows a first game, which is saved only
//! when something happens in it.

use super::{
    Error, Result, Service,
    play::{Actor, Seen},
    visitor::Visitor,
};
use crate::{
    play::{Action, Advice, GameId, Help, Occupant, Player, Refusal, Settings, Table},
    rules::{Color, Square},
    store::{Placing, SavedGame},
};

/// What a page showed of the board.
#[derive(Clone, Copy, Debug)]
pub struct SeenBoard {
    /// `None` for the first game.
    pub game: Option<GameId>,
    pub revision: i64,
}

impl SeenBoard {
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
    Table::first(Occupant::Player(Player { id: actor.player, name: None }), fastrand::u64(..))
}

impl Service {
    /// A second press of the same button finds its work done, and that is no error.
    pub async fn act_on_board(
        &self,
        visitor: &Visitor,
        seen: SeenBoard,
        seat: Option<Color>,
        action: Action,
    ) -> Result<()> {
        let attempt = async {
            let saved = seen.still_on(visitor)?;
            let actor = self.enrol(visitor).await?;
            match saved {
                Some(seen) => self.act(actor, seen, seat, action).await,
                None => {
                    let table = self.take_turn(actor, first_table(actor), seat, action).await?;
                    self.save_first(actor, table).await
                }
            }
        };
        match attempt.await {
            Err(Error::Stale) => {
                let now = self.visitor(visitor.browser.clone(), visitor.client).await?.game;
                now.filter(|now| seen.led_to(now, action)).map(drop).ok_or(Error::Stale)
            }
            result => result.map(drop),
        }
    }

    async fn save_first(&self, actor: Actor<'_>, table: Table) -> Result<SavedGame> {
        self.follow_up(self.store.insert_game(actor.player, table, Placing::InPlaceOf(None)).await?)
    }

    /// The game that the page showed, saved now if it was the first.
    async fn open_on_board(&self, visitor: &Visitor, seen: SeenBoard) -> Result<SavedGame> {
        let saved = seen.still_on(visitor)?;
        let actor = self.enrol(visitor).await?;
        let game = match saved {
            Some(seen) => self.changeable_game(actor, seen).await?,
            None => match self.save_first(actor, first_table(actor)).await {
                // The other half of a double click saved it.
                Err(Error::Stale) => {
                    let now = self.visitor(visitor.browser.clone(), visitor.client).await?.game;
                    now.filter(|now| now.table.is_like_first()).ok_or(Error::Stale)?
                }
                saved => saved?,
            },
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
        let mut game = self.open_on_board(visitor, seen).await?;
        if advice.is_some() {
            // A person is not marked as helped by advice that the engine is too busy to give.
            self.assess(game.table.game.position()).await?;
            game.table.receive(Help::Advice);
        }
        Ok(self.store.save_advice(&SavedGame { advice, ..game }).await?)
    }

    /// For someone who has asked to be stopped at blunders: whether this move has been.
    pub async fn stops(&self, visitor: &Visitor, seen: SeenBoard, square: Square) -> Result<bool> {
        let is_current =
            |game: &&SavedGame| Some(game.id) == seen.game && game.revision == seen.revision;
        let game = visitor.game.as_ref().filter(is_current).filter(|game| game.table.is_open());
        let Some(game) = game.filter(|_| visitor.settings().stop_at_blunders) else {
            return Ok(false);
        };
        let is_blunder =
            self.judge(game.table.game.position(), square).await?.calls_for_a_warning();
        if is_blunder {
            self.advise(visitor, seen, Some(Advice::Warning(square))).await?;
        }
        Ok(is_blunder)
    }

    /// Turns the overlay of values on or off, for the game on the board alone.
    pub async fn show_values(&self, visitor: &Visitor, shown: bool) -> Result<()> {
        let mut game = match &visitor.game {
            Some(game)
                if game.table.shows_values != shown && self.can_play_here(visitor).await? =>
            {
                game.clone()
            }
            None if shown => {
                self.open_on_board(visitor, SeenBoard { game: None, revision: 0 }).await?
            }
            _ => return Ok(()),
        };
        game.table.shows_values = shown;
        if shown {
            game.table.receive(Help::Advice);
        }
        Ok(self.store.save_advice(&game).await?)
    }

    pub async fn pause(&self, visitor: &Visitor, seen: SeenBoard) -> Result<()> {
        Ok(self.store.pause_game(&self.open_on_board(visitor, seen).await?).await?)
    }

    /// Whether the game on the visitor's board can be played at this browser.
    pub async fn can_play_here(&self, visitor: &Visitor) -> Result<bool> {
        let Some((player, game)) = visitor.id().zip(visitor.game.as_ref()) else { return Ok(true) };
        match self.ensure_rival_is_present(visitor.acting_as(player), game).await {
            Err(Error::RivalAway(_)) => Ok(false),
            result => result.map(|()| true),
        }
    }

    /// Puts one of the player's games on the board, unpaused. No move is played.
    pub async fn resume(&self, visitor: &Visitor, seen: Seen) -> Result<()> {
        let actor = visitor.acting_as(visitor.owner()?);
        let game = self.changeable_game(actor, seen).await?;
        self.note_if_leaving_a_lost_game(actor.player, Some(seen.game)).await?;
        self.show(actor, game).await?;
        Ok(self.store.put_on_board(actor.player, seen.game).await?)
    }

    pub async fn save_settings(&self, visitor: &Visitor, settings: Settings) -> Result<()> {
        let actor = self.enrol(visitor).await?;
        Ok(self.store.save_settings(actor.player, settings).await?)
    }

    /// Saves any help that comes of the actor's seeing the game.
    async fn show(&self, actor: Actor<'_>, mut game: SavedGame) -> Result<()> {
        let seats = game.table.seats.clone();
        actor.looks_at(&mut game.table);
        if game.table.seats != seats {
            self.store.save_advice(&game).await?;
        }
        Ok(())
    }
}
