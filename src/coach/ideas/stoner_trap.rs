//! The Stoner trap: a move on an X-square, and then an attack on an edge that wins a corner either way.

use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, only},
    patterns::{stoner_trap, x_square_corner},
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "stoner-trap", stake: Stake::Corners, compare, praise, measure: None };

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    only(better, worse, praise)
}

fn praise(line: &Line) -> Option<Finding> {
    springs(line).or_else(|| sets(line))
}

fn springs(line: &Line) -> Option<Finding> {
    let corners = SquareSet::CORNERS & line.before.empty_squares();
    let edge = corners.into_iter().find_map(|corner| stoner_trap(corner, line))?;
    let squares = SquareSet::from_iter([edge.corner(), edge.far_corner()]);
    let merit = Statement::new(line, Sentence::SpringsStonerTrap { squares }, squares);
    // The sentence allows for the other side taking one of the two corners.
    Some(Finding::merit(Rank::Tactic, merit).excusing_risk())
}

fn sets(line: &Line) -> Option<Finding> {
    let (answer, attack) = (line.answer()?, line.follow_up()?);
    let edge = stoner_trap(x_square_corner(line.before, line.square)?, attack)?;
    let (reply, next) = (answer.square, attack.square);
    let squares = SquareSet::from_iter([edge.corner(), edge.far_corner()]);
    let merit = Statement::new(line, Sentence::SetsStonerTrap { reply, next, squares }, squares);
    Some(Finding::merit(Rank::Tactic, merit.then(reply).then(next)).excusing_risk())
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let played = &it.played;

        Some(match *said {
            Sentence::SpringsStonerTrap { squares } => wins_one_of(played, squares),
            Sentence::SetsStonerTrap { reply, next, squares } => {
                played.before.x_square_corner(played.square).is_some()
                    && wins_one_of(it.follow_up(reply, next), squares)
            }
            _ => return None,
        })
    }

    #[test]
    fn the_attack_on_the_edge_cannot_be_met() {
        let board = "
            . . . . . . . .
            . . . O O X . .
            . . O . O O X X
            . . . X X O O .
            . . X X X X O O
            . . . O X X O O
            . . . X . X . O
            . . X . . . . .";
        example(Concept::StonerTrap, board, "e1", "g2e7h4c4d3c6h8")
            .says("SetsStonerTrap { next: h4, reply: e7, squares: [h1, h8] }");
    }
}
