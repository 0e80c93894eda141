//! The posts that change the game on the board. Each ends in a redirect to it.

use crate::{
    notation::normalise,
    play::{Action, Advice, GameId, Refusal},
    rules::Color,
    service::{self, Error, Played, Seen, SeenBoard},
    web::pages::{
        prelude::*,
        request::{BoardNews, Tapped},
    },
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
    /// The coach has warned against the move, and it is to be played all the same.
    anyway: Option<String>,
    #[serde(flatten)]
    tapped: Tapped,
}

fn say(visit: &Visit, news: BoardNews) -> Answer {
    visit.announce(Notice::Board(news), routes::Board)
}

/// Of the game as it was before this post. The first game, which is not saved yet, could.
fn could_earn_a_star(visit: &Visit) -> bool {
    visit.visitor.game.as_ref().is_none_or(|game| matches!(game.table.star(), Some(Ok(_))))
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

pub async fn play(Post { visit, form, .. }: Post<routes::Move, MoveForm>) -> Answer {
    let MoveForm { game, revision, seat, typed, anyway, tapped } = form;
    let typed: String = normalise(&typed).split_whitespace().collect();
    let Some(square) = tapped.0.or(typed.parse().ok()) else {
        return say(&visit, BoardNews::NotASquare(typed.chars().take(QUOTED_CHARS).collect()));
    };
    let seen = SeenBoard { game, revision, seat };
    let (current, visitor) = (&visit.service.current_game, &visit.visitor);
    let played = match anyway {
        Some(_) => current.act(visitor, seen, Action::Move(square)).await.map(|()| Played::Saved),
        None => current.play_unless_stopped(visitor, seen, square).await,
    };
    match played {
        Ok(Played::Stopped) => visit.redirect(routes::Board),
        Err(Error::Refused(Refusal::Illegal(_))) => say(&visit, BoardNews::Illegal(square)),
        result => unless_refused(&visit, result.map(drop), || say(&visit, BoardNews::Moved)),
    }
}

pub async fn undo(Post { visit, form, .. }: Post<routes::Undo, SeenBoard>) -> Answer {
    let result = visit.service.current_game.act(&visit.visitor, form, Action::Undo).await;
    let news = if could_earn_a_star(&visit) {
        BoardNews::FirstHelp { is_undo: true }
    } else {
        BoardNews::Undone
    };
    unless_refused(&visit, result, || say(&visit, news))
}

pub async fn resign(Post { visit, form, .. }: Post<routes::Resign, SeenBoard>) -> Answer {
    let result = visit.service.current_game.act(&visit.visitor, form, Action::Resign).await;
    unless_refused(&visit, result, || visit.redirect(routes::Board))
}

#[derive(Deserialize)]
pub struct HintForm {
    game: Option<GameId>,
    #[serde(default)]
    revision: i64,
    /// Asks for the idea alone. Without it the square is shown too.
    clue: Option<String>,
}

pub async fn hint(Post { visit, form, .. }: Post<routes::Hint, HintForm>) -> Answer {
    let seen = SeenBoard { game: form.game, revision: form.revision, seat: None };
    let advice = if form.clue.is_some() { Advice::Idea } else { Advice::Square };
    let result = visit.service.current_game.advise(&visit.visitor, seen, Some(advice)).await;
    unless_refused(&visit, result, || {
        if could_earn_a_star(&visit) {
            say(&visit, BoardNews::FirstHelp { is_undo: false })
        } else {
            visit.redirect(routes::Board)
        }
    })
}

/// The move that the coach stopped was never saved, so only the warning has to go.
pub async fn take_back(Post { visit, form, .. }: Post<routes::TakeBack, SeenBoard>) -> Answer {
    let result = visit.service.current_game.advise(&visit.visitor, form, None).await;
    unless_refused(&visit, result, || say(&visit, BoardNews::Undone))
}

pub async fn pause(Post { visit, form, .. }: Post<routes::Pause, SeenBoard>) -> Answer {
    let result = visit.service.current_game.pause(&visit.visitor, form).await;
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
    if form.on_board.is_some() && form.game != visit.visitor.game_id() {
        return say(&visit, BoardNews::Stale);
    }
    let seen = Seen { game: form.game.ok_or(Error::NotFound)?, revision: form.revision };
    let result = visit.service.current_game.resume(&visit.visitor, seen).await;
    unless_refused(&visit, result, || say(&visit, BoardNews::Resumed))
}
