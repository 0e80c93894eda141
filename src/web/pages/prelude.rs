//! What nearly every page needs: its request, its template, its links and its words.

pub use askama::Template;
pub use axum::Router;
pub use axum_extra::routing::RouterExt;
pub use serde::{Deserialize, Serialize};

pub(super) use super::routes;
pub use super::{
    error::{Answer, PageError},
    parts::{Confirmation, Diagram, Frame, Icon},
    request::{Forms, Notice, Post, Query, Visit},
    routes::{Address, Destination},
};
pub use crate::web::{
    app::App,
    words::{DiscScore, Link, Message, Text, Who, filters},
};
