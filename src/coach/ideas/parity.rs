//! Whoever moves last in a region of empty squares keeps what that move flips.

use crate::{
    coach::{Comparison, Finding, Idea, Line, Sentence},
    patterns::{Move, regions},
    rules::SquareSet,
};

pub const IDEA: Idea = Idea { lesson: "parity", family: None, worth: [7.8, 14.0, 15.0], find };

const LARGEST_REGION: u8 = 7;

fn find(comparison: &Comparison) -> Option<Finding> {
    let ((worse, better), side) = (comparison.squares(), comparison.mover);
    let small = regions(comparison.position).filter(|region| region.len() <= LARGEST_REGION);
    let ends = small.filter_map(|it| {
        Some((it, last_in(&comparison.worse, it)?, last_in(&comparison.better, it)?))
    });
    let (won, lost): (Vec<_>, Vec<_>) = ends
        .filter(|(_, one, other)| one.side != other.side)
        .partition(|(.., last)| last.side == side);
    if won.len() <= lost.len() || !comparison.is_clear_gain() {
        return None;
    }
    // A lone square that both sides want now is a key square, and needs no counting.
    let won = won.into_iter().filter(|(region, ..)| *region != better.into());
    let (region, one, other) =
        won.max_by_key(|(region, ..)| (region.contains(better), region.len()))?;
    let ahead = comparison.worse.number(one).max(comparison.better.number(other));
    let sentence =
        Sentence::LastInRegion { better, worse, side, other: !side, count: region.len() };
    Some(Finding::new(sentence, region, ahead))
}

/// The move that fills the region, if the line goes that far.
fn last_in(line: &Line, region: SquareSet) -> Option<&Move> {
    line.whole().iter().find(|step| !step.after.empty_squares().meets(region))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let Sentence::LastInRegion { side, other, count, .. } = said else { return false };
        let last = |line: &[Move]| {
            let inside =
                Vec::from_iter(line.iter().filter(|step| it.marked.contains(&step.square)));
            inside.last().filter(|_| inside.len() == usize::from(count)).map(|step| step.side)
        };
        let mut beside = it.marked.iter().flat_map(|&square| neighbours(square));
        it.marked.len() == usize::from(count)
            && is_joined(&it.marked)
            && beside.all(|square| it.marked.contains(&square) || it.now.at(square).is_some())
            && (last(&it.better), last(&it.worse)) == (Some(side), Some(other))
    }

    #[test]
    fn one_line_has_the_last_move_in_a_region() {
        let board = "
            X X X X X . X O
            X X X X O . O X
            X X X O O O X X
            X O O X O O X X
            X O O O X O X X
            X O X O X X X X
            X O X X X X X X
            X X X X X X X X";
        example(Concept::Parity, board, "f2f1", "f1f2").says("LastInRegion, count: 2");
    }
}
