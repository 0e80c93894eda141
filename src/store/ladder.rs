//! The rungs that each player has beaten.
