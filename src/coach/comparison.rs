//! Two moves from one position, each with the engine's line of play after it. The scores are left
//! out, so that no idea can merely restate them.

use super::finding::{Counter, Finding};
use crate::{
    patterns::{Move, is_corner},
    rules::{Color, Position, Square},
};

/// Only this many moves of a line count as soon. Anything later is too remote to blame on the first.
const NEAR_FUTURE: usize = 8;

/// With this many squares empty, a corner has the whole game in which to pay.
const EARLY: u8 = 42;

/// A move and those that follow it. A line is never empty.
pub struct Line(Vec<Move>);

impl Line {
    fn of(mut position: Position, squares: &[Square]) -> Option<Self> {
        let play = |&square| Move::new(position, square).inspect(|it| position = it.after);
        let moves: Vec<_> = squares.iter().map_while(play).collect();
        (!moves.is_empty()).then_some(Self(moves))
    }

    /// The place of one of the line's moves, counted from 1.
    pub fn number(&self, step: &Move) -> u8 {
        self.first().before.empty_squares().len() - step.after.empty_squares().len()
    }

    pub fn first(&self) -> &Move {
        &self.0[0]
    }

    /// The other side's answer to the first move. `None` if it has to pass.
    pub fn reply(&self) -> Option<&Move> {
        self.0.get(1).filter(|step| step.side != self.first().side)
    }

    pub fn whole(&self) -> &[Move] {
        &self.0
    }

    pub fn near(&self) -> &[Move] {
        &self.0[..self.0.len().min(NEAR_FUTURE)]
    }

    pub fn by(&self, side: Color) -> impl Iterator<Item = &Move> {
        self.near().iter().filter(move |step| step.side == side)
    }

    /// The side's move on `square`, if it comes soon.
    pub fn takes(&self, side: Color, square: Square) -> Option<&Move> {
        self.by(side).find(|step| step.square == square)
    }

    pub fn corners(&self, side: Color) -> impl Iterator<Item = &Move> {
        self.by(side).filter(|step| is_corner(step.square))
    }

    /// The corners that the first mover soon takes, less those that the other side does.
    fn corner_lead(&self) -> i32 {
        let mover = self.first().side;
        let taken = self.near().iter().filter(|step| is_corner(step.square));
        taken.map(|step| if step.side == mover { 1 } else { -1 }).sum()
    }

    /// Whether the side soon has a turn on which it could play `square`.
    pub fn offers(&self, side: Color, square: Square) -> bool {
        self.by(side).any(|step| step.before.legal_moves().contains(square))
    }

    /// The last position, if the line goes to the end of the game.
    pub fn end(&self) -> Option<Position> {
        self.0.last().map(|step| step.after).filter(|end| end.turn().is_none())
    }
}

/// Which of the two moves the reader asked about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    AgainstWorse,
    ForBetter,
}

pub struct Comparison {
    pub position: Position,
    pub mover: Color,
    pub worse: Line,
    pub better: Line,
    pub stance: Stance,
}

impl Comparison {
    /// `None` unless the lines begin with two different legal moves.
    pub fn of(
        position: Position,
        worse: &[Square],
        better: &[Square],
        stance: Stance,
    ) -> Option<Self> {
        let (worse, better) = (Line::of(position, worse)?, Line::of(position, better)?);
        let comparison = Self { position, mover: position.turn()?, worse, better, stance };
        Some(comparison).filter(|it| it.worse.first().square != it.better.first().square)
    }

    pub fn empties(&self) -> u8 {
        self.position.empty_squares().len()
    }

    /// The squares of the worse move and the better one.
    pub fn squares(&self) -> (Square, Square) {
        (self.worse.first().square, self.better.first().square)
    }

    /// The line that suits the side, and then the other line.
    pub fn as_seen_by(&self, side: Color) -> (&Line, &Line) {
        if side == self.mover { (&self.better, &self.worse) } else { (&self.worse, &self.better) }
    }

    /// Finds something good that one side achieves in the line that suits it, and not in the other.
    pub fn for_either_side(&self, find: fn(&Line, Color) -> Option<Finding>) -> Option<Finding> {
        let achieved_by = |side| {
            let (suits, other) = self.as_seen_by(side);
            find(suits, side).filter(|_| find(other, side).is_none())
        };
        achieved_by(!self.mover).map(Finding::of_worse_alone).or_else(|| achieved_by(self.mover))
    }

    /// The two lines' moves in pairs, for as long as neither has a pass.
    pub fn side_by_side(&self) -> impl Iterator<Item = (&Move, &Move)> {
        let alternates = |step: &Move| step.after.turn() == Some(!step.side);
        let pairs = self.worse.near().iter().zip(self.better.near());
        pairs.take_while(move |(worse, better)| alternates(worse) && alternates(better))
    }

    /// How much larger the mover's lead in a count is in the better line than in the worse, on
    /// average along the lines.
    pub fn gain(&self, count: Counter) -> f64 {
        let lead = |step: &Move| {
            f64::from(count(step.after, self.mover).len())
                - f64::from(count(step.after, !self.mover).len())
        };
        let gains: Vec<_> =
            self.side_by_side().map(|(worse, better)| lead(better) - lead(worse)).collect();
        gains.iter().sum::<f64>() / gains.len().max(1) as f64
    }

    /// How much larger the mover's lead in corners soon is in the better line.
    pub fn corner_gain(&self) -> i32 {
        self.better.corner_lead() - self.worse.corner_lead()
    }

    /// How much larger the mover's lead in stable discs is in the better line, eight moves on.
    pub fn stable_gain(&self) -> i32 {
        let lead = |line: &Line| {
            let end = line.near().last().map_or(self.position, |step| step.after);
            i32::from(end.stable_for(self.mover).len())
                - i32::from(end.stable_for(!self.mover).len())
        };
        lead(&self.better) - lead(&self.worse)
    }

    /// Whether the better line costs nothing in corners, moves or stable discs. A gain that is paid
    /// for with those is a trade, and is seldom why the move is better.
    pub fn is_clear_gain(&self) -> bool {
        self.corner_gain() >= 0
            && self.mobility_gain() >= -0.5
            && self.gain(Position::stable_for) >= -1.0
    }

    /// Whether a corner is worth having here. Early on it always is. Later it must bring stable discs
    /// and cost few moves, because strong players give away other corners on purpose.
    pub fn corner_pays(&self) -> bool {
        self.empties() >= EARLY || (self.stable_gain() >= 3 && self.mobility_gain() >= -1.0)
    }

    pub fn mobility_gain(&self) -> f64 {
        self.gain(Position::moves_for)
    }
}
