//! Routing a form to its handler.

use axum::{Router, handler::Handler, routing::post};

use super::extract::Post;
use crate::web::{app::App, pages::routes::Route};

pub trait Forms {
    /// Routes a form's handler, at the route that its argument names.
    fn form<R: Route, T: 'static, M: 'static>(
        self,
        handler: impl Handler<(M, Post<R, T>), App>,
    ) -> Self;
}

impl Forms for Router<App> {
    fn form<R: Route, T: 'static, M: 'static>(
        self,
        handler: impl Handler<(M, Post<R, T>), App>,
    ) -> Self {
        self.route(R::PATH, post(handler))
    }
}
