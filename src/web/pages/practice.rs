//! Puzzles: the player's own mistakes, and endgames to win.

use askama::Template;
use axum::{
    Form,
    extract::{Path, Query},
};
use serde::Deserialize;

use super::{
    Answer, Frame,
    board::{BoardView, pressed_square},
    frame::Visit,
    render,
    replay::position_query,
    review::Explanation,
};
use crate::{
    notation::{parse_moves, position_text},
    play::PuzzleId,
    practice::Puzzle,
    practice::PuzzleCounts,
    practice::{Attempt, ENDGAME_EMPTIES},
    rules::{Color, Game, Ply, Square},
    service::Error,
    web::Failure,
};

#[derive(Template)]
#[template(path = "practice.html")]
struct PracticePage {
    frame: Frame,
    counts: PuzzleCounts,
    next: Option<PuzzleId>,
}

pub async fn show(visit: Visit) -> Answer {
    let (counts, next) = match visit.visitor.id() {
        Some(player) => (
            visit.service.puzzle_counts(player).await?,
            visit.service.next_puzzle(player, None).await?,
        ),
        None => Default::default(),
    };
    render(&PracticePage { frame: visit.frame(), counts, next })
}

#[derive(Deserialize)]
pub struct Answered {
    answer: Option<Square>,
    reveal: Option<String>,
}

#[derive(Template)]
#[template(path = "mistake.html")]
struct MistakePage {
    frame: Frame,
    puzzle: Puzzle,
    mover: Color,
    board: BoardView,
    /// Whether the answer was right, and how it compares.
    marked: Option<(bool, Explanation)>,
    next: Option<PuzzleId>,
}

pub async fn mistake(
    visit: Visit,
    Path(id): Path<PuzzleId>,
    Query(answered): Query<Answered>,
) -> Answer {
    let player = visit.visitor.owner()?;
    let puzzle = visit.service.puzzle(player, id).await?;
    let position = puzzle.mistake.position;
    let mut board = BoardView::of(position);
    let mut marked = None;
    if let Some(answer) = answered.answer {
        let (is_right, judgement) = visit.service.mark_answer(player, &puzzle, answer).await?;
        // A right answer is shown played, and a wrong one with the reply that refutes it.
        let mut line = Game::starting_at(position);
        for &square in judgement.played.line.iter().take(if is_right { 1 } else { 2 }) {
            line.play(square)?;
        }
        let (own, reply) = line.plies().split_at(1);
        board = BoardView::of(line.position())
            .showing(if is_right { own } else { reply })
            .animating(own, reply);
        let explanation =
            Explanation::new(position, judgement, true).revealing(answered.reveal.is_some());
        marked = Some((is_right, explanation));
    } else {
        board = board.playable(true);
    }
    let next = visit.service.next_puzzle(player, None).await?.filter(|&next| next != id);
    let mover = position.turn().unwrap_or_default();
    render(&MistakePage { frame: visit.frame(), puzzle, mover, board, marked, next })
}

pub async fn answer(
    visit: Visit,
    Path(id): Path<PuzzleId>,
    Form(fields): Form<Vec<(String, String)>>,
) -> Answer {
    let square =
        pressed_square(&fields).ok_or_else(|| Failure::Malformed("no square was chosen".into()))?;
    visit.service.answer_puzzle(visit.visitor.owner()?, id, square).await?;
    visit.redirect(format_args!("/practice/mistakes/{id}?answer={square}"))
}

#[derive(Deserialize)]
pub struct Grade {
    empties: u8,
}

pub async fn new_endgame(visit: Visit, Query(Grade { empties }): Query<Grade>) -> Answer {
    if !ENDGAME_EMPTIES.contains(&empties) {
        return Err(Error::NotFound.into());
    }
    let start = Game::starting_at(visit.service.new_endgame(empties).await?);
    visit.redirect(format_args!("/practice/endgame?{}", position_query(&start)))
}

/// An attempt lives wholly in its address, so Back takes a move back and nothing is stored.
#[derive(Deserialize)]
pub struct Progress {
    start: String,
    #[serde(default)]
    moves: String,
}

#[derive(Template)]
#[template(path = "endgame.html")]
struct EndgamePage<'a> {
    frame: Frame,
    game: &'a Game,
    start: String,
    solver: Color,
    empties: u8,
    replies: &'a [Ply],
    board: BoardView,
    /// The move that let the win go, and the query for the position before it.
    slip: Option<(Explanation, String)>,
}

pub async fn endgame(
    visit: Visit,
    Query(progress): Query<Progress>,
    Query(fields): Query<Vec<(String, String)>>,
) -> Answer {
    let mut game = parse_moves(Some(&progress.start), &progress.moves)?;
    let before = game.len();
    pressed_square(&fields).map(|square| game.play(square)).transpose()?;
    let chosen = game.len();
    let Attempt { game, slip } = visit.service.continue_endgame(game).await?;

    let (own, replies) = game.plies()[before..].split_at(chosen - before);
    let mut board = BoardView::of(game.position()).showing(replies).animating(own, replies);
    if slip.is_none() && game.position().turn().is_some() {
        board = board.playable(true);
    }
    let explain = |(index, judgement)| {
        let before = game.truncated(index);
        (
            Explanation::new(before.position(), judgement, true).revealing(false),
            position_query(&before),
        )
    };
    render(&EndgamePage {
        frame: visit.frame(),
        game: &game,
        start: position_text(game.start()),
        solver: game.start().turn().ok_or(Error::NotFound)?,
        empties: game.start().empty_squares().len(),
        replies,
        board,
        slip: slip.map(explain),
    })
}
