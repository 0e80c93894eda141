//! Discs on the frontier touch empty squares, and give the other side its moves.

use super::flips::{
    CENTRE, OPEN_EMPTIES, describe, flips_outside, is_captured, is_small, outside, small_move,
};
use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, strongest},
    patterns::{Move, beside_corners, frontier, is_corner, opened_safe, safe_moves, walls},
    rules::{Color, Position, SquareSet},
};

pub const IDEA: Idea = Idea {
    lesson: "quiet-move",
    stake: Stake::Moves,
    compare,
    praise,
    measure: Some(discs_tucked_in),
};

/// With this many, discs in the middle still bring moves on every side.
const CUTTING_EMPTIES: u8 = 30;
/// With this many, the fight is still for the centre.
const CENTRE_EMPTIES: u8 = 42;

/// The side with the smaller frontier stands better.
pub(super) fn discs_tucked_in(position: Position, side: Color) -> i32 {
    -i32::from(frontier(position, side).len())
}

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    strongest(&[enlarges, leaves_centre], worse, better)
}

fn enlarges(worse: &Line, better: &Line) -> Option<Finding> {
    let size = |it: &Line| frontier(it.after, it.side).len();
    let is_larger = worse.empties() >= OPEN_EMPTIES && size(worse) > size(better);
    strongest(&[exposes, builds_wall, stays_outside], worse, better).filter(|_| is_larger)
}

fn leaves_centre(worse: &Line, better: &Line) -> Option<Finding> {
    let is_hasty = !CENTRE.contains(worse.square)
        && !is_corner(worse.square)
        && worse.flipped.len() >= better.flipped.len()
        && worse.flipped != better.flipped;
    let fault = Statement::new(worse, Sentence::LeavesCentre, SquareSet::EMPTY);
    let merit = stays_central(better).filter(|_| is_hasty)?.merit?;
    Some(Finding::both(Rank::Cause, fault, merit))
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
        && 3 * (wall & !worse.before.discs(worse.side)).len() >= wall.len().max(9)
        && worse.replies().len() > better.replies().len();
    let fault = Statement::new(worse, Sentence::BuildsWall { count: wall.len() }, wall);
    is_built.then(|| Finding::fault(Rank::Cause, fault))
}

fn exposes(worse: &Line, better: &Line) -> Option<Finding> {
    let more = |count: fn(&Move) -> SquareSet| count(worse).len().checked_sub(count(better).len());
    let opens_good_moves = more(opened_safe).is_some_and(|more| more > 0)
        && opened_safe(worse).meets(!beside_corners(worse.after));
    let rank = match (more(|it| it.flipped), more(Move::opened)) {
        (_, Some(2..)) if opens_good_moves => Rank::Shape,
        (Some(2..), Some(1..)) if opens_good_moves => Rank::Cause,
        (Some(2..), Some(1..)) | (_, Some(2..)) => Rank::Count,
        (Some(2..), _) if better.flipped.len() <= 2 => Rank::Count,
        _ => return None,
    };
    (more(outside)? > 0
        && outside(worse).meets(!better.flipped)
        && !better.opened().meets(SquareSet::CORNERS))
    .then(|| Finding::fault(rank, flips_outside(worse, better)).with_merit(describe(better)))
}

fn stays_outside(worse: &Line, better: &Line) -> Option<Finding> {
    let merit = cuts_in(better)
        .filter(|_| better.opened().len() <= worse.opened().len())
        .filter(|_| outside(worse) == worse.flipped && !worse.flipped.meets(better.flipped))?;
    Some(Finding { fault: Some(flips_outside(worse, better)), ..merit })
}

fn praise(line: &Line) -> Option<Finding> {
    [opens_little, opens_nothing_good, cuts_in, stays_central]
        .into_iter()
        .find_map(|find| find(line))
}

fn stays_central(line: &Line) -> Option<Finding> {
    let discs = line.flipped;
    let is_central = line.empties() >= CENTRE_EMPTIES
        && discs.len() <= 2
        && !(discs | line.square.into()).meets(!CENTRE);
    let merit = Statement::new(line, Sentence::StaysCentral { discs }, discs);
    (is_central && is_small(line)).then(|| Finding::merit(Rank::Count, merit))
}

/// Whatever the move flips, any new move that it gives is beside an empty corner.
fn opens_nothing_good(line: &Line) -> Option<Finding> {
    let squares = line.opened();
    let is_harmless = line.empties() >= OPEN_EMPTIES
        && !line.replies().is_empty()
        && !line.answer().is_some_and(|it| squares.contains(it.square))
        && !squares.meets(!beside_corners(line.after))
        && safe_moves(line.before, line.side).contains(line.square);
    let sentence = Sentence::OpensNothingGood { count: squares.len(), squares };
    is_harmless.then(|| Finding::merit(Rank::Cause, Statement::new(line, sentence, squares)))
}

fn cuts_in(line: &Line) -> Option<Finding> {
    let discs = line.flipped & !outside(line) & CENTRE;
    let is_inward = line.empties() >= CUTTING_EMPTIES
        && outside(line).len() <= 1
        && !discs.is_empty()
        && line.flipped.len() > 1
        && !SquareSet::EDGES.contains(line.square)
        && safe_moves(line.before, line.side).contains(line.square);
    let merit = Statement::new(line, Sentence::CutsIn { discs, count: discs.len() }, discs);
    is_inward.then(|| Finding::merit(Rank::Cause, merit))
}

fn opens_little(line: &Line) -> Option<Finding> {
    let merit = small_move(line).filter(|_| line.opened().len() <= 1 && !is_captured(line))?;
    Some(Finding::merit(Rank::Cause, merit))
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
                (squares.is_empty() || squares == set(played.opened()) & set(played.safe_replies()))
                    && (discs, opened) == (set(played.outside_flips()), squares.len())
                    && !discs.is_empty()
            }
            Sentence::StaysCentral { discs } => {
                set(played.flipped()) == discs && is_central(played.square)
            }
            Sentence::LeavesCentre => !is_central(played.square),
            Sentence::FlipsFew { discs } => discs == set(played.flipped()),
            Sentence::OpensLittle { discs, count: opened, squares } => {
                (set(played.opened()), set(played.flipped())) == (squares, discs)
                    && opened == squares.len()
                    && opened <= 1
            }
            Sentence::FlipsMostlyInside { count: flips } => {
                flips == count(&played.outside_flips()) && 2 * flips <= count(&played.flipped())
            }
            Sentence::CutsIn { discs, count } => {
                count == discs.len()
                    && discs == discs & set(played.flipped()) & !set(played.outside_flips())
                    && discs.into_iter().all(is_central)
                    && played.outside_flips().len() <= 1
            }
            Sentence::FlipsMany { instead: flips, count: opened, squares } => {
                (squares.is_empty() || squares == set(played.opened()) & set(played.safe_replies()))
                    && (flips, opened) == (count(&played.flipped()), squares.len())
                    && !played.outside_flips().is_empty()
            }
            Sentence::OpensNothingGood { count: opened, squares } => {
                let is_empty_corner = |it| is_corner(it) && played.after.at(it).is_none();
                (squares, opened) == (set(played.opened()), squares.len())
                    && squares.into_iter().all(|it| neighbours(it).any(is_empty_corner))
            }
            Sentence::OpensAtMostOne { count: opened, squares } => {
                (squares, opened) == (set(played.opened()), squares.len()) && opened <= 1
            }
            _ => return None,
        })
    }

    #[test]
    fn the_move_builds_a_wall() {
        let board = "
            . . . X X X . .
            . . X X X X . .
            . X X X O X X X
            . . X X O X O O
            . X O O X O O .
            . O O O O O . .
            . . . . X O . .
            . . . . . . . .";
        example(Concept::Frontier, board, "c7e8d7g6h5h6h7g1", "b4e8c7d7h6h5g6a5")
            .says("BuildsWall { count: 10 }");
    }
}
