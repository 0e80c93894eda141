//! A player's way through the course.
