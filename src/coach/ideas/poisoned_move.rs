//! A poisoned move would be good, but for what it also flips in a second direction.

use super::{
    answer::{leaves_easy_answer, rank_of_easy, shuts_out},
    flips::{OPEN_EMPTIES, describe, is_plainly_quiet, is_small, outside},
};
use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement, strongest},
    patterns::{Move, beside_corners, flipped_lines, safe_moves},
    rules::{Board, Position, SquareSet},
};

pub const IDEA: Idea =
    Idea { lesson: "poisoned-move", stake: Stake::Moves, compare, praise, measure: None };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    strongest(&[leaves_clean, plays, waits], worse, better)
}

/// The outside discs that `later` flips in directions in which it flipped nothing at `before`.
fn poison(before: Position, later: &Move) -> Option<SquareSet> {
    let had = before.board_for(later.side).flips(later.square);
    let added = flipped_lines(later.before, later.side, later.square).filter(|it| !it.meets(had));
    let squares = added.flatten().collect::<SquareSet>() & outside(later);
    (!had.is_empty() && !had.meets(!later.flipped) && !squares.is_empty()).then_some(squares)
}

/// Extra flips are poison only if they lie on the outside, and the move then opens more.
fn is_harmed(clean: &Move, poisoned: &Move) -> bool {
    outside(poisoned).len() > outside(clean).len() && poisoned.opened().len() > clean.opened().len()
}

/// The answer is an easy one, which after the better move would flip more on the outside.
fn leaves_clean(worse: &Line, better: &Line) -> Option<Finding> {
    let (fault, easy) = (leaves_easy_answer(worse)?, worse.answer()?);
    let (reply, hard) = (easy.square, better.reply(easy.square)?);
    let squares = outside(&hard) & !(easy.flipped | SquareSet::EDGES);
    let is_spoilt = worse.empties() >= OPEN_EMPTIES
        && outside(&hard).len() > outside(easy).len()
        && !easy.flipped.meets(!hard.flipped)
        && squares.neighbours().meets(hard.after.empty_squares() & !beside_corners(hard.after));
    let merit = Statement::new(better, Sentence::MakesReplyDearer { reply, squares }, squares);
    let is_shunned = better.answer()?.square != reply;
    let is_plain = squares.len() > 1 || better.flipped == squares && is_harmed(easy, &hard);
    let rank = if is_plain { rank_of_easy(worse, better, Rank::Shape) } else { Rank::Count };
    (is_spoilt && is_shunned).then(|| Finding::both(rank, fault, merit.then(reply)))
}

/// The better move is small now, and the answer poisons it. The worse move would have kept.
fn waits(worse: &Line, better: &Line) -> Option<Finding> {
    let (answer, next) = (worse.answer()?, better.square);
    let later = answer.reply(next).filter(|it| is_harmed(better, it))?;
    let squares = poison(worse.before, &later)?;
    let sentence = Sentence::PoisonedLater { reply: answer.square, next, squares };
    let fault = Statement::new(worse, sentence, squares | next.into()).then(answer.square);
    let would_keep = outside(&better.answer()?.reply(worse.square)?).len() <= outside(worse).len();
    (is_small(better) && outside(better).len() <= 1 && would_keep)
        .then(|| Finding::fault(Rank::Count, fault).with_merit(describe(better)))
}

fn plays(worse: &Line, better: &Line) -> Option<Finding> {
    let reply = worse.answer().map(|it| it.square).filter(|&it| worse.opened().contains(it))?;
    let lines: Vec<_> = flipped_lines(worse.before, worse.side, worse.square).collect();
    let Board { mover: theirs, opponent: own } = worse.after.board_for(!worse.side);
    let opens_it = |&SquareSet(line): &SquareSet| {
        !Board { mover: theirs | line, opponent: own & !line }.moves().contains(reply)
    };
    let squares = lines.iter().copied().find(opens_it).filter(|_| lines.len() == 2)?;
    // Without those flips it would have been a small move.
    let others = outside(worse) & !squares;
    let is_spoilt = worse.empties() >= MIDGAME_EMPTIES
        && others.len() <= 1
        && 2 * squares.len() <= worse.flipped.len() + 1
        && safe_moves(worse.after, !worse.side).contains(reply)
        && !better.replies().contains(reply)
        && worse.replies().len() > better.replies().len();
    let fault = Statement::new(worse, Sentence::Poisoned { squares, reply }, squares).then(reply);
    is_spoilt
        .then(|| Finding::fault(Rank::Cause, fault).with_merit(shuts_out(worse, better, reply)))
}

fn praise(line: &Line) -> Option<Finding> {
    let other = !line.side;
    let threats = (safe_moves(line.before, other) & line.replies()).into_iter();
    let mut quiet = threats.filter(|&it| is_plainly_quiet(line.before, other, it));
    let (reply, squares) =
        quiet.find_map(|it| Some((it, poison(line.before, &line.reply(it)?)?)))?;
    let merit = Statement::new(line, Sentence::Poisons { reply, squares }, squares).then(reply);
    let is_shunned = line.answer()?.square != reply && line.empties() >= MIDGAME_EMPTIES;
    is_shunned.then(|| Finding::merit(Rank::Shape, merit).denying(reply))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;
        let adds = |later: &Move, squares| {
            let had = set(played.before.runs(later.side, later.square).concat());
            !had.is_empty()
                && !had.meets(squares | !set(later.flipped()))
                && squares == squares & set(later.outside_flips())
        };
        Some(match *said {
            Sentence::Poisoned { squares, reply } => {
                let (runs, discs) =
                    (played.before.runs(mover, played.square), Vec::from_iter(squares));
                runs.len() == 2
                    && runs.into_iter().any(|run| set(run) == squares)
                    && !played.after.with(&discs, other).can_play(other, it.answer(reply).square)
            }
            Sentence::Poisons { reply, squares } => adds(it.answer(reply), squares),
            Sentence::PoisonedLater { reply, next, squares } => {
                adds(&it.answer(reply).after.walk(mover, &[next])[0], squares)
            }
            Sentence::MakesReplyDearer { reply, squares } => {
                !squares.is_empty() && squares == squares & set(it.answer(reply).outside_flips())
            }
            _ => return None,
        })
    }

    #[test]
    fn the_second_direction_opens_the_answer() {
        let board = "
            . . X . O . . .
            X . X O . . . .
            X X X X O X . .
            X O X O X X . .
            X . O X X X . .
            . . O O X . . .
            . . . X X X . .
            . . . . . . . .";
        example(Concept::PoisonedMove, board, "e2f2f1d1b6b5a6g3", "c7f6b5g4g6g5d1f2")
            .says("Poisoned { reply: f2, squares: [e3] }");
    }
}
