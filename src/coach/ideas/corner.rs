//! Corners: given away, passed up, defended, or won further down the line.

use crate::coach::{
    claim::{Claim, Sighting},
    contrast::Contrast,
    geography::{is_corner, open_corners},
};

/// In the last squares every corner is about to be filled, and is worth no more than it flips.
const FEWEST_EMPTIES: u8 = 7;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    // A corner that is paid for with another is an exchange, and not the point.
    let is_net_gain = contrast.better.corner_lead() > contrast.worse.corner_lead();
    if !is_net_gain || contrast.empties() < FEWEST_EMPTIES {
        return None;
    }
    let sighting =
        at_once(contrast).or_else(|| passed_up(contrast)).filter(|_| contrast.corner_pays());
    sighting.or_else(|| Some(later(contrast).filter(|_| contrast.is_clear_gain())?.times(0.6)))
}

fn at_once(contrast: &Contrast) -> Option<Sighting> {
    let Contrast { position, mover, worse, better } = contrast;
    if !open_corners(better.first().after, !*mover).is_empty() {
        return None;
    }
    let mut taken = worse.corners(!*mover).filter(|it| better.takes(!*mover, it.square).is_none());
    let taking = taken.find(|it| worse.first().replies().contains(it.square))?;
    let corner = taking.square;
    let claim = if !open_corners(*position, !*mover).contains(corner) {
        Claim::GivesCorner { corner }
    } else if better.first().square == corner {
        Claim::TakesCorner
    } else {
        Claim::GuardsCorner { corner }
    };
    Some(claim.seen(corner, taking.number))
}

fn passed_up(contrast: &Contrast) -> Option<Sighting> {
    let corner = contrast.better.first().square;
    let is_lost = contrast.worse.takes(contrast.mover, corner).is_none();
    let is_only_corner = is_corner(corner) && !is_corner(contrast.worse.first().square);
    (is_only_corner && is_lost).then(|| Claim::TakesCorner.seen(corner, 2))
}

fn later(contrast: &Contrast) -> Option<Sighting> {
    [!contrast.mover, contrast.mover].into_iter().find_map(|side| {
        let (suits, other) = contrast.as_seen_by(side);
        let taking = suits.corners(side).find(|it| !other.offers(side, it.square))?;
        let corner = taking.square;
        (suits.corners(side).count() > other.corners(side).count() && taking.number > 1)
            .then(|| Claim::WinsCorner { side, corner }.seen(corner, taking.number))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::testing::{claim, square},
        rules::Color,
    };

    #[test]
    fn a_corner_is_given() {
        let board = "
            O . . O O O O .
            X O O O O O . .
            X X O O O X X .
            X O X O O X X .
            X X O X O O X .
            X O X O X O X X
            X X O O O O O .
            X X X X X X X .";
        let expected = Claim::GivesCorner { corner: square("h8") };
        assert_eq!(claim(see, board, "h7h8b1c1g2h5h4h1", "b1c1g2h5h8h7h4h1"), expected);
    }

    #[test]
    fn a_corner_is_defended() {
        let board = "
            . O X . O O . .
            X . X X O O X .
            X X X O X O X X
            X O X X X X X X
            . O X X X O X O
            O O X O X X O O
            . . O O O O O O
            . O X X X X X X";
        let expected = Claim::GuardsCorner { corner: square("h1") };
        assert_eq!(claim(see, board, "a1h1a8b7d1b2h2g1", "d1g1a8b7a1b2h1h2"), expected);
    }

    #[test]
    fn a_corner_is_passed_up() {
        let board = "
            . O X X X X . .
            . O X X X X . X
            X X O X O X . X
            X X X X O X X X
            X O X X X O X X
            X X X X X X O X
            X . X O O O O O
            . X X X X X X X";
        let expected = Claim::TakesCorner;
        assert_eq!(claim(see, board, "a2g1g2a1a8b7g3h1", "a1h1g1g3g2a2a8b7"), expected);
    }

    #[test]
    fn a_corner_falls_later() {
        let board = "
            . . O O O O . .
            X . O O O O X .
            X X O O O O O O
            X O O O X O O O
            X O O O O O O O
            X O O O X O O O
            X . O O O X . .
            . . X X X X X .";
        let expected = Claim::WinsCorner { side: Color::White, corner: square("a1") };
        assert_eq!(claim(see, board, "b2a1b1a8g1g7h8h2", "g7h8h7b8h2b2a1g1"), expected);
    }
}
