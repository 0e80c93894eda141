//! Rated puzzles.

use utoipa_axum::router::UtoipaMethodRouter;

use crate::web::app::App;

pub fn calls() -> Vec<UtoipaMethodRouter<App>> {
    Vec::new()
}
