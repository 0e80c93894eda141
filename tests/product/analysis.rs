//! The analysis board.
