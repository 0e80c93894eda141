//! The `Message` type, which `build.rs` makes from the English catalogue.

use super::{
    catalogue::{Phrase, Variables},
    variables::{self, DiscScore, Figure, Mover},
};
use crate::{
    coach::Sentence,
    rules::{Color, Square, SquareSet},
};

include!(concat!(env!("OUT_DIR"), "/message.rs"));

/// A message whose id is made from the name of an idea, a level, a lesson or the like, so that
/// adding one of those needs no code here. The compiler cannot check such an id, so the test
/// `english_has_every_message_that_is_used_and_no_other` lists each kind.
#[derive(Clone, Debug)]
pub struct Named {
    pub id: String,
    /// The message may use any of these.
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Value {
    Figure(Figure),
    Score(DiscScore),
    Squares(SquareSet),
}

/// What every one of the coach's reasons is about.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub square: Square,
    pub mover: Mover,
    pub other: Color,
}

impl Subject {
    fn with<R>(&self, others: &Variables, with: impl FnOnce(&Variables) -> R) -> R {
        let Self { square, mover, other } = self;
        with(&[others, &[("square", square), ("mover", mover), ("other", other)]].concat())
    }
}

impl Named {
    fn parts<R>(&self, with: impl FnOnce(&str, &Variables) -> R) -> R {
        let variables = self.values.iter().map(|(name, value)| (*name, value as &dyn Phrase));
        with(&self.id, &Vec::from_iter(variables))
    }
}

impl Message {
    pub(super) fn named(id: String) -> Self {
        Self::Named(Named { id, values: Vec::new() })
    }
}
