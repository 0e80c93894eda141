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
    rules::Square,
    service::{self, Error, GameId, PlayerId, Seen},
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

    /// A form counts only while its game is the one on the board.
    fn on_board(&self, visit: &Visit) -> service::Result<Option<Seen>> {
        if self.game != visit.visitor.game.as_ref().map(|game| game.id) {
            return Err(Error::Stale);
        }
        Ok(self.game.map(|game| Seen { game, revision: Some(self.revision) }))
    }

    /// As `on_board`, but saves the first game if that is what the form saw.
    async fn saved(&self, visit: &Visit) -> service::Result<(PlayerId, Seen)> {
        let seen = self.on_board(visit)?;
        let player = visit.service.enrol(&visit.visitor).await?;
        let Some(seen) = seen else {
            let game = visit.service.start_first_game(player, None, false).await?;
            return Ok((player, Seen { game: game.id, revision: Some(game.revision) }));
        };
        Ok((player, seen))
    }
}

fn field<'a>(fields: &'a [(String, String)], name: &str) -> Option<&'a str> {
    fields.iter().find(|it| it.0 == name).map(|it| it.1.as_str())
}

/// A form from a double click, Back or a second tab has changed nothing, and that is no error.
fn back_to_board(visit: &Visit, result: service::Result<&str>) -> Answer {
    match result {
        Ok(path) => visit.redirect(path),
        Err(Error::Stale | Error::GameOver | Error::NothingToUndo) => visit.redirect("/"),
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
    match take_turn(&visit, &form, square).await {
        Err(Error::Illegal(_)) => refused(&square.to_string()),
        Err(Error::Stale) if !was_just_played(&visit, square).await? => {
            visit.redirect("/?notice=stale")
        }
        // A board that scrolls would otherwise jump back to its corner after every move.
        result => back_to_board(
            &visit,
            result.map(|()| if visit.visitor.settings().large_squares { "/#latest" } else { "/" }),
        ),
    }
}

async fn take_turn(visit: &Visit, form: &SeenForm, square: Square) -> service::Result<()> {
    let (service, helped) = (&visit.service, visit.visitor.settings().show_values);
    let seen = form.on_board(visit)?;
    let player = service.enrol(&visit.visitor).await?;
    service.review_soon(match seen {
        Some(seen) => service.play(player, seen, square, helped).await?,
        None => service.start_first_game(player, Some(square), helped).await?,
    });
    Ok(())
}

/// Tells the second half of a double click from a move that was lost to an old page.
async fn was_just_played(visit: &Visit, square: Square) -> service::Result<bool> {
    let game = visit.service.visitor(visit.visitor.browser.clone()).await?.game;
    Ok(game
        .is_some_and(|game| game.table.last_turn().first().is_some_and(|ply| ply.square == square)))
}

/// Runs `action` on the game that the form saw. It returns where to go next.
async fn act(
    visit: &Visit,
    form: SeenForm,
    action: impl AsyncFnOnce(PlayerId, Seen) -> service::Result<&'static str>,
) -> Answer {
    let result = match form.saved(visit).await {
        Ok((player, seen)) => action(player, seen).await,
        Err(error) => Err(error),
    };
    back_to_board(visit, result)
}

pub async fn undo(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    let service = visit.service.clone();
    act(&visit, form, async move |player, seen| {
        service.undo(player, seen).await.map(|_| "/?notice=undone")
    })
    .await
}

pub async fn hint(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    let service = visit.service.clone();
    act(&visit, form, async move |player, seen| service.hint(player, seen).await.map(|()| "/"))
        .await
}

pub async fn pause(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    let service = visit.service.clone();
    act(&visit, form, async move |player, seen| service.pause(player, seen).await.map(|()| "/"))
        .await
}

pub async fn resign(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    let service = visit.service.clone();
    act(&visit, form, async move |player, seen| {
        service.review_soon(service.resign(player, seen).await?);
        Ok("/")
    })
    .await
}

/// Works for a game in the history as well as the one on the board.
pub async fn resume(visit: Visit, Form(form): Form<SeenForm>) -> Answer {
    visit.service.resume(visit.visitor.owner()?, form.game.ok_or(Error::NotFound)?).await?;
    visit.redirect("/")
}
