//! How many of a player's games the coach has still to review.

use askama::Template;

use crate::{
    service::Result,
    web::{
        pages::{request::Visit, routes::Destination},
        words::{Link, Message, filters},
    },
};

/// Renders as nothing when no review is due. The script keeps the element around it up to date.
#[derive(Template)]
#[template(path = "parts/reviewing.html")]
pub struct Reviewing {
    due: u32,
    /// The page that it is on.
    again: Link,
}

impl askama::filters::HtmlSafe for Reviewing {}

impl Reviewing {
    pub async fn on(visit: &Visit, page: impl Destination) -> Result<Self> {
        Ok(Self {
            due: visit.service.reviews.due(visit.visitor.id()).await?,
            again: visit.frame.url(page),
        })
    }

    pub fn is_under_way(&self) -> bool {
        self.due > 0
    }
}
