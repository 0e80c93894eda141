//! Finding an endgame to practise.

use fastrand::Rng;

use super::{Error, Result, queue::Queue};
use crate::{
    engine::Engines,
    play::PlayerId,
    practice::{self, LONG_ENDGAME_EMPTIES},
    rules::{Game, Position},
    store::Store,
};

/// A long endgame is looked for in this many of a player's latest games, and as many of their
/// collections' games.
const GAMES_TRIED: u8 = 40;

#[derive(Clone)]
pub struct Endgames {
    store: Store,
    queue: Queue,
}

fn position_with(empties: u8, game: &Game) -> Option<Position> {
    let moves = usize::from(game.start().empty_squares().len().checked_sub(empties)?);
    (moves <= game.len()).then(|| game.position_at(moves))
}

impl Endgames {
    pub(super) fn new(store: &Store, queue: &Queue) -> Self {
        Self { store: store.clone(), queue: queue.clone() }
    }

    /// A position with `empties` empty squares that the side to move can win. A long one comes from
    /// the player's own games or collections, if they have one that will do, and is not `done`.
    pub async fn find(
        &self,
        player: Option<PlayerId>,
        empties: u8,
        done: Option<Position>,
    ) -> Result<Position> {
        let mut rng = Rng::new();
        if !LONG_ENDGAME_EMPTIES.contains(&empties) {
            let endgame = move |engines: &_| practice::endgame(empties, rng.u64(..), engines);
            return self.queue.run(endgame).await?.ok_or(Error::Busy);
        }
        let games = match player {
            Some(player) => self.real_games(player).await?,
            None => Vec::new(),
        };
        let mut real: Vec<_> =
            games.iter().filter_map(|game| position_with(empties, game)).collect();
        real.retain(|&position| Some(position) != done);
        rng.shuffle(&mut real);
        let find = move |engines: &Engines| {
            let played =
                std::iter::repeat_with(|| practice::self_play_to(empties, &mut rng, engines));
            let mut candidates =
                real.into_iter().chain(played).take_while(|_| !engines.are_stopped());
            candidates.find(|&position| practice::is_long_endgame(position, engines))
        };
        self.queue.run(find).await?.ok_or(Error::Busy)
    }

    async fn real_games(&self, player: PlayerId) -> Result<Vec<Game>> {
        let own = self.store.own_openings(player, 60, GAMES_TRIED.into()).await?;
        let mut games: Vec<_> = own.into_iter().map(|game| game.first_moves).collect();
        games.extend(self.store.some_collected_games(player, GAMES_TRIED).await?);
        Ok(games)
    }
}
