//! Learners are told to shun X-squares and to give no corner. So whenever the coach recommends a
//! move that does either, it says so, and why that is right here.

use super::{Concept, Line, MIDGAME_EMPTIES, Sentence, Statement, ideas::threat_to};
use crate::{
    patterns::{Move, open_corners, safe_moves, x_square_corner},
    rules::Position,
};

/// A corner that brings no more stable discs than this, itself included, is a cheap one to give.
const FEW_STABLE: u8 = 3;

/// Empty if the move is no X-square and leaves no corner open. There are two if it is the X-square
/// of one corner and leaves another open.
pub fn excuses(line: &Line) -> Vec<Statement> {
    let tactics = [Concept::UnbalancedEdge, Concept::CornerSacrifice, Concept::Diagonal];
    let findings = tactics.into_iter().filter_map(|concept| (concept.idea().praise)(line));
    let tactic = findings.filter(|it| it.excuses_risk).find_map(|it| it.merit);
    let first = tactic.or_else(|| for_a_corner(line));
    let is_news = |it: &Statement| first.as_ref().is_none_or(|first| !first.shares_corner(it));
    let second = for_an_x_square(line).filter(is_news);
    first.into_iter().chain(second).collect()
}

/// Whether the excuse rests on the engine's word alone.
pub fn is_unseen(excuse: &Statement) -> bool {
    matches!(
        excuse.sentence,
        Sentence::CornerIsNotWorthKeeping { .. }
            | Sentence::CornerIsNotWorthTaking { .. }
            | Sentence::XSquareUnderThreat { .. }
    )
}

fn for_a_corner(line: &Line) -> Option<Statement> {
    let open = open_corners(line.after, !line.side);
    // A corner that the move opens matters most, and then the one beside it.
    let (opened, beside) = (open & line.opened(), open & line.square.neighbours());
    let told = [opened & beside, opened, beside, open].into_iter().find(|it| !it.is_empty())?;
    let taken = line.answer().map(|answer| answer.square).filter(|&it| told.contains(it));
    let corner = taken.or(told.first())?;
    let leaves_it_open = |it: Move| it.replies().contains(corner);
    let stable = |position: Position| position.stable_for(!line.side);
    let gained = stable(line.reply(corner)?.after) & !stable(line.after);
    // An early corner has time to spread, so it is cheap only if the engine does not even take it.
    let wins_more = open_corners(line.reply(corner)?.after, !line.side).meets(!open);
    let is_cheap = !wins_more
        && gained.len() <= FEW_STABLE
        && (taken.is_none() || line.empties() < MIDGAME_EMPTIES);
    let say = |sentence| Statement::new(line, sentence, corner);
    Some(match taken {
        _ if Move::all(line.before).all(leaves_it_open) => {
            say(Sentence::CornerGoesAnyway { corner })
        }
        _ if !opened.is_empty() && safe_moves(line.before, line.side).is_empty() => {
            say(Sentence::CornerForLackOfMoves { corner })
        }
        _ if is_cheap => Statement::new(
            line,
            Sentence::CornerIsWorthLittle { corner, count: gained.len() },
            gained,
        ),
        Some(_) => say(Sentence::CornerIsNotWorthKeeping { corner }),
        None => say(Sentence::CornerIsNotWorthTaking { corner }),
    })
}

fn for_an_x_square(line: &Line) -> Option<Statement> {
    let corner = x_square_corner(line.before, line.square);
    let corner = corner.filter(|&it| !line.replies().contains(it))?;
    let say = |sentence| Statement::new(line, sentence, corner);
    Some(match threat_to(line, corner).map(|it| it.square) {
        _ if safe_moves(line.before, line.side).is_empty() => {
            say(Sentence::XSquareForLackOfMoves { corner })
        }
        Some(reply) => say(Sentence::XSquareUnderThreat { corner, reply }).then(reply),
        None => say(Sentence::XSquareGivesNothingYet { corner }),
    })
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::CornerGoesAnyway { corner } => {
                it.gives(corner)
                    && played
                        .before
                        .moves(mover)
                        .into_iter()
                        .all(|square| played.before.play(mover, square).can_play(other, corner))
            }
            Sentence::CornerIsNotWorthKeeping { corner }
            | Sentence::CornerIsNotWorthTaking { corner } => it.gives(corner),
            Sentence::CornerIsWorthLittle { corner, count } => {
                let stable = |grid| set(Grid::stable(&grid, other));
                count == (stable(played.after.play(other, corner)) & !stable(played.after)).len()
            }
            Sentence::CornerForLackOfMoves { corner } => {
                it.gives(corner) && played.before.safe_moves(mover).is_empty()
            }
            Sentence::XSquareForLackOfMoves { corner } => {
                it.is_x_square_of(corner)
                    && !it.gives(corner)
                    && played.before.safe_moves(mover).is_empty()
            }
            Sentence::XSquareUnderThreat { corner, reply } => {
                it.is_x_square_of(corner)
                    && !it.gives(corner)
                    && it.answer(reply).after.can_play(other, corner)
            }
            Sentence::XSquareGivesNothingYet { corner } => {
                it.is_x_square_of(corner) && !it.gives(corner)
            }
            _ => return None,
        })
    }
}
