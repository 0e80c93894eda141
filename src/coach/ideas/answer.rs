//! What several ideas say of the other side's answer: how easy it is, and how a better move stops it.

use super::flips::{FEW_FLIPS, is_plainly_quiet, outside};
use crate::{
    coach::{ENDING_EMPTIES, Line, Rank, Sentence, Statement},
    patterns::{
        Move, anchor_flipped, corners_won, empty_corner_beside, frontier_flips, is_corner,
        open_corners, safe_moves,
    },
    rules::{Color, Position, Square, SquareSet},
};

pub fn is_plainly_good(played: &Move) -> bool {
    safe_moves(played.before, played.side).contains(played.square)
        && outside(played).len() <= 1
        && !is_corner(played.square)
        && played.before.empty_squares().len() >= ENDING_EMPTIES
}

/// Whether the side would have a safe move on `square`, away from the corners, that flips very little.
fn is_easy(position: Position, side: Color, square: Square) -> bool {
    let is_small = position.board_for(side).flips(square).len() <= 2
        && frontier_flips(position, side, square).len() <= 1;
    safe_moves(position, side).contains(square)
        && empty_corner_beside(position, square).is_none()
        && !is_corner(square)
        && (is_small || is_plainly_quiet(position, side, square))
}

/// Whether the other side had an easy move on `square`, and can no longer flip those discs as easily.
pub fn is_denied(line: &Line, square: Square) -> bool {
    let (before, other) = (line.before, !line.side);
    let discs = before.board_for(other).flips(square);
    is_easy(before, other, square) && line.all_replies().all(|it| it.flipped != discs)
}

/// The `rank` of a fault that rests on an easy answer. It tells little if the answer flips three
/// discs with one outside, or if the better move allows one that is just as easy.
pub fn rank_of_easy(worse: &Line, better: &Line, rank: Rank) -> Rank {
    let Some(easy) = worse.answer() else { return Rank::Count };
    let is_as_easy = |it: &&Move| is_plainly_good(it) && outside(it).len() <= outside(easy).len();
    match better.answer().filter(is_as_easy) {
        Some(twin) if twin.flipped.meets(easy.flipped) => Rank::Count,
        Some(rival) if rival.flipped.len() <= easy.flipped.len() => rank.min(Rank::Cause),
        _ if easy.flipped.len() > 2 && !outside(easy).is_empty() => rank.min(Rank::Cause),
        _ => rank,
    }
}

pub fn leaves_easy_answer(line: &Line) -> Option<Statement> {
    let answer = line.answer().filter(|it| is_plainly_good(it) && it.flipped.len() <= FEW_FLIPS)?;
    let (reply, discs) = (answer.square, answer.flipped);
    Some(Statement::new(line, Sentence::LeavesGoodMove { reply, discs }, discs).then(reply))
}

/// A reply that wins the `corner` by force, or else the answer, if it threatens that corner.
pub fn threat_to(line: &Line, corner: Square) -> Option<Move> {
    let threatens = |it: &Move| open_corners(it.after, it.side).contains(corner);
    let winning = line.all_replies().find(|it| threatens(it) && corners_won(it).contains(corner));
    winning.or(line.answer().copied().filter(threatens))
}

/// For a fault that rests on `reply`, if the better move leaves no such reply.
pub fn shuts_out(worse: &Line, better: &Line, reply: Square) -> Option<Statement> {
    // A disc that both moves flip is not what tells them apart.
    let anchor = anchor_flipped(better, reply).filter(|&it| !worse.flipped.contains(it));
    let sentence = match anchor {
        Some(anchor) => Sentence::FlipsAnchor { reply, anchor },
        None if reply == better.square => Sentence::GetsThereFirst,
        None => Sentence::ShutsOut { reply },
    };
    let marks = anchor.into_iter().chain([reply]).collect::<SquareSet>();
    (!better.replies().contains(reply)).then(|| Statement::new(better, sentence, marks))
}

/// Says that the mover can still play `next` after the line's move and its answer.
pub fn keeps(line: &Line, next: Square) -> Option<Statement> {
    let reply = line.answer().filter(|it| it.replies().contains(next))?.square;
    Some(Statement::new(line, Sentence::KeepsMove { reply, next }, next).then(reply))
}

/// Says that the mover can still take `corner` after any answer, or else after the best one.
pub fn corner_can_wait(line: &Line, corner: Square) -> Option<Statement> {
    let statement = Statement::new(line, Sentence::CornerCanWait { corner }, corner);
    (corners_won(line).contains(corner) && !line.replies().is_empty())
        .then_some(statement)
        .or_else(|| keeps(line, corner))
}
