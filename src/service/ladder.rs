//! The computer's levels.

use super::{Result, Service};
use crate::{
    opponent::Opponent,
    play::Refusal,
    rules::{Position, Square},
};

impl Service {
    pub async fn choose_move(&self, position: Position, opponent: Opponent) -> Result<Square> {
        let lane = self.lanes.for_level(opponent.level);
        lane.run(move |engines| opponent.choose(position.board(), engines))
            .await?
            .ok_or(Refusal::GameOver.into())
    }
}
