//! A wedge sits between two of the other side's discs on an edge, and wins the corner beyond.

use crate::{
    coach::{
        claim::{Claim, Feat, Sighting},
        contrast::{Contrast, Line, Step},
        geography::edges,
    },
    rules::{Color, Square, SquareSet},
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    contrast.feat(wedge).filter(|_| contrast.is_clear_gain())
}

fn wedge(line: &Line, side: Color) -> Option<Sighting> {
    line.by(side).find_map(|step| {
        let edge = edges().find(|edge| opens_corner(step, edge))?;
        let feat = Feat { side, square: step.square, corner: edge[0] };
        Some(Claim::Wedge(feat).seen(SquareSet::from_iter(edge), step.number))
    })
}

/// Whether the move is a wedge, with only the other side's discs from it to the edge's first corner.
fn opens_corner(step: &Step, edge: &[Square; 8]) -> bool {
    let is_theirs = |square: &Square| step.after.disc_at(*square) == Some(!step.side);
    (2..7).any(|place| {
        edge[place] == step.square
            && step.after.disc_at(edge[0]).is_none()
            && edge[1..place].iter().all(is_theirs)
            && is_theirs(&edge[place + 1])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn a_wedge_opens_a_corner() {
        let board = "
            . . . . . . . .
            O . . . . X . .
            . O O O X . O .
            O O O O O O . .
            O O O O O . . .
            . . O O O . . .
            . . . . O . . .
            . . . . . . . .";
        let expected =
            Claim::Wedge(Feat { side: Color::Black, square: square("a3"), corner: square("a1") });
        assert_eq!(claim(see, board, "g5f3d2d1b6e1c1a6", "a3c2b6f3a1a6a7b7"), expected);
    }
}
