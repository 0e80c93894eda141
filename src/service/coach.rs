//! The coach's assessments, with the most recent ones kept, and the advice that rests on them.

use std::{num::NonZero, sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use lru::LruCache;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::{Error, Result, queue::Queue};
use crate::{
    coach::{Assessment, EXACT_EMPTIES, Hint, Judgement, Prospect, review::Review},
    engine::{Engines, Limits, Memory},
    play::{Refusal, Table},
    rules::{Board, Color, Game, Position, Square, Symmetry},
    study::{Guess, turns_to_guess},
};

/// About a kilobyte each, and enough for the games of a classroom that are reviewed together.
const KEPT: NonZero<usize> = NonZero::new(2048).expect("it is not zero");
const SOLVED_KEPT: NonZero<usize> = NonZero::new(256).expect("it is not zero");
/// One review takes at most this many places in the queue, so that a classroom's all fit.
const MOST_POSITIONS_AT_ONCE: usize = 4;
/// At most so many turns wait to be assessed ahead. Any more are left until they are needed.
const MOST_TURNS_AHEAD: usize = 64;
/// Work ahead begins only once the page of the turn has been served.
const AHEAD_AFTER: Duration = Duration::from_millis(300);
/// About ten times what the hardest long endgames take. Only a set-up board needs more.
const MOST_SOLVING_NODES: u64 = 1_000_000_000;

#[derive(Clone)]
pub struct Coach {
    queue: Queue,
    /// By canonical board.
    assessments: Arc<Mutex<LruCache<Board, Assessment>>>,
    places_ahead: Arc<Semaphore>,
    /// Work ahead takes one core at most.
    one_ahead: Arc<tokio::sync::Mutex<()>>,
    solved: Arc<Mutex<LruCache<Position, Assessment>>>,
}

impl Coach {
    pub(super) fn new(queue: &Queue) -> Self {
        Self {
            queue: queue.clone(),
            assessments: Arc::new(Mutex::new(LruCache::new(KEPT))),
            places_ahead: Arc::new(Semaphore::new(MOST_TURNS_AHEAD)),
            one_ahead: Arc::default(),
            solved: Arc::new(Mutex::new(LruCache::new(SOLVED_KEPT))),
        }
    }

    pub async fn assess(&self, position: Position) -> Result<Assessment> {
        let (board, symmetry) = Symmetry::canonical(position.board());
        let assessments = Arc::clone(&self.assessments);
        let kept = assessments.lock().get(&board).cloned();
        let assess = move |engines: &Engines| {
            // A job ahead in the queue may have assessed the same board.
            let kept = assessments.lock().get(&board).cloned();
            let assessment = kept.unwrap_or_else(|| Assessment::of(board, engines));
            if !engines.are_stopped() {
                assessments.lock().put(board, assessment.clone());
            }
            assessment
        };
        let assessment = match kept {
            Some(assessment) => assessment,
            None => self.queue.run(assess).await?,
        };
        Ok(assessment.turned(symmetry.inverse()))
    }

    /// Assesses `positions` in the background, so that a hint or a review finds them ready.
    pub(super) fn assess_ahead(&self, positions: Vec<Position>) {
        let Ok(place) = Arc::clone(&self.places_ahead).try_acquire_owned() else { return };
        let coach = self.clone();
        tokio::spawn(async move {
            tokio::time::sleep(AHEAD_AFTER).await;
            let (_place, _alone) = (place, coach.one_ahead.lock().await);
            for position in positions {
                // Whatever fails now is assessed when it is needed.
                _ = coach.assess(position).await;
            }
        });
    }

    /// An assessment with exact scores, for an endgame too long for the usual one to have them.
    pub(super) async fn solve(&self, position: Position) -> Result<Assessment> {
        if position.empty_squares().len() <= EXACT_EMPTIES {
            return self.assess(position).await;
        }
        if let Some(solved) = self.solved.lock().get(&position).cloned() {
            return Ok(solved);
        }
        let solve = move |engines: &Engines| {
            engines
                .repeatable(Memory::Medium)
                .analyse(position.board(), &Limits::nodes(MOST_SOLVING_NODES))
        };
        let solved = Assessment::from(self.queue.run(solve).await?);
        self.solved.lock().put(position, solved.clone());
        Ok(solved)
    }

    /// Judges each of `squares`, which are guesses at the moves of `side` in a finished game.
    pub async fn guesses(
        &self,
        table: &Table,
        side: Color,
        squares: &[Square],
    ) -> Result<Vec<Guess>> {
        if table.is_open() {
            return Err(Error::Unfinished);
        }
        let mut guesses = Vec::new();
        for (index, &square) in turns_to_guess(table, side).into_iter().zip(squares) {
            let (position, played) =
                (table.game.position_at(index), table.game.plies()[index].square);
            guesses.push(Guess {
                guessed: self.judge(position, square).await?,
                played: self.judge(position, played).await?,
            });
        }
        Ok(guesses)
    }

    /// The hint, and the assessment that it rests on.
    pub async fn hint(&self, position: Position) -> Result<(Hint, Assessment)> {
        let assessment = self.assess(position).await?;
        let hint = Hint::of(position, &assessment).ok_or(Refusal::GameOver)?;
        if hint.prospect != Prospect::Resistance {
            return Ok((hint, assessment));
        }
        let known = assessment.clone();
        let trap = self.queue.run(move |engines| Hint::setting_a_trap(position, &known, engines));
        // The hint is good without its trap, if the engine is too busy to look for one.
        Ok((trap.await.ok().flatten().unwrap_or(hint), assessment))
    }

    pub async fn judge(&self, position: Position, square: Square) -> Result<Judgement> {
        position.play(square)?;
        let judgement = Judgement::of(&self.assess(position).await?, position, square);
        judgement.ok_or(Refusal::GameOver.into())
    }

    /// Each position is a job of its own. So a review uses several cores, lets other work in between,
    /// and loses little if it is dropped and begun again.
    pub async fn review(&self, game: &Game, given: usize) -> Result<Review> {
        let assessments: Vec<_> = stream::iter(0..game.len())
            .map(|index| self.assess(game.position_at(index)))
            .buffered(self.queue.cores().min(MOST_POSITIONS_AT_ONCE))
            .try_collect()
            .await?;
        Ok(Review::from_assessments(game, given, &assessments))
    }
}
