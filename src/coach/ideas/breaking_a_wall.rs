//! The other side's wall costs it moves. Flipping through the wall gives them back.

use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement},
    patterns::{longest_wall, safe_moves, walls},
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "walls", stake: Stake::Moves, compare, praise, measure: None };

/// A shorter wall is soon played round.
const LONG_WALL: u8 = 5;

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let mut walls = walls(worse.before, !worse.side);
    let wall = walls.find(|wall| wall.meets(worse.flipped) && !wall.meets(better.flipped))?;
    let squares = worse.opened() & (worse.flipped & wall | worse.square.into()).neighbours();
    let gives_moves_back = worse.empties() >= MIDGAME_EMPTIES
        && wall.len() >= LONG_WALL
        && squares.len() >= 2
        && worse.replies().len() >= better.replies().len() + 2;
    let fault = Statement::new(worse, Sentence::BreaksWall { squares }, wall | squares);
    gives_moves_back.then(|| Finding::both(Rank::Shape, fault, leaves_standing(better, wall)))
}

fn leaves_standing(line: &Line, wall: SquareSet) -> Statement {
    Statement::new(line, Sentence::LeavesWall { count: wall.len() }, wall)
}

fn praise(line: &Line) -> Option<Finding> {
    let wall = longest_wall(line.before, !line.side).filter(|wall| wall.len() >= LONG_WALL)?;
    let is_kept = line.empties() >= MIDGAME_EMPTIES
        && !wall.meets(line.flipped)
        && safe_moves(line.before, line.side).contains(line.square);
    is_kept.then(|| Finding::merit(Rank::Cause, leaves_standing(line, wall)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { other, ref played, .. } = it;

        Some(match *said {
            Sentence::BreaksWall { squares } => {
                let wall = Vec::from_iter(set(it.marked()) & !squares);
                played.before.is_wall(other, &wall)
                    && set(wall).meets(set(played.flipped()))
                    && squares.into_iter().all(|square| played.opened().contains(&square))
            }
            Sentence::LeavesWall { count: length } => {
                played.before.is_wall(other, &it.marked())
                    && length == count(&it.marked())
                    && !set(it.marked()).meets(set(played.flipped()))
            }
            _ => return None,
        })
    }

    #[test]
    fn flipping_through_a_wall_opens_moves() {
        let board = "
            . . . . . . . .
            . . . O . . . .
            . . X O X . . .
            . X O X X . . .
            . O O O X X . .
            . . O O O . . .
            . . . O . . . .
            . . . . . . . .";
        example(Concept::BreakingAWall, board, "d8f2c2f3f4e7a6a4", "c2a3c1f2f3f6f7f4")
            .says("BreaksWall { squares: [e7, c8, e8] }");
    }
}
