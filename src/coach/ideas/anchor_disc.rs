//! An anchor is the one disc at the far end that makes a move legal.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::Contrast,
        geography::sole_anchor,
    },
    rules::SquareSet,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    flipped(contrast)
        .or_else(|| gained(contrast))
        .filter(|_| contrast.is_clear_gain() && contrast.mobility_gain() >= 0.0)
}

fn flipped(contrast: &Contrast) -> Option<Sighting> {
    let (other, better) = (!contrast.mover, contrast.better.first());
    let denied = contrast.worse.reply()?.square;
    let anchor = sole_anchor(contrast.position, other, denied)?;
    let holds = better.flipped.contains(anchor)
        && denied != better.square
        && !better.replies().contains(denied);
    holds.then(|| {
        Claim::FlipsAnchor { anchor, denied }.seen(SquareSet::from_iter([anchor, denied]), 2)
    })
}

fn gained(contrast: &Contrast) -> Option<Sighting> {
    let (mover, better) = (contrast.mover, contrast.better.first());
    let next = contrast.better.by(mover).nth(1)?;
    let (allowed, anchor) = (next.square, sole_anchor(next.before, mover, next.square)?);
    let holds = (better.flipped | better.square.into()).contains(anchor)
        && !contrast.position.legal_moves().contains(allowed)
        && !contrast.worse.offers(mover, allowed);
    holds.then(|| {
        Claim::GainsAnchor { anchor, allowed }
            .seen(SquareSet::from_iter([anchor, allowed]), next.number)
            .times(0.6)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn flipping_an_anchor_takes_a_move_away() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . X . O . .
            . . . X X X . .
            . . X O X X . .
            O O O . . . . .
            . . . . . . . .
            . . . . . . . .";
        let expected = Claim::FlipsAnchor { anchor: square("d5"), denied: square("b5") };
        assert_eq!(claim(see, board, "f2b5d6e7d7e6c7c4", "d6c4b4e6f7a3b5c3"), expected);
    }

    #[test]
    fn a_new_anchor_gives_a_move() {
        let board = "
            . . . . . . . .
            . O . . O . . .
            X O O . O O . .
            O O O O O O O .
            . . O O O O . .
            . . O O O . . .
            . . . . O . . .
            . . . . . . . .";
        let expected = Claim::GainsAnchor { anchor: square("a4"), allowed: square("c2") };
        assert_eq!(claim(see, board, "d3c2a5d2b5f2c1e1", "a5c2c1d3a2a1b1d2"), expected);
    }
}
