//! A poisoned move is spoilt by what it flips in a second direction.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::{Contrast, Line},
        geography::runs,
    },
    rules::{Square, SquareSet},
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let (run, reply) = poison(&contrast.worse)?;
    let is_avoided =
        poison(&contrast.better).is_none() && !contrast.better.first().replies().contains(reply);
    (is_avoided && contrast.mobility_gain() >= 0.0 && contrast.stable_gain() >= 0)
        .then(|| Claim::Poisoned { reply }.seen(run, 2))
}

/// One direction's flips, if the reply would not be legal without them.
fn poison(line: &Line) -> Option<(SquareSet, Square)> {
    let (step, reply) = (line.first(), line.reply()?.square);
    let board = step.before.board();
    let spoils = |&run: &SquareSet| {
        let rest = step.flipped & !run;
        !rest.is_empty() && !board.after(step.square, rest).moves().contains(reply)
    };
    let run = runs(step.before, step.side, step.square).find(spoils)?;
    step.opened().contains(reply).then_some((run, reply))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn a_second_direction_makes_the_reply_legal() {
        let board = "
            . . O O O O O .
            . . O X O O . .
            . . O O O X . .
            O O O O X X X .
            O O O X X X . .
            O O X O O X . .
            . X X X X X X .
            . O O O O O O .";
        let expected = Claim::Poisoned { reply: square("b1") };
        assert_eq!(claim(see, board, "b2b1a3g3b3h8g6h7", "a3b3a2g5g3h8h6a1"), expected);
    }
}
