//! What happens to a request before and after its page's handler.

mod cookies;
pub mod error_page;
mod extract;
mod forms;
mod language;
mod notice;
pub mod session;
mod visit;

pub use self::{
    error_page::name_fault,
    extract::{Both, PageOf, Post, Pressed, Query, Tapped, Upload},
    forms::Forms,
    language::LanguageChoice,
    notice::{BoardNews, ImportNews, Notice},
    visit::Visit,
};
