//! What the network sees of a board. The trainer uses this same code, so the two cannot drift.
//!
//! The board is viewed in all eight orientations. In each, a few patterns of squares near the top
//! left corner are read as numbers, and each number selects one row of weights.

use bytemuck::Zeroable;

use crate::rules::{Board, Square, SquareSet, Symmetry};

pub const VIEWS: usize = Symmetry::ALL.len();

/// Read in base three: empty, the mover's, the opponent's.
const DISC_PATTERNS: [&str; 11] = [
    "a1 b1 c1 d1 e1 f1 g1 h1 b2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "b1 c1 d1 e1 b2 c2 d2 e2 f2",
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7 c1 d2",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5 e1 f2 g3 h4",
];

/// Read in base two, once for each side: whether it could move there.
const MOVE_PATTERN: &str = "a1 b1 c1 d1 a2 b2 c2 d2 b3 c3 d3";

pub const PATTERNS: usize = DISC_PATTERNS.len() + 2;

/// Where each pattern's rows start, and last the number of rows.
pub const OFFSETS: [usize; PATTERNS + 1] = {
    let mut offsets = [0; PATTERNS + 1];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let (names, base) = if pattern < DISC_PATTERNS.len() {
            (DISC_PATTERNS[pattern], 3)
        } else {
            (MOVE_PATTERN, 2)
        };
        let (mut rows, mut squares) = (1, names.len().div_ceil(3));
        while squares > 0 {
            (rows, squares) = (rows * base, squares - 1);
        }
        offsets[pattern + 1] = offsets[pattern] + rows;
        pattern += 1;
    }
    offsets
};

pub const ROWS: usize = OFFSETS[PATTERNS];

/// For each pattern and view, the number read from the board.
pub type Features = [[u16; VIEWS]; PATTERNS];

/// The numbers of the disc patterns, by pattern and then view, padded to whole vectors.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(64))]
pub struct DiscNumbers([u16; (VIEWS * DISC_PATTERNS.len()).next_multiple_of(32)]);

impl DiscNumbers {
    /// Works on a copy, which cannot overlap `other`, so that the compiler vectorises it.
    /// Sums wrap, so `u16::MAX` times subtracts.
    #[inline(always)]
    fn plus(mut self, other: &Self, times: u16) -> Self {
        for lane in 0..self.0.len() {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane].wrapping_mul(times));
        }
        self
    }
}

/// A pattern's number is a sum over squares. The reader holds each square's share of every number.
pub struct FeatureReader {
    /// With zeroes after the last square, where the lowest bit of no bits lands.
    discs: Box<[DiscNumbers; 65]>,
    /// For each row of the board, and each way to fill it: the shares of all eight views, packed.
    moves: Box<[[u128; 256]; 8]>,
}

impl FeatureReader {
    pub fn new() -> Self {
        let mut reader = Self { discs: bytemuck::zeroed_box(), moves: bytemuck::zeroed_box() };
        for (view, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            for (pattern, names) in DISC_PATTERNS.into_iter().enumerate() {
                for (square, share) in shares(names, symmetry, 3) {
                    reader.discs[square.index()].0[pattern * VIEWS + view] = share;
                }
            }
            for (square, share) in shares(MOVE_PATTERN, symmetry, 2) {
                for filling in (0..256).filter(|bits| bits >> square.column() & 1 == 1) {
                    reader.moves[usize::from(square.row())][filling] +=
                        u128::from(share) << (16 * view);
                }
            }
        }
        reader
    }

    /// Takes `STEP` squares between branches, so that their count is seldom mispredicted.
    #[inline(always)]
    fn sum<const STEP: usize>(&self, mut squares: u64) -> DiscNumbers {
        let mut sum = DiscNumbers::zeroed();
        loop {
            for _ in 0..STEP {
                sum = sum.plus(&self.discs[squares.trailing_zeros() as usize], 1);
                squares &= squares.wrapping_sub(1);
            }
            if squares == 0 {
                return sum;
            }
        }
    }

    #[inline(always)]
    pub fn discs(&self, board: Board) -> DiscNumbers {
        self.sum::<4>(board.mover).plus(&self.sum::<4>(board.opponent), 2)
    }

    /// The numbers after a move, for the side that made it and then for the other.
    #[inline(always)]
    pub fn after_move(
        &self,
        before: &[DiscNumbers; 2],
        played: u64,
        flips: u64,
    ) -> [DiscNumbers; 2] {
        let (placed, flipped) =
            (&self.discs[played.trailing_zeros() as usize], self.sum::<4>(flips));
        [
            before[0].plus(placed, 1).plus(&flipped, u16::MAX),
            before[1].plus(placed, 2).plus(&flipped, 1),
        ]
    }

    /// `moves` are the mover's legal moves, then the opponent's.
    #[inline(always)]
    pub fn read(&self, discs: &DiscNumbers, moves: [SquareSet; 2]) -> Features {
        let mut features = [[0; VIEWS]; PATTERNS];
        let (disc_numbers, move_numbers) = features.split_at_mut(DISC_PATTERNS.len());
        disc_numbers.copy_from_slice(&discs.0.as_chunks().0[..DISC_PATTERNS.len()]);
        for (numbers, moves) in move_numbers.iter_mut().zip(moves) {
            let shares = self.moves.iter().zip(moves.0.to_le_bytes());
            *numbers = bytemuck::cast(
                shares.fold(0, |sum, (row, filling)| sum | row[usize::from(filling)]),
            );
        }
        features
    }
}

/// Each square of the pattern as `symmetry` sees it, and what its digit is worth.
fn shares(names: &str, symmetry: Symmetry, base: u16) -> impl Iterator<Item = (Square, u16)> {
    let squares = names.split(' ').filter_map(|name| name.parse::<Square>().ok());
    let seen = squares.flat_map(move |square| symmetry.squares(square.into()));
    seen.zip((0..).map(move |place| base.pow(place)))
}
