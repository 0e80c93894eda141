//! A value for each side.

use std::ops::{Index, IndexMut};

use super::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByColor<T> {
    pub black: T,
    pub white: T,
}

impl<T> ByColor<T> {
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self { black: value(Color::Black), white: value(Color::White) }
    }

    /// `own` for `color`, and `other` for the other side.
    pub fn with(color: Color, own: T, other: T) -> Self {
        match color {
            Color::Black => Self { black: own, white: other },
            Color::White => Self { black: other, white: own },
        }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByColor<U> {
        ByColor { black: change(self.black), white: change(self.white) }
    }

    /// Black's first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        [&self.black, &self.white].into_iter()
    }

    pub fn find(&self, is_it: impl Fn(&T) -> bool) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| is_it(&self[color]))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        color.pick(&self.black, &self.white)
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        color.pick(&mut self.black, &mut self.white)
    }
}
