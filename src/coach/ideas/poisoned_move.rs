//! A poisoned move is spoilt by what it flips in a second direction.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Line, Sentence},
    patterns::flipped_lines,
    rules::{Square, SquareSet},
};

pub const IDEA: Idea = Idea {
    lesson: "poisoned-move",
    family: Some((Family::Moves, 1)),
    worth: [5.0, 5.5, 8.4],
    find,
};

fn find(comparison: &Comparison) -> Option<Finding> {
    let (flips, reply) = poison(&comparison.worse)?;
    let is_avoided = poison(&comparison.better).is_none()
        && !comparison.better.first().replies().contains(reply);
    let sentence =
        Sentence::Poisoned { worse: comparison.squares().0, other: !comparison.mover, reply };
    (is_avoided && comparison.mobility_gain() >= 0.0 && comparison.stable_gain() >= 0)
        .then(|| Finding::new(sentence, flips, 2).of_worse_alone())
}

/// One direction's flips and the line's reply, if that reply would not be legal without them.
fn poison(line: &Line) -> Option<(SquareSet, Square)> {
    let (step, reply) = (line.first(), line.reply()?.square);
    let spoils = |&flips: &SquareSet| {
        let rest = step.flipped & !flips;
        !rest.is_empty() && !step.before.board().after(step.square, rest).moves().contains(reply)
    };
    let flips = flipped_lines(step.before, step.side, step.square).find(spoils)?;
    step.opened().contains(reply).then_some((flips, reply))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::Poisoned { worse, other, reply } = said else { return false };
        let mut runs = it.now.runs(!other, worse);
        runs.iter_mut().for_each(|run| run.sort());
        runs.len() > 1
            && runs.contains(&it.marked)
            && it.answer() == Some(reply)
            && !it.worse[0].after.with(&it.marked, other).can_play(other, reply)
    }

    #[test]
    fn a_second_direction_makes_the_reply_legal() {
        let board = "
            X X X X X X O .
            X X X X O O . .
            X X X O O O . .
            X X X X O O . .
            X O X O X O O O
            X O X O O X O .
            X X X X X O O .
            X X X O O O O .";
        example(Concept::PoisonedMove, board, "h7g4h1h6h8g2g3h2", "h1g2g3h3h2g4h4h6")
            .says("Poisoned, reply: g4");
    }
}
