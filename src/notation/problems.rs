//! Problem files (`.obf`): a board and a side on each line, then `; move:score;` pairs.

use super::{Cause, board::split_start, moves::normalise, plain::looks_like_board};
use crate::rules::{Board, Position, Square};

#[derive(Debug)]
pub struct Problem {
    /// As the side that the file names sees it, even if that side must pass.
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
        let is_title = problems.is_empty() && !looks_like_board(line);
        if line.is_empty() || line.starts_with(['#', '%']) || is_title {
            continue;
        }
        let (start, answers) = line.split_once(';').unwrap_or((line, ""));
        let (cells, turn) = split_start(start).map_err(|cause| (number, cause))?;
        let answer = |pair: &str| {
            let (square, score) = pair.split_once(':')?;
            Some((square.trim().parse().ok()?, score.trim().parse().ok()?))
        };
        let board = Position::from_cells(cells, turn).board_for(turn);
        problems.push(Problem { board, answers: answers.split(';').filter_map(answer).collect() });
    }
    Ok(problems)
}
