//! Discs on the frontier touch empty squares, and give the other side its moves.

use crate::{
    coach::{Finding, Idea, Line, MIDGAME_EMPTIES, Rank, Sentence, Stake, Statement},
    patterns::{Move, frontier, frontier_flips, is_corner, safe_moves, walls},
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

/// A square with at most this many empty ones beside it is a hole.
pub(super) const HOLE_OPENING: u8 = 4;

/// So few discs can be named.
pub(super) const FEW_FLIPS: u8 = 3;

/// The side with the smaller frontier stands better.
pub(super) fn discs_tucked_in(position: Position, side: Color) -> i32 {
    -i32::from(frontier(position, side).len())
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    let size = |it: &Line| frontier(it.after, it.side).len();
    let is_larger = worse.empties() >= OPEN_EMPTIES && size(worse) > size(better);
    let shown = [builds_wall, exposes].into_iter().find_map(|find| find(worse, better));
    let counted = || spreads(worse, better).filter(|_| is_larger);
    shown.filter(|_| is_larger).or_else(|| sticks_out(worse, better)).or_else(counted)
}

/// The empty squares that touch the move's own disc.
pub(super) fn beside(played: &Move) -> SquareSet {
    played.square.neighbours() & played.after.empty_squares()
}

/// The discs that the move flips and leaves on the frontier.
pub(super) fn outside(played: &Move) -> SquareSet {
    frontier_flips(played.before, played.side, played.square)
}

fn sticks_out(worse: &Line, better: &Line) -> Option<Finding> {
    let (more, fewer) = (beside(worse), beside(better));
    let is_further_out = worse.empties() >= MIDGAME_EMPTIES
        && !SquareSet::EDGES.contains(better.square)
        && fewer.len() <= HOLE_OPENING
        && more.len() >= fewer.len() + 2
        && outside(worse).len() >= outside(better).len();
    let fault = Statement::new(worse, Sentence::SticksOut { count: more.len() }, more);
    let merit = Statement::new(better, Sentence::TucksIn { count: fewer.len() }, fewer);
    is_further_out.then(|| Finding::both(Rank::Cause, fault, merit))
}

fn spreads(worse: &Line, better: &Line) -> Option<Finding> {
    let [more, fewer] = [worse, better].map(|it| frontier(it.after, it.side));
    let say = |line: &Line, discs: SquareSet| {
        Statement::new(line, Sentence::LeavesFrontier { count: discs.len() }, discs)
    };
    (more.len() >= fewer.len() + 3)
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
        && (wall & !worse.before.discs(worse.side)).len() >= 3
        && worse.opened().len() >= better.opened().len();
    let fault = Statement::new(worse, Sentence::BuildsWall { count: wall.len() }, wall);
    is_built.then(|| Finding::fault(Rank::Shape, fault))
}

fn exposes(worse: &Line, better: &Line) -> Option<Finding> {
    let touched = |it: &Line| (it.flipped.neighbours() & it.after.empty_squares()).len();
    let more_outside = outside(worse).len().saturating_sub(outside(better).len());
    let flips_more = worse.flipped.len() >= better.flipped.len() + 2;
    let opens_more = more_outside > 0
        && touched(worse) >= touched(better) + 2
        && worse.opened().len() > better.opened().len();
    let opens_as_much = worse.opened().len() >= better.opened().len();
    let is_plain = flips_more && more_outside >= if better.flipped.len() <= 2 { 1 } else { 2 };
    let rank = if is_plain { Rank::Shape } else { Rank::Cause };
    let is_louder = (is_plain || opens_more || more_outside >= 2 && opens_as_much)
        && !better.opened().meets(SquareSet::CORNERS);
    is_louder.then(|| Finding::both(rank, flips_outside(worse, better), describe(better)))
}

/// For a move that flips some disc on the outside. Its new moves are named only if they are more
/// than the `better` move's.
pub(super) fn flips_outside(played: &Move, better: &Move) -> Statement {
    let opened = Some(played.opened()).filter(|it| it.len() > better.opened().len());
    let (discs, squares) = (outside(played), opened.unwrap_or_default());
    let sentence = Sentence::FlipsOutside { discs, count: squares.len(), squares };
    Statement::new(played, sentence, discs | squares)
}

/// What the better of two moves flips, and the new move that it gives if there is at most one.
pub(super) fn describe(played: &Move) -> Statement {
    let (discs, squares) = (played.flipped, played.opened());
    if discs.len() <= FEW_FLIPS && squares.len() <= 1 {
        let sentence = Sentence::OpensLittle { discs, count: squares.len(), squares };
        return Statement::new(played, sentence, discs | squares);
    }
    if discs.len() <= FEW_FLIPS {
        return Statement::new(played, Sentence::FlipsFew { discs }, discs);
    }
    let sentence = Sentence::FlipsMostlyInside { count: outside(played).len() };
    Statement::new(played, sentence, outside(played))
}

fn praise(line: &Line) -> Option<Finding> {
    [opens_little, stays_compact, cuts_in].into_iter().find_map(|find| find(line))
}

fn cuts_in(line: &Line) -> Option<Finding> {
    let discs = line.flipped & !outside(line);
    let is_inward = line.empties() >= MIDGAME_EMPTIES
        && outside(line).len() == 1
        && (1..=FEW_FLIPS).contains(&discs.len())
        && !discs.meets(SquareSet::EDGES)
        && safe_moves(line.before, line.side).contains(line.square);
    let merit = Statement::new(line, Sentence::CutsIn { discs, count: discs.len() }, discs);
    is_inward.then(|| Finding::merit(Rank::Cause, merit))
}

/// A safe move that flips so few discs that they can be named.
pub(super) fn is_small(line: &Line) -> bool {
    line.empties() >= OPEN_EMPTIES
        && !is_corner(line.square)
        && line.flipped.len() <= FEW_FLIPS
        && outside(line).len() <= 2
        && safe_moves(line.before, line.side).contains(line.square)
}

fn opens_little(line: &Line) -> Option<Finding> {
    (is_small(line) && line.opened().len() <= 1)
        .then(|| Finding::merit(Rank::Cause, describe(line)))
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
            Sentence::FlipsOutside { discs, count: opened, squares } => {
                (squares.is_empty() || squares == set(played.opened()))
                    && (discs, opened) == (set(played.outside_flips()), squares.len())
                    && !discs.is_empty()
            }
            Sentence::FlipsFew { discs } => discs == set(played.flipped()),
            Sentence::OpensLittle { discs, count: opened, squares } => {
                (set(played.opened()), set(played.flipped())) == (squares, discs)
                    && opened == squares.len()
                    && opened <= 1
            }
            Sentence::FlipsMostlyInside { count: flips } => flips == count(&played.outside_flips()),
            Sentence::CutsIn { discs, count: inside } => {
                discs == set(played.flipped()) & !set(played.outside_flips())
                    && (inside, played.outside_flips().len()) == (discs.len(), 1)
            }
            Sentence::SticksOut { count: beside } | Sentence::TucksIn { count: beside } => {
                let empty = neighbours(played.square).filter(|&it| played.after.at(it).is_none());
                it.marks(empty) && beside == count(&it.marked())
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
