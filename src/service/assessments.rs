//! The coach's assessments, with the most recent ones kept.

use std::{
    num::NonZero,
    sync::{Mutex, MutexGuard, PoisonError},
};

use lru::LruCache;

use super::{Result, Service, lanes::Lane};
use crate::{
    coach::Assessment,
    rules::{Board, Position, Symmetry},
};

/// About a kilobyte each.
const KEPT: NonZero<usize> = NonZero::new(2048).expect("it is not zero");

/// By canonical board.
pub struct Assessments(Mutex<LruCache<Board, Assessment>>);

impl Assessments {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    fn kept(&self) -> MutexGuard<'_, LruCache<Board, Assessment>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn of(&self, position: Position, lane: &Lane) -> Result<Assessment> {
        let (board, turn) = Symmetry::canonical(position.board());
        if let Some(kept) = self.kept().get(&board) {
            return Ok(kept.turned(turn.inverse()));
        }
        // Work is stopped only when its caller has gone, so what arrives here is whole.
        let assessment = lane.run(move |engines| Assessment::of(board, engines)).await?;
        let answer = assessment.turned(turn.inverse());
        self.kept().put(board, assessment);
        Ok(answer)
    }
}

impl Service {
    pub async fn assess(&self, position: Position) -> Result<Assessment> {
        self.assessments.of(position, &self.lanes.advice).await
    }

    /// For pages that links alone lead to, so that a crawler cannot hold up a game.
    pub async fn assess_for_viewing(&self, position: Position) -> Result<Assessment> {
        self.assessments.of(position, &self.lanes.viewing).await
    }
}
