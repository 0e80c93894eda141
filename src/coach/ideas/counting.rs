//! Counting: in the last few squares, adding up the flips of each order.

use crate::coach::{
    claim::{Claim, Sighting},
    contrast::{Contrast, Line},
};

const MOST_EMPTIES: u8 = 6;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let flips = |line: &Line| {
        let by = |side| line.by(side).map(|step| step.flipped.len()).sum::<u8>();
        line.end().map(|_| [by(contrast.mover), by(!contrast.mover)])
    };
    if contrast.empties() > MOST_EMPTIES {
        return None;
    }
    let (worse, better) = (flips(&contrast.worse)?, flips(&contrast.better)?);
    let (squares, ahead) = (contrast.position.empty_squares(), contrast.empties().into());
    (better[0] + worse[1] > worse[0] + better[1])
        .then(|| Claim::Count { worse, better }.seen(squares, ahead))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::claim;

    #[test]
    fn the_last_flips_are_added_up() {
        let board = "
            O . . O O O X X
            O O O O O X X O
            O X X O X O O O
            O X O O X O X O
            O O O O O X X O
            O O O O X X X O
            O O X O O X X O
            O O O O O O X O";
        let expected = Claim::Count { worse: [3, 4], better: [5, 1] };
        assert_eq!(claim(see, board, "b1c1", "c1b1"), expected);
    }
}
