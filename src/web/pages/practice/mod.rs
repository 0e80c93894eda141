//! Puzzles.

mod endgame;
mod mistakes;

use axum::Router;
use axum_extra::routing::RouterExt;

use super::forms::Forms;
use crate::web::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(mistakes::show)
        .typed_get(mistakes::mistake)
        .form(mistakes::answer)
        .typed_get(endgame::new)
        .typed_get(endgame::show)
}
