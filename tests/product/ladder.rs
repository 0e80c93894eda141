//! The ladder of levels.
