//! Counting something along both lines, for the ideas that are counts.

use super::{
    comparison::{Comparison, Stance},
    finding::{Counter, Finding},
    sentence::Sentence,
};
use crate::{
    patterns::Move,
    rules::{Color, Square, SquareSet},
};

/// One side's count after `square`, and its count after `alternative`, `number` moves later.
#[derive(Clone, Copy)]
pub struct Count {
    counter: Counter,
    pub side: Color,
    pub number: u8,
    pub square: Square,
    pub count: u8,
    pub alternative: Square,
    pub instead: u8,
}

/// Whether a side wants more of what is counted, or fewer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wants {
    More,
    Fewer,
}

impl Count {
    /// Finds where along the lines one side's count differs most in the mover's favour, by at least
    /// `least`. A later difference must be larger, because it is harder to follow. `admits` says
    /// whose count may be taken after which move. `square` is the worse move.
    pub fn widest(
        comparison: &Comparison,
        (wants, counter): (Wants, Counter),
        least: u8,
        admits: impl Fn(Color, &Move) -> bool,
    ) -> Option<Self> {
        let (square, alternative) = comparison.squares();
        let pairs = (0..).zip(comparison.side_by_side());
        let cases = pairs.flat_map(|pair| Color::BOTH.map(|side| (side, pair)));
        let counts = cases.filter_map(|(side, (number, (worse, better)))| {
            let [count, instead] = [worse, better].map(|it| counter(it.after, side).len());
            let more_suits_mover = (side == comparison.mover) == (wants == Wants::More);
            let gap = if more_suits_mover {
                instead.checked_sub(count)
            } else {
                count.checked_sub(instead)
            };
            let gap = gap.filter(|&gap| gap >= least && admits(side, worse))?;
            let clarity = 8 * i32::from(gap) - 3 * i32::from(number);
            Some((clarity, Self { counter, side, number, square, count, alternative, instead }))
        });
        counts.max_by_key(|it| it.0).map(|it| it.1)
    }

    /// Makes `square` the move that the reader asked about.
    pub fn told(self, stance: Stance) -> Self {
        match stance {
            Stance::AgainstWorse => self,
            Stance::ForBetter => Self {
                square: self.alternative,
                count: self.instead,
                alternative: self.square,
                instead: self.count,
                ..self
            },
        }
    }

    /// Follows `sentence` with the two figures. They are counted on a later board, so the squares to
    /// mark on this one are the two moves.
    pub fn finding(self, sentence: Sentence) -> Finding {
        let Self { counter, side, number, square, count, alternative, instead } = self;
        let finding =
            Finding::new(sentence, SquareSet::from_iter([square, alternative]), number + 1)
                .and(Sentence::Figures { number, side, count, alternative, instead });
        Finding { counted: Some((counter, side)), teaser: Some(sentence), ..finding }
    }
}
