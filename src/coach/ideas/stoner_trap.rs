//! The Stoner trap: an X-square that holds the diagonal, and then an attack on a weak edge. Taking
//! the attacker flips the X-square too, so a corner falls either way.

use crate::{
    coach::{
        claim::{Claim, Feat, Sighting},
        contrast::{Contrast, Line, Step},
        geography::{diagonal_to, edges, x_square_corner},
    },
    rules::{Color, Square, SquareSet},
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    contrast.feat(trap).filter(|_| contrast.is_clear_gain() && contrast.stable_gain() >= 0)
}

fn trap(line: &Line, side: Color) -> Option<Sighting> {
    line.by(side).zip(line.by(side).skip(1)).find_map(|(bait, attack)| {
        let corner = x_square_corner(bait.before, bait.square)?;
        let mut edges = edges().filter(|edge| edge[0] == corner && edge.contains(&attack.square));
        let edge = edges.find(|edge| cannot_be_met(attack, edge, bait.square))?;
        let claim = Claim::StonerTrap {
            feat: Feat { side, square: bait.square, corner },
            attack: attack.square,
        };
        let squares = SquareSet::from_iter(edge) | bait.square.into();
        let holds_diagonal = (diagonal_to(corner) & bait.after.discs(!side)).is_empty();
        holds_diagonal.then(|| claim.seen(squares, attack.number))
    })
}

fn cannot_be_met(attack: &Step, edge: &[Square; 8], x_square: Square) -> bool {
    let (theirs, corners) =
        (attack.after.board_for(!attack.side), SquareSet::from_iter([edge[0], edge[7]]));
    let flips_both = |reply| {
        theirs.flips(reply).contains(attack.square) && theirs.flips(reply).contains(x_square)
    };
    !attack.before.legal_moves().contains(edge[7])
        && attack.after.moves_for(attack.side).contains(edge[7])
        && theirs.moves().into_iter().any(flips_both)
        && theirs
            .moves()
            .into_iter()
            .all(|reply| !(theirs.play(reply).moves() & corners).is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn the_attack_on_the_edge_cannot_be_met() {
        let board = "
            . . . . . . . .
            . . . X . O . .
            . . X . X O O O
            . . . O O X X .
            . . O O O O X X
            . . . X O O X X
            . . . O . O . X
            . . O . . . . .";
        let expected = Claim::StonerTrap {
            feat: Feat { side: Color::White, square: square("g2"), corner: square("h1") },
            attack: square("h4"),
        };
        assert_eq!(claim(see, board, "e2g2e7h4c4d3c6h8", "e7c7f8e8c6d3b4c4"), expected);
    }
}
