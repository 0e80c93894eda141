//! Move values, and reviews.

use super::{Error, Result, Service};
use crate::{
    coach::{self, review::Review},
    engine::ScoredMove,
    practice::Mistake,
    rules::{ByColor, Game, Position},
    store::SavedGame,
};

impl Service {
    pub async fn move_values(&self, position: Position) -> Result<Vec<ScoredMove>> {
        self.lanes.advice.run(move |engines| coach::move_values(position.board(), engines)).await
    }

    pub async fn review_moves(&self, game: Game) -> Result<Review> {
        self.lanes.review.run(move |engines| Review::of(&game, engines)).await
    }

    /// The game's review, worked out now unless it is already kept.
    pub async fn review(&self, game: &SavedGame) -> Result<Review> {
        if game.table.is_open() {
            return Err(Error::Unfinished);
        }
        if let Some(review) = self.store.review(game).await? {
            return Ok(review);
        }
        let slot = self.lanes.review.enter().await?;
        // The review ahead in the lane may have been of this very game.
        if let Some(review) = self.store.review(game).await? {
            return Ok(review);
        }
        let moves = game.table.game.clone();
        let review = slot.run(move |engines| Review::of(&moves, engines)).await?;
        let mistakes = ByColor::from_fn(|seat| Mistake::all_by(seat, &game.table, &review));
        self.store.save_review(game, &review, mistakes).await?;
        Ok(review)
    }

    /// Gets a finished game's review and puzzles ready before anybody asks for them.
    pub(super) fn review_soon(&self, game: SavedGame) {
        let service = self.clone();
        // A failure is already logged, and the review is tried again when it is asked for.
        self.backlog.add(async move { drop(service.review(&game).await) });
    }
}
