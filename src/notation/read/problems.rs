//! Problem files (`.obf`): a board and a side on each line, then `; move:score;` pairs.

use super::{board_line, lines::is_comment};
use crate::{
    notation::{
        board::split_start,
        error::Cause,
        moves::{normalise, squares_in},
    },
    rules::{Board, Position, Square},
};

#[derive(Debug)]
pub struct Problem {
    /// The board as the side that the file names sees it, even if that side must pass.
    pub board: Board,
    /// The exact scores that the file gives.
    #[cfg_attr(
        not(any(test, feature = "tools")),
        expect(dead_code, reason = "only checks read it")
    )]
    pub answers: Vec<(Square, i32)>,
}

/// An error comes with its line number. Comments are skipped, and so is a title above the boards.
pub fn read_problems(text: &str) -> Result<Vec<Problem>, (usize, Cause)> {
    let mut problems = Vec::new();
    for (number, line) in (1..).zip(normalise(text).lines().map(str::trim)) {
        let is_title = || board_line::find(line).is_none() && !holds_moves(line);
        if !(line.is_empty() || is_comment(line) || (problems.is_empty() && is_title())) {
            problems.push(problem(line).map_err(|cause| (number, cause))?);
        }
    }
    Ok(problems)
}

/// Whether `text` holds a word of several moves, or answers that have lost their board.
fn holds_moves(text: &str) -> bool {
    let is_run = |word: &str| word.len() >= 4 && 2 * squares_in(word).count() == word.len();
    text.split([' ', ';']).any(|it| is_run(it) || board_line::split_answer(it).is_some())
}

fn problem(line: &str) -> Result<Problem, Cause> {
    let (start, tail) = line.split_once(';').unwrap_or((line, ""));
    let (cells, turn) = split_start(start)?;
    if let Some(offset) = board_line::find(tail) {
        return Err(Cause::Unused(tail[offset..].into()));
    }
    let mut answers = Vec::new();
    for part in tail.split(';').map(str::trim).take_while(|part| !is_comment(part)) {
        match board_line::split_answer(part) {
            Some((name, score)) => answers.extend(name.parse().ok().map(|square| (square, score))),
            // Moves played from the board would make it another position than the one solved.
            None if holds_moves(part) && !part.contains(':') => {
                return Err(Cause::Unused(part.into()));
            }
            None => {}
        }
    }
    Ok(Problem { board: Position::from_cells(cells, turn).board_for(turn), answers })
}
