//! The opening book: values of early boards, searched in advance and backed up along their lines.
//!
//! A board is in the book when every move from it has a value. Values are kept by board rather than
//! by line, so any symmetry and any order of moves finds them.

use std::cmp::Reverse;

use super::{
    analysis::{Analysis, LINE_LENGTH, ScoredMove},
    score::Score,
    transpositions::digest,
};
use crate::rules::{Board, Position, Square, Symmetry};

/// How far ahead the good moves at the ends of the book's lines were searched.
pub const DEPTH: u8 = 18;

/// The same for all eight images of a board: 48 bits of a digest.
pub type Key = [u8; 6];

/// A key, then the value for the board's mover in 64ths of a disc, little-endian.
pub type Entry = [u8; 8];

pub fn key(board: Board) -> Key {
    let least = Symmetry::images(board).map(digest).into_iter().min().unwrap_or_default();
    let [_, _, key @ ..] = least.to_be_bytes();
    key
}

/// Records in the order of their keys. The file holds nothing else.
#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [Entry]);

impl Book<'static> {
    pub const EMBEDDED: Self = Self(include_bytes!("book.bin").as_chunks().0);
}

impl Book<'_> {
    /// Every move with its score, or `None` if `board` is out of the book.
    pub fn analyse(self, board: Board) -> Option<Analysis> {
        // Estimates that are backed up over many moves drift toward one side. The start is known to be
        // a draw, so its value is that drift.
        let start = Position::START.board();
        let is_starters_turn = board.empties() % 2 == start.empties() % 2;
        let drift = self.value(start)?.value() * if is_starters_turn { 1 } else { -1 };
        let scored = |(square, score): (Square, Score)| {
            let score = Score::estimate(score.value() - drift);
            ScoredMove { square, score, line: self.line(board, square) }
        };
        let moves = self.scores(board)?.into_iter().map(scored).collect();
        Some(Analysis { depth: DEPTH, nodes: 0, moves })
    }

    /// Best first, and never empty.
    pub fn scores(self, board: Board) -> Option<Vec<(Square, Score)>> {
        let scored = |square| Some((square, -self.value(board.play(square))?));
        let mut scores: Vec<_> = board.moves().into_iter().map(scored).collect::<Option<_>>()?;
        scores.sort_by_key(|(_, score)| Reverse(score.value()));
        (!scores.is_empty()).then_some(scores)
    }

    /// For the side to move.
    pub fn value(self, board: Board) -> Option<Score> {
        let [.., low, high] = self.0[self.place(board).ok()?];
        Some(Score::Estimate(i16::from_le_bytes([low, high])))
    }

    /// Where the board's record is, or else where it would go.
    pub fn place(self, board: Board) -> Result<usize, usize> {
        let key = key(board);
        self.0.binary_search_by(|record| record[..key.len()].cmp(&key))
    }

    fn line(self, board: Board, first: Square) -> Vec<Square> {
        let next = |&(board, square): &(Board, Square)| {
            let after = board.play(square);
            Some((after, self.scores(after)?[0].0))
        };
        let steps = std::iter::successors(Some((board, first)), next);
        steps.map(|(_, square)| square).take(LINE_LENGTH).collect()
    }
}
