//! A game between two seats: turns, undo, resigning, help and results.

mod table;

pub use table::{Origin, Seats, Table};
