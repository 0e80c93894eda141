//! A waiting move on an edge hands over the turn, and gives the other side nothing to do with it.

mod captures;
mod free_moves;
mod threats;

use self::{
    captures::{allows_capture, defends_edge, loses_edge, takes_edge},
    free_moves::{hurries, plays_too_soon, spends},
    threats::{allows_threat, misses_threat, threatens},
};
use super::{answer::shuts_out, flips::is_captured, mobility::safe_move_count};
use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, strongest},
    patterns::{Move, is_waiting_move, open_corners, safe_replies},
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "tempo", stake: Stake::Moves, compare, praise, measure: Some(safe_move_count) };

/// With more squares empty than this, both sides have moves to spare.
const TEMPO_EMPTIES: u8 = 40;
/// A side with more safe moves than this does not mind having to find one.
const PLENTY: u8 = 6;

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    strongest(
        &[
            loses_edge,
            allows,
            hurries,
            allows_capture,
            spends,
            plays_too_soon,
            misses_threat,
            allows_threat,
            leaves_hole,
            keeps_waiting_move,
        ],
        worse,
        better,
    )
}

/// The move opens a square beside it on the edge, which the other side can save as a waiting move.
fn leaves_hole(worse: &Line, better: &Line) -> Option<Finding> {
    let new = worse.opened() & worse.square.neighbours() & !better.replies();
    let mut holes =
        (new & !worse.after.moves_for(worse.side) & !SquareSet::from(better.square)).into_iter();
    let gap = holes.find(|&it| worse.reply(it).is_some_and(|it| is_waiting_move(&it)))?;
    let fault = Statement::new(worse, Sentence::LeavesHole { gap }, gap);
    SquareSet::EDGES.contains(worse.square).then(|| Finding::fault(Rank::Count, fault))
}

/// Only after the better move and its answer has the mover a waiting move.
fn keeps_waiting_move(worse: &Line, better: &Line) -> Option<Finding> {
    let (harsh, mild) = (worse.answer().filter(|it| !it.replies().is_empty())?, better.answer()?);
    let next =
        better.follow_up().filter(|it| is_waiting_move(it) && it.square != worse.square)?.square;
    let fault =
        Statement::new(worse, Sentence::HasNoWaitingMove { reply: harsh.square }, harsh.square);
    let merit = Statement::new(better, Sentence::HasWaitingMove { reply: mild.square, next }, next);
    let finding =
        Finding::both(Rank::Count, fault.then(harsh.square), merit.then(mild.square).then(next));
    harsh.all_replies().all(|it| !is_waiting_move(&it)).then_some(finding)
}

fn praise(line: &Line) -> Option<Finding> {
    [takes_edge, defends_edge, threatens, waits].into_iter().find_map(|find| find(line))
}

fn waits(line: &Line) -> Option<Finding> {
    let merit = Statement::new(line, Sentence::Waits, line.square);
    let is_felt = safe_replies(line).len() <= PLENTY.min(line.empties() / 2)
        && !line.replies().is_empty()
        && !line.replies().meets(SquareSet::CORNERS);
    (is_waiting_move(line) && is_felt && !is_captured(line))
        .then(|| Finding::merit(Rank::Shape, merit))
}

/// The answer, if it waits. It does not if the two moves between them have opened a corner.
fn waiting_answer(line: &Line) -> Option<&Move> {
    let opened =
        |it: &Move| open_corners(it.after, line.side) & !open_corners(line.before, line.side);
    line.answer().filter(|it| is_waiting_move(it) && opened(it).is_empty())
}

fn allows(worse: &Line, better: &Line) -> Option<Finding> {
    let reply = waiting_answer(worse).filter(|it| !it.replies().is_empty())?.square;
    let fault = Statement::new(worse, Sentence::AllowsWaitingMove { reply }, reply).then(reply);
    let is_avoided =
        worse.empties() <= TEMPO_EMPTIES && !better.all_replies().any(|it| is_waiting_move(&it));
    let merit = shuts_out(worse, better, reply).filter(|_| is_avoided)?;
    Some(Finding::both(Rank::Reply, fault, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { other, ref played, .. } = it;
        let waits = |it: &Move| {
            is_on_edge(it.square) && it.opened().iter().all(|new| !it.safe_replies().contains(new))
        };
        Some(match *said {
            Sentence::Waits => waits(played) && !played.replies().is_empty(),
            Sentence::AllowsWaitingMove { reply } => {
                waits(it.answer(reply)) && !it.answer(reply).replies().is_empty()
            }
            Sentence::LosesEdge { reply, squares } => {
                waits(it.answer(reply))
                    && squares
                        .into_iter()
                        .all(|disc| is_on_edge(disc) && it.answer(reply).flipped().contains(&disc))
            }
            Sentence::TakesEdge { squares } => {
                waits(played)
                    && squares == set(played.flipped().into_iter().filter(|&it| is_on_edge(it)))
                    && played.replies().iter().all(|it| !set(it.flipped()).meets(squares))
            }
            Sentence::AllowsThreat { reply, corner } => {
                !it.gives(corner)
                    && is_corner(corner)
                    && it.answer(reply).after.can_play(other, corner)
            }
            Sentence::CornerCanWait { corner } => {
                played.before.can_play(played.side, corner) && wins_one_of(played, corner.into())
            }
            Sentence::SpendsCorner => is_corner(played.square),
            Sentence::DefendsEdge { reply, squares } => squares.into_iter().all(|disc| {
                is_on_edge(disc)
                    && played.before.runs(other, reply).concat().contains(&disc)
                    && played.replies().iter().all(|it| !it.flipped().contains(&disc))
            }),
            Sentence::SpendsFreeMove => !played.before.can_play(other, played.square),
            Sentence::SharedMoveFirst { reply, next } => {
                played.before.can_play(other, played.square)
                    && it.answer(reply).after.can_play(played.side, next)
            }
            Sentence::AllowsCapture { reply, squares } => {
                let answer = it.answer(reply);
                squares == set(answer.flipped().into_iter().filter(|&it| is_on_edge(it)))
                    && answer.replies().iter().all(|it| !set(it.flipped()).meets(squares))
            }
            Sentence::LeavesHole { gap } => {
                played.opened().contains(&gap)
                    && !played.after.can_play(played.side, gap)
                    && waits(&played.after.walk(other, &[gap])[0])
            }
            Sentence::HasWaitingMove { reply, next } => waits(it.follow_up(reply, next)),
            Sentence::HasNoWaitingMove { reply } => {
                let (answer, safe) = (it.answer(reply), it.answer(reply).safe_replies());
                !answer.replies().iter().any(|it| safe.contains(&it.square) && waits(it))
            }
            Sentence::ThreatensCorner { corner } => {
                is_corner(corner)
                    && played.after.can_play(played.side, corner)
                    && !played.before.can_play(played.side, corner)
            }
            _ => return None,
        })
    }

    #[test]
    fn the_move_allows_a_waiting_move() {
        let board = "
            . O O O . . . .
            . . O X . X . .
            . O O O X X . .
            O O O O O X . .
            . X X O O O . .
            O X X X X O . .
            . . . X . . . .
            . . . X . . . .";
        example(Concept::Tempo, board, "g5e1a2a3a5a1e2a7", "a5e8f8e7g5f7c8g3")
            .says("AllowsWaitingMove { reply: e1 }");
    }
}
