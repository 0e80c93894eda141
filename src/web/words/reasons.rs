//! The coach's reasons, in words.

use super::Message;
use crate::{
    coach::{Claim, Feat, Measure, Reason, Stance, Tally},
    rules::Square,
};

/// One or two sentences.
pub fn reason(reason: &Reason) -> Vec<Message> {
    let &Reason { mover: side, worse, better, .. } = reason;
    let other = !side;
    // The move that begins the line in which a side brings something off.
    let opener = |doer| if doer == side { better } else { worse };
    let sentence = match reason.claim {
        Claim::Tally(tally) => {
            return vec![more_or_fewer(reason, tally), figures(reason, reason.stance, tally)];
        }
        Claim::Greedy { flips, moves } => {
            return vec![
                Message::ReasonGreedy { worse, count: flips.into(), side },
                figures(reason, Stance::AgainstWorse, moves),
            ];
        }
        Claim::WipeOut { reply } => Message::ReasonWipeOut { worse, other, reply },
        Claim::Quiet { extra } => {
            Message::ReasonQuiet { better, worse, other, count: extra.into() }
        }
        Claim::BreaksWall { opened } => {
            Message::ReasonBreaksWall { worse, other, count: opened.into() }
        }
        Claim::BuildsWall { length } => {
            Message::ReasonBuildsWall { worse, side, other, count: length.into() }
        }
        Claim::KeySquare => Message::ReasonKeySquare { better, worse, other },
        Claim::Poisoned { reply } => Message::ReasonPoisoned { worse, other, reply },
        Claim::GainsTempo => Message::ReasonGainsTempo { better, worse, other },
        Claim::SpendsFreeMove => Message::ReasonSpendsFreeMove { worse, side, other },
        Claim::XSquareLoses { corner } => Message::ReasonXSquareLoses { worse, corner, other },
        Claim::XSquareRisks { corner } => Message::ReasonXSquareRisks { worse, corner, other },
        Claim::CSquareLoses { corner } => Message::ReasonCSquareLoses { worse, corner, other },
        Claim::GivesCorner { corner } => Message::ReasonGivesCorner { worse, corner, other },
        Claim::GuardsCorner { corner } => Message::ReasonGuardsCorner { better, corner, other },
        Claim::TakesCorner => Message::ReasonTakesCorner { better, worse, side },
        Claim::WinsCorner { side, corner } => Message::ReasonWinsCorner {
            square: opener(side),
            alternative: opener(!side),
            side,
            corner,
        },
        Claim::Wedge(Feat { side, square, corner }) if reason.ahead == 1 => {
            Message::ReasonWedgesNow { square, other: !side, corner }
        }
        Claim::Wedge(Feat { side, square: reply, corner }) => {
            Message::ReasonWedges { square: opener(side), side, reply, other: !side, corner }
        }
        Claim::UnbalancesEdge { gap } => Message::ReasonUnbalancesEdge { worse, side, other, gap },
        Claim::AttacksEdge { feat: Feat { side, square, corner }, gap } if reason.ahead == 1 => {
            Message::ReasonAttacksEdgeNow { square, side, other: !side, corner, gap }
        }
        Claim::AttacksEdge { feat: Feat { side, square: reply, corner }, gap } => {
            Message::ReasonAttacksEdge {
                square: opener(side),
                reply,
                side,
                other: !side,
                corner,
                gap,
            }
        }
        Claim::Sacrifice { given, won } => {
            Message::ReasonSacrifice { better, side, other, corner: given, square: won }
        }
        Claim::StonerTrap { feat: Feat { side, square: anchor, .. }, attack: reply } => {
            Message::ReasonStonerTrap { square: opener(side), side, other: !side, anchor, reply }
        }
        Claim::FlipsAnchor { anchor, denied: reply } => {
            Message::ReasonFlipsAnchor { better, worse, other, anchor, reply }
        }
        Claim::GainsAnchor { anchor, allowed: reply } => {
            Message::ReasonGainsAnchor { better, worse, side, anchor, reply }
        }
        Claim::HoldsDiagonal(Feat { side, square, corner }) if reason.ahead == 1 => {
            Message::ReasonHoldsDiagonalNow { square, other: !side, corner }
        }
        Claim::HoldsDiagonal(Feat { side, square: reply, corner }) => {
            Message::ReasonHoldsDiagonal { square: opener(side), side, reply, other: !side, corner }
        }
        Claim::CutsDiagonal(Feat { side, square, corner }) if reason.ahead == 1 => {
            Message::ReasonCutsDiagonalNow { square, side, other: !side, corner }
        }
        Claim::CutsDiagonal(Feat { side, square: reply, corner }) => {
            Message::ReasonCutsDiagonal { square: opener(side), side, reply, other: !side, corner }
        }
        Claim::LastInRegion { size } => {
            Message::ReasonLastInRegion { better, worse, side, other, count: size.into() }
        }
        Claim::ForcesPass { side, square } if reason.ahead == 1 => {
            Message::ReasonForcesPassNow { square, side, other: !side }
        }
        Claim::ForcesPass { side, square: reply } => {
            Message::ReasonForcesPass { square: opener(side), side, reply, other: !side }
        }
        Claim::Count { worse: lesser, better: greater } => {
            let count = |square, [own, theirs]: [u8; 2]| Message::ReasonCount {
                square,
                side,
                other,
                own: own.into(),
                theirs: theirs.into(),
            };
            return vec![count(worse, lesser), count(better, greater)];
        }
    };
    vec![sentence]
}

/// What can be said without giving the better move away.
pub fn reason_keeping_secret(reason: &Reason) -> Option<Message> {
    let is_safe = reason.is_of_worse_alone() || reason.claim.tally().is_some();
    let names_better = matches!(reason.claim, Claim::WinsCorner { .. });
    self::reason(reason).into_iter().next().filter(|_| is_safe && !names_better)
}

/// The move that the reason is told of and its count, and then the other move's.
fn counts(reason: &Reason, stance: Stance, tally: Tally) -> [(Square, u8); 2] {
    let (worse, better) = ((reason.worse, tally.worse), (reason.better, tally.better));
    match stance {
        Stance::AgainstWorse => [worse, better],
        Stance::ForBetter => [better, worse],
    }
}

fn more_or_fewer(reason: &Reason, tally: Tally) -> Message {
    let ([(square, count), (_, instead)], side) =
        (counts(reason, reason.stance, tally), tally.side);
    match (tally.measure, count > instead) {
        (Measure::Moves, true) => Message::ReasonMoreMoves { square, side },
        (Measure::Moves, false) => Message::ReasonFewerMoves { square, side },
        (Measure::Frontier, true) => Message::ReasonMoreFrontier { square, side, other: !side },
        (Measure::Frontier, false) => Message::ReasonLessFrontier { square, side, other: !side },
        (Measure::StableDiscs, true) => Message::ReasonMoreStable { square, side },
        (Measure::StableDiscs, false) => Message::ReasonFewerStable { square, side },
    }
}

fn figures(reason: &Reason, stance: Stance, tally: Tally) -> Message {
    let [(_, count), (alternative, instead)] = counts(reason, stance, tally);
    let (number, count, instead) = ((reason.ahead - 1).into(), count.into(), instead.into());
    let side = tally.side;
    match tally.measure {
        Measure::Frontier => {
            Message::ReasonFrontierFigures { number, side, count, alternative, instead }
        }
        _ => Message::ReasonFigures { number, side, count, alternative, instead },
    }
}
