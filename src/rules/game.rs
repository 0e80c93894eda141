//! A start and the moves played from it.

use super::{Color, IllegalMove, Position, Square, SquareSet, square::ParseSquareError};

/// One disc placed. A pass is not a ply of its own: see [`Ply::forces_pass`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub color: Color,
    pub square: Square,
    pub flipped: SquareSet,
    pub after: Position,
}

impl Ply {
    /// Whether the other side had no reply, so that the same side moves again.
    pub fn forces_pass(&self) -> bool {
        self.after.turn() == Some(self.color)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTranscript {
    #[error(transparent)]
    Syntax(#[from] ParseSquareError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// A game in which every move is legal. The default is the standard start with no moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    start: Position,
    plies: Vec<Ply>,
}

impl Game {
    pub fn starting_at(start: Position) -> Self {
        Self { start, plies: Vec::new() }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.plies.iter().map(|ply| ply.square)
    }

    /// The number of discs placed.
    pub fn len(&self) -> usize {
        self.plies.len()
    }

    pub fn position(&self) -> Position {
        self.position_at(self.len())
    }

    /// The position after the first `moves` moves, or the last position if there are fewer.
    pub fn position_at(&self, moves: usize) -> Position {
        self.plies[..moves.min(self.len())].last().map_or(self.start, |ply| ply.after)
    }

    pub fn play(&mut self, square: Square) -> Result<Ply, IllegalMove> {
        let before = self.position();
        let color = before.turn().ok_or(IllegalMove::GameOver(square))?;
        let (after, flipped) = before.play(square)?;
        let ply = Ply { color, square, flipped, after };
        self.plies.push(ply);
        Ok(ply)
    }

    /// Plays exactly what [`Self::transcript`] writes. Text that people typed is for `notation`.
    pub fn after_transcript(mut self, mut transcript: &str) -> Result<Self, BadTranscript> {
        while !transcript.is_empty() {
            let (name, rest) = transcript.split_at_checked(2).unwrap_or((transcript, ""));
            self.play(name.parse()?)?;
            transcript = rest;
        }
        Ok(self)
    }

    /// The game as it stood after the first `moves` moves.
    pub fn truncated(&self, moves: usize) -> Self {
        Self { start: self.start, plies: self.plies[..moves.min(self.len())].to_vec() }
    }

    /// The moves run together, with passes left out: `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.plies.iter().map(|ply| ply.square.to_string()).collect()
    }
}
