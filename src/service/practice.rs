//! Puzzles, and a player's progress with them.

use std::time::Duration;

use super::{Error, Result, Service};
use crate::{
    coach::Judgement,
    play::{GameId, PlayerId, PuzzleId, Refusal, Time},
    practice::{self, Attempt, Puzzle, PuzzleCounts},
    rules::{Game, Position, Square},
};

/// How long a missed puzzle waits before it comes back.
const RETRY: Duration = Duration::from_hours(1);

impl Service {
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
