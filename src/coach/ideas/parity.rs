//! Whoever moves last in a region keeps what they flip there. So play first into an odd region,
//! and leave an even one to the other side.

use super::answer::keeps;
use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, strongest},
    patterns::{region_of, regions},
    rules::{Color, SquareSet},
};

pub const IDEA: Idea =
    Idea { lesson: "parity", stake: Stake::Timing, compare, praise, measure: None };

/// In a larger region there is no telling who will move last.
const LARGEST_REGION: u8 = 6;
/// Earlier than this, a small region is only a hole.
const PARITY_EMPTIES: u8 = 20;

/// The region that the move is in, if it is small and not the only one.
fn small_region(line: &Line) -> Option<SquareSet> {
    let region = region_of(line.before, line.square);
    let is_late = line.empties() <= PARITY_EMPTIES;
    (is_late && region.len() <= LARGEST_REGION && regions(line.before).count() > 1)
        .then_some(region)
}

/// Who fills the region's last square in the engine's line.
fn last_in(line: &Line, region: SquareSet) -> Option<Color> {
    line.moves().iter().find(|it| !region.meets(it.after.empty_squares())).map(|it| it.side)
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    strongest(&[by_region, leaves_odd, enters_closed, passes_by_three], worse, better)
}

fn leaves_odd(worse: &Line, better: &Line) -> Option<Finding> {
    let region = small_region(better).filter(|it| it.len() % 2 == 1 && it.len() > 1)?;
    let reply = worse.answer().map(|it| it.square).filter(|&it| region.contains(it))?;
    let count = region.len();
    let fault = Statement::new(worse, Sentence::LeavesOddRegion { reply, count }, region);
    let is_left = !region.contains(worse.square)
        && last_in(worse, region) == Some(!worse.side)
        && last_in(better, region) != Some(!worse.side);
    is_left.then(|| Finding::fault(Rank::Shape, fault.then(reply)))
}

/// An odd region where the other side has no move is a move in hand for later.
fn enters_closed(worse: &Line, better: &Line) -> Option<Finding> {
    let is_closed = |region| !worse.before.moves_for(!worse.side).meets(region);
    let region =
        small_region(worse).filter(|it| it.len() % 2 == 1 && !better.replies().meets(*it))?;
    let fault = Statement::new(worse, Sentence::EntersClosedRegion, region);
    let merit = keeps(better, worse.square)?;
    let is_spare = is_closed(region) && !worse.opened().meets(SquareSet::CORNERS);
    (is_spare && !is_closed(region_of(better.before, better.square)))
        .then(|| Finding::both(Rank::Shape, fault, merit))
}

/// Whoever starts on three squares gets two of them, which is the plainest case of parity.
fn passes_by_three(worse: &Line, better: &Line) -> Option<Finding> {
    let size = |line: &Line| region_of(line.before, line.square).len();
    praise(better).filter(|_| size(better) == 3 && size(worse) % 2 == 0)
}

fn by_region(worse: &Line, better: &Line) -> Option<Finding> {
    let changes_hands = |region| {
        (last_in(worse, region), last_in(better, region)) == (Some(!worse.side), Some(worse.side))
    };
    let starts_even = small_region(better).is_some_and(|it| it.len() % 2 == 0);
    let fault = small_region(worse)
        .filter(|&it| it.len() % 2 == 0 && changes_hands(it) && !starts_even)
        .map(|region| Statement::new(worse, Sentence::EvenRegion { count: region.len() }, region));
    let is_missed =
        small_region(better).is_some_and(|it| !it.contains(worse.square) && changes_hands(it));
    let merit = praise(better).and_then(|it| it.merit).filter(|_| is_missed || fault.is_some());
    let is_same_region = region_of(worse.before, worse.square).contains(better.square);
    let finding = match (fault, merit) {
        (Some(fault), merit) => Finding::fault(Rank::Shape, fault).with_merit(merit),
        // If both moves start an odd region, the rule does not tell them apart.
        (None, _) if small_region(worse).is_some_and(|it| it.len() % 2 == 1) => return None,
        (None, merit) => Finding::merit(Rank::Shape, merit?),
    };
    (!is_same_region).then_some(finding)
}

fn praise(line: &Line) -> Option<Finding> {
    let region = small_region(line).filter(|&it| last_in(line, it) == Some(line.side))?;
    let sentence = match region.len() {
        // A last square that the other side cannot play will keep.
        1 => line
            .before
            .moves_for(!line.side)
            .contains(line.square)
            .then_some(Sentence::LastInRegion)?,
        count if count % 2 == 1 => Sentence::OddRegion { count },
        _ => return None,
    };
    let rank = if region.len() <= 3 { Rank::Shape } else { Rank::Count };
    Some(Finding::merit(rank, Statement::new(line, sentence, region)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { other, ref played, .. } = it;
        let region = count(&played.before.region(played.square));
        Some(match *said {
            Sentence::LastInRegion => region == 1 && played.before.can_play(other, played.square),
            Sentence::OddRegion { count } => count == region && count % 2 == 1,
            Sentence::EvenRegion { count } => count == region && count % 2 == 0,
            Sentence::LeavesOddRegion { reply, count: size } => {
                size % 2 == 1 && size == count(&played.after.region(it.answer(reply).square))
            }
            Sentence::EntersClosedRegion => played
                .before
                .region(played.square)
                .iter()
                .all(|&it| !played.before.can_play(other, it)),
            _ => return None,
        })
    }

    #[test]
    fn a_region_of_three_is_left_to_the_other_side() {
        let board = "
            . . O O O O O .
            . . O O O O . .
            . O O O X X X X
            X O O X X X X X
            O O O O O O X X
            . O X O O O O X
            . X X X O O O O
            . O O O O O O .";
        example(Concept::Parity, board, "a3a8a6a7h8a2b2g2", "a6a8a7a3h8h2h1g2")
            .says("LeavesOddRegion { count: 3, reply: a8 }");
    }
}
