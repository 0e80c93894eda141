//! The coach's hints, verdicts and reasons, in words.

use std::cmp::Ordering;

use super::{Message, Who};
use crate::{
    coach::{
        Hint, Merit, Reason,
        review::{Judgement, Verdict},
    },
    engine::ScoredMove,
    rules::Color,
};

pub fn hint(Hint { square, merit }: Hint, mover: Color) -> Vec<Message> {
    let other = !mover;
    let merit = match merit {
        Merit::OnlyMove => Message::MeritOnlyMove,
        Merit::AllAlike => Message::MeritAllAlike,
        Merit::Corner => Message::MeritCorner,
        Merit::ForcesPass => Message::MeritForcesPass { other },
        Merit::GuardsCorner(corner) => Message::MeritGuardsCorner { other, corner },
        Merit::OnlySafeMove => Message::MeritOnlySafeMove { other },
        Merit::ProvenWin => Message::MeritProvenWin { other },
        Merit::ProvenDraw => Message::MeritProvenDraw,
        Merit::SmallestLoss => Message::MeritSmallestLoss,
        Merit::FewestReplies(replies) => {
            Message::MeritFewestReplies { other, count: replies.into() }
        }
        Merit::Quiet => Message::MeritQuiet,
        Merit::Secures(discs) => Message::MeritSecures { count: discs.into() },
        Merit::LeastExposed => Message::MeritLeastExposed { other },
        Merit::FewerReplies { replies, worst, most } => {
            Message::MeritFewerReplies { other, count: replies.into(), worst, instead: most.into() }
        }
        Merit::AvoidsGift(worst) => Message::MeritAvoidsGift { worst },
        Merit::Outlook(0) => Message::MeritEven,
        Merit::Outlook(lead @ 1..) => Message::MeritAhead { count: lead.into() },
        Merit::Outlook(lead) => Message::MeritBehind { count: lead.abs().into() },
    };
    vec![Message::HintIs { square }, merit]
}

pub fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Forced => Message::VerdictForced,
        Verdict::Best => Message::VerdictBest,
        Verdict::Good => Message::VerdictGood,
        Verdict::Inaccuracy => Message::VerdictInaccuracy,
        Verdict::Mistake => Message::VerdictMistake,
        Verdict::Blunder => Message::VerdictBlunder,
    }
}

/// `None` for a reason that cannot be given without naming the better move.
pub fn reason_keeping_secret(reason: Reason, judgement: &Judgement) -> Option<Message> {
    let other = !judgement.color;
    Some(match reason {
        Reason::LosesAtOnce(square) => Message::ReasonLosesAtOnce { other, square },
        Reason::GaveCorner(corner) => Message::ReasonGaveCorner { other, corner },
        Reason::LosesCornerLater(corner) => Message::ReasonLosesCornerLater { other, corner },
        Reason::LosesLastMove => Message::ReasonLosesLastMove { other },
        Reason::BesideEmptyCorner(corner) => Message::ReasonBesideEmptyCorner { corner },
        _ => return None,
    })
}

/// `mover` is whoever made the move.
pub fn reason(reason: Option<Reason>, judgement: &Judgement, mover: &Who) -> Message {
    let (other, better, who) = (!judgement.color, judgement.best.square, mover.clone());
    match reason {
        Some(Reason::MissedCorner(corner)) => Message::ReasonMissedCorner { corner },
        Some(Reason::MissedPass) => Message::ReasonMissedPass { better, other },
        Some(Reason::MoreReplies { played, better: fewer }) => Message::ReasonMoreReplies {
            other,
            count: played.into(),
            better,
            instead: fewer.into(),
        },
        Some(Reason::FewerOwnMoves { played, better: more }) => {
            let (count, instead) = (played.into(), more.into());
            match who {
                Who::You => Message::ReasonFewerMovesForYou { other, count, better, instead },
                who => Message::ReasonFewerMoves { other, who, count, better, instead },
            }
        }
        Some(Reason::MoreExposed { played, better: fewer }) => {
            let (count, instead) = (played.into(), fewer.into());
            match who {
                Who::You => Message::ReasonMoreExposedForYou { other, count, better, instead },
                who => Message::ReasonMoreExposed { other, who, count, better, instead },
            }
        }
        _ => reason
            .and_then(|it| reason_keeping_secret(it, judgement))
            .unwrap_or(Message::ReasonNone),
    }
}

/// How much a move lost, without saying to which.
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
