//! Mobility: how many moves each side has, and above all how many safe ones.

use crate::coach::{
    claim::{Claim, Measure, Sighting},
    contrast::{Contrast, Step},
    geography::safe_moves,
    ideas::tally,
};

const TELLING_GAIN: f64 = 1.0;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    wipe_out(contrast).or_else(|| shortage(contrast))
}

fn wipe_out(contrast: &Contrast) -> Option<Sighting> {
    let wipes_out = |step: &&Step| step.after.count(contrast.mover) == 0;
    let reply = contrast.worse.reply().filter(wipes_out)?;
    let is_avoided = contrast.better.reply().filter(wipes_out).is_none();
    is_avoided.then(|| Claim::WipeOut { reply: reply.square }.seen(reply.square, 2).times(20.0))
}

fn shortage(contrast: &Contrast) -> Option<Sighting> {
    let gain = contrast.mobility_gain();
    let widest = tally::widest(contrast, Measure::Moves, 2, tally::is_to_move)?;
    // More moves are no gain if they are bad ones.
    (gain >= TELLING_GAIN && contrast.gain(safe_moves) >= 0.0)
        .then(|| tally::sighting(contrast, widest).times(gain / 3.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::{
            Tally,
            testing::{claim, square},
        },
        rules::Color,
    };

    #[test]
    fn a_move_can_hand_over_more_choices() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . O O O O . O
            O O O O X O O .
            O O X X X O X .
            X O X X X X X .
            . . O O O X X .
            . O O O O O . .";
        let expected = Claim::Tally(Tally {
            measure: Measure::Moves,
            side: Color::White,
            worse: 13,
            better: 8,
        });
        assert_eq!(claim(see, board, "e2f2d2a7h4e1g3g8", "a3b3a7b7a2b2a8h8"), expected);
    }

    #[test]
    fn a_move_can_lose_every_disc() {
        let board = "
            . O O O O O O .
            . . O O X O . .
            . . O O O O O O
            O O O O O O O .
            . O O O O O O .
            . O O O O O O O
            O . O O . O . .
            . . . . . . . .";
        let expected = Claim::WipeOut { reply: square("e8") };
        assert_eq!(claim(see, board, "e7e8", "h5g2e7h4h1h2f8e8"), expected);
    }
}
