//! Parity: whoever moves last in a region of empty squares keeps what that move flips.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::{Contrast, Line, Step},
        geography::regions,
    },
    rules::SquareSet,
};

const LARGEST_REGION: u8 = 7;

/// The move that fills the region, if the line goes that far.
fn last_in(line: &Line, region: SquareSet) -> Option<&Step> {
    line.whole().iter().find(|step| (step.after.empty_squares() & region).is_empty())
}

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let small = regions(contrast.position).filter(|region| region.len() <= LARGEST_REGION);
    let ends = small
        .filter_map(|it| Some((it, last_in(&contrast.worse, it)?, last_in(&contrast.better, it)?)));
    let (won, lost): (Vec<_>, Vec<_>) = ends
        .filter(|(_, worse, better)| worse.side != better.side)
        .partition(|(_, _, better)| better.side == contrast.mover);
    if won.len() <= lost.len() || !contrast.is_clear_gain() {
        return None;
    }
    // A lone square that both sides want now is a key square, and needs no counting.
    let first = contrast.better.first().square;
    let telling = won.into_iter().filter(|(region, ..)| *region != first.into());
    let (region, worse, better) =
        telling.max_by_key(|(region, ..)| (region.contains(first), region.len()))?;
    Some(Claim::LastInRegion { size: region.len() }.seen(region, worse.number.max(better.number)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::claim;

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
        let expected = Claim::LastInRegion { size: 2 };
        assert_eq!(claim(see, board, "f2f1", "f1f2"), expected);
    }
}
