//! The eight ways to turn and mirror the board.

use serde::{Deserialize, Serialize};

use super::{Board, Game, Position, Square, SquareSet};

/// Its number's three bits mirror left to right, then top to bottom, then in the a1-h8 diagonal.
/// The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Symmetry(u8);

impl From<Symmetry> for u8 {
    fn from(symmetry: Symmetry) -> Self {
        symmetry.0
    }
}

impl TryFrom<u8> for Symmetry {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(number)).copied().ok_or("symmetries run from 0 to 7")
    }
}

impl Symmetry {
    pub const HALF_TURN: Self = Self(3);
    /// This turns the board clockwise.
    pub const QUARTER_TURN: Self = Self(6);
    /// This reflects the board in the a1-h8 diagonal.
    pub const MIRROR: Self = Self(4);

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

    /// This symmetry and then `next`, as one.
    pub fn then(self, next: Self) -> Self {
        // No two symmetries take b1 to the same square.
        let b1 = SquareSet(2);
        let image = next.squares(self.squares(b1));
        Self::ALL.into_iter().find(|it| it.squares(b1) == image).unwrap_or_default()
    }

    /// The first symmetry that takes `board` to `image`, if any does.
    pub fn between(board: Board, image: Board) -> Option<Self> {
        Self::ALL.into_iter().find(|symmetry| symmetry.board(board) == image)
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

    pub fn position(self, position: Position) -> Position {
        let mut cells = [None; 64];
        for square in Square::all() {
            cells[self.square(square).index()] = position.disc_at(square);
        }
        Position::from_cells(cells, position.turn().unwrap_or_default())
    }

    pub fn game(self, game: &Game) -> Game {
        let mut image = Game::starting_at(self.position(game.start()));
        for ply in game.plies() {
            image.play(self.square(ply.square)).expect("the rules are the same from every side");
        }
        image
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    #[test]
    fn a_half_turn_and_a_mirror_keep_the_start_and_reach_all_four_first_moves() {
        let both = Symmetry::HALF_TURN.then(Symmetry::MIRROR);
        let images = [Symmetry::HALF_TURN, Symmetry::MIRROR, both].map(|it| it.game(&game("f5d6")));
        assert_eq!(images, ["c4e3", "e6f4", "d3c5"].map(game));
    }

    #[test]
    fn two_symmetries_in_a_row_are_one() {
        let played = game("f5d6c3d3c4");
        for (first, second) in Symmetry::ALL.iter().flat_map(|&a| Symmetry::ALL.map(|b| (a, b))) {
            assert_eq!(first.then(second).game(&played), second.game(&first.game(&played)));
        }
    }
}
