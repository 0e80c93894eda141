//! Discs on the frontier touch empty squares, and give the other side its moves.

use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement},
    patterns::{Move, frontier, frontier_flips, safe_moves, walls},
    rules::{Color, Position, SquareSet},
};

pub const IDEA: Idea = Idea {
    lesson: "quiet-move",
    stake: Stake::Moves,
    compare,
    praise,
    measure: Some(discs_tucked_in),
};

/// With fewer empty squares than this, there is little left for a frontier to open up.
pub(super) const OPEN_EMPTIES: u8 = 14;

/// The side with the smaller frontier stands better.
pub(super) fn discs_tucked_in(position: Position, side: Color) -> i32 {
    -i32::from(frontier(position, side).len())
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let size = |it: &Line| frontier(it.after, it.side).len();
    let is_larger = worse.empties() >= OPEN_EMPTIES && size(worse) > size(better);
    [builds_wall, exposes, spreads]
        .into_iter()
        .find_map(|find| find(worse, better))
        .filter(|_| is_larger)
}

fn spreads(worse: &Line, better: &Line) -> Option<Finding> {
    let [more, fewer] = [worse, better].map(|it| frontier(it.after, it.side));
    let say = |line: &Line, discs: SquareSet| {
        Statement::new(line, Sentence::LeavesFrontier { count: discs.len() }, discs)
    };
    (more.len() >= fewer.len() + 2)
        .then(|| Finding::both(Rank::Count, say(worse, more), say(better, fewer)))
}

/// The longest wall that the move's own discs are part of.
fn wall_of(played: &Move) -> SquareSet {
    let walls = walls(played.after, played.side).filter(|wall| wall.meets(played.flipped));
    walls.max_by_key(|wall| wall.len()).unwrap_or_default()
}

fn builds_wall(worse: &Line, better: &Line) -> Option<Finding> {
    let wall = wall_of(worse);
    let longest = |position| walls(position, worse.side).map(SquareSet::len).max().unwrap_or(0);
    let is_built = wall.len() >= 6.max(longest(worse.before).max(longest(better.after)) + 3)
        && (wall & !worse.before.discs(worse.side)).len() >= 3;
    let fault = Statement::new(worse, Sentence::BuildsWall { count: wall.len() }, wall);
    is_built.then(|| Finding::fault(Rank::Shape, fault))
}

fn exposes(worse: &Line, better: &Line) -> Option<Finding> {
    let touched = |it: &Line| (it.flipped.neighbours() & it.after.empty_squares()).len();
    let is_louder =
        touched(worse) >= touched(better) + 2 && worse.opened().len() > better.opened().len();
    is_louder.then(|| Finding::both(Rank::Count, flips_outside(worse), flips_outside(better)))
}

pub(super) fn flips_outside(played: &Move) -> Statement {
    let outside = frontier_flips(played.before, played.side, played.square);
    let sentence = Sentence::FlipsOutside { count: outside.len(), instead: played.opened().len() };
    Statement::new(played, sentence, outside | played.opened())
}

fn praise(line: &Line) -> Option<Finding> {
    opens_little(line).or_else(|| opens_least(line))
}

/// A small move, if no other safe one opens fewer replies.
fn opens_least(line: &Line) -> Option<Finding> {
    let safe = safe_moves(line.before, line.side);
    let outside = frontier_flips(line.before, line.side, line.square).len();
    let is_least = Move::all(line.before)
        .filter(|it| safe.contains(it.square))
        .all(|it| it.opened().len() >= line.opened().len());
    let is_small = safe.contains(line.square) && outside <= 1 && line.empties() >= OPEN_EMPTIES;
    let sentence = Sentence::OpensLeast { count: line.opened().len() };
    let merit = Statement::new(line, sentence, line.opened());
    (is_small && is_least).then(|| Finding::merit(Rank::Count, merit))
}

pub(super) fn opens_little(line: &Line) -> Option<Finding> {
    let opened = line.opened();
    let is_small = line.empties() >= MIDGAME_EMPTIES
        && safe_moves(line.before, line.side).contains(line.square)
        && frontier_flips(line.before, line.side, line.square).len() <= 1
        && line.flipped.len() <= 2
        && opened.len() <= 1;
    let sentence = Sentence::OpensLittle { count: opened.len(), squares: opened };
    is_small.then(|| Finding::merit(Rank::Count, Statement::new(line, sentence, opened)))
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let &Evidence { mover, ref played, .. } = it;

        Some(match *said {
            Sentence::BuildsWall { count: length } => {
                played.after.is_wall(mover, &it.marked())
                    && length == count(&it.marked())
                    && played.after.frontier(mover).len() > played.before.frontier(mover).len()
            }
            Sentence::FlipsOutside { count: flips, instead } => {
                (flips, instead) == (count(&played.outside_flips()), count(&played.opened()))
            }
            Sentence::OpensLittle { count: opened, squares } => {
                set(played.opened()) == squares
                    && opened == squares.len()
                    && opened <= 1
                    && played.flipped().len() <= 2
            }
            Sentence::LeavesFrontier { count: size } => {
                size == count(&it.marked()) && it.marks(played.after.frontier(mover))
            }
            Sentence::OpensLeast { count: opened } => {
                let others = played.before.safe_moves(mover).into_iter();
                let opens = |square| count(&played.before.walk(mover, &[square])[0].opened());
                others.map(opens).min() == Some(opened) && opened == count(&played.opened())
            }
            _ => return None,
        })
    }

    #[test]
    fn the_move_builds_a_wall() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . X O . . .
            . . . O O . . .
            . . O X O O . .
            . . X . X . . .
            . . . . . . . .
            . . . . . . . .";
        example(Concept::Frontier, board, "e2f6b5f4f3e7c4c3", "c4d6d7c3d2b4b5c2")
            .says("BuildsWall { count: 7 }");
    }
}
