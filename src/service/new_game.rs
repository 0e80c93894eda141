//! Starting a game, and what that means for the one that is left.

use super::{Error, Result, Service, play::Actor, visitor::Visitor};
use crate::{
    coach,
    opponent::{Dial, Level, Opponent, balanced_opening},
    play::{GameId, Handicap, Occupant, Origin, Player, PlayerId, Refusal, Rival, Table},
    rules::{ByColor, Color, Game},
    store::{Acquaintance, Placing, SavedGame},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Standard(Handicap),
    BalancedOpening(Handicap),
    From(Game),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewGame {
    pub rival: Rival,
    /// The seat of the player who starts the game. Any handicap is as they see it.
    pub seat: Color,
    pub start: Start,
}

impl NewGame {
    /// How `table` was set up, as `player` would ask for it.
    pub fn like(table: &Table, player: PlayerId) -> Self {
        let seat = table.seat_of(player).unwrap_or_default();
        let start = match (table.origin, table.given) {
            (Origin::Played, 0) => Start::Standard(table.handicap(seat)),
            (Origin::Played, _) => Start::BalancedOpening(table.handicap(seat)),
            _ => Start::From(table.game.truncated(table.given)),
        };
        Self { rival: Rival::from(&table.seats[!seat]), seat, start }
    }
}

impl Visitor {
    /// How the game on the board was set up.
    pub fn last_setup(&self) -> Option<NewGame> {
        Some(NewGame::like(&self.game.as_ref()?.table, self.id()?))
    }
}

impl Service {
    /// Starts a game and puts it on the board. The game that was there stays in the history.
    /// `follows` is the one that the person saw there: if this very game has taken its place, and
    /// nobody has touched it, then this is a second press and there is nothing to do.
    pub async fn start_game(
        &self,
        visitor: &Visitor,
        new: NewGame,
        follows: Option<GameId>,
    ) -> Result<()> {
        let is_fresh = |game: &SavedGame| {
            Some(game.id) != follows && game.revision == 0 && !game.table.is_touched()
        };
        if visitor.game.as_ref().is_some_and(is_fresh)
            && visitor.last_setup().as_ref() == Some(&new)
        {
            return Ok(());
        }
        if let Rival::Player(rival) = &new.rival {
            match self.acquaintance(&visitor.browser, rival.id).await? {
                Acquaintance::Here(rival) if Some(rival.id) != visitor.id() => {}
                Acquaintance::SignedOut(rival) => return Err(Error::RivalAway(rival.name)),
                _ => return Err(Error::RivalAway(None)),
            }
        }
        let actor = self.enrol(visitor).await?;
        self.note_if_leaving_a_lost_game(actor.player, None).await?;
        let placing = Placing::InPlaceOf(visitor.game.as_ref().map(|game| game.id));
        match self.begin(actor, new, placing).await {
            // The other half of a double click got there first.
            Err(Error::Stale) => Ok(()),
            result => result.map(drop),
        }
    }

    /// Starts a game without taking the board from one that the person may be playing.
    pub async fn start_game_aside(&self, player: PlayerId, new: NewGame) -> Result<SavedGame> {
        if new.rival == Rival::Computer(Level::Adaptive) {
            self.note_if_leaving_a_lost_game(player, None).await?;
        }
        self.begin(Actor::program(player), new, Placing::Aside).await
    }

    async fn begin(&self, actor: Actor<'_>, new: NewGame, placing: Placing) -> Result<SavedGame> {
        let seed = fastrand::u64(..);
        let rival = match new.rival {
            Rival::Computer(level @ Level::Adaptive) => {
                let dial = self.dial(actor.player).await?;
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
                    self.lanes.advice.run(move |engines| balanced_opening(seed, engines)).await?;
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
        let starter = Occupant::Player(Player { id: actor.player, name: None });
        let table = Table::new(game, ByColor::with(new.seat, starter, rival), origin);
        let table = self.ready_for(actor, table).await?;
        self.follow_up(self.store.insert_game(actor.player, table, placing).await?)
    }

    /// The strength at which Match me will play the player's next game.
    pub async fn dial(&self, player: PlayerId) -> Result<Dial> {
        Ok(Dial::after(self.store.dial_changes(player).await?))
    }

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
            if self.lanes.advice.run(move |engines| coach::stands_to_lose(board, engines)).await? {
                self.store.mark_left_losing(&left, seat).await?;
            }
        }
        Ok(())
    }
}
