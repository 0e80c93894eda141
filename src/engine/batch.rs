//! Moves with the boards they lead to, in the layout that a kernel fills.

use crate::rules::{Board, SquareSet};

/// The moves that the widest kernel works on at once.
pub const LANES: usize = 8;
/// The priority of a lane that holds no move, or one already taken. Below every real one.
pub const VACANT: i32 = -1 << 24;

#[derive(Clone, Copy)]
pub struct Candidate {
    /// The one square that is played.
    pub played: SquareSet,
    pub after: Board,
    /// The legal moves on `after`.
    pub replies: SquareSet,
}

/// A way to rank moves: the highest is tried first.
pub trait Priority: Copy {
    fn of(self, candidate: Candidate) -> i32;
}

/// Candidates laid out field by field, as a vector unit makes them.
#[derive(Clone, Copy)]
pub struct Batch {
    played: [u64; LANES],
    mover: [u64; LANES],
    opponent: [u64; LANES],
    replies: [u64; LANES],
    pub priorities: [i32; LANES],
}

impl Batch {
    pub const EMPTY: Self = Self {
        played: [0; LANES],
        mover: [0; LANES],
        opponent: [0; LANES],
        replies: [0; LANES],
        priorities: [VACANT; LANES],
    };

    /// A lane that plays no square is left vacant.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn from_lanes(
        [played, mover, opponent, replies]: [[u64; LANES]; 4],
        priority: impl Priority,
    ) -> Self {
        let mut priorities = [VACANT; LANES];
        let unranked = Self { played, mover, opponent, replies, priorities };
        // No branches, so that the compiler ranks all the lanes at once.
        for (lane, slot) in priorities.iter_mut().enumerate() {
            let rank = priority.of(unranked.get(lane));
            *slot = std::hint::select_unpredictable(played[lane] == 0, VACANT, rank);
        }
        Self { priorities, ..unranked }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, candidate: Candidate, priority: impl Priority) {
        let Candidate { played, after, replies } = candidate;
        (self.played[lane], self.replies[lane]) = (played.0, replies.0);
        (self.mover[lane], self.opponent[lane]) = (after.mover, after.opponent);
        self.priorities[lane] = priority.of(candidate);
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Candidate {
        Candidate {
            played: SquareSet(self.played[lane]),
            after: Board { mover: self.mover[lane], opponent: self.opponent[lane] },
            replies: SquareSet(self.replies[lane]),
        }
    }
}
