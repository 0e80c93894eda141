//! Starting games and taking turns. A turn is worked out first and then saved whole, or not at all.

use fastrand::Rng;
use jiff::Timestamp;

use super::{
    Error, Result,
    coach::Coach,
    explorer::Explorer,
    new_game::{NewGame, Start},
    queue::Queue,
    reviews::Reviews,
    statistics::Statistics,
    visitor::Actor,
};
use crate::{
    coach,
    opponent::{Level, Opponent, balanced_opening},
    play::{Action, Clock, GameId, Occupant, Origin, Player, PlayerId, Refusal, Rival, Table},
    rules::{ByColor, Color, Game, Square},
    store::{Placing, SavedGame, Store},
};

/// The game that a change is meant for, and the revision at which its sender saw it.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub game: GameId,
    /// A program may leave this out, and then the change applies to the game as it stands.
    pub revision: Option<i64>,
}

#[derive(Clone)]
pub struct Games {
    store: Store,
    queue: Queue,
    statistics: Statistics,
    coach: Coach,
    reviews: Reviews,
    explorer: Explorer,
}

impl Games {
    pub(super) fn new(
        store: &Store,
        queue: &Queue,
        statistics: &Statistics,
        coach: &Coach,
        reviews: &Reviews,
        explorer: &Explorer,
    ) -> Self {
        let (store, queue) = (store.clone(), queue.clone());
        let (coach, reviews, explorer) = (coach.clone(), reviews.clone(), explorer.clone());
        Self { store, queue, statistics: statistics.clone(), coach, reviews, explorer }
    }

    /// Starts a game without taking the board from one that the person may be playing.
    pub async fn start_aside(&self, actor: Actor<'_>, new: NewGame) -> Result<SavedGame> {
        if new.rival == Rival::Computer(Level::Adaptive) {
            self.note_if_leaving_a_lost_game(actor.player, None).await?;
        }
        self.start(actor, new, Placing::Aside).await
    }

    pub(super) async fn start(
        &self,
        actor: Actor<'_>,
        new: NewGame,
        placing: Placing,
    ) -> Result<SavedGame> {
        let seed = fastrand::u64(..);
        let rival = match new.rival {
            Rival::Computer(level @ Level::Adaptive) => {
                let dial = self.statistics.dial(actor.player).await?;
                Occupant::Computer(Opponent { dial, ..Opponent::new(level, seed) })
            }
            Rival::Computer(level) => Occupant::Computer(Opponent::new(level, seed)),
            Rival::Player(player) => Occupant::Player(player),
            Rival::Guest(name) => Occupant::Guest(name),
            Rival::Deleted => Occupant::Guest(None),
        };
        let (game, origin) = match new.start {
            Start::Standard(handicap) => {
                (Game::starting_at(handicap.start(new.seat)), Origin::Played)
            }
            Start::BalancedOpening(handicap) => {
                let opening =
                    self.queue.run(move |engines| balanced_opening(seed, engines)).await?;
                let mut game = Game::starting_at(handicap.start(new.seat));
                // A corner can change what a move flips, and then the opening stops short.
                _ = opening.plies().iter().try_for_each(|ply| game.play(ply.square).map(drop));
                (game, Origin::Played)
            }
            Start::From(game) if game.position().turn().is_none() => {
                return Err(Refusal::GameOver.into());
            }
            Start::From(game) => (game, Origin::Continued),
        };
        let starter = Occupant::Player(Player::with_id(actor.player));
        let table = Table {
            clock: new.clock.map(Clock::new),
            drawn_from: new.drawn_from,
            ..Table::new(game, ByColor::with(new.seat, starter, rival), origin)
        };
        self.insert(actor, self.with_replies(actor, table).await?, placing).await
    }

    pub(super) async fn insert(
        &self,
        actor: Actor<'_>,
        table: Table,
        placing: Placing,
    ) -> Result<SavedGame> {
        self.after_saving(
            actor,
            self.store.insert_game(actor.player, table, placing, actor.now).await?,
        )
    }

    /// A seat's action and the computer's replies. With no `seat`, the one that is due acts.
    pub async fn act(
        &self,
        actor: Actor<'_>,
        seen: Seen,
        seat: Option<Color>,
        action: Action,
    ) -> Result<SavedGame> {
        let mut game = self.changeable(actor, seen).await?;
        game.table = self.after_turn(actor, game.table, seat, action).await?;
        self.after_saving(actor, self.store.advance_game(game, actor.now).await?)
    }

    /// The game as it stands, once it has been ended if the person to move has no time left.
    pub(super) async fn call_time(
        &self,
        actor: Actor<'_>,
        mut game: SavedGame,
    ) -> Result<SavedGame> {
        if !game.table.call_time(actor.arrived) {
            return Ok(game);
        }
        self.after_saving(actor, self.store.advance_game(game, actor.now).await?)
    }

    /// The game, if it is as the actor saw it and they may change it.
    pub(super) async fn changeable(&self, actor: Actor<'_>, seen: Seen) -> Result<SavedGame> {
        let game = self.store.game(actor.player, seen.game).await?.ok_or(Error::NotFound)?;
        if seen.revision.is_some_and(|revision| revision != game.revision) {
            return Err(Error::Stale);
        }
        if game.table.origin == Origin::Imported {
            return Err(Refusal::ReadOnly.into());
        }
        self.ensure_rival_is_present(actor, &game).await.map(|()| game)
    }

    /// Whoever has the board acts for both seats, so a game between two players is changed only
    /// at a browser that both are on.
    pub(super) async fn ensure_rival_is_present(
        &self,
        actor: Actor<'_>,
        game: &SavedGame,
    ) -> Result<()> {
        for seat in game.table.seats.iter() {
            if let Some(other) = seat.player().filter(|&player| player != actor.player)
                && self.store.keeps_from_afar(other, game.id, actor.browser).await?
            {
                return Err(Error::RivalAway(seat.name().cloned()));
            }
        }
        Ok(())
    }

    /// Works out a turn, and saves nothing.
    pub(super) async fn after_turn(
        &self,
        actor: Actor<'_>,
        mut table: Table,
        seat: Option<Color>,
        action: Action,
    ) -> Result<Table> {
        actor.looks_at(&mut table);
        if table.call_time(actor.arrived) {
            return Ok(table);
        }
        table.act(seat.unwrap_or_else(|| table.seat_due(action)), action)?;
        table.press_clock(actor.arrived);
        self.with_replies(actor, table).await
    }

    /// Plays the computer's moves, so that a saved game never waits on it.
    async fn with_replies(&self, actor: Actor<'_>, mut table: Table) -> Result<Table> {
        let moves_before = table.game.len();
        while let Some(square) = self.drawn_reply(actor.player, &table).await? {
            table.game.play(square)?;
        }
        if let Some(computer) = table.awaited_computer() {
            let reply = move |engines: &_, time| {
                table.reply(|computer, board| Opponent { time, ..computer }.choose(board, engines));
                table
            };
            table = self.queue.run_timed(computer.time, reply).await?;
        }
        if table.game.len() > moves_before {
            table.press_clock(Timestamp::now());
        }
        actor.looks_at(&mut table);
        Ok(table)
    }

    /// The computer's move, if it is to move and the games that it draws from have one.
    async fn drawn_reply(&self, player: PlayerId, table: &Table) -> Result<Option<Square>> {
        let Some(filter) = table.drawn_from.as_ref().filter(|_| table.awaited_computer().is_some())
        else {
            return Ok(None);
        };
        match self.explorer.explore(player, table.game.position(), filter).await {
            // The collection has been deleted since the game began.
            Err(Error::NotFound) => Ok(None),
            explored => Ok(explored?.counts.draw(&mut Rng::new())),
        }
    }

    /// `saved` is `None` if another change came first.
    fn after_saving(&self, actor: Actor<'_>, saved: Option<SavedGame>) -> Result<SavedGame> {
        let game = saved.ok_or(Error::Stale)?;
        if !game.table.is_open() {
            self.reviews.wake();
        } else if actor.browser.is_some() {
            let (own, replies) = game.table.last_turn();
            let moves = &game.table.game;
            let first = moves.len() - replies.len() - usize::from(own.is_some());
            self.coach.assess_ahead(
                (first..=moves.len()).rev().map(|it| moves.position_at(it)).collect(),
            );
        }
        Ok(game)
    }

    /// Leaving a lost game against Match me counts as losing it, or the dial could never fall.
    pub(super) async fn note_if_leaving_a_lost_game(
        &self,
        player: PlayerId,
        going_to: Option<GameId>,
    ) -> Result<()> {
        if let Some(left) = self.store.open_adaptive_game(player).await?
            && Some(left.id) != going_to
            && let Some(seat) = left.table.turn()
        {
            let board = left.table.game.position().board();
            if self.queue.run(move |engines| coach::stands_to_lose(board, engines)).await? {
                self.store.mark_left_losing(&left, seat).await?;
            }
        }
        Ok(())
    }
}
