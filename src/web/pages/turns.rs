//! The posts that change the game on the board. Each ends in a redirect to it.

use axum::Form;
use serde::Deserialize;

use super::{
    Answer,
    board::pressed_square,
    frame::{Visit, query},
};
use crate::{
    notation::normalise,
    play::GameId,
    play::{Action, Refusal},
    service::Error,
    service::SeenBoard,
    web::Failure,
};

/// The hidden fields of every form on the board. The unsaved first game has no id.
#[derive(Deserialize)]
pub struct SeenForm {
    game: Option<GameId>,
    #[serde(default)]
    revision: i64,
}

impl SeenForm {
    fn from_fields(fields: &[(String, String)]) -> Result<Self, Failure> {
        let number = |name: &str| field(fields, name).map(str::parse::<i64>).transpose();
        match (number("game"), number("revision")) {
            (Ok(game), Ok(revision)) => {
                Ok(Self { game: game.map(GameId), revision: revision.unwrap_or_default() })
            }
            _ => Err(Failure::Malformed("the form's game or revision is not a number".into())),
        }
    }

    fn seen(&self) -> SeenBoard {
        SeenBoard { game: self.game, revision: self.revision }
    }
}

fn field<'a>(fields: &'a [(String, String)], name: &str) -> Option<&'a str> {
    fields.iter().find(|it| it.0 == name).map(|it| it.1.as_str())
}

/// A form from a double click, Back or a second tab has changed nothing, and that is no error.
fn back_to_board(visit: &Visit, result: crate::service::Result<&str>) -> Answer {
    match result {
        Ok(path) => visit.redirect(path),
        Err(Error::Stale | Error::Refused(Refusal::GameOver | Refusal::NothingToUndo)) => {
            visit.redirect("/")
        }
        Err(error) => Err(error.into()),
    }
}

pub async fn play(visit: Visit, Form(fields): Form<Vec<(String, String)>>) -> Answer {
    let form = SeenForm::from_fields(&fields)?;
    let typed = normalise(field(&fields, "move").unwrap_or_default())
        .split_whitespace()
        .collect::<String>();
    let refused = |text: &str| visit.redirect(format_args!("/?{}", query([("tried", Some(text))])));
    let Some(square) = pressed_square(&fields).or(typed.parse().ok()) else {
        return refused(&typed.chars().take(20).collect::<String>());
    };
    match visit.service.act_on_board(&visit.visitor, form.seen(), None, Action::Move(square)).await
    {
        Err(Error::Refused(Refusal::Illegal(_))) => refused(&square.to_string()),
        Err(Error::Stale) => visit.redirect("/?notice=stale"),
        // A board that scrolls would otherwise jump back to its corner after every move.
        result => back_to_board(
            &visit,
            result.map(|()| if visit.visitor.settings().large_squares { "/#latest" } else { "/" }),
        ),
    }
}

pub async fn undo(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    let result = visit.service.act_on_board(&visit.visitor, form.seen(), None, Action::Undo).await;
    back_to_board(&visit, result.map(|()| "/?notice=undone"))
}

pub async fn resign(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    let result =
        visit.service.act_on_board(&visit.visitor, form.seen(), None, Action::Resign).await;
    back_to_board(&visit, result.map(|()| "/"))
}

pub async fn hint(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    let result = visit.service.hint(&visit.visitor, form.seen()).await;
    back_to_board(&visit, result.map(|()| "/"))
}

pub async fn pause(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    let result = visit.service.pause(&visit.visitor, form.seen()).await;
    back_to_board(&visit, result.map(|()| "/"))
}

/// Works for a game in the history as well as the one on the board.
pub async fn resume(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    visit.service.resume(&visit.visitor, form.game.ok_or(Error::NotFound)?).await?;
    visit.redirect("/")
}
