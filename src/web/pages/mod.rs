//! The pages. Every one works with plain links and form posts; a post answers with a redirect.

mod board;
mod charts;
mod confirm;
mod frame;
mod guide;
mod history;
mod import;
mod link;
mod new_game;
mod players;
mod practice;
mod replay;
mod review;
mod session;
mod settings;
mod stats;
mod table;
mod turns;

use askama::Template;
use axum::{
    Router,
    middleware::from_fn_with_state,
    response::{Html, IntoResponse, Response},
    routing::{get, post},
};
pub use frame::Frame;

use super::{App, Failure};

type Answer = Result<Response, Failure>;

pub fn routes(app: &App) -> Router<App> {
    Router::new()
        .route("/", get(table::show))
        .route("/move", post(turns::play))
        .route("/undo", post(turns::undo))
        .route("/hint", post(turns::hint))
        .route("/pause", post(turns::pause))
        .route("/resume", post(turns::resume))
        .route("/resign", get(confirm::resign).post(turns::resign))
        .route("/new", get(new_game::show).post(new_game::start))
        .route("/games", get(history::list))
        .route("/games/download", get(history::download_all))
        .route("/games/{id}", get(replay::saved_game))
        .route("/games/{id}/record", get(history::download_one))
        .route("/games/{id}/review", get(review::show))
        .route("/games/{id}/delete", get(confirm::delete_game).post(history::delete))
        .route("/position", get(replay::shared_position))
        .route("/import", get(import::show).post(import::read))
        .route("/import/choice", post(import::choose))
        .route("/stats", get(stats::show))
        .route("/stats/reset", get(confirm::reset_statistics).post(stats::reset))
        .route("/settings", get(settings::show).post(settings::save))
        .route("/settings/overlays", post(settings::save_overlays))
        .route("/settings/token", post(settings::issue_token))
        .route("/settings/token/revoke", post(settings::revoke_token))
        .route("/players", get(players::show).post(players::add))
        .route("/players/name", post(players::rename))
        .route("/players/switch", post(players::switch))
        .route("/players/sign-out", post(players::sign_out))
        .route("/players/delete", get(confirm::delete_player).post(players::delete))
        .route("/players/code", post(link::issue))
        .route("/link", get(link::show).post(link::redeem))
        .route("/practice", get(practice::show))
        .route("/practice/mistakes/{id}", get(practice::mistake).post(practice::answer))
        .route("/practice/endgame/new", get(practice::new_endgame))
        .route("/practice/endgame", get(practice::endgame))
        .route("/learn", get(guide::first_chapter))
        .route("/learn/{chapter}", get(guide::chapter))
        .route("/learn/try/{number}", get(guide::exercise))
        .route_layer(from_fn_with_state(app.clone(), session::keep))
}

pub fn render(page: &impl Template) -> Answer {
    Ok(Html(page.render()?).into_response())
}
