//! The one thing that a side should take away from a game.

use std::collections::BTreeMap;

use super::{Concept, Judgement};
use crate::rules::{Color, Game, Square};

/// Moves that did less harm than this together, which is one mistake in a decided game, are no lesson.
const LEAST_HARM: f64 = 0.03;
/// One move alone is a lesson only if it did this much harm.
const HARM_OF_ONE: f64 = 0.15;
/// A good square that is passed over this often is a lesson in itself.
const TIMES_PASSED_OVER: usize = 3;

/// A wrong move, and the idea that explains it.
pub struct Slip<'a> {
    pub index: usize,
    pub judgement: &'a Judgement,
    pub concept: Option<Concept>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Takeaway {
    pub concept: Concept,
    /// The indices of the moves that it is drawn from, in order.
    pub plies: Vec<usize>,
    /// The square that was best at each of those moves, if that is what they have in common.
    pub passed_over: Option<Square>,
}

/// Whether the side stood no better than the other by the idea's own measure, over the whole game.
fn agrees_with_game(concept: Concept, game: &Game, side: Color) -> bool {
    concept.idea().measure.is_none_or(|measure| {
        let positions = (1..=game.len()).map(|moves| game.position_at(moves));
        positions.map(|it| measure(it, side) - measure(it, !side)).sum::<i32>() <= 0
    })
}

impl Takeaway {
    /// What the side's `slips` have in common that did most harm.
    pub(super) fn of(game: &Game, side: Color, slips: &[Slip]) -> Option<Self> {
        let mut groups = BTreeMap::<_, Vec<&Slip>>::new();
        for slip in slips {
            let by_square = (Concept::KeySquare, Some(slip.judgement.best.square));
            for key in slip.concept.map(|concept| (concept, None)).into_iter().chain([by_square]) {
                groups.entry(key).or_default().push(slip);
            }
        }
        let harm = |slips: &[&Slip]| slips.iter().map(|it| it.judgement.harm()).sum::<f64>();
        groups.retain(|&(concept, square), slips| {
            let is_enough = match square {
                Some(_) => slips.len() >= TIMES_PASSED_OVER,
                None => slips.len() > 1 || harm(slips) >= HARM_OF_ONE,
            };
            is_enough && harm(slips) >= LEAST_HARM && agrees_with_game(concept, game, side)
        });
        let ((concept, passed_over), slips) =
            groups.into_iter().max_by(|one, other| harm(&one.1).total_cmp(&harm(&other.1)))?;
        Some(Self { concept, passed_over, plies: slips.iter().map(|it| it.index).collect() })
    }
}
