//! An unbalanced edge is five in a row from one C-square, with the other C-square and both corners
//! empty. Offering the corner beside the gap wins a wedge, and the far corner.

use crate::{
    coach::{
        claim::{Claim, Feat, Sighting},
        contrast::{Contrast, Line},
        geography::{edges, x_square_corner},
    },
    rules::{Color, Position, Square, SquareSet},
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    contrast
        .feat(attack)
        .or_else(|| made(contrast))
        .filter(|_| contrast.is_clear_gain() && contrast.stable_gain() >= 0)
}

/// Each runs from the corner beside its gap.
fn unbalanced(position: Position, side: Color) -> impl Iterator<Item = [Square; 8]> {
    edges().filter(move |edge| {
        (0..8).all(|place| position.disc_at(edge[place]) == (2..7).contains(&place).then_some(side))
    })
}

fn attack(line: &Line, side: Color) -> Option<Sighting> {
    line.by(side).take(2).find_map(|step| {
        let corner = x_square_corner(step.before, step.square)?;
        let edge = unbalanced(step.after, !side).find(|edge| edge[0] == corner)?;
        let (feat, gap) = (Feat { side, square: step.square, corner }, edge[1]);
        let theirs = step.after.board_for(!side);
        let can_wedge =
            theirs.moves().contains(corner) && theirs.play(corner).moves().contains(gap);
        can_wedge
            .then(|| Claim::AttacksEdge { feat, gap }.seen(SquareSet::from_iter(edge), step.number))
    })
}

fn made(contrast: &Contrast) -> Option<Sighting> {
    let (mover, worse) = (contrast.mover, contrast.worse.first());
    let edge = unbalanced(worse.after, mover).find(|edge| edge.contains(&worse.square))?;
    let is_avoided = contrast
        .better
        .near()
        .iter()
        .all(|step| unbalanced(step.after, mover).all(|it| it != edge));
    let is_attacked =
        contrast.worse.by(!mover).any(|it| x_square_corner(it.before, it.square) == Some(edge[0]));
    (is_avoided && is_attacked)
        .then(|| Claim::UnbalancesEdge { gap: edge[1] }.seen(SquareSet::from_iter(edge), 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::testing::{claim, square};

    #[test]
    fn an_x_square_attacks_five_in_a_row() {
        let board = "
            X X X X X X . .
            O O O X X X . X
            X O X X X X O X
            X O O O X X X X
            X O O O O X X X
            X X X O O X X X
            . O O O O O . .
            . O O O O . . .";
        let expected = Claim::AttacksEdge {
            feat: Feat { side: Color::White, square: square("g7"), corner: square("h8") },
            gap: square("h7"),
        };
        assert_eq!(claim(see, board, "a8g7h7h8g2h1g1a7", "f8g1h1g2a8h7g7a7"), expected);
    }

    #[test]
    fn a_move_makes_five_in_a_row() {
        let board = "
            X X X X X . . .
            O O O X X X . .
            X O O O X X X X
            X X O O O X X X
            X X X O O X X X
            X X X X O O O X
            X . X O O O O .
            . X X X X X . .";
        let expected = Claim::UnbalancesEdge { gap: square("h2") };
        assert_eq!(claim(see, board, "h7a8g8h8b7g2f1g1", "h8a8h7b7h2g2g1f1"), expected);
    }
}
