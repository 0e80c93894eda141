//! The coach's assessments, with the most recent ones kept, and the advice that rests on them.

use std::{num::NonZero, sync::Arc};

use futures_util::{StreamExt, TryStreamExt, stream};
use lru::LruCache;
use parking_lot::Mutex;

use super::{Result, queue::Queue};
use crate::{
    coach::{Assessment, Hint, Judgement, Prospect, review::Review},
    engine::Engines,
    play::Refusal,
    rules::{Board, Game, Position, Square, Symmetry},
};

/// About a kilobyte each, and enough for the games of a classroom that are reviewed together.
const KEPT: NonZero<usize> = NonZero::new(2048).expect("it is not zero");
/// One review takes at most this many places in the queue, so that a classroom's all fit.
const MOST_POSITIONS_AT_ONCE: usize = 4;

#[derive(Clone)]
pub struct Coach {
    queue: Queue,
    /// By canonical board.
    assessments: Arc<Mutex<LruCache<Board, Assessment>>>,
}

impl Coach {
    pub(super) fn new(queue: &Queue) -> Self {
        Self { queue: queue.clone(), assessments: Arc::new(Mutex::new(LruCache::new(KEPT))) }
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
