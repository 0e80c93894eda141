//! Questions about positions. Nothing here is stored.

use std::time::Duration;

use super::{Result, Service};
use crate::{
    coach::review::Review,
    engine::{Analysis, Engines, Limits, Memory},
    opponent::Opponent,
    play::Refusal,
    rules::{Game, Position, Square},
};

impl Service {
    pub async fn choose_move(&self, position: Position, opponent: Opponent) -> Result<Square> {
        let lane = self.lanes.for_level(opponent.level);
        lane.run(move |engines| opponent.choose(position.board(), engines))
            .await?
            .ok_or(Refusal::GameOver.into())
    }

    pub async fn analyse(&self, position: Position, time: Duration) -> Result<Analysis> {
        let analyse = move |engines: &Engines| {
            engines.parallel(Memory::for_time(time)).analyse(position.board(), &Limits::time(time))
        };
        self.lanes.analysis.run(analyse).await
    }

    pub async fn review_moves(&self, game: Game) -> Result<Review> {
        self.lanes.review.run(move |engines| Review::of(&game, engines)).await
    }
}
