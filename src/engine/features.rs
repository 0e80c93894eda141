//! What the network sees of a board. The trainer uses this same code, so the two cannot drift.
//!
//! The board is viewed in all eight orientations. In each, a few patterns of squares near the top
//! left corner are read as numbers, and each number selects one row of weights.

use crate::rules::{Board, Square, SquareSet, Symmetry};

pub const VIEWS: usize = Symmetry::ALL.len();

/// Read in base three: empty, the mover's, the opponent's.
const DISC_PATTERNS: [&str; 8] = [
    "a1 b1 c1 d1 e1 f1 g1 h1 b2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "b1 c1 d1 e1 b2 c2 d2 e2 f2",
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7 c1 d2",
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

#[derive(Clone, Copy)]
#[repr(align(64))]
struct DiscDigits([u16; VIEWS * DISC_PATTERNS.len()]);

/// A pattern's number is a sum over squares, so it is also a sum over the board's eight rows.
/// The reader holds each row's share of every number, for each way to fill the row. Summing them
/// takes no branches, and leaves the search with no evaluation state to update or undo.
pub struct FeatureReader {
    discs: Box<[DiscDigits]>,
    moves: Box<[[u16; VIEWS]]>,
}

impl FeatureReader {
    pub fn new() -> Self {
        let mut discs = vec![DiscDigits([0; VIEWS * DISC_PATTERNS.len()]); 8 * 256];
        let mut moves = vec![[0; VIEWS]; 8 * 256];
        for (view, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            for (pattern, names) in DISC_PATTERNS.into_iter().enumerate() {
                for_each_share(names, symmetry, 3, |filling, share| {
                    discs[filling].0[pattern * VIEWS + view] += share;
                });
            }
            for_each_share(MOVE_PATTERN, symmetry, 2, |filling, share| {
                moves[filling][view] += share;
            });
        }
        Self { discs: discs.into(), moves: moves.into() }
    }

    /// `moves` are the mover's legal moves, then the opponent's.
    #[inline(always)]
    pub fn read(&self, board: Board, moves: [SquareSet; 2]) -> Features {
        let (disc_shares, move_shares) = (&self.discs[..8 * 256], &self.moves[..8 * 256]);
        let filling = |bits: u64, row: usize| row * 256 + usize::from(bits.to_le_bytes()[row]);
        let mut features = [[0; VIEWS]; PATTERNS];
        let (disc_numbers, move_numbers) = features.split_at_mut(DISC_PATTERNS.len());
        let disc_numbers = disc_numbers.as_flattened_mut();
        for row in 0..8 {
            let mover = &disc_shares[filling(board.mover, row)].0;
            let opponent = &disc_shares[filling(board.opponent, row)].0;
            for lane in 0..mover.len() {
                disc_numbers[lane] += mover[lane] + 2 * opponent[lane];
            }
            for side in 0..2 {
                let shares = &move_shares[filling(moves[side].0, row)];
                for view in 0..VIEWS {
                    move_numbers[side][view] += shares[view];
                }
            }
        }
        features
    }
}

/// Calls `add` with every row filling that covers a square of the pattern, and that square's worth.
fn for_each_share(names: &str, symmetry: Symmetry, base: u16, mut add: impl FnMut(usize, u16)) {
    let squares = names.split(' ').filter_map(|name| name.parse::<Square>().ok());
    for (place, square) in (0..).zip(squares.flat_map(|square| symmetry.squares(square.into()))) {
        for bits in (0..256).filter(|bits| bits >> square.column() & 1 == 1) {
            add(usize::from(square.row()) * 256 + bits, base.pow(place));
        }
    }
}
