//! The reviews of saved games, which are worked out once and then kept.

use std::{collections::HashSet, sync::Arc, time::Duration};

use parking_lot::Mutex;

use super::{Error, Result, coach::Coach};
use crate::{
    coach::review::Review,
    play::GameId,
    practice::Mistake,
    rules::ByColor,
    store::{SavedGame, Store},
};

/// How many games may wait for a review in the background. Any more are reviewed when they are opened.
const MOST_WAITING: usize = 64;

#[derive(Clone)]
pub struct Reviews {
    store: Store,
    coach: Coach,
    /// The games that wait for a review in the background, each with its revision.
    waiting: Arc<Mutex<HashSet<(GameId, i64)>>>,
    /// Background reviews run one at a time, so that they finish in order.
    one_at_a_time: Arc<tokio::sync::Mutex<()>>,
}

impl Reviews {
    pub(super) fn new(store: &Store, coach: &Coach) -> Self {
        let (waiting, one_at_a_time) = Default::default();
        Self { store: store.clone(), coach: coach.clone(), waiting, one_at_a_time }
    }

    /// The game's review, if it has been made.
    pub async fn kept(&self, game: &SavedGame) -> Result<Option<Review>> {
        Ok(self.store.review(game).await?)
    }

    /// The game's review, worked out now unless it is already kept.
    pub async fn of(&self, game: &SavedGame) -> Result<Review> {
        if game.table.is_open() {
            return Err(Error::Unfinished);
        }
        if let Some(review) = self.kept(game).await? {
            return Ok(review);
        }
        let review = self.coach.review(&game.table.game, game.table.first_own_move()).await?;
        let mistakes = ByColor::from_fn(|seat| Mistake::all_by(seat, &game.table, &review));
        self.store.save_review(game, &review, mistakes).await?;
        Ok(review)
    }

    /// `None` if the review is not ready within `patience`. The work then goes on in the background.
    pub async fn within(&self, patience: Duration, game: &SavedGame) -> Result<Option<Review>> {
        match tokio::time::timeout(patience, self.of(game)).await {
            Ok(Err(Error::Busy)) | Err(_) => {
                self.prepare(game.clone());
                Ok(None)
            }
            Ok(review) => review.map(Some),
        }
    }

    /// Gets a finished game's review and puzzles ready before anybody asks for them.
    pub(super) fn prepare(&self, game: SavedGame) {
        let (key, mut waiting) = ((game.id, game.revision), self.waiting.lock());
        if waiting.len() >= MOST_WAITING || !waiting.insert(key) {
            return;
        }
        let reviews = self.clone();
        tokio::spawn(async move {
            let _alone = reviews.one_at_a_time.lock().await;
            // A failure is already logged, and the review is tried again when it is opened.
            _ = reviews.of(&game).await;
            reviews.waiting.lock().remove(&key);
        });
    }
}
