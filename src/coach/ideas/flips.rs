//! What several ideas see in a move's flips, and how they describe them.

use crate::{
    coach::{Line, Sentence, Statement},
    patterns::{Move, frontier_flips, is_corner, is_quiet, opened_safe, safe_moves},
    rules::{Color, Position, Square, SquareSet},
};

/// With fewer empty squares than this, there is little left for a frontier to open up.
pub const OPEN_EMPTIES: u8 = 14;

/// The sixteen squares in the middle of the board.
pub const CENTRE: SquareSet = SquareSet(0x0000_3c3c_3c3c_0000);

/// So few discs can be named.
pub const FEW_FLIPS: u8 = 3;

/// The discs that the move flips and leaves on the frontier.
pub fn outside(played: &Move) -> SquareSet {
    frontier_flips(played.before, played.side, played.square)
}

/// A disc on an edge may touch no empty square, but nobody would call it an inside disc.
pub fn is_plainly_quiet(position: Position, side: Color, square: Square) -> bool {
    is_quiet(position, side, square)
        && !position.board_for(side).flips(square).meets(SquareSet::EDGES)
}

/// A safe move that flips so few discs that they can be named, and fewer than some other move.
pub fn is_small(line: &Line) -> bool {
    line.empties() >= OPEN_EMPTIES
        && !is_corner(line.square)
        && line.flipped.len() <= FEW_FLIPS
        && outside(line).len() <= 2
        && Move::all(line.before).any(|it| it.flipped.len() > line.flipped.len())
        && safe_moves(line.before, line.side).contains(line.square)
}

/// Whether the move is on an edge, and its answer flips it.
pub fn is_captured(line: &Line) -> bool {
    line.answer().is_some_and(|it| (it.flipped & SquareSet::EDGES).contains(line.square))
}

/// For a move that flips some disc on the outside. The safe moves that it opens are named only if
/// they are more than the `better` move's.
pub fn flips_outside(played: &Move, better: &Move) -> Statement {
    let opened = Some(opened_safe(played)).filter(|it| it.len() > opened_safe(better).len());
    let (discs, squares) = (outside(played), opened.unwrap_or_default());
    if played.flipped.len() > FEW_FLIPS.max(better.flipped.len()) {
        let sentence =
            Sentence::FlipsMany { instead: played.flipped.len(), count: squares.len(), squares };
        return Statement::new(played, sentence, played.flipped | squares);
    }
    let sentence = Sentence::FlipsOutside { discs, count: squares.len(), squares };
    Statement::new(played, sentence, discs | squares)
}

/// What the better of two moves flips, or the new move that it gives if there is at most one.
/// `None` if it is not modest in either.
pub fn describe(played: &Move) -> Option<Statement> {
    let (discs, squares) = (played.flipped, played.opened());
    let count = squares.len();
    let (sentence, marks) = match (discs.len(), count) {
        (..=2, ..=1) => (Sentence::OpensLittle { discs, count, squares }, discs | squares),
        (..=2, _) => (Sentence::FlipsFew { discs }, discs),
        (_, ..=1) => (Sentence::OpensAtMostOne { count, squares }, squares),
        (flips, _) if flips < 2 * outside(played).len() => return None,
        _ => (Sentence::FlipsMostlyInside { count: outside(played).len() }, outside(played)),
    };
    Some(Statement::new(played, sentence, marks))
}

pub fn small_move(line: &Line) -> Option<Statement> {
    describe(line).filter(|_| is_small(line))
}
