//! The question that comes before anything that cannot be taken back.

use askama::Template;
use axum::extract::Path;

use super::{Answer, Frame, frame::Visit, render};
use crate::{play::GameId, play::PlayerId, service::SavedGame};

enum Question<'a> {
    Resign(&'a SavedGame),
    DeleteGame(GameId),
    ResetStatistics,
    DeletePlayer(PlayerId),
}

#[derive(Template)]
#[template(path = "confirm.html")]
struct ConfirmPage<'a> {
    frame: Frame,
    question: Question<'a>,
}

fn ask(visit: &Visit, question: Question) -> Answer {
    render(&ConfirmPage { frame: visit.frame(), question })
}

pub async fn resign(visit: Visit) -> Answer {
    match &visit.visitor.game {
        Some(game) if game.table.is_open() => ask(&visit, Question::Resign(game)),
        _ => visit.redirect("/"),
    }
}

pub async fn delete_game(visit: Visit, Path(id): Path<GameId>) -> Answer {
    visit.service.game(visit.visitor.owner()?, id).await?;
    ask(&visit, Question::DeleteGame(id))
}

pub async fn reset_statistics(visit: Visit) -> Answer {
    match visit.visitor.id() {
        Some(_) => ask(&visit, Question::ResetStatistics),
        None => visit.redirect("/stats"),
    }
}

pub async fn delete_player(visit: Visit) -> Answer {
    match visit.visitor.id() {
        Some(player) => ask(&visit, Question::DeletePlayer(player)),
        None => visit.redirect("/players"),
    }
}
