//! The posts that change the game on the board. Each ends in a redirect to it.

use serde::Deserialize;

use super::{
    address::Destination,
    error::Answer,
    extract::{Post, Tapped},
    notice::{BoardNews, Notice},
    routes::{self, BoardForm},
    visit::Visit,
};
use crate::{
    notation::normalise,
    play::{Action, GameId, Refusal},
    rules::Color,
    service::{self, Error, Seen},
};

/// As much of a mistyped move as is shown again.
const QUOTED_CHARS: usize = 20;

/// The square is the name of the control that was tapped, or else what was typed.
#[derive(Deserialize)]
pub struct MoveForm {
    game: Option<GameId>,
    #[serde(default)]
    revision: i64,
    seat: Option<Color>,
    #[serde(default, rename = "move")]
    typed: String,
    #[serde(flatten)]
    tapped: Tapped,
}

fn say(visit: &Visit, turn: BoardNews) -> Answer {
    visit.announce(Notice::Board(turn), routes::Board)
}

/// A form from Back or a second tab has changed nothing. That is no error, but it must be said.
fn unless_refused(
    visit: &Visit,
    result: service::Result<()>,
    done: impl FnOnce() -> Answer,
) -> Answer {
    match result {
        Ok(()) => done(),
        Err(Error::Stale | Error::Refused(Refusal::GameOver)) => say(visit, BoardNews::Stale),
        Err(Error::Refused(Refusal::NothingToUndo)) => say(visit, BoardNews::NothingToUndo),
        Err(error) => Err(error.into()),
    }
}

async fn act(visit: &Visit, seen: BoardForm, action: Action) -> service::Result<()> {
    visit.service.act_on_board(&visit.visitor, seen.board(), seen.seat, action).await
}

pub async fn play(Post { visit, form, .. }: Post<routes::Move, MoveForm>) -> Answer {
    let MoveForm { game, revision, seat, typed, tapped } = form;
    let typed: String = normalise(&typed).split_whitespace().collect();
    let Some(square) = tapped.0.or(typed.parse().ok()) else {
        return say(&visit, BoardNews::NotASquare(typed.chars().take(QUOTED_CHARS).collect()));
    };
    match act(&visit, BoardForm { game, revision, seat }, Action::Move(square)).await {
        Err(Error::Refused(Refusal::Illegal(_))) => say(&visit, BoardNews::Illegal(square)),
        // A board that scrolls would otherwise jump back to its corner after every move.
        Ok(()) if visit.frame.settings.large_squares => {
            visit.announce(Notice::Board(BoardNews::Moved), routes::Board.at_anchor("latest"))
        }
        result => unless_refused(&visit, result, || say(&visit, BoardNews::Moved)),
    }
}

pub async fn undo(Post { visit, form, .. }: Post<routes::Undo, BoardForm>) -> Answer {
    unless_refused(&visit, act(&visit, form, Action::Undo).await, || say(&visit, BoardNews::Undone))
}

pub async fn resign(Post { visit, form, .. }: Post<routes::Resign, BoardForm>) -> Answer {
    unless_refused(&visit, act(&visit, form, Action::Resign).await, || {
        visit.redirect(routes::Board)
    })
}

pub async fn hint(Post { visit, form, .. }: Post<routes::Hint, BoardForm>) -> Answer {
    let result = visit.service.hint(&visit.visitor, form.board()).await;
    unless_refused(&visit, result, || visit.redirect(routes::Board))
}

pub async fn pause(Post { visit, form, .. }: Post<routes::Pause, BoardForm>) -> Answer {
    let result = visit.service.pause(&visit.visitor, form.board()).await;
    unless_refused(&visit, result, || visit.redirect(routes::Board))
}

#[derive(Deserialize)]
pub struct ResumeForm {
    game: Option<GameId>,
    revision: Option<i64>,
    /// Sent by a paused board, which must not displace a game that has been put there since.
    on_board: Option<bool>,
}

/// Works for a game in the history as well as the one on the board.
pub async fn resume(Post { visit, form, .. }: Post<routes::Resume, ResumeForm>) -> Answer {
    if form.on_board.is_some() && form.game != visit.visitor.game.as_ref().map(|game| game.id) {
        return say(&visit, BoardNews::Stale);
    }
    let seen = Seen { game: form.game.ok_or(Error::NotFound)?, revision: form.revision };
    let result = visit.service.resume(&visit.visitor, seen).await;
    unless_refused(&visit, result, || say(&visit, BoardNews::Resumed))
}
