//! The front page: the game on the board.

use askama::Template;
use axum::extract::Query;
use serde::Deserialize;

use super::{Answer, Frame, board::BoardView, frame::Visit, render};
use crate::{
    coach::{self, Hint, Merit},
    opponent::Level,
    play::GameId,
    play::Settings,
    play::Standing,
    play::{Occupant, Origin, Table},
    rules::{Color, IllegalMove, Ply, Square},
};

/// What the post that led here wants said.
#[derive(Deserialize)]
pub struct Notices {
    /// A move that was refused, as it was typed.
    tried: Option<String>,
    notice: Option<String>,
}

/// Something for the status line to say in place of the last turn.
enum Remark {
    Paused,
    Illegal(IllegalMove),
    NotASquare(String),
    Hint(Hint),
    Undone,
    Stale,
}

#[derive(Template)]
#[template(path = "parts/status.txt")]
struct Status<'a> {
    table: &'a Table,
    remark: Option<&'a Remark>,
    /// The person's last move, and the computer's moves after it.
    own: Option<&'a Ply>,
    replies: &'a [Ply],
    legal_marks: bool,
}

#[derive(Template)]
#[template(path = "table.html")]
struct TablePage<'a> {
    frame: Frame,
    table: &'a Table,
    /// `None` for the first game, which is not saved until something happens in it.
    id: Option<GameId>,
    revision: i64,
    status: String,
    /// A mistyped move, put back in its box to be mended.
    typed: &'a str,
    /// `None` while the game is paused.
    board: Option<BoardView>,
    opening: Option<&'static str>,
}

/// Splits the last turn into the person's move, if any, and the computer's.
fn split_turn(table: &Table) -> (&[Ply], &[Ply]) {
    let (own, replies) = table.last_turn();
    (own.map_or(&[], std::slice::from_ref), replies)
}

impl Notices {
    fn remark(self, table: &Table) -> Option<Remark> {
        match (self.tried.filter(|_| table.is_open()), self.notice.as_deref()) {
            (Some(text), _) => match text.parse::<Square>() {
                Ok(square) => table.game.position().play(square).err().map(Remark::Illegal),
                Err(_) => Some(Remark::NotASquare(text.chars().take(20).collect())),
            },
            (_, Some("undone")) if table.is_open() => Some(Remark::Undone),
            (_, Some("stale")) => Some(Remark::Stale),
            _ => None,
        }
    }
}

pub async fn show(visit: Visit, Query(notices): Query<Notices>) -> Answer {
    let (settings, saved) = (visit.visitor.settings(), visit.visitor.game.as_ref());
    let first = Table::first(Occupant::Guest(None), 0);
    let table = saved.map_or(&first, |game| &game.table);
    let lapsed = settings.auto_pause && visit.is_new_visit && table.person_has_moved();
    let paused = table.is_open() && (lapsed || saved.is_some_and(|game| game.paused));
    let hint = saved.and_then(|game| game.hint);
    let notice = notices.remark(table);
    // A refused move comes from an open board, so its explanation is not hidden by a pause.
    let refused = matches!(notice, Some(Remark::Illegal(_) | Remark::NotASquare(_)));
    let paused = paused && (lapsed || !refused);
    let remark = if paused { Some(Remark::Paused) } else { notice.or(hint.map(Remark::Hint)) };

    let (own, replies) = split_turn(table);
    let mut board = (!paused).then(|| board_view(table, settings, hint, remark.is_none()));
    if let Some(board) = &mut board
        && settings.show_values
        && table.is_open()
    {
        // The game can go on without its overlay when the engine is busy.
        board.values = visit.service.move_values(board.position).await.unwrap_or_default();
    }
    let status = Status {
        table,
        remark: remark.as_ref(),
        own: own.first(),
        replies,
        legal_marks: settings.legal_marks,
    };
    render(&TablePage {
        frame: visit.frame(),
        table,
        id: saved.map(|game| game.id),
        revision: saved.map_or(0, |game| game.revision),
        status: status.render()?.split_whitespace().collect::<Vec<_>>().join(" "),
        typed: if let Some(Remark::NotASquare(text)) = &remark { text } else { "" },
        board,
        opening: coach::opening_name(&table.game),
    })
}

fn board_view(table: &Table, settings: Settings, hint: Option<Hint>, animate: bool) -> BoardView {
    let (position, (own, replies)) = (table.game.position(), split_turn(table));
    let mut board = BoardView::of(position).showing(if replies.is_empty() { own } else { replies });
    board.person = table.lone_person().filter(|_| settings.letters);
    board.suggested = hint.iter().map(|hint| hint.square).collect();
    if animate && table.resigned.is_none() {
        board = board.animating(own, replies);
    }
    if settings.show_stable {
        board.stable = position.stable();
    }
    if table.is_open() {
        board = board.playable(settings.legal_marks);
        if settings.show_corner_gifts {
            board.corner_gifts = coach::corner_gifts(position.board());
        }
    }
    board
}
