//! What a search asks of one board.

use crate::{
    engine::scale::{Lead, Value},
    rules::Board,
};

/// How sure an endgame search is of what it prunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Bold,
    Fair,
    Careful,
    Sure,
    Proven,
}

impl Certainty {
    /// The standard deviations by which a shallow search must miss the window to prune a move.
    pub fn confidence(self) -> Option<f32> {
        match self {
            Self::Bold => Some(1.3),
            Self::Fair => Some(1.5),
            Self::Careful => Some(2.1),
            Self::Sure => Some(4.5),
            Self::Proven => None,
        }
    }
}

/// Below these, a search is over before another thread could be of use.
const SHARED_FROM_DEPTH: u8 = 6;
const SHARED_FROM_EMPTIES: u8 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// What is the value, if it lies within the window?
    Midgame { board: Board, depth: u8, window: (Value, Value) },
    /// Is the final lead above `alpha`?
    Endgame { board: Board, certainty: Certainty, alpha: Lead },
}

impl Question {
    #[inline(always)]
    pub fn board(self) -> Board {
        let (Self::Midgame { board, .. } | Self::Endgame { board, .. }) = self;
        board
    }

    /// How thorough the answer must be. Any endgame search ranks above every midgame depth.
    #[inline(always)]
    pub fn rigour(self) -> u8 {
        match self {
            Self::Midgame { depth, .. } => depth,
            Self::Endgame { certainty, .. } => 64 + certainty as u8,
        }
    }

    #[inline(always)]
    pub fn window(self) -> (Value, Value) {
        match self {
            Self::Midgame { window, .. } => window,
            Self::Endgame { alpha, .. } => (alpha.into(), (alpha + Lead::STEP).into()),
        }
    }

    #[inline(always)]
    pub fn is_worth_sharing(self) -> bool {
        match self {
            Self::Midgame { depth, .. } => depth >= SHARED_FROM_DEPTH,
            Self::Endgame { board, .. } => board.empties() >= SHARED_FROM_EMPTIES,
        }
    }
}
