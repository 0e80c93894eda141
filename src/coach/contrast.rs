//! Two moves from one position, each with the play that follows. The scores are left out, so that
//! no idea can be a restatement of them.

use super::geography::{is_corner, stable};
use crate::rules::{Color, Game, Position, Square, SquareSet};

/// What happens later in a line than this is too remote to put down to its first move.
const NEAR_FUTURE: usize = 8;

/// With this many squares empty, a corner has the whole game in which to pay.
const EARLY: u8 = 42;

/// One move of a line.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// From 1.
    pub number: usize,
    pub side: Color,
    pub square: Square,
    pub flipped: SquareSet,
    pub before: Position,
    pub after: Position,
}

impl Step {
    /// The other side's moves that were not legal before this one.
    pub fn opened(&self) -> SquareSet {
        self.replies() & !self.before.moves_for(!self.side)
    }

    pub fn replies(&self) -> SquareSet {
        self.after.moves_for(!self.side)
    }
}

/// Never empty.
pub struct Line(Vec<Step>);

impl Line {
    fn of(position: Position, squares: &[Square]) -> Option<Self> {
        let mut game = Game::starting_at(position);
        let step = |(number, &square)| {
            let (before, ply) = (game.position(), game.play(square).ok()?);
            Some(Step {
                number,
                side: ply.color,
                square,
                flipped: ply.flipped,
                before,
                after: ply.after,
            })
        };
        let steps: Vec<_> = (1..).zip(squares).map_while(step).collect();
        (!steps.is_empty()).then_some(Self(steps))
    }

    pub fn first(&self) -> &Step {
        &self.0[0]
    }

    /// The other side's answer to the first move. `None` if it has to pass.
    pub fn reply(&self) -> Option<&Step> {
        self.0.get(1).filter(|step| step.side != self.first().side)
    }

    pub fn whole(&self) -> &[Step] {
        &self.0
    }

    pub fn near(&self) -> &[Step] {
        &self.0[..self.0.len().min(NEAR_FUTURE)]
    }

    pub fn by(&self, side: Color) -> impl Iterator<Item = &Step> {
        self.near().iter().filter(move |step| step.side == side)
    }

    /// The side's move on `square`, if it comes soon.
    pub fn takes(&self, side: Color, square: Square) -> Option<&Step> {
        self.by(side).find(|step| step.square == square)
    }

    pub fn corners(&self, side: Color) -> impl Iterator<Item = &Step> {
        self.by(side).filter(|step| is_corner(step.square))
    }

    /// The corners that the first mover soon takes, less those that the other side does.
    pub fn corner_lead(&self) -> i32 {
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

pub struct Contrast {
    pub position: Position,
    pub mover: Color,
    pub worse: Line,
    pub better: Line,
}

impl Contrast {
    /// `None` unless both lines begin with a legal move.
    pub fn of(position: Position, worse: &[Square], better: &[Square]) -> Option<Self> {
        let (worse, better) = (Line::of(position, worse)?, Line::of(position, better)?);
        Some(Self { position, mover: position.turn()?, worse, better })
    }

    pub fn empties(&self) -> u8 {
        self.position.empty_squares().len()
    }

    /// The line that the side would choose, and then the other.
    pub fn as_seen_by(&self, side: Color) -> (&Line, &Line) {
        if side == self.mover { (&self.better, &self.worse) } else { (&self.worse, &self.better) }
    }

    /// Something good that a side brings off in the line that suits it, and not in the other.
    pub fn feat<T>(&self, find: impl Fn(&Line, Color) -> Option<T>) -> Option<T> {
        [!self.mover, self.mover].into_iter().find_map(|side| {
            let (suits, other) = self.as_seen_by(side);
            find(suits, side).filter(|_| find(other, side).is_none())
        })
    }

    /// The two lines side by side, for as long as neither has a pass.
    pub fn abreast(&self) -> impl Iterator<Item = (&Step, &Step)> {
        let alternates = |step: &Step| step.after.turn() == Some(!step.side);
        let pairs = self.worse.near().iter().zip(self.better.near());
        pairs.take_while(move |(worse, better)| alternates(worse) && alternates(better))
    }

    /// By how much the better line leads the worse in a count for the mover less the same count for
    /// the other side, on average along the lines.
    pub fn gain(&self, count: fn(Position, Color) -> SquareSet) -> f64 {
        let lead = |step: &Step| {
            f64::from(count(step.after, self.mover).len())
                - f64::from(count(step.after, !self.mover).len())
        };
        let gains: Vec<_> =
            self.abreast().map(|(worse, better)| lead(better) - lead(worse)).collect();
        gains.iter().sum::<f64>() / gains.len().max(1) as f64
    }

    /// By how much the better line leads the worse in stable discs, once the near future is played.
    pub fn stable_gain(&self) -> i32 {
        let lead = |line: &Line| {
            let end = line.near().last().map_or(self.position, |step| step.after);
            i32::from(stable(end, self.mover).len()) - i32::from(stable(end, !self.mover).len())
        };
        lead(&self.better) - lead(&self.worse)
    }

    /// Whether the better line pays for nothing in corners, moves or stable discs. Something that is
    /// bought with those is a trade, and seldom the point.
    pub fn is_clear_gain(&self) -> bool {
        self.better.corner_lead() >= self.worse.corner_lead()
            && self.mobility_gain() >= -0.5
            && self.gain(stable) >= -1.0
    }

    /// Whether a corner is worth having here. Early on it always is. Later it must bring stable discs,
    /// and not be bought with moves: strong players give away the other kind on purpose.
    pub fn corner_pays(&self) -> bool {
        self.empties() >= EARLY || (self.stable_gain() >= 3 && self.mobility_gain() >= -1.0)
    }

    pub fn mobility_gain(&self) -> f64 {
        self.gain(Position::moves_for)
    }
}
