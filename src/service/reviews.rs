//! The reviews of saved games, which are worked out once and then kept.

use std::{sync::Arc, time::Duration};

use tokio::sync::{Mutex, Semaphore};

use super::{Error, Result, coach::Coach};
use crate::{
    coach::review::Review,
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
    places: Arc<Semaphore>,
    /// This is held by the one background review that is under way, so that they finish in order.
    turn: Arc<Mutex<()>>,
}

impl Reviews {
    pub(super) fn new(store: &Store, coach: &Coach) -> Self {
        let places = Arc::new(Semaphore::new(MOST_WAITING));
        Self { store: store.clone(), coach: coach.clone(), places, turn: Arc::default() }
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
        let Ok(place) = Arc::clone(&self.places).try_acquire_owned() else { return };
        let reviews = self.clone();
        tokio::spawn(async move {
            let _held = (place, reviews.turn.lock().await);
            // A failure is already logged, and the review is tried again when it is opened.
            _ = reviews.of(&game).await;
        });
    }
}
