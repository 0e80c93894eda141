//! The other side's wall costs it moves. Flipping through the wall gives them back.

use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement},
    patterns::{beside_corners, longest_wall, opened_safe, safe_moves, walls},
    rules::SquareSet,
};

pub const IDEA: Idea =
    Idea { lesson: "walls", stake: Stake::Moves, compare, praise, measure: None };

/// A shorter wall is soon played round, so leaving it is no merit by itself.
const LONG_WALL: u8 = 5;

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let mut walls = walls(worse.before, !worse.side);
    let wall = walls.find(|wall| wall.meets(worse.flipped) && !wall.meets(better.flipped))?;
    let squares = opened_safe(worse) & (worse.flipped & wall | worse.square.into()).neighbours();
    let gives_moves_back = worse.empties() >= MIDGAME_EMPTIES
        && squares.meets(!beside_corners(worse.after))
        && worse.opened().len() > better.opened().len();
    let fault = Statement::new(
        worse,
        Sentence::BreaksWall { squares, count: squares.len() },
        wall | squares,
    );
    let is_plain = (squares & !beside_corners(worse.after)).len() > 1;
    let rank = match worse.replies().len().saturating_sub(better.replies().len()) {
        3.. if is_plain => Rank::Reply,
        1.. if squares.len() > 1 => Rank::Shape,
        _ => Rank::Count,
    };
    gives_moves_back.then(|| Finding::both(rank, fault, leaves_standing(better, wall)))
}

fn leaves_standing(line: &Line, wall: SquareSet) -> Statement {
    Statement::new(line, Sentence::LeavesWall { count: wall.len() }, wall)
}

fn praise(line: &Line) -> Option<Finding> {
    let wall = longest_wall(line.before, !line.side).filter(|wall| wall.len() >= LONG_WALL)?;
    let safe = safe_moves(line.before, line.side);
    let is_broken_by = |square| wall.meets(line.before.board().flips(square));
    let discs = wall & line.flipped;
    let merit = match discs.len() {
        0 if walls(line.before, !line.side).all(|it| !it.meets(line.flipped)) => {
            leaves_standing(line, wall)
        }
        1 if safe.into_iter().all(is_broken_by) && line.flipped == discs => {
            Statement::new(line, Sentence::BreaksWallLeast { discs }, wall)
        }
        _ => return None,
    };
    (line.empties() >= MIDGAME_EMPTIES && safe.contains(line.square))
        .then(|| Finding::merit(Rank::Count, merit))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, other, ref played, .. } = it;

        Some(match *said {
            Sentence::BreaksWall { squares, count } => {
                let wall = Vec::from_iter(set(it.marked()) & !squares);
                played.before.is_wall(other, &wall)
                    && count == squares.len()
                    && set(wall).meets(set(played.flipped()))
                    && squares.into_iter().all(|square| played.opened().contains(&square))
            }
            Sentence::LeavesWall { count: length } => {
                played.before.is_wall(other, &it.marked())
                    && length == count(&it.marked())
                    && !set(it.marked()).meets(set(played.flipped()))
            }
            Sentence::BreaksWallLeast { discs } => {
                let taken =
                    |square| set(played.before.runs(mover, square).concat()) & set(it.marked());
                played.before.is_wall(other, &it.marked())
                    && (discs, discs.len()) == (taken(played.square), 1)
                    && played.before.safe_moves(mover).into_iter().all(|it| !taken(it).is_empty())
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
            .says("BreaksWall { count: 3, squares: [e7, c8, e8] }");
    }
}
