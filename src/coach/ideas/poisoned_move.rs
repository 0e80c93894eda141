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
            X X X X X X O .
            X X X X O O . .
            X X X O O O . .
            X X X X O O . .
            X O X O X O O O
            X O X O O X O .
            X X X X X O O .
            X X X O O O O .";
        let expected = Claim::Poisoned { reply: square("g4") };
        assert_eq!(claim(see, board, "h7g4h1h6h8g2g3h2", "h1g2g3h3h2g4h4h6"), expected);
    }
}
