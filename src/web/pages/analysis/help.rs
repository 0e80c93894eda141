//! Analysing a game that is still in play counts as help, so the person is asked first.

use super::viewing::Viewing;
use crate::{
    service::{Error, SavedGame, Seen},
    web::{
        pages::{parts::Summary, prelude::*},
        words::game as words,
    },
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Request {
    /// How many moves the analysis board opens with. All by default.
    at: Option<usize>,
    /// Of the game as the question showed it.
    revision: Option<i64>,
}

#[derive(Template)]
#[template(path = "analysis/help.html")]
struct HelpPage<'a> {
    frame: &'a Frame,
    game: &'a SavedGame,
    cost: Message,
    post: Address,
}

/// The game in play that values on this page would give away: the one being replayed, or the one
/// on the board if the line is at its very position, or one move on, which would be graded.
pub fn game_at_stake<'a>(visit: &'a Visit, viewing: &'a Viewing) -> Option<&'a SavedGame> {
    let (line, at) = (viewing.cursor.line(), viewing.cursor.at());
    let positions = [line.position_at(at), line.position_at(at.saturating_sub(1))];
    match &viewing.saved {
        Some(saved) => saved.table.is_open().then_some(saved),
        None => visit
            .visitor
            .game
            .as_ref()
            .filter(|game| positions.iter().any(|&it| game.table.is_given_away_by(it))),
    }
}

pub async fn ask(
    route: routes::AnalyseGame,
    visit: Visit,
    Query(request): Query<Request>,
) -> Answer {
    let game = &visit.game(route.0).await?;
    let at = request.at.unwrap_or(game.table.game.len());
    let Some(seat) = game.table.unhelped_turn() else {
        return visit.redirect(if game.table.is_open() {
            routes::Analysis.of_line(&game.table.game, at)
        } else {
            routes::Game(game.id).at(at)
        });
    };
    let cost = match words::seat(&game.table, seat) {
        Who::You => Message::AnalysisHelpsYou,
        who => Message::AnalysisHelps { who },
    };
    let post = route.with(Request { revision: Some(game.revision), ..request });
    visit.frame.render(&HelpPage { frame: &visit.frame, game, cost, post })
}

/// Leads back to the question, which passes the person on unless the game has changed meanwhile.
pub async fn accept(Post { route, visit, form, .. }: Post<routes::AnalyseGame, Request>) -> Answer {
    let seen = Seen { game: route.0, revision: form.revision };
    match visit.service.current_game.take_analysis_as_help(&visit.visitor, seen).await {
        Ok(()) | Err(Error::Stale) => {
            visit.redirect(route.with(Request { revision: None, ..form }))
        }
        Err(error) => Err(error.into()),
    }
}
