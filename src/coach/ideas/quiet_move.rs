//! A quiet move flips only inside discs, and so offers few new replies.

use super::{
    anchor_disc::shuts_out,
    frontier::{OPEN_EMPTIES, discs_tucked_in, flips_outside},
};
use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, only},
    patterns::{Move, frontier_flips, is_quiet, safe_moves},
    rules::{Color, Position, Square, SquareSet},
};

pub const IDEA: Idea = Idea {
    lesson: "quiet-move",
    stake: Stake::Moves,
    compare,
    praise,
    measure: Some(discs_tucked_in),
};

/// A disc on an edge may touch no empty square, but nobody would call it an inside disc.
pub(super) fn is_plainly_quiet(position: Position, side: Color, square: Square) -> bool {
    is_quiet(position, side, square)
        && !position.board_for(side).flips(square).meets(SquareSet::EDGES)
}

fn is_safe_and_quiet(played: &Move) -> bool {
    is_plainly_quiet(played.before, played.side, played.square)
        && safe_moves(played.before, played.side).contains(played.square)
        && played.before.empty_squares().len() >= OPEN_EMPTIES
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    allows(worse, better)
        .or_else(|| misses(worse, better))
        .or_else(|| only(better, worse, prepares).filter(|_| !prepares_the_same(worse, better)))
}

fn allows(worse: &Line, better: &Line) -> Option<Finding> {
    let reply = worse.answer().filter(|it| is_safe_and_quiet(it))?.square;
    let fault = Statement::new(worse, Sentence::AllowsQuietMove { reply }, reply).then(reply);
    let is_avoided = !better.all_replies().any(|it| is_safe_and_quiet(&it));
    let merit = shuts_out(better, reply).filter(|_| is_avoided)?;
    Some(Finding::both(Rank::Reply, fault, merit))
}

fn misses(worse: &Line, better: &Line) -> Option<Finding> {
    let merit = plays(better)?;
    let is_loud = frontier_flips(worse.before, worse.side, worse.square).len() >= 2
        && worse.opened().len() > better.opened().len();
    is_loud.then(|| Finding { fault: Some(flips_outside(worse)), ..merit })
}

fn praise(line: &Line) -> Option<Finding> {
    plays(line).or_else(|| prepares(line))
}

fn prepares_the_same(worse: &Line, better: &Line) -> bool {
    better.follow_up().is_some_and(|next| is_quiet(worse.after, worse.side, next.square))
}

fn prepares(line: &Line) -> Option<Finding> {
    let reply = line.answer()?.square;
    let next = line.follow_up().filter(|it| is_safe_and_quiet(it))?.square;
    let is_prepared =
        !is_quiet(line.before, line.side, next) && is_quiet(line.after, line.side, next);
    let merit = Statement::new(line, Sentence::PreparesQuietMove { reply, next }, next);
    let rank = if line.before.legal_moves().contains(next) { Rank::Count } else { Rank::Cause };
    is_prepared.then(|| Finding::merit(rank, merit.then(reply).then(next)))
}

fn plays(line: &Line) -> Option<Finding> {
    let sentence = Sentence::Quiet { count: line.opened().len() };
    let merit = Statement::new(line, sentence, line.flipped);
    (is_safe_and_quiet(line) && line.opened().len() <= 2)
        .then(|| Finding::merit(Rank::Shape, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, ref played, .. } = it;

        Some(match *said {
            Sentence::Quiet { count: opened } => {
                played.outside_flips().is_empty() && opened == count(&played.opened())
            }
            Sentence::AllowsQuietMove { reply } => it.answer(reply).outside_flips().is_empty(),
            Sentence::PreparesQuietMove { reply, next } => {
                !played.before.is_quiet(mover, next)
                    && played.after.is_quiet(mover, next)
                    && it.follow_up(reply, next).outside_flips().is_empty()
            }
            _ => return None,
        })
    }

    #[test]
    fn a_loud_move_is_played_for_a_quiet_one() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . O X . . .
            . . O X X . . .
            . . O O X X . .
            . . O . O . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::QuietMove, board, "b5d6b4c3b6a3e7f4", "d6d7c3c2b3d2b5f3")
            .says("FlipsOutside { count: 2, instead: 3 }");
    }
}
