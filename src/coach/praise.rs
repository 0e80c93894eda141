//! What sets a good move apart from the wrong ones, for a hint.

use super::{
    Assessment, Concept, Line, Rank, Reason, Statement,
    ideas::{corner_can_wait, small_move},
    risk,
};
use crate::{
    engine::ScoredMove,
    patterns::{is_corner, open_corners},
    rules::{Position, Square, SquareSet},
};

/// Praise is a reason if at most this share of the wrong moves earn it too.
const RARE: f64 = 1.0 / 3.0;
/// If there is no such praise, this share will do.
const FAIR: f64 = 0.5;
/// The other side wants a move if it answers more than this share of the wrong moves with it.
const WANTED: f64 = 0.2;

impl Reason {
    /// `None` if the move is not legal, no move is wrong, or nothing visible sets it apart.
    pub fn in_favour(position: Position, assessment: &Assessment, square: Square) -> Option<Self> {
        let line = |scored: &ScoredMove| Line::of(position, &scored.line);
        let good = assessment.of_move(square).and_then(line)?;
        let wrong: Vec<_> = assessment.wrong_moves(position).filter_map(line).collect();
        let counted = Concept::Counting.idea().reason(wrong.first()?, &good);
        let praises = praises(&good, &wrong);
        let best = |share, least| {
            let stands_out = |it: &&Self| it.rank >= least && share_earning(&[it], &wrong) <= share;
            praises.iter().find(stands_out).cloned()
        };
        let mut reason = best(RARE, Rank::Cause)
            .or_else(|| combined(&praises, &wrong))
            .or_else(|| best(FAIR, Rank::Cause))
            .or_else(|| Some(Self::new(Concept::Counting, counted?, &risk::excuses(&good))))
            .or_else(|| best(RARE, Rank::Count))?;
        reason.merits.extend(passed_corner(&good, reason.marks()));
        if reason.statements().count() == 1 {
            reason.merits.extend(second_fact(&reason, &praises));
        }
        Some(reason)
    }
}

/// All that can be said for the move, the most telling first. Denying the other side a move counts
/// only if the other side wants it.
fn praises(good: &Line, wrong: &[Line]) -> Vec<Reason> {
    let is_wanted = |reply| {
        let is_answer = |it: &&Line| it.answer().is_some_and(|it| it.square == reply);
        wrong.iter().filter(is_answer).count() as f64 > WANTED * wrong.len() as f64
    };
    Reason::all(good, |it| it.idea().praised(good).filter(|it| it.denied.is_none_or(is_wanted)))
}

/// What a good move plainly does, for when nothing sets it apart.
pub fn remarks(good: &Line) -> Vec<Statement> {
    let plain = Reason::all(good, |it| it.idea().praised(good).filter(|it| it.denied.is_none()));
    let praise = plain.into_iter().next();
    let (mut remarks, excuses) = match praise {
        Some(Reason { merits, excuses, .. }) => (merits, excuses),
        None => (Vec::from_iter(small_move(good)), risk::excuses(good)),
    };
    remarks.extend(passed_corner(good, remarks.iter().flat_map(|it| it.marks).collect()));
    remarks.extend(excuses);
    remarks
}

/// If a corner is on offer and is not among those `told` of, a learner asks why it is not taken.
fn passed_corner(good: &Line, told: SquareSet) -> Option<Statement> {
    let mut on_offer = (open_corners(good.before, good.side) & !told).into_iter();
    on_offer.find_map(|corner| corner_can_wait(good, corner)).filter(|_| !is_corner(good.square))
}

/// A corner that is taken needs nothing less than a pass beside it.
fn second_fact(reason: &Reason, praises: &[Reason]) -> Option<Statement> {
    let is_worth_adding = |it: &&Reason| reason.rank < Rank::Corner || it.rank >= Rank::Corner;
    praises.iter().filter(is_worth_adding).find(|it| adds_to(reason, it))?.merits.first().cloned()
}

/// The share of the `wrong` moves that earn all of the `praises` as well.
fn share_earning(praises: &[&Reason], wrong: &[Line]) -> f64 {
    let earns = |line: &Line, praise: &Reason| {
        let is_same = |it: &Statement| praise.merits.iter().any(|own| own.is_like(it));
        let earned = praise.concept.idea().praised(line);
        earned.is_some_and(|it| {
            it.rank > praise.rank || it.rank == praise.rank && it.merit.iter().any(is_same)
        })
    };
    let rivals = wrong.iter().filter(|line| praises.iter().all(|praise| earns(line, praise)));
    rivals.count() as f64 / wrong.len() as f64
}

/// Two sentences that mark the same squares say the same thing, and so do those of kindred ideas.
fn adds_to(first: &Reason, second: &Reason) -> bool {
    let repeats = |it: &Statement| first.statements().any(|said| said.marks.meets(it.marks));
    !second.concept.is_akin_to(first.concept) && !second.merits.iter().any(repeats)
}

/// Two `praises` that are rare together.
fn combined(praises: &[Reason], wrong: &[Line]) -> Option<Reason> {
    let pairs = praises.iter().enumerate();
    let mut pairs =
        pairs.flat_map(|(index, one)| praises[index + 1..].iter().map(move |other| [one, other]));
    let [first, second] =
        pairs.find(|pair| adds_to(pair[0], pair[1]) && share_earning(pair, wrong) <= RARE)?;
    Some(Reason { merits: [&first.merits[..], &second.merits].concat(), ..first.clone() })
}
