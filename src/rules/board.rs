//! Move generation on bitboards, from the point of view of the side to move.

use super::{Square, SquareSet};

/// The discs of the side to move and of the other side. The two never overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub mover: u64,
    pub opponent: u64,
}

/// For each square, the squares in a straight line from it: first the four directions in which
/// indices rise (east, south, south-west, south-east), then their opposites.
pub static RAYS: [[u64; 8]; 64] = {
    const STEPS: [(i8, i8); 8] =
        [(1, 0), (0, 1), (-1, 1), (1, 1), (-1, 0), (0, -1), (1, -1), (-1, -1)];
    let mut rays = [[0; 8]; 64];
    let mut index: u8 = 0;
    while index < 64 {
        let mut direction = 0;
        while direction < 8 {
            let (across, down) = STEPS[direction];
            let (mut column, mut row) = (index % 8, index / 8);
            loop {
                (column, row) = (column.wrapping_add_signed(across), row.wrapping_add_signed(down));
                let Some(square) = Square::at(column, row) else { break };
                rays[index as usize][direction] |= square.bit();
            }
            direction += 1;
        }
        index += 1;
    }
    rays
};

impl Board {
    /// Columns b to g. A run that is bracketed sideways lies within them, so masking with this
    /// keeps shifts from wrapping round the edge.
    pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

    #[inline(always)]
    pub const fn empty_squares(self) -> SquareSet {
        SquareSet(!(self.mover | self.opponent))
    }

    #[inline(always)]
    pub const fn empties(self) -> u8 {
        self.empty_squares().len()
    }

    #[inline(always)]
    pub const fn moves(self) -> SquareSet {
        let inner = self.opponent & Self::INNER_COLUMNS;
        let beyond_runs = beyond_runs(self.mover, inner, 1)
            | beyond_runs(self.mover, self.opponent, 8)
            | beyond_runs(self.mover, inner, 7)
            | beyond_runs(self.mover, inner, 9);
        SquareSet(beyond_runs & self.empty_squares().0)
    }

    /// The discs that a move on the empty `square` would turn: none if the move is illegal.
    #[inline(always)]
    pub fn flips(self, square: Square) -> SquareSet {
        let rays = &RAYS[square.index()];
        let mut flips = 0;
        for direction in 0..4 {
            let rising = rays[direction];
            let stops = rising & !self.opponent;
            let nearest = stops & stops.wrapping_neg();
            flips |= (nearest & self.mover).saturating_sub(1) & rising;

            let falling = rays[direction + 4];
            let stops = falling & !self.opponent;
            let nearest = (1 << (stops | 1).ilog2()) & stops;
            flips |= ((nearest & self.mover).wrapping_neg() << 1) & falling;
        }
        SquareSet(flips)
    }

    /// The board after a move whose flips are known, with the other side to move.
    #[inline(always)]
    pub const fn after(self, square: Square, flips: SquareSet) -> Self {
        Self { mover: self.opponent ^ flips.0, opponent: self.mover ^ flips.0 ^ square.bit() }
    }

    /// The board after a legal move, with the other side to move.
    pub fn play(self, square: Square) -> Self {
        self.after(square, self.flips(square))
    }

    #[inline(always)]
    pub const fn pass(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// The mover's lead if the game ended here, with the empty squares going to the winner.
    #[inline(always)]
    pub fn final_score(self) -> i32 {
        let lead = self.mover.count_ones().cast_signed() - self.opponent.count_ones().cast_signed();
        lead + lead.signum() * i32::from(self.empties())
    }

    /// The leaves of the game tree at `depth`, where a pass is a ply and a finished game a leaf.
    #[cfg(any(test, feature = "tools"))]
    pub fn perft(self, depth: u8) -> u64 {
        let moves = self.moves();
        match depth {
            0 => 1,
            1 => u64::from(moves.len().max(1)),
            _ if !moves.is_empty() => {
                moves.into_iter().map(|square| self.play(square).perft(depth - 1)).sum()
            }
            _ if self.pass().moves().is_empty() => 1,
            _ => self.pass().perft(depth - 1),
        }
    }
}

/// The squares just past each run of `targets` that starts beside a disc of `mover`, both ways
/// along one axis. Doubling the step covers the longest run, six discs, in four rounds.
#[inline(always)]
const fn beyond_runs(mover: u64, targets: u64, step: u32) -> u64 {
    let mut up = targets & (mover << step);
    let mut down = targets & (mover >> step);
    up |= targets & (up << step);
    down |= targets & (down >> step);
    let pairs_up = targets & (targets << step);
    let pairs_down = pairs_up >> step;
    up |= pairs_up & (up << (2 * step));
    down |= pairs_down & (down >> (2 * step));
    up |= pairs_up & (up << (2 * step));
    down |= pairs_down & (down >> (2 * step));
    (up << step) | (down >> step)
}
