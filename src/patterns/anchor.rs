//! The lines that a move flips, and its anchor: the mover's own disc at the far end of a line.

use super::moves::Move;
use crate::rules::{Color, Position, RAYS, Square, SquareSet};

/// What a move would flip, one direction at a time.
pub fn flipped_lines(
    position: Position,
    side: Color,
    square: Square,
) -> impl Iterator<Item = SquareSet> {
    let flips = position.board_for(side).flips(square);
    let lines = RAYS[square.index()].into_iter().map(move |ray| flips & SquareSet(ray));
    lines.filter(|line| !line.is_empty())
}

/// The anchor of a legal move that flips only one line, and so depends on that one disc.
pub fn sole_anchor(position: Position, side: Color, square: Square) -> Option<Square> {
    let mut lines = flipped_lines(position, side, square);
    let line = lines.next().filter(|_| lines.next().is_none())?;
    let ray = RAYS[square.index()].into_iter().find(|ray| ray & line.0 != 0)?;
    let anchor = SquareSet(ray) & line.neighbours() & position.discs(side);
    anchor.first().filter(|_| position.empty_squares().contains(square))
}

/// The anchor of the other side's move on `target`, if `played` takes that move away by flipping it.
pub fn anchor_flipped(played: &Move, target: Square) -> Option<Square> {
    sole_anchor(played.before, !played.side, target)
        .filter(|&anchor| played.flipped.contains(anchor) && !played.replies().contains(target))
}
