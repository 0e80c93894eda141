//! Going over a game: what each move cost, which moves mattered, and what to learn from them.

use std::cmp::Ordering;

use super::{
    assessment::Assessment,
    finding::Rank,
    judgement::{Judgement, Verdict},
    reason::Reason,
    takeaway::{Slip, Takeaway},
};
use crate::{
    patterns::is_corner,
    rules::{Color, Game, Ply},
};

const MOMENTS: usize = 3;
/// A side that loses this many discs a move, on average, has an accuracy of 50.
pub const ACCURACY_HALVES_AT: f64 = 3.0;
const WIPE_OUT: f64 = 64.0;
/// A move is hard to find only if every other loses at least this many discs.
const FIND_MARGIN: f64 = 4.0;

/// A judgement for each disc placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub game: Game,
    pub plies: Vec<Judgement>,
    /// How many of the first moves nobody chose. They have scores, and no grades.
    pub given: usize,
}

/// A wrong move that competes for a place among the moments.
struct Moment {
    index: usize,
    swing: i32,
    harm: f64,
    teaches: bool,
}

impl Moment {
    /// The one that mattered more comes first.
    fn order(&self, other: &Self) -> Ordering {
        other.swing.cmp(&self.swing).then(other.harm.total_cmp(&self.harm))
    }
}

impl Review {
    /// Raise this whenever assessments, verdicts or reasons change, so that stored reviews are made again.
    pub const VERSION: u32 = 6;

    #[cfg(test)]
    pub fn of(game: &Game, given: usize, engines: &crate::engine::Engines) -> Self {
        let assess = |index| Assessment::of(game.position_at(index).board(), engines);
        Self::from_assessments(game, given, &Vec::from_iter((0..game.len()).map(assess)))
    }

    /// `assessments` has one for each move of the game, of the position before that move.
    pub fn from_assessments(game: &Game, given: usize, assessments: &[Assessment]) -> Self {
        let judge = |(index, (ply, assessment)): (usize, (&Ply, _))| {
            let judgement = Judgement::of(assessment, game.position_at(index), ply.square)?;
            Some(if index < given { judgement.ungraded() } else { judgement })
        };
        let plies = game.plies().iter().zip(assessments).enumerate().filter_map(judge).collect();
        Self { game: game.clone(), plies, given }
    }

    /// From 0 to 100. It halves for every few discs that the side's choices lost on average. Every
    /// loss counts in full, but a move in a lost position counts as only part of a move, by the share
    /// of the board that is still to lose. Otherwise a thrashing would end in a run of perfect moves.
    pub fn accuracy(&self, color: Color) -> Option<f64> {
        let choices = || self.plies.iter().filter(|it| it.color == color && it.runner_up.is_some());
        let share = |it: &Judgement| 1.0 + it.best.score.discs().min(0.0) / WIPE_OUT;
        let lost: f64 = choices().map(Judgement::loss).sum();
        let counted: f64 = choices().map(share).sum();
        (counted > 0.0).then(|| 100.0 * (-lost / counted / ACCURACY_HALVES_AT).exp2())
    }

    pub fn reason(&self, index: usize) -> Option<Reason> {
        Reason::against(self.game.position_at(index), self.plies.get(index)?)
    }

    /// The side's wrong moves, each with the idea that explains it.
    pub fn slips(&self, color: Color) -> Vec<Slip<'_>> {
        let is_slip = |(_, it): &(usize, &Judgement)| it.color == color && !it.is_right();
        let slip = |(index, judgement)| Slip {
            index,
            judgement,
            concept: self.reason(index).map(|reason| reason.concept),
        };
        self.plies.iter().enumerate().filter(is_slip).map(slip).collect()
    }

    pub fn takeaway(&self, color: Color) -> Option<Takeaway> {
        Takeaway::of(&self.game, color, &self.slips(color))
    }

    /// The indices of the moves that mattered most, among those that `counts` admits: first by any
    /// change of result, and then by harm. A move that teaches less counts for less, and one that
    /// teaches nothing is shown only if it still comes first, or is grave and there is room.
    pub fn moments(&self, counts: impl Fn(usize, &Judgement) -> bool) -> Vec<usize> {
        let is_slip = |&(index, ply): &(usize, &Judgement)| !ply.is_right() && counts(index, ply);
        let weigh = |(index, ply): (usize, &Judgement)| {
            let reason = self.reason(index);
            let swing = if ply.changed_the_result() { ply.swing() } else { 0 };
            let worth = match &reason {
                None => 0.125,
                Some(reason) if !reason.teaches() => 0.25,
                Some(reason) if reason.rank == Rank::Cause => 0.5,
                Some(_) => 1.0,
            };
            let teaches = reason.is_some_and(|it| it.teaches());
            Moment { index, swing, harm: ply.harm() * worth, teaches }
        };
        let mut slips: Vec<_> = self.plies.iter().enumerate().filter(is_slip).map(weigh).collect();
        slips.sort_by(Moment::order);
        let mut slips = slips.into_iter();
        let first = slips.next();
        let mut rest: Vec<_> =
            slips.filter(|it| it.teaches || self.plies[it.index].is_grave()).collect();
        rest.sort_by_key(|it| !it.teaches);
        first.into_iter().chain(rest).take(MOMENTS).map(|it| it.index).collect()
    }

    /// The moments of `sides`. If none of them shows a side's takeaway, its worst case is added.
    pub fn moments_to_show(&self, sides: &[Color]) -> Vec<usize> {
        let mut moments = self.moments(|_, ply| sides.contains(&ply.color));
        for Takeaway { plies, .. } in sides.iter().filter_map(|&side| self.takeaway(side)) {
            if !plies.iter().any(|index| moments.contains(index)) {
                moments.extend(self.moments(|index, _| plies.contains(&index)).first());
            }
        }
        moments
    }

    /// The index of the side's best find: the only good move in an open game, and not an obvious one.
    pub fn best_find(&self, color: Color) -> Option<usize> {
        let merit = |(index, ply): (usize, &Judgement)| {
            let (board, square) = (self.game.position_at(index).board(), ply.played.square);
            let margin = ply.best.score.discs() - ply.runner_up?.discs();
            let is_obvious = is_corner(square)
                || board.moves().len() < 3
                || board
                    .moves()
                    .into_iter()
                    .all(|it| board.flips(it).len() <= board.flips(square).len());
            let is_find =
                ply.color == color && ply.verdict() == Verdict::Best && margin >= FIND_MARGIN;
            (is_find && !is_obvious && ply.stake() > 0.15).then(|| (index, margin * ply.stake()))
        };
        let finds = self.plies.iter().enumerate().filter_map(merit);
        finds.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    }
}
