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
    let rank = if worse.empties() >= MIDGAME_EMPTIES { Rank::Cause } else { Rank::Count };
    is_louder.then(|| Finding::both(rank, flips_outside(worse), flips_outside(better)))
}

pub(super) fn flips_outside(played: &Move) -> Statement {
    let outside = frontier_flips(played.before, played.side, played.square);
    let sentence = Sentence::FlipsOutside { count: outside.len(), instead: played.opened().len() };
    Statement::new(played, sentence, outside | played.opened())
}

fn praise(line: &Line) -> Option<Finding> {
    opens_little(line).or_else(|| stays_compact(line))
}

/// A safe move that flips so few discs that they can be named.
pub(super) fn is_small(line: &Line) -> bool {
    line.empties() >= OPEN_EMPTIES
        && line.flipped.len() <= 3
        && frontier_flips(line.before, line.side, line.square).len() <= 2
        && safe_moves(line.before, line.side).contains(line.square)
}

pub(super) fn opens_little(line: &Line) -> Option<Finding> {
    let (squares, discs) = (line.opened(), line.flipped);
    let sentence = Sentence::OpensLittle { discs, count: squares.len(), squares };
    let merit = Statement::new(line, sentence, squares | discs);
    (is_small(line) && squares.len() <= 1).then(|| Finding::merit(Rank::Cause, merit))
}

fn stays_compact(line: &Line) -> Option<Finding> {
    let touched =
        |it: &Move| ((it.flipped | it.square.into()).neighbours() & it.after.empty_squares()).len();
    let safe = safe_moves(line.before, line.side);
    let mut others = Move::all(line.before).filter(|it| safe.contains(it.square));
    let is_compact = is_small(line) && others.all(|it| touched(&it) >= touched(line));
    let merit = Statement::new(line, Sentence::StaysCompact { discs: line.flipped }, line.flipped);
    is_compact.then(|| Finding::merit(Rank::Cause, merit))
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
            Sentence::OpensLittle { discs, count: opened, squares } => {
                (set(played.opened()), set(played.flipped())) == (squares, discs)
                    && opened == squares.len()
                    && opened <= 1
            }
            Sentence::LeavesFrontier { count: size } => {
                size == count(&it.marked()) && it.marks(played.after.frontier(mover))
            }
            Sentence::StaysCompact { discs } => {
                let touched = |it: Move| {
                    let beside = it.flipped().into_iter().chain([it.square]).flat_map(neighbours);
                    set(beside.filter(|&square| it.after.at(square).is_none())).len()
                };
                let others = played.before.safe_moves(mover).into_iter();
                let mut others = others.map(|square| played.before.walk(mover, &[square])[0]);
                set(played.flipped()) == discs && others.all(|it| touched(it) >= touched(*played))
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
