//! Tempo: a safe move, usually on an edge, that makes the other side open the position.

use crate::coach::{
    claim::{Claim, Sighting},
    contrast::{Contrast, Step},
    geography::{RIM, is_corner, safe_moves},
};

const FEWEST_EMPTIES: u8 = 12;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    if contrast.empties() < FEWEST_EMPTIES || contrast.stable_gain() < 0 {
        return None;
    }
    gained(contrast).or_else(|| spent(contrast))
}

fn is_waiting_move(step: &Step) -> bool {
    RIM.contains(step.square)
        && !is_corner(step.square)
        && safe_moves(step.before, step.side).contains(step.square)
        && (step.opened() & safe_moves(step.after, !step.side)).is_empty()
}

fn gained(contrast: &Contrast) -> Option<Sighting> {
    let (worse, better) = (contrast.worse.first(), contrast.better.first());
    let gives_more = !(worse.opened() & safe_moves(worse.after, !worse.side)).is_empty();
    (is_waiting_move(better) && gives_more && contrast.gain(safe_moves) >= 0.5)
        .then(|| Claim::GainsTempo.seen(better.square, 2))
}

fn spent(contrast: &Contrast) -> Option<Sighting> {
    let (worse, mover) = (contrast.worse.first(), contrast.mover);
    let keeps = !contrast.position.moves_for(!mover).contains(worse.square)
        && !contrast.better.offers(!mover, worse.square)
        && contrast.better.by(mover).nth(1)?.before.legal_moves().contains(worse.square);
    (is_waiting_move(worse)
        && keeps
        && contrast.gain(safe_moves) >= 1.0
        && contrast.is_clear_gain())
    .then(|| Claim::SpendsFreeMove.seen(worse.square, 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::claim;

    #[test]
    fn an_edge_move_opens_nothing_safe() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . X . . X . .
            . . . X X X . .
            . . O X X X X X
            . O O O X X O O
            . . . O O O . .
            . . . O . . . .";
        let expected = Claim::GainsTempo;
        assert_eq!(claim(see, board, "f8h4e8g8c8b8c7g4", "h7c4f8d3e3c2e8g8"), expected);
    }

    #[test]
    fn a_free_move_is_played_too_soon() {
        let board = "
            . . . . . . . .
            X . . . O X . .
            X X O O O . X X
            X O O O O O O O
            X X X X X X O O
            X X O O O X . O
            . . . O X X . .
            . . . . . . . .";
        let expected = Claim::SpendsFreeMove;
        assert_eq!(claim(see, board, "c8h2c7g6c2d2d1e1", "h7d8c8e8g6b8f1d2"), expected);
    }
}
