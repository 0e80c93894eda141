//! The rules of Reversi: squares, bitboards, positions, a game with its forced passes, and a tree of variations.

mod board;
mod by_color;
mod color;
mod game;
mod position;
mod square;
mod square_set;
mod stability;
mod symmetry;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tree;

pub use board::{Board, RAYS};
pub use by_color::ByColor;
pub use color::{Color, Outcome};
pub use game::{Game, Ply};
pub use position::{IllegalMove, Position};
pub use square::Square;
pub use square_set::SquareSet;
pub use stability::stable_discs;
pub use symmetry::Symmetry;
pub use tree::{Node, Tree};
