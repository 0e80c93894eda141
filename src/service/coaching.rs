//! Hints and reviews.

use super::{Error, Result, Service};
use crate::{
    coach::{Assessment, Hint, IdeaCost, Judgement, review::Review},
    play::{PlayerId, Refusal, Time},
    practice::Mistake,
    rules::{ByColor, Game, Position, Square},
    store::SavedGame,
};

/// The games that a player's habits are judged by.
const RECENT_GAMES: u8 = 20;

#[derive(Default)]
pub struct CostlyIdeas {
    pub games: usize,
    /// The costliest first.
    pub ideas: Vec<IdeaCost>,
}

impl Service {
    /// The hint, and the assessment that it rests on.
    pub async fn hint_for(&self, position: Position) -> Result<(Hint, Assessment)> {
        let assessment = self.assess(position).await?;
        let find = move |engines: &_| Some((Hint::of(position, &assessment, engines)?, assessment));
        self.lanes.advice.run(find).await?.ok_or(Refusal::GameOver.into())
    }

    pub async fn judge(&self, position: Position, square: Square) -> Result<Judgement> {
        position.play(square)?;
        let judgement = Judgement::of(&self.assess(position).await?, position, square);
        judgement.ok_or(Refusal::GameOver.into())
    }

    pub async fn costly_ideas(&self, player: PlayerId) -> Result<CostlyIdeas> {
        let games = self.store.idea_costs(player, RECENT_GAMES).await?;
        Ok(CostlyIdeas { games: games.len(), ideas: IdeaCost::over(&games) })
    }

    pub async fn review_moves(&self, game: Game, given: usize) -> Result<Review> {
        self.lanes.review.run(move |engines| Review::of(&game, given, engines)).await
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
        let (moves, given) = (game.table.game.clone(), game.table.first_own_move());
        let review = slot.run(move |engines| Review::of(&moves, given, engines)).await?;
        let mistakes = ByColor::from_fn(|seat| Mistake::all_by(seat, &game.table, &review));
        self.store.save_review(game, &review, mistakes, Time::now()).await?;
        Ok(review)
    }

    /// Gets a finished game's review and puzzles ready before anybody asks for them.
    pub(super) fn review_soon(&self, game: SavedGame) {
        let service = self.clone();
        // A failure is already logged, and the review is tried again when it is asked for.
        self.backlog.add(async move { drop(service.review(&game).await) });
    }
}
