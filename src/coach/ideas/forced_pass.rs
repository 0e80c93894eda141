//! A forced pass leaves the other side no move, so that one side plays twice.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::{Contrast, Line, Step},
    },
    rules::Color,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let lead = |line| {
        passes(line, contrast.mover).count().cast_signed()
            - passes(line, !contrast.mover).count().cast_signed()
    };
    let first = |line: &Line, side| {
        let step = passes(line, side).next()?;
        Some(Claim::ForcesPass { side, square: step.square }.seen(step.square, step.number))
    };
    contrast.feat(first).filter(|_| lead(&contrast.better) > lead(&contrast.worse))
}

/// The side's moves that leave the other without a reply.
fn passes(line: &Line, side: Color) -> impl Iterator<Item = &Step> {
    line.by(side).filter(move |step| step.after.turn() == Some(side))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn one_line_makes_the_other_side_pass() {
        let board = "
            . . O O O O . .
            . . . O O . . .
            X . O X O . . .
            X X O O X O . .
            X X X X O X O .
            X X X X X O . .
            X X X X X X O .
            X X X X X X X X";
        let expected = Claim::ForcesPass { side: Color::Black, square: square("h7") };
        assert_eq!(claim(see, board, "b2c2b3a2a1g6h6h7", "h7c2b2b3g6h6h5f2"), expected);
    }
}
