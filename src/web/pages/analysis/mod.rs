//! Looking at games and positions.

mod replay;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::web::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(replay::saved_game)
        .typed_get(replay::shared_position)
        .typed_get(replay::analysis)
}
