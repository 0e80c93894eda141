//! The guide. Its diagrams and try-it boards are played out by the rules from lists of moves.

use askama::Template;
use axum::extract::{Path, Query};

use super::{
    Answer, Frame,
    board::{BoardView, pressed_square},
    frame::Visit,
    render,
};
use crate::{
    notation::{RecordError, parse_moves},
    rules::{Color, IllegalMove, Ply, RAYS, SquareSet},
    web::Failure,
};

const CHAPTERS: [&str; 8] =
    ["rules", "example", "directions", "passes", "corners", "mobility", "stable", "questions"];

#[derive(Template)]
#[template(path = "guide/page.html")]
struct ChapterPage {
    frame: Frame,
    chapter: &'static str,
    next: Option<&'static str>,
}

/// The board after `moves`, with the last of them marked.
fn after(moves: &str) -> Result<BoardView, RecordError> {
    let game = parse_moves(None, moves)?;
    Ok(BoardView::of(game.position()).showing(&game.plies()[game.len().saturating_sub(1)..]))
}

/// The board after `moves`, with the next side's choices marked.
fn choices(moves: &str) -> Result<BoardView, RecordError> {
    Ok(BoardView::of(parse_moves(None, moves)?.position()).with_marks())
}

/// The board after `moves`, with the stable discs marked.
fn stable(moves: &str) -> Result<BoardView, RecordError> {
    let position = parse_moves(None, moves)?.position();
    Ok(BoardView { stable: position.stable(), ..BoardView::of(position) })
}

pub async fn first_chapter(visit: Visit) -> Answer {
    chapter(visit, Path(CHAPTERS[0].to_owned())).await
}

pub async fn chapter(visit: Visit, Path(name): Path<String>) -> Answer {
    let index = CHAPTERS.iter().position(|&chapter| chapter == name).ok_or(Failure::NoSuchRoute)?;
    render(&ChapterPage {
        frame: visit.frame(),
        chapter: CHAPTERS[index],
        next: CHAPTERS.get(index + 1).copied(),
    })
}

#[derive(Clone, Copy)]
enum Goal {
    AnyMove,
    ThreeDirections,
    ForcePass,
    TakeCorner,
    KeepCorners,
}

/// Each leaves Black to move.
const EXERCISES: [(Goal, &str); 5] = [
    (Goal::AnyMove, "c4c3"),
    (Goal::ThreeDirections, "e6f4f3d6c6d7e8g2h1e7"),
    (Goal::ForcePass, "d3c3c4c5c6e3d2b7f2d1c1g1"),
    (Goal::TakeCorner, "c4e3f6c5c3c2f4g7d2g4b6e2"),
    (Goal::KeepCorners, "f5d6c6f4d7d8e8b7c8f6b5b6"),
];

fn directions(ply: &Ply) -> usize {
    RAYS[ply.square.index()].iter().filter(|&ray| ray & ply.flipped.0 != 0).count()
}

fn corners_offered(ply: &Ply) -> SquareSet {
    ply.after.moves_for(!ply.color) & SquareSet::CORNERS
}

impl Goal {
    fn is_met_by(self, ply: &Ply) -> bool {
        match self {
            Self::AnyMove => true,
            Self::ThreeDirections => directions(ply) >= 3,
            Self::ForcePass => ply.forces_pass(),
            Self::TakeCorner => SquareSet::CORNERS.contains(ply.square),
            Self::KeepCorners => corners_offered(ply).is_empty(),
        }
    }
}

#[derive(Template)]
#[template(path = "guide/exercise.html")]
struct ExercisePage {
    frame: Frame,
    number: usize,
    goal: Goal,
    board: BoardView,
    tried: Option<Result<Ply, IllegalMove>>,
}

pub async fn exercise(
    visit: Visit,
    Path(number): Path<usize>,
    Query(fields): Query<Vec<(String, String)>>,
) -> Answer {
    let &(goal, moves) = EXERCISES.get(number.wrapping_sub(1)).ok_or(Failure::NoSuchRoute)?;
    let mut game = parse_moves(None, moves)?;
    let tried = pressed_square(&fields).map(|square| game.play(square));
    let board = match tried {
        Some(Ok(ply)) => BoardView::of(ply.after).showing(&[ply]).animating(&[ply], &[]),
        _ => BoardView::of(game.position()).playable(!matches!(goal, Goal::AnyMove)),
    };
    render(&ExercisePage { frame: visit.frame(), number, goal, board, tried })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_exercise_has_the_answers_that_its_words_promise() {
        for ((goal, moves), expected) in EXERCISES.into_iter().zip([4, 1, 1, 1, 1]) {
            let game = parse_moves(None, moves).unwrap();
            let plies =
                game.position().legal_moves().into_iter().map(|it| game.clone().play(it).unwrap());
            assert_eq!(game.position().turn(), Some(Color::Black));
            assert_eq!(plies.filter(|ply| goal.is_met_by(ply)).count(), expected, "{moves}");
        }
    }
}
