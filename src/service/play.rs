//! Starting games and taking turns. A turn is worked out first and then saved whole, or not at all.

use super::{Error, GameId, PlayerId, Result, SavedGame, Service};
use crate::{
    coach::{self},
    opponent::{Dial, Level, Opponent, balanced_opening},
    play::{Origin, Seats, Table},
    rules::{Color, Game, Square},
    store::Shelf,
};

/// The game that a change is meant for, and the revision at which its sender saw it.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub game: GameId,
    /// A program may leave this out, and then the change applies to the game as it stands.
    pub revision: Option<i64>,
}

#[derive(Clone, Debug)]
pub enum Start {
    Standard,
    BalancedOpening,
    From(Game),
}

#[derive(Clone, Debug)]
pub struct NewGame {
    /// `None` for two people on one board.
    pub level: Option<Level>,
    pub person: Color,
    pub start: Start,
}

impl Service {
    /// Starts a game and puts it on the board. The game that was there stays in the history.
    pub async fn start_game(&self, player: PlayerId, new: NewGame) -> Result<SavedGame> {
        self.begin(player, new, Shelf::OnBoard).await
    }

    /// Starts a game without taking the board from one that the person may be playing.
    pub async fn start_game_aside(&self, player: PlayerId, new: NewGame) -> Result<SavedGame> {
        self.begin(player, new, Shelf::Anywhere).await
    }

    async fn begin(&self, player: PlayerId, new: NewGame, shelf: Shelf) -> Result<SavedGame> {
        let seed = fastrand::u64(..);
        if shelf == Shelf::OnBoard || new.level == Some(Level::Adaptive) {
            self.note_if_leaving_a_lost_game(player, None).await?;
        }
        let seats = match new.level {
            None => Seats::TwoPeople,
            Some(level) => {
                let mut opponent = Opponent::new(level, seed);
                if level == Level::Adaptive {
                    opponent.dial = self.dial(player).await?;
                }
                Seats::Computer { person: new.person, opponent }
            }
        };
        let (game, origin) = match new.start {
            Start::Standard => (Game::default(), Origin::Played),
            Start::BalancedOpening => {
                (self.lanes.advice.run(move |_| balanced_opening(seed)).await?, Origin::Played)
            }
            Start::From(game) if game.position().turn().is_none() => return Err(Error::GameOver),
            Start::From(game) => (game, Origin::Continued),
        };
        let table = self.with_replies(Table::new(game, seats, origin)).await?;
        self.store.insert_game(player, table, shelf).await?.ok_or(Error::Stale)
    }

    /// The strength at which Match me will play the player's next game.
    pub async fn dial(&self, player: PlayerId) -> Result<Dial> {
        Ok(Dial::after(self.store.lessons(player).await?))
    }

    async fn note_if_leaving_a_lost_game(
        &self,
        player: PlayerId,
        going_to: Option<GameId>,
    ) -> Result<()> {
        if let Some(left) =
            self.store.open_adaptive_game(player).await?.filter(|it| Some(it.id) != going_to)
        {
            let board = left.table.game.position().board();
            if self.lanes.advice.run(move |stop| coach::stands_to_lose(board, stop)).await? {
                self.store.mark_left_losing(&left).await?;
            }
        }
        Ok(())
    }

    async fn with_replies(&self, mut table: Table) -> Result<Table> {
        let Some(level) = table.level().filter(|_| table.awaits_computer()) else {
            return Ok(table);
        };
        let reply = move |stop: &_| {
            table.reply(stop);
            table
        };
        self.lanes.for_level(level).run(reply).await
    }

    /// Saves the game that a free board shows, with its first turn if `square` is given.
    pub async fn start_first_game(
        &self,
        player: PlayerId,
        square: Option<Square>,
        helped: bool,
    ) -> Result<SavedGame> {
        let mut table = Table { helped, ..Table::first(fastrand::u64(..)) };
        square.map(|square| table.game.play(square)).transpose()?;
        let table = self.with_replies(table).await?;
        self.store.insert_game(player, table, Shelf::FirstOnBoard).await?.ok_or(Error::Stale)
    }

    pub async fn game(&self, player: PlayerId, id: GameId) -> Result<SavedGame> {
        self.store.game(player, id).await?.ok_or(Error::NotFound)
    }

    async fn changeable_game(&self, player: PlayerId, seen: Seen) -> Result<SavedGame> {
        let game = self.game(player, seen.game).await?;
        if seen.revision.is_some_and(|revision| revision != game.revision) {
            return Err(Error::Stale);
        }
        if game.table.origin == Origin::Imported { Err(Error::ReadOnly) } else { Ok(game) }
    }

    pub(super) async fn open_game(&self, player: PlayerId, seen: Seen) -> Result<SavedGame> {
        let game = self.changeable_game(player, seen).await?;
        if game.table.is_open() { Ok(game) } else { Err(Error::GameOver) }
    }

    async fn save(&self, game: SavedGame) -> Result<SavedGame> {
        self.store.advance_game(game).await?.ok_or(Error::Stale)
    }

    /// The person's move and the computer's replies. `helped` says that move values were on show.
    pub async fn play(
        &self,
        player: PlayerId,
        seen: Seen,
        square: Square,
        helped: bool,
    ) -> Result<SavedGame> {
        let mut game = self.open_game(player, seen).await?;
        game.table.game.play(square)?;
        game.table.helped |= helped;
        game.table = self.with_replies(game.table).await?;
        self.save(game).await
    }

    pub async fn undo(&self, player: PlayerId, seen: Seen) -> Result<SavedGame> {
        let mut game = self.changeable_game(player, seen).await?;
        if !game.table.can_undo() {
            return Err(Error::NothingToUndo);
        }
        game.table.undo();
        self.save(game).await
    }

    /// The side to move resigns. A saved game never waits on the computer, so that is a person.
    pub async fn resign(&self, player: PlayerId, seen: Seen) -> Result<SavedGame> {
        let mut game = self.open_game(player, seen).await?;
        game.table.resigned = game.table.game.position().turn();
        self.save(game).await
    }

    pub async fn pause(&self, player: PlayerId, seen: Seen) -> Result<()> {
        Ok(self.store.pause_game(&self.open_game(player, seen).await?).await?)
    }

    /// Puts one of the player's games on the board, unpaused. No move is played.
    pub async fn resume(&self, player: PlayerId, game: GameId) -> Result<()> {
        self.changeable_game(player, Seen { game, revision: None }).await?;
        self.note_if_leaving_a_lost_game(player, Some(game)).await?;
        Ok(self.store.put_on_board(player, game).await?)
    }
}
