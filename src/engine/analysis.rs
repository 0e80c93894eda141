//! What a search found.

use serde::{Deserialize, Serialize};

use super::score::Score;
use crate::rules::{Square, Symmetry};

/// The longest line reported for a move.
pub const LINE_LENGTH: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredMove {
    pub square: Square,
    pub score: Score,
    /// The play that the search expects, starting with `square`. Passes are left out.
    pub line: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The moves looked ahead by the last round that was completed.
    pub depth: u8,
    pub nodes: u64,
    /// Best first. Empty if the side to move has no move.
    pub moves: Vec<ScoredMove>,
}

impl ScoredMove {
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let line = self.line.iter().map(|&square| symmetry.square(square)).collect();
        Self { square: symmetry.square(self.square), score: self.score, line }
    }
}

impl Analysis {
    pub fn best(&self) -> Option<&ScoredMove> {
        self.moves.first()
    }

    /// The analysis of the board's image under `symmetry`.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self { moves: self.moves.iter().map(|it| it.turned(symmetry)).collect(), ..*self }
    }
}
