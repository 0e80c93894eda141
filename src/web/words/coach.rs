//! The coach's hints and verdicts, in words.

use std::cmp::Ordering;

use super::{
    Message, Who,
    message::Subject,
    variables::{Mover, OpeningName},
};
use crate::{
    coach::{Concept, Critique, Hint, Judgement, Prospect, Statement, Takeaway, Verdict},
    engine::{Score, ScoredMove},
};

/// Speaks to the reader as "you" if `mover` is the reader, and otherwise names the side.
pub fn statements<'a>(all: impl IntoIterator<Item = &'a Statement>, mover: &Who) -> Vec<Message> {
    let say = |statement: &Statement| {
        let side = statement.mover;
        let mover = if *mover == Who::You { Mover::You } else { Mover::Side(side) };
        let subject = Subject { square: statement.square(), mover, other: !side };
        Message::Reason(statement.sentence.clone(), subject)
    };
    all.into_iter().map(say).collect()
}

/// What the hint's move does, and then what comes of it.
pub fn hint(hint: &Hint, mover: &Who) -> Vec<Message> {
    let other = !hint.mover;
    let mut sentences = statements(hint.statements(), mover);
    let rival = hint.statements().enumerate().skip(1).find(|it| it.1.square() != hint.square);
    if let Some((index, rival)) = rival {
        sentences.insert(index, Message::HintCompare { square: rival.square() });
    }
    match hint.prospect {
        Prospect::OnlyMove => sentences.insert(0, Message::HintOnlyMove),
        Prospect::AllAlike => sentences.insert(0, Message::HintAllAlike),
        Prospect::AnyWillDo => sentences.insert(0, Message::HintAnyWillDo),
        Prospect::Trap { slips, replies } => {
            sentences.push(Message::HintTrap { other, count: slips.into(), total: replies.into() });
        }
        Prospect::Resistance => sentences.push(Message::HintResistance),
        Prospect::Score(..) if hint.reason.is_some() => {}
        Prospect::Score(..) if let Some(name) = hint.opening => {
            sentences
                .push(Message::HintKnownOpening { square: hint.square, line: OpeningName(name) });
        }
        Prospect::Score(score, answer) => {
            sentences.push(match score {
                Score::Exact(1..) => Message::HintProvenWin { square: hint.square },
                Score::Exact(_) => Message::HintProvenDraw { square: hint.square },
                Score::Estimate(_) => Message::HintHardToSee { square: hint.square },
            });
            let square = hint.square;
            sentences.extend(answer.map(|reply| Message::StrongestAnswer { other, square, reply }));
        }
    }
    sentences
}

/// If nothing visible explains the move, that is admitted between its faults and the better move.
pub fn critique(critique: &Critique, mover: &Who) -> Vec<Message> {
    let (square, other) = (critique.judgement.played.square, !critique.judgement.color);
    let mut sentences = statements(&critique.faults, mover);
    match critique.concept {
        Some(_) => {}
        None if sentences.is_empty() => sentences.push(Message::HardToSee { square }),
        None => sentences.push(Message::RestIsHardToSee),
    }
    let answer = critique.answer_to_name();
    sentences.extend(answer.map(|reply| Message::StrongestAnswer { other, square, reply }));
    sentences.extend(statements(&critique.merits, mover));
    sentences
}

/// Points to the idea, without naming a square.
pub fn clue(concept: Concept) -> Message {
    Message::named(format!("clue-{concept}"))
}

/// The moves that it is drawn from, and then one thing to check next time.
pub fn takeaway(Takeaway { concept, plies, passed_over }: &Takeaway) -> Vec<Message> {
    let (count, numbers) = (plies.len().into(), plies.iter().map(|it| (it + 1).into()).collect());
    match *passed_over {
        Some(square) => {
            vec![Message::TakeawayPassedOver { square, count, numbers }, Message::CheckPassedOver]
        }
        None => vec![
            Message::TakeawayIdea { count, numbers },
            Message::named(format!("check-{concept}")),
        ],
    }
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
