//! A poisoned move is spoilt by what it flips in a second direction.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::Contrast,
        contrast::Line,
        geography::runs,
    },
    rules::{Square, SquareSet},
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let (run, reply) = poison(&contrast.worse)?;
    let is_avoided =
        poison(&contrast.better).is_none() && !contrast.better.first().replies().contains(reply);
    (is_avoided && contrast.mobility_gain() >= 0.0).then(|| Claim::Poisoned { reply }.seen(run, 2))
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
