//! A waiting move on an edge hands over the turn, and gives the other side nothing to do with it.

use super::{
    anchor_disc::{keeps, shuts_out},
    mobility::safe_move_count,
};
use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement},
    patterns::{
        Edge, Move, c_square_corner, corners_won, is_corner, is_free_move, is_waiting_move,
        open_corners, safe_moves,
    },
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "tempo", stake: Stake::Moves, compare, praise, measure: Some(safe_move_count) };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let finders = [loses_edge, allows, spends, hurries, allows_threat];
    finders.into_iter().find_map(|find| find(worse, better))
}

/// A threat gains a tempo too, since it must be answered.
fn allows_threat(worse: &Line, better: &Line) -> Option<Finding> {
    let threats = |it: &Move| open_corners(it.after, it.side) & !open_corners(it.before, it.side);
    let answer = worse.answer()?;
    let (reply, corner) = (answer.square, threats(answer).first()?);
    let rivals = [better.answer().copied(), better.reply(reply)];
    let is_avoided = rivals.iter().flatten().all(|it| threats(it).is_empty());
    let fault = Statement::new(worse, Sentence::AllowsThreat { reply, corner }, corner);
    is_avoided.then(|| Finding::fault(Rank::Cause, fault.then(reply)))
}

/// A free move keeps, and is worth most when the other moves have run out.
fn spends(worse: &Line, better: &Line) -> Option<Finding> {
    let is_spent =
        is_free_move(worse) && !is_free_move(better) && !better.replies().contains(worse.square);
    let fault = Statement::new(worse, Sentence::SpendsFreeMove, SquareSet::EMPTY);
    let merit = keeps(better, worse.square).filter(|_| is_spent)?;
    // A C-square is a doubtful thing to have in hand.
    let is_sound = c_square_corner(worse.before, worse.square).is_none();
    Some(Finding::both(if is_sound { Rank::Cause } else { Rank::Count }, fault, merit))
}

/// A corner that cannot be taken away is a move in hand too.
fn hurries(worse: &Line, better: &Line) -> Option<Finding> {
    let corner = worse.square;
    let fault = Statement::new(worse, Sentence::SpendsCorner, SquareSet::EMPTY);
    let merit = Statement::new(better, Sentence::CornerCanWait { corner }, corner);
    let is_spent = corners_won(better).contains(corner) && !is_corner(better.square);
    is_spent.then(|| Finding::both(Rank::Shape, fault, merit))
}

fn praise(line: &Line) -> Option<Finding> {
    [takes_edge, defends_edge, waits].into_iter().find_map(|find| find(line))
}

fn takes_edge(line: &Line) -> Option<Finding> {
    let squares = line.flipped & SquareSet::EDGES;
    let is_kept = !squares.is_empty()
        && is_waiting_move(line)
        && !line.replies().is_empty()
        && line.all_replies().all(|it| !it.flipped.meets(squares));
    let merit = Statement::new(line, Sentence::TakesEdge { squares }, squares);
    is_kept.then(|| Finding::merit(Rank::Shape, merit))
}

/// The move must be on the edge that it defends.
fn defends_edge(line: &Line) -> Option<Finding> {
    let other = !line.side;
    let edge = Edge::through(line.square).next().filter(|_| !is_corner(line.square))?.squares();
    let taken = |reply| line.before.board_for(other).flips(reply) & edge;
    let mut threats = (safe_moves(line.before, other) & edge).into_iter();
    let reply = threats.find(|&it| !taken(it).is_empty())?;
    let squares = taken(reply);
    let sentence = Sentence::DefendsEdge { reply, squares };
    let merit = Statement::new(line, sentence, squares | reply.into());
    let is_defended = line.all_replies().all(|it| !it.flipped.meets(squares));
    is_defended.then(|| Finding::merit(Rank::Shape, merit))
}

fn waits(line: &Line) -> Option<Finding> {
    let merit = Statement::new(line, Sentence::Waits, line.square);
    (is_waiting_move(line) && !line.replies().is_empty())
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
    let is_avoided = !better.all_replies().any(|it| is_waiting_move(&it));
    let merit = shuts_out(better, reply).filter(|_| is_avoided)?;
    Some(Finding::both(Rank::Reply, fault, merit))
}

fn loses_edge(worse: &Line, better: &Line) -> Option<Finding> {
    let answer = waiting_answer(worse)?;
    let (reply, squares) = (answer.square, answer.flipped & SquareSet::EDGES);
    let fault = Statement::new(worse, Sentence::LosesEdge { reply, squares }, squares).then(reply);
    let merit = shuts_out(better, reply);
    let is_defended = better.all_replies().all(|it| !it.flipped.meets(squares))
        && Edge::through(reply).any(|edge| edge.squares().contains(better.square));
    let is_offered = squares.contains(worse.square) && merit.is_some();
    (!squares.is_empty() && (is_defended || is_offered))
        .then(|| Finding::fault(Rank::Reply, fault).with_merit(merit))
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
            Sentence::SpendsFreeMove => {
                waits(played) && !played.before.can_play(other, played.square)
            }
            Sentence::DefendsEdge { reply, squares } => squares.into_iter().all(|disc| {
                is_on_edge(disc)
                    && played.before.runs(other, reply).concat().contains(&disc)
                    && played.replies().iter().all(|it| !it.flipped().contains(&disc))
            }),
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
