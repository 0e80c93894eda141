//! Holds a reason to the plain rules. Each arm checks what its sentence says.

use std::collections::BTreeSet;

use super::plain::{Grid, Move, is_corner, is_joined, is_on_edge, line_toward, neighbours};
use crate::{
    coach::{Assessment, Claim, Concept, Feat, Measure, Reason, Tally},
    rules::{Color, Position, Square},
};

/// How many moves of a line count as "soon".
const SOON: usize = 8;

struct Evidence {
    reason: Reason,
    now: Grid,
    marked: Vec<Square>,
    worse: Vec<Move>,
    better: Vec<Move>,
}

fn soon(line: &[Move], side: Color, square: Square) -> Option<&Move> {
    line.iter().take(SOON).find(|it| (it.side, it.square) == (side, square))
}

fn can_soon(line: &[Move], side: Color, square: Square) -> bool {
    line.iter().take(SOON).any(|it| it.side == side && it.before.can_play(side, square))
}

fn is_diagonally_beside(grid: Grid, square: Square, corner: Square) -> bool {
    grid.x_square_corner(square) == Some(corner)
}

/// The edge from `corner` through `gap` is: empty, empty, five of the side's, empty.
fn is_five_in_a_row(grid: Grid, side: Color, corner: Square, gap: Square) -> bool {
    let edge: Vec<_> = line_toward(corner, gap).into_iter().map(|it| grid.at(it)).collect();
    let five = Some(side);
    is_on_edge(gap)
        && grid.at(corner).is_none()
        && edge == [None, five, five, five, five, five, None]
}

fn has_none_on_diagonal(grid: Grid, side: Color, corner: Square) -> bool {
    let x_square = neighbours(corner).find(|&it| !is_on_edge(it)).unwrap();
    line_toward(corner, x_square).into_iter().all(|it| grid.at(it) != Some(side))
}

/// The move is legal, and would not be if the disc on `anchor` were the other side's.
fn rests_on(grid: Grid, side: Color, square: Square, anchor: Square) -> bool {
    let runs = grid.runs(side, square);
    runs.len() == 1 && line_toward(square, anchor).get(runs[0].len()) == Some(&anchor)
}

impl Evidence {
    /// The line that suits the side, and then the other.
    fn lines(&self, side: Color) -> (&[Move], &[Move]) {
        if side == self.reason.mover {
            (&self.better, &self.worse)
        } else {
            (&self.worse, &self.better)
        }
    }

    fn feat(&self, Feat { side, square, .. }: Feat) -> &Move {
        soon(self.lines(side).0, side, square).unwrap()
    }

    fn tally_holds(&self, Tally { measure, side, worse, better }: Tally) -> bool {
        let count = |line: &[Move]| {
            let Move { side: last, after, .. } = line[self.reason.ahead - 1];
            let squares = match measure {
                Measure::Moves => after.moves(side),
                Measure::Frontier => Vec::from_iter(
                    after.all(Some(side)).into_iter().filter(|&it| after.is_exposed(it)),
                ),
                Measure::StableDiscs => after.stable(side),
            };
            if measure == Measure::StableDiscs {
                let later = (0..5)
                    .flat_map(|seed| after.played_out(!last, &mut fastrand::Rng::with_seed(seed)));
                later.for_each(|grid| assert!(squares.iter().all(|&it| grid.at(it) == Some(side))));
            }
            squares.len()
        };
        let more_suits_mover = (side == self.reason.mover) != (measure == Measure::Frontier);
        (count(&self.worse), count(&self.better)) == (worse.into(), better.into())
            && worse != better
            && (better > worse) == more_suits_mover
    }

    fn is_wall(&self, grid: Grid, side: Color) -> bool {
        let is_brick = |&it: &Square| grid.at(it) == Some(side) && grid.is_exposed(it);
        self.marked.len() >= 4 && self.marked.iter().all(is_brick) && is_joined(&self.marked)
    }

    fn holds(&self) -> bool {
        let (mover, other, now) = (self.reason.mover, !self.reason.mover, self.now);
        let (worse, better) = (&self.worse[0], &self.better[0]);
        let answer = self.worse.get(1).filter(|it| it.side == other).map(|it| it.square);
        let opens_safe =
            |it: &Move| it.opened().iter().any(|reply| it.after.safe_moves(other).contains(reply));
        let flips_outside =
            |it: &Move| it.flipped().into_iter().any(|disc| it.after.is_exposed(disc));
        let steps_to = |corner| {
            soon(&self.worse, other, corner).is_some_and(|it| it.flipped().contains(&worse.square))
                && soon(&self.better, other, corner).is_none()
        };
        match self.reason.claim {
            Claim::Tally(tally) => self.tally_holds(tally),
            Claim::WipeOut { reply } => {
                answer == Some(reply) && self.worse[1].after.all(Some(mover)).is_empty()
            }
            Claim::Greedy { flips, moves } => {
                worse.flipped().len() == usize::from(flips)
                    && better.flipped().len() < usize::from(flips)
                    && (moves.measure, moves.side) == (Measure::Moves, mover)
                    && self.tally_holds(moves)
            }
            Claim::Quiet { extra } => {
                !flips_outside(better)
                    && flips_outside(worse)
                    && extra > 0
                    && worse.opened().len() == better.opened().len() + usize::from(extra)
            }
            Claim::BreaksWall { opened } => {
                let cuts = |it: &Move| it.flipped().iter().any(|disc| self.marked.contains(disc));
                let is_there = |it: &Square| neighbours(*it).any(|it| self.marked.contains(&it));
                self.is_wall(now, other)
                    && cuts(worse)
                    && !cuts(better)
                    && worse.opened().into_iter().filter(is_there).count() == usize::from(opened)
            }
            Claim::BuildsWall { length } => {
                self.marked.len() == usize::from(length)
                    && self.is_wall(worse.after, mover)
                    && !self.is_wall(now, mover)
                    && !self.is_wall(better.after, mover)
            }
            Claim::KeySquare => answer == Some(better.square),
            Claim::Poisoned { reply } => {
                let runs = now.runs(mover, worse.square);
                runs.len() > 1
                    && runs
                        .iter()
                        .any(|run| BTreeSet::from_iter(run) == BTreeSet::from_iter(&self.marked))
                    && answer == Some(reply)
                    && !worse.after.with(&self.marked, other).can_play(other, reply)
            }
            Claim::GainsTempo => {
                is_on_edge(better.square) && !opens_safe(better) && opens_safe(worse)
            }
            Claim::SpendsFreeMove => {
                let own_turns = self.better.iter().take(SOON).filter(|it| it.side == mover);
                !opens_safe(worse)
                    && !now.can_play(other, worse.square)
                    && !can_soon(&self.better, other, worse.square)
                    && own_turns.take(2).all(|it| it.before.can_play(mover, worse.square))
            }
            Claim::XSquareLoses { corner } => {
                is_diagonally_beside(now, worse.square, corner) && steps_to(corner)
            }
            Claim::XSquareRisks { corner } => {
                is_diagonally_beside(now, worse.square, corner)
                    && now.x_square_corner(better.square).is_none()
                    && soon(&self.worse, mover, corner).is_none()
            }
            Claim::CSquareLoses { corner } => {
                is_on_edge(worse.square)
                    && is_corner(corner)
                    && neighbours(corner).any(|it| it == worse.square)
                    && steps_to(corner)
            }
            Claim::GivesCorner { corner } | Claim::GuardsCorner { corner } => {
                let is_threat = matches!(self.reason.claim, Claim::GuardsCorner { .. });
                is_corner(corner)
                    && now.can_play(other, corner) == is_threat
                    && worse.after.can_play(other, corner)
                    && soon(&self.worse, other, corner).is_some()
                    && !better.after.moves(other).into_iter().any(is_corner)
            }
            Claim::TakesCorner => {
                is_corner(better.square) && soon(&self.worse, mover, better.square).is_none()
            }
            Claim::WinsCorner { side, corner } => {
                let (suits, rest) = self.lines(side);
                is_corner(corner)
                    && soon(suits, side, corner).is_some()
                    && !can_soon(rest, side, corner)
            }
            Claim::Wedge(feat @ Feat { side, square, corner }) => {
                let grid = self.feat(feat).after;
                let beside =
                    neighbours(square).filter(|it| line_toward(corner, square).contains(it));
                is_on_edge(square)
                    && is_corner(corner)
                    && beside.filter(|&it| grid.at(it) == Some(!side)).count() == 2
                    && grid
                        .runs(side, corner)
                        .concat()
                        .iter()
                        .any(|it| line_toward(square, corner).first() == Some(it))
            }
            Claim::UnbalancesEdge { gap } => {
                let corner = neighbours(gap).find(|&it| is_corner(it)).unwrap();
                let is_attack = |it: &Move| {
                    it.side == other && is_diagonally_beside(it.before, it.square, corner)
                };
                is_five_in_a_row(worse.after, mover, corner, gap)
                    && !is_five_in_a_row(better.after, mover, corner, gap)
                    && self.worse.iter().any(is_attack)
            }
            Claim::AttacksEdge { feat: feat @ Feat { side, square, corner }, gap } => {
                let grid = self.feat(feat).after;
                is_diagonally_beside(grid, square, corner)
                    && is_five_in_a_row(grid, !side, corner, gap)
                    && grid.play(!side, corner).can_play(side, gap)
            }
            Claim::Sacrifice { given, won } => {
                is_corner(given)
                    && is_corner(won)
                    && better.opened().contains(&given)
                    && soon(&self.better, other, given).is_some()
                    && soon(&self.better, mover, won).is_some()
                    && !can_soon(&self.worse, mover, won)
            }
            Claim::StonerTrap { feat: feat @ Feat { side, square, corner }, attack } => {
                let (bait, grid) =
                    (self.feat(feat).after, self.feat(Feat { square: attack, ..feat }).after);
                let loses_corner =
                    |reply| grid.play(!side, reply).moves(side).into_iter().any(is_corner);
                is_diagonally_beside(bait, square, corner)
                    && has_none_on_diagonal(bait, !side, corner)
                    && is_on_edge(attack)
                    && grid.moves(!side).into_iter().all(loses_corner)
            }
            Claim::FlipsAnchor { anchor, denied } => {
                rests_on(now, other, denied, anchor)
                    && answer == Some(denied)
                    && better.flipped().contains(&anchor)
                    && !better.after.can_play(other, denied)
            }
            Claim::GainsAnchor { anchor, allowed } => {
                let next = self.better.iter().filter(|it| it.side == mover).nth(1).unwrap();
                now.at(anchor) != Some(mover)
                    && better.after.at(anchor) == Some(mover)
                    && next.square == allowed
                    && rests_on(next.before, mover, allowed, anchor)
                    && !can_soon(&self.worse, mover, allowed)
            }
            Claim::HoldsDiagonal(feat @ Feat { side, square, corner }) => {
                let grid = self.feat(feat).after;
                is_diagonally_beside(grid, square, corner)
                    && has_none_on_diagonal(grid, !side, corner)
                    && !can_soon(self.lines(side).0, !side, corner)
            }
            Claim::CutsDiagonal(feat @ Feat { side, corner, .. }) => {
                let cut = self.feat(feat);
                has_none_on_diagonal(cut.before, side, corner)
                    && !has_none_on_diagonal(cut.after, side, corner)
                    && !cut.before.can_play(side, corner)
                    && soon(self.lines(side).0, side, corner).is_some()
            }
            Claim::LastInRegion { size } => {
                let last = |line: &[Move]| {
                    let inside: Vec<_> =
                        line.iter().filter(|it| self.marked.contains(&it.square)).collect();
                    inside.last().filter(|_| inside.len() == usize::from(size)).map(|it| it.side)
                };
                let mut beside = self.marked.iter().flat_map(|&it| neighbours(it));
                self.marked.len() == usize::from(size)
                    && is_joined(&self.marked)
                    && beside.all(|it| self.marked.contains(&it) || now.at(it).is_some())
                    && (last(&self.better), last(&self.worse)) == (Some(mover), Some(other))
            }
            Claim::ForcesPass { side, square } => {
                let grid = soon(self.lines(side).0, side, square).unwrap().after;
                grid.moves(!side).is_empty() && !grid.is_over()
            }
            Claim::Count { worse, better } => {
                let flips = |line: &[Move]| {
                    assert!(line.last().unwrap().after.is_over());
                    [mover, other].map(|side| {
                        line.iter().filter(|it| it.side == side).flat_map(Move::flipped).count()
                    })
                };
                now.all(None).len() <= 6
                    && (flips(&self.worse), flips(&self.better))
                        == (worse.map(usize::from), better.map(usize::from))
            }
        }
    }
}

pub fn assert_true(position: Position, assessment: &Assessment, reason: Reason) -> Concept {
    let [worse, better] = [reason.worse, reason.better].map(|it| assessment.of_move(it).unwrap());
    assert!(worse.score.value() < better.score.value() && position.turn() == Some(reason.mover));
    let now = Grid::of(position);
    let [worse_line, better_line] = [worse, better].map(|it| now.walk(reason.mover, &it.line));
    let marked = reason.squares.into_iter().collect();
    let evidence = Evidence { reason, now, marked, worse: worse_line, better: better_line };
    assert!(evidence.holds(), "{reason:?} in {position:?}, for {worse:?} and {better:?}");
    reason.concept()
}
