//! Capturing discs on an edge is the commonest way to gain a tempo.

use super::waiting_answer;
use crate::{
    coach::{
        ENDING_EMPTIES, Finding, Line, Rank, Sentence, Statement,
        ideas::{answer::shuts_out, flips::is_captured},
    },
    patterns::{Edge, Move, is_corner, is_waiting_move, safe_moves},
    rules::SquareSet,
};

/// Whether no reply to the move flips any of the `discs`.
fn shelters(played: &Move, discs: SquareSet) -> bool {
    played.all_replies().all(|it| !it.flipped.meets(discs))
}

pub fn loses_edge(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = waiting_answer(worse)?;
    let (reply, squares) = (answer.square, answer.flipped & SquareSet::EDGES);
    let fault = Statement::new(worse, Sentence::LosesEdge { reply, squares }, squares).then(reply);
    let merit = shuts_out(worse, better, reply);
    let is_defended = shelters(better, squares)
        && Edge::through(reply).any(|edge| edge.squares().contains(better.square));
    let is_taken_anyway = better
        .answer()
        .is_some_and(|it| Edge::through(reply).any(|edge| it.flipped.meets(edge.squares())));
    let is_offered = squares.contains(worse.square) && merit.is_some() && !is_taken_anyway;
    let is_lost = shelters(answer, squares);
    let rank = if is_lost && !is_captured(better) { Rank::Reply } else { Rank::Count };
    // A defence that also opens less than the worse move is seldom wrong.
    let needs_no_line = is_defended
        && worse.before.moves_for(answer.side).contains(reply)
        && rank == Rank::Reply
        && better.opened().len() < worse.opened().len();
    let defence = || takes_edge(better).or_else(|| defends_edge(better))?.merit;
    let merit = is_defended.then(defence).flatten().or(merit);
    (!squares.is_empty() && (is_defended || is_offered))
        .then(|| Finding { needs_no_line, ..Finding::fault(rank, fault).with_merit(merit) })
}

/// The answer takes discs on an edge, where the better move offers none, or clearly fewer.
pub fn allows_capture(worse: &Line, better: &Line) -> Option<Finding> {
    let captured = |it: &Move| {
        if is_corner(it.square) { SquareSet::EMPTY } else { it.flipped & SquareSet::EDGES }
    };
    let answer = worse.answer()?;
    let (reply, squares) = (answer.square, captured(answer));
    let fault = Statement::new(worse, Sentence::AllowsCapture { reply, squares }, squares);
    let is_lost = !squares.is_empty() && shelters(answer, squares);
    let most = better.all_replies().map(|it| captured(&it).len()).max().unwrap_or(0);
    (is_lost && (most == 0 || most + 2 <= squares.len())).then(|| {
        Finding::fault(Rank::Cause, fault.then(reply)).with_merit(shuts_out(worse, better, reply))
    })
}

pub fn takes_edge(line: &Line) -> Option<Finding> {
    let squares = line.flipped & SquareSet::EDGES;
    let is_kept = !squares.is_empty()
        && line.empties() > ENDING_EMPTIES
        && is_waiting_move(line)
        && !line.replies().is_empty()
        && !line.replies().meets(Edge::through(line.square).next()?.squares() & SquareSet::CORNERS)
        && shelters(line, squares);
    let merit = Statement::new(line, Sentence::TakesEdge { squares }, squares);
    is_kept.then(|| Finding::merit(Rank::Shape, merit))
}

/// The move must be on the edge that it defends.
pub fn defends_edge(line: &Line) -> Option<Finding> {
    let other = !line.side;
    let edge = Edge::through(line.square).next().filter(|_| !is_corner(line.square))?.squares();
    let taken = |reply| line.before.board_for(other).flips(reply) & edge;
    let mut threats = (safe_moves(line.before, other) & edge & !SquareSet::CORNERS).into_iter();
    let reply = threats.find(|&it| !taken(it).is_empty())?;
    let squares = taken(reply);
    let sentence = Sentence::DefendsEdge { reply, squares };
    let merit = Statement::new(line, sentence, squares | reply.into());
    let is_defended = shelters(line, squares) && !line.replies().meets(edge & SquareSet::CORNERS);
    is_defended.then(|| Finding::merit(Rank::Shape, merit))
}
