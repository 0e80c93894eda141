//! The eight ways to turn and mirror the board.

use super::{Board, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The first is the identity.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub fn squares(self, squares: SquareSet) -> SquareSet {
        let mut bits = squares.0;
        if self.0 & 1 != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & 2 != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & 4 != 0 {
            bits = transpose(bits);
        }
        SquareSet(bits)
    }

    pub fn square(self, square: Square) -> Square {
        self.squares(square.into()).first().unwrap_or(square)
    }

    /// The symmetry that undoes this one. Only the two quarter turns are not their own inverses.
    pub fn inverse(self) -> Self {
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }

    /// The one image that stands for all eight, and the symmetry that gives it.
    pub fn canonical(board: Board) -> (Board, Self) {
        let images = Self::ALL.into_iter().map(|symmetry| (symmetry.board(board), symmetry));
        images.min_by_key(|(image, _)| (image.mover, image.opponent)).unwrap_or((board, Self(0)))
    }

    pub fn board(self, board: Board) -> Board {
        Board {
            mover: self.squares(SquareSet(board.mover)).0,
            opponent: self.squares(SquareSet(board.opponent)).0,
        }
    }

    /// `board` in all eight orientations.
    pub fn images(board: Board) -> [Board; 8] {
        Self::ALL.map(|symmetry| symmetry.board(board))
    }
}

/// Mirrors in the a1-h8 diagonal by swapping blocks of 4, 2 and 1 squares a side.
fn transpose(mut bits: u64) -> u64 {
    for (shift, mask) in
        [(28, 0x0000_0000_f0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)]
    {
        let differing = (bits ^ (bits >> shift)) & mask;
        bits ^= differing | (differing << shift);
    }
    bits
}
