//! The coach's hints and verdicts, in words.

use std::cmp::Ordering;

use super::{Message, Who};
use crate::{
    coach::{BrokenRule, Concept, Hint, Judgement, Point, Reason, Verdict},
    engine::{Score, ScoredMove},
};

/// Why the hint's move is right, and then any rule of thumb that it breaks.
pub fn hint(hint: &Hint) -> Vec<Message> {
    let &Hint { square, mover, .. } = hint;
    let other = !mover;
    let point = match hint.point {
        Point::OnlyMove => Some(Message::HintOnlyMove),
        Point::AllAlike => Some(Message::HintAllAlike),
        Point::AnyWillDo => Some(Message::HintAnyWillDo),
        Point::Idea(_) => None,
        Point::Trap { slips, replies } => {
            Some(Message::HintTrap { other, count: slips.into(), total: replies.into() })
        }
        Point::Resistance(_) => Some(Message::HintResistance { other }),
        Point::Calculation(Score::Exact(1..)) => Some(Message::HintProvenWin { other }),
        Point::Calculation(Score::Exact(_)) => Some(Message::HintProvenDraw),
        Point::Calculation(Score::Estimate(_)) => Some(Message::HintLooksBest),
    };
    let idea = hint.reason();
    let of_another = idea
        .filter(|it| it.finding.is_of_worse_alone)
        .map(|_| Message::HintAvoidsTrouble { square });
    let warning = hint.warning().map(|rule| match rule {
        BrokenRule::CornerGoesAnyway(corner) => Message::HintCornerGoesAnyway { other, corner },
        BrokenRule::GivesCorner(corner) => Message::HintGivesCorner { other, corner },
        BrokenRule::SafeXSquare(corner) => Message::HintSafeXSquare { square, other, corner },
    });
    point.into_iter().chain(of_another).chain(idea.iter().flat_map(reason)).chain(warning).collect()
}

pub fn reason(reason: &Reason) -> Vec<Message> {
    reason.finding.sentences().map(Message::Reason).collect()
}

/// What can be said of a reason without giving the better move away.
pub fn teaser(reason: &Reason) -> Option<Message> {
    reason.finding.teaser.map(Message::Reason)
}

/// Points to the idea, without naming a square.
pub fn clue(concept: Concept) -> Message {
    Message::named(format!("clue-{concept}"))
}

/// Tells someone that the idea cost them most in a game.
pub fn habit(concept: Concept) -> Message {
    Message::named(format!("habit-{concept}"))
}

pub fn verdict(verdict: Verdict) -> Message {
    Message::named(format!("verdict-{verdict}"))
}

/// How many discs a move lost, without naming the better move.
pub fn cost(judgement: &Judgement) -> Message {
    let count = judgement.loss().round().into();
    if judgement.is_exact() { Message::CostExact { count } } else { Message::CostAbout { count } }
}

/// Where a move leads for `mover`.
pub fn outlook(&ScoredMove { square, score, .. }: &ScoredMove, mover: &Who) -> Message {
    let (lead, count) = (score.whole_discs().cmp(&0), score.whole_discs().abs().into());
    match (score.is_exact(), lead, mover.clone()) {
        (true, Ordering::Equal, _) => Message::LineDraws { square },
        (true, Ordering::Greater, Who::You) => Message::LineYouWin { square, count },
        (true, Ordering::Greater, who) => Message::LineWins { square, count, who },
        (true, Ordering::Less, Who::You) => Message::LineYouLose { square, count },
        (true, Ordering::Less, who) => Message::LineLoses { square, count, who },
        (false, Ordering::Equal, _) => Message::LineEven { square },
        (false, Ordering::Greater, Who::You) => Message::LineYouAhead { square, count },
        (false, Ordering::Greater, who) => Message::LineAhead { square, count, who },
        (false, Ordering::Less, Who::You) => Message::LineYouBehind { square, count },
        (false, Ordering::Less, who) => Message::LineBehind { square, count, who },
    }
}
