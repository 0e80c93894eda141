//! The discs on the board and whose turn it is.

use std::cmp::Ordering;

use super::{Board, Color, Outcome, Square, SquareSet, stable_discs};

/// A position with any forced pass already made: the side to move has a move, or the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    black: SquareSet,
    white: SquareSet,
    turn: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("{0} is already taken")]
    Taken(Square),
    #[error("{0} brackets nothing, so it would flip no discs")]
    BracketsNothing(Square),
    #[error("{0} comes after the end of the game")]
    GameOver(Square),
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl Position {
    pub const START: Self = Self {
        black: SquareSet(0x0000_0008_1000_0000),
        white: SquareSet(0x0000_0010_0800_0000),
        turn: Some(Color::Black),
    };

    /// Any arrangement of discs, reachable in play or not. If `turn` has no move it passes.
    pub fn from_cells(cells: [Option<Color>; 64], turn: Color) -> Self {
        let discs =
            |color| Square::all().filter(|square| cells[square.index()] == Some(color)).collect();
        Self::settled(discs(Color::Black), discs(Color::White), turn)
    }

    /// The board with its mover as Black.
    pub fn from_board(board: Board) -> Self {
        Self::settled(SquareSet(board.mover), SquareSet(board.opponent), Color::Black)
    }

    fn settled(black: SquareSet, white: SquareSet, due: Color) -> Self {
        let over = Self { black, white, turn: None };
        let turn = [due, !due].into_iter().find(|&color| !over.moves_for(color).is_empty());
        Self { turn, ..over }
    }

    /// `None` once the game is over.
    pub fn turn(self) -> Option<Color> {
        self.turn
    }

    pub fn discs(self, color: Color) -> SquareSet {
        color.pick(self.black, self.white)
    }

    pub fn count(self, color: Color) -> u8 {
        self.discs(color).len()
    }

    pub fn empty_squares(self) -> SquareSet {
        !(self.black | self.white)
    }

    pub fn disc_at(self, square: Square) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The bitboards as `color` sees them, whoever's turn it is.
    pub fn board_for(self, color: Color) -> Board {
        Board { mover: self.discs(color).0, opponent: self.discs(!color).0 }
    }

    /// The bitboards as the side to move sees them, or as Black does once the game is over.
    pub fn board(self) -> Board {
        self.board_for(self.turn.unwrap_or_default())
    }

    /// Where `color` could play if it were its turn.
    pub fn moves_for(self, color: Color) -> SquareSet {
        self.board_for(color).moves()
    }

    pub fn legal_moves(self) -> SquareSet {
        self.board().moves()
    }

    /// The side's discs that can be shown never to flip again.
    pub fn stable_for(self, color: Color) -> SquareSet {
        stable_discs(self.board_for(color))
    }

    /// The stable discs of both sides.
    pub fn stable(self) -> SquareSet {
        self.stable_for(Color::Black) | self.stable_for(Color::White)
    }

    /// The position after a move, and the discs that the move flipped.
    pub fn play(self, square: Square) -> Result<(Self, SquareSet), IllegalMove> {
        let color = self.turn.ok_or(IllegalMove::GameOver(square))?;
        if !self.empty_squares().contains(square) {
            return Err(IllegalMove::Taken(square));
        }
        let flips = self.board().flips(square);
        if flips.is_empty() {
            return Err(IllegalMove::BracketsNothing(square));
        }
        let next = self.board().after(square, flips);
        let (played, waiting) = (SquareSet(next.opponent), SquareSet(next.mover));
        let (black, white) = color.pick((played, waiting), (waiting, played));
        Ok((Self::settled(black, white, !color), flips))
    }

    /// Who has more discs, once the game is over.
    pub fn outcome(self) -> Option<Outcome> {
        self.turn.is_none().then(|| match self.black.len().cmp(&self.white.len()) {
            Ordering::Greater => Outcome::Black,
            Ordering::Less => Outcome::White,
            Ordering::Equal => Outcome::Draw,
        })
    }
}
