//! A poisoned move would be good, but for what it also flips in a second direction.

use super::{anchor_disc::shuts_out, quiet_move::is_plainly_quiet};
use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement},
    patterns::{flipped_lines, frontier_flips, safe_moves},
    rules::{Board, SquareSet},
};

pub const IDEA: Idea =
    Idea { lesson: "poisoned-move", stake: Stake::Moves, compare, praise, measure: None };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let reply = worse.answer().map(|it| it.square).filter(|&it| worse.opened().contains(it))?;
    let lines: Vec<_> = flipped_lines(worse.before, worse.side, worse.square).collect();
    let Board { mover: theirs, opponent: own } = worse.after.board_for(!worse.side);
    let opens_it = |&SquareSet(line): &SquareSet| {
        !Board { mover: theirs | line, opponent: own & !line }.moves().contains(reply)
    };
    let squares = lines.iter().copied().find(opens_it).filter(|_| lines.len() == 2)?;
    // Without those flips it would have been a small move.
    let others = frontier_flips(worse.before, worse.side, worse.square) & !squares;
    let is_spoilt = worse.empties() >= MIDGAME_EMPTIES
        && others.len() <= 1
        && safe_moves(worse.after, !worse.side).contains(reply)
        && !better.replies().contains(reply)
        && worse.replies().len() > better.replies().len();
    let fault = Statement::new(worse, Sentence::Poisoned { squares, reply }, squares).then(reply);
    is_spoilt.then(|| Finding::fault(Rank::Reply, fault).with_merit(shuts_out(better, reply)))
}

fn praise(line: &Line) -> Option<Finding> {
    let other = !line.side;
    let poison = |reply| {
        let had = line.before.board_for(other).flips(reply);
        let added = flipped_lines(line.after, other, reply).filter(|it| !it.meets(had));
        let squares =
            added.flatten().collect::<SquareSet>() & frontier_flips(line.after, other, reply);
        (is_plainly_quiet(line.before, other, reply) && !squares.is_empty())
            .then_some((reply, squares))
    };
    let (reply, squares) =
        (safe_moves(line.before, other) & line.replies()).into_iter().find_map(poison)?;
    let merit = Statement::new(line, Sentence::Poisons { reply, squares }, squares).then(reply);
    let is_shunned = line.answer()?.square != reply && line.empties() >= MIDGAME_EMPTIES;
    is_shunned.then(|| Finding::merit(Rank::Shape, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::Poisoned { squares, reply } => {
                let (runs, discs) =
                    (played.before.runs(mover, played.square), Vec::from_iter(squares));
                runs.len() == 2
                    && runs.into_iter().any(|run| set(run) == squares)
                    && !played.after.with(&discs, other).can_play(other, it.answer(reply).square)
            }
            Sentence::Poisons { reply, squares } => {
                played.before.is_quiet(other, reply)
                    && squares
                        .into_iter()
                        .all(|disc| it.answer(reply).outside_flips().contains(&disc))
            }
            _ => return None,
        })
    }

    #[test]
    fn the_second_direction_opens_the_answer() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . O O O . . .
            . . X O O . . .
            . . X X O O . .
            . . X X X . . .
            . . . X . . . .
            . . . . . . . .";
        example(Concept::PoisonedMove, board, "e2f4f3f6g5b4a4b6", "d2b4b5c2a3c1f2f3")
            .says("Poisoned { reply: f4, squares: [e3, e4, e5] }");
    }
}
