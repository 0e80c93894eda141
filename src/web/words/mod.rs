//! Everything that a page says. Rust chooses a [`Message`], the catalogue under `templates/locales`
//! holds it as a whole sentence, and a template lays it out.

mod catalogue;
pub mod coach;
pub mod course;
pub mod filters;
pub mod game;
mod language;
pub mod levels;
mod message;
mod phrases;
pub mod records;
#[cfg(test)]
mod tests;
mod variables;

pub use catalogue::Catalogue;
pub use language::Language;
pub use message::Message;
pub use variables::{DiscScore, Link, OpeningName, Tenths, Text, Who};
