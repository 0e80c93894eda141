//! Move values, reviews of saved games, and practice.

use std::time::Duration;

use super::{Error, Result, Service};
use crate::{
    coach::{
        self,
        review::{Judgement, Review},
    },
    engine::ScoredMove,
    play::{GameId, PlayerId, PuzzleId, Refusal, Time},
    practice::{self, Attempt, Mistake, Puzzle, PuzzleCounts},
    rules::{ByColor, Game, Position, Square},
    store::SavedGame,
};

/// How long a missed puzzle waits before it comes back.
const RETRY: Duration = Duration::from_hours(1);

impl Service {
    pub async fn move_values(&self, position: Position) -> Result<Vec<ScoredMove>> {
        self.lanes.advice.run(move |engines| coach::move_values(position.board(), engines)).await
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

    pub async fn puzzle_counts(&self, player: PlayerId) -> Result<PuzzleCounts> {
        Ok(self.store.puzzle_counts(player).await?)
    }

    pub async fn next_puzzle(
        &self,
        player: PlayerId,
        game: Option<GameId>,
    ) -> Result<Option<PuzzleId>> {
        Ok(self.store.next_puzzle(player, game).await?)
    }

    pub async fn puzzle(&self, player: PlayerId, id: PuzzleId) -> Result<Puzzle> {
        self.store.puzzle(player, id).await?.ok_or(Error::NotFound)
    }

    /// Whether the answer is right, and how it compares with the best move. Records nothing.
    pub async fn mark_answer(
        &self,
        player: PlayerId,
        puzzle: &Puzzle,
        answer: Square,
    ) -> Result<(bool, Judgement)> {
        let mistake = puzzle.mistake;
        mistake.position.play(answer)?;
        // The move from the game gets the review's own words, which a new search might not repeat.
        if answer == mistake.played {
            let saved = self.game(player, puzzle.game).await?;
            let plies =
                self.store.review(&saved).await?.into_iter().flat_map(|review| review.plies);
            let is_it = |(index, ply): &(usize, Judgement)| {
                saved.table.game.position_at(*index) == mistake.position
                    && ply.played.square == answer
            };
            if let Some((_, judgement)) = plies.enumerate().find(is_it) {
                return Ok((false, judgement));
            }
        }
        self.lanes
            .advice
            .run(move |engines| mistake.mark(answer, engines))
            .await?
            .ok_or(Refusal::GameOver.into())
    }

    /// A right answer retires the puzzle, and a wrong one brings it back later.
    pub async fn answer_puzzle(
        &self,
        player: PlayerId,
        id: PuzzleId,
        answer: Square,
    ) -> Result<()> {
        let puzzle = self.puzzle(player, id).await?;
        match self.mark_answer(player, &puzzle, answer).await? {
            (true, _) => Ok(self.store.solve_puzzle(id).await?),
            (false, _) => Ok(self.store.postpone_puzzle(id, Time::now() + RETRY).await?),
        }
    }

    pub async fn new_endgame(&self, empties: u8) -> Result<Position> {
        let endgame = move |engines: &_| practice::endgame(empties, fastrand::u64(..), engines);
        self.lanes.advice.run(endgame).await?.ok_or(Error::Busy)
    }

    /// Refuses a start with more empty squares than a puzzle has, which could take years to solve.
    pub async fn continue_endgame(&self, game: Game) -> Result<Attempt> {
        if !practice::ENDGAME_EMPTIES.contains(&game.start().empty_squares().len()) {
            return Err(Error::NotFound);
        }
        self.lanes.advice.run(move |engines| Attempt::continue_from(game, engines)).await
    }
}
