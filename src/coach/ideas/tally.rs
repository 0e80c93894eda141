//! Counting something along both lines, for the ideas that are counts.

use crate::{
    coach::{
        claim::{Claim, Measure, Sighting, Tally},
        contrast::{Contrast, Step},
    },
    rules::{Color, SquareSet},
};

/// The point along the lines at which one side's count differs most in the mover's favour, if that
/// is by `least` or more. Looking further ahead must show more, because it is harder to follow.
pub fn widest(
    contrast: &Contrast,
    measure: Measure,
    least: u8,
    admits: impl Fn(Color, &Step) -> bool,
) -> Option<(Tally, usize)> {
    let count = |step: &Step, side| measure.counter()(step.after, side).len();
    let tallies = contrast.abreast().flat_map(|pair| Color::BOTH.map(|side| (side, pair)));
    let scored =
        tallies.filter(|&(side, (step, _))| admits(side, step)).filter_map(|(side, pair)| {
            let (worse, better) = (count(pair.0, side), count(pair.1, side));
            let wants_more = (side == contrast.mover) != (measure == Measure::Frontier);
            let gap =
                if wants_more { better.checked_sub(worse) } else { worse.checked_sub(better) };
            let clarity =
                8 * usize::from(gap.filter(|&gap| gap >= least)?) + 24 - 3 * pair.0.number;
            Some((clarity, (Tally { measure, side, worse, better }, pair.0.number)))
        });
    scored.max_by_key(|it| it.0).map(|it| it.1)
}

/// A side's moves are counted on its own turn.
pub fn is_to_move(side: Color, step: &Step) -> bool {
    step.after.turn() == Some(side)
}

/// A count is of a later board, so the squares in question on this one are the two moves.
pub fn sighting(contrast: &Contrast, (tally, ahead): (Tally, usize)) -> Sighting {
    let moves = [&contrast.worse, &contrast.better].map(|line| line.first().square);
    Claim::Tally(tally).seen(SquareSet::from_iter(moves), ahead)
}
