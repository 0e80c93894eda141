//! A key square is good for both sides: whoever leaves it, loses it.

use crate::coach::{
    claim::{Claim, Sighting},
    contrast::Contrast,
    geography::is_corner,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let key = contrast.better.first().square;
    let left = contrast.worse.first().square;
    // If each side takes the square that the other leaves, neither is the key.
    let is_exchange = contrast.better.reply().is_some_and(|reply| reply.square == left);
    let is_taken = contrast.worse.reply()?.square == key;
    let costs_corner = contrast.better.corner_lead() < contrast.worse.corner_lead();
    (is_taken
        && !is_exchange
        && !is_corner(key)
        && !costs_corner
        && contrast.mobility_gain() > -2.0)
        .then(|| Claim::KeySquare.seen(key, 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::claim;

    #[test]
    fn the_reply_is_the_square_that_was_left() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . O O O . .
            . . X X O . . .
            . . . O X . . .
            . . . . . . . .
            . . . . . . . .";
        let expected = Claim::KeySquare;
        assert_eq!(claim(see, board, "e7c6c4b5b4d7f5b6", "c6d7c4b5c7b6c8f6"), expected);
    }
}
