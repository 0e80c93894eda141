//! A tree of variations and notes, with what a record says about it.

use super::date::GameDate;
use crate::rules::Tree;

/// The title and the names are as [`super::clean_name`] makes them, and the notes are trimmed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotated {
    pub title: Option<String>,
    pub black: Option<String>,
    pub white: Option<String>,
    pub event: Option<String>,
    pub date: Option<GameDate>,
    pub tree: Tree,
}
