//! The course: lessons and their exercises, as data.
