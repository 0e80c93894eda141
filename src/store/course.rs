//! Each player's progress through the course.
