//! The pages that teach.

mod guide;
mod try_it;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::web::app::App;

pub fn routes() -> Router<App> {
    Router::new().typed_get(guide::first_chapter).typed_get(guide::chapter).typed_get(try_it::show)
}
