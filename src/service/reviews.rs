//! The reviews of saved games, which are worked out once and then kept. Those that are due are made
//! in the background, the newest game first, and what is due outlasts a restart.

use std::{sync::Arc, time::Duration};

use tokio::sync::Notify;

use super::{Error, Result, coach::Coach};
use crate::{
    coach::review::Review,
    notation::XOT_MOVES,
    play::{PlayerId, Refusal},
    practice::{Losses, Mistake},
    rules::ByColor,
    store::{SavedGame, Store},
};

/// After a failure, such as a full disk, the background work rests this long.
const REST: Duration = Duration::from_mins(1);

#[derive(Clone)]
pub struct Reviews {
    store: Store,
    coach: Coach,
    has_work: Arc<Notify>,
}

impl Reviews {
    pub(super) fn new(store: &Store, coach: &Coach) -> Self {
        Self { store: store.clone(), coach: coach.clone(), has_work: Arc::default() }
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
        match self.kept(game).await? {
            Some(review) => Ok(review),
            None => self.keep(game, None).await,
        }
    }

    /// Saves the review with all that is drawn from it. It is made first, unless it is `ready`.
    async fn keep(&self, game: &SavedGame, ready: Option<Review>) -> Result<Review> {
        let review = match ready {
            Some(review) => review,
            None => self.coach.review(&game.table.game, game.table.first_own_move()).await?,
        };
        let mistakes = ByColor::from_fn(|seat| Mistake::all_by(seat, &game.table, &review));
        // Finding each mistake's reason is too slow for an async thread.
        let explain = move || (ByColor::from_fn(|seat| Losses::of(&review, seat)), review);
        let (losses, review) =
            tokio::task::spawn_blocking(explain).await.map_err(Error::internal)?;
        self.store.save_review(game, &review, mistakes, losses).await?;
        Ok(review)
    }

    /// `None` if the review is not ready within `patience`. The work then goes on in the background.
    pub async fn within(&self, patience: Duration, game: &SavedGame) -> Result<Option<Review>> {
        match tokio::time::timeout(patience, self.of(game)).await {
            Ok(Err(Error::Busy)) | Err(_) => {
                // The page does not wait for a write, since the database may be what is slow.
                let (reviews, id) = (self.clone(), game.id);
                tokio::spawn(async move {
                    reviews.store.make_review_due(id).await.map(|()| reviews.wake())
                });
                Ok(None)
            }
            Ok(review) => review.map(Some),
        }
    }

    /// Says whether a finished game began with given moves, which are then not graded.
    pub async fn mark_xot(&self, game: &SavedGame, is_xot: bool) -> Result<()> {
        if !game.table.can_be_marked_xot() {
            return Err(Refusal::ReadOnly.into());
        }
        self.store.set_given_moves(game.id, if is_xot { XOT_MOVES } else { 0 }).await?;
        self.wake();
        Ok(())
    }

    /// How many of the player's games wait for a review.
    pub async fn due(&self, player: Option<PlayerId>) -> Result<u32> {
        let Some(player) = player else { return Ok(0) };
        Ok(self.store.reviews_due(player).await?)
    }

    /// Tells the background work that a review has come due.
    pub(super) fn wake(&self) {
        self.has_work.notify_one();
    }

    pub(super) async fn work(self) {
        let mut served = None;
        loop {
            match self.review_next(&mut served).await {
                Ok(true) => {}
                Ok(false) => self.has_work.notified().await,
                // The failure is already logged.
                Err(_) => _ = tokio::time::timeout(REST, self.has_work.notified()).await,
            }
        }
    }

    /// False if none was due. `served` is the player whose game was reviewed last.
    async fn review_next(&self, served: &mut Option<PlayerId>) -> Result<bool> {
        let Some((player, id)) = self.store.next_review_due(*served).await? else {
            return Ok(false);
        };
        *served = Some(player);
        let review = async {
            match self.store.game_to_review(id).await? {
                // An undo has opened it again.
                Some(game) if game.table.is_open() => {
                    Ok(self.store.drop_review_due(id, Some(game.revision)).await?)
                }
                // A game that has just been claimed may have its review, and lack only its puzzles.
                Some(game) => self.keep(&game, self.kept(&game).await?).await.map(drop),
                None => Ok(()),
            }
        };
        match review.await {
            // A game that can never be reviewed must not hold up the rest.
            Err(Error::Internal) => self.store.drop_review_due(id, None).await?,
            outcome => outcome?,
        }
        Ok(true)
    }
}
