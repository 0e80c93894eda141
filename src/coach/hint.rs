//! A hint: the assessment's best move, and what there is to say for it.

use super::{Assessment, Concept, Judgement, Reason};
use crate::{
    engine::{DISC, Engines, Score, ScoredMove},
    patterns::{open_corners, x_square_corner},
    rules::{Board, Color, Position, Square, SquareSet, Symmetry},
};

/// A side whose estimated score is below this is told that the game is lost.
const HOPELESS: i32 = -16 * DISC;
/// At most this many equally good moves are tried as traps, because each costs an assessment.
const MOST_TRIES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub mover: Color,
    pub square: Square,
    pub point: Point,
    pub broken_rule: Option<BrokenRule>,
}

#[derive(Clone, Copy, Debug)]
pub enum Point {
    OnlyMove,
    /// Every move is a mirror image of this one.
    AllAlike,
    /// Every move is right.
    AnyWillDo,
    Idea(Reason),
    /// The game is lost against best play, but this many of the replies let the win go.
    Trap {
        slips: u8,
        replies: u8,
    },
    /// The game is lost, and no move holds out better. The idea says why, if one does.
    Resistance(Option<Reason>),
    /// No idea explains it, and it leads to this score.
    Calculation(Score),
}

/// A rule of thumb that the hint goes against, and its corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenRule {
    /// The other side can then take the corner, and could take one after any move.
    CornerGoesAnyway(Square),
    /// The other side can then take the corner, but every move that keeps them out is no better.
    GivesCorner(Square),
    /// The move is an X-square, but the other side cannot answer with the corner.
    SafeXSquare(Square),
}

impl BrokenRule {
    fn corner(self) -> Square {
        let (Self::CornerGoesAnyway(corner)
        | Self::GivesCorner(corner)
        | Self::SafeXSquare(corner)) = self;
        corner
    }
}

impl Hint {
    /// `None` once the game is over.
    pub fn of(position: Position, assessment: &Assessment, engines: &Engines) -> Option<Self> {
        let hint = Self::for_move(position, assessment, assessment.best()?.square)?;
        let is_lost = matches!(hint.point, Point::Resistance(_));
        Some(match is_lost.then(|| best_trap(position, assessment, engines)).flatten() {
            Some((square, point)) => Self {
                square,
                point,
                broken_rule: broken_rule(position, assessment, square),
                ..hint
            },
            None => hint,
        })
    }

    /// What there is to say for a move that is as good as the best. `None` if it is not legal.
    pub fn for_move(position: Position, assessment: &Assessment, square: Square) -> Option<Self> {
        let (mover, score, board) =
            (position.turn()?, assessment.of_move(square)?.score, position.board());
        let images = Symmetry::images(board.play(square));
        let is_right = |it: &ScoredMove| {
            Judgement::of(assessment, position, it.square).is_some_and(|it| it.is_right())
        };
        let idea = Reason::in_favour(position, assessment, square);
        let point = if board.moves().len() == 1 {
            Point::OnlyMove
        } else if board.moves().into_iter().all(|other| images.contains(&board.play(other))) {
            Point::AllAlike
        } else if score.value() < if score.is_exact() { 0 } else { HOPELESS } {
            Point::Resistance(idea)
        } else if assessment.moves().iter().all(is_right) {
            Point::AnyWillDo
        } else {
            idea.map_or(Point::Calculation(score), Point::Idea)
        };
        Some(Self { mover, square, point, broken_rule: broken_rule(position, assessment, square) })
    }

    pub fn reason(&self) -> Option<Reason> {
        match self.point {
            Point::Idea(reason) | Point::Resistance(Some(reason)) => Some(reason),
            _ => None,
        }
    }

    pub fn concept(&self) -> Option<Concept> {
        self.reason().map(|reason| reason.concept())
    }

    /// The rule of thumb that the move breaks, unless the reason already says why that is right.
    pub fn warning(&self) -> Option<BrokenRule> {
        let excused = self.reason().and_then(|reason| reason.finding.excused_corner);
        self.broken_rule.filter(|rule| Some(rule.corner()) != excused)
    }

    /// The squares that the hint's words are about, besides its move.
    pub fn squares(&self) -> SquareSet {
        let corner = self.broken_rule.map(BrokenRule::corner);
        self.reason().map(|reason| reason.finding.squares).unwrap_or_default()
            | corner.into_iter().collect()
    }
}

/// Of the moves that lose least, the one with the largest share of replies that let the win go.
fn best_trap(
    position: Position,
    assessment: &Assessment,
    engines: &Engines,
) -> Option<(Square, Point)> {
    let best = assessment.best()?.score;
    let tries = assessment.moves().iter().filter(|it| it.score == best).take(MOST_TRIES);
    let traps = tries.filter_map(|&ScoredMove { square, .. }| {
        let after = position.board().play(square);
        let replies = Assessment::of(after, engines);
        let slips: SquareSet =
            replies.moves().iter().filter(|it| it.score.value() <= 0).map(|it| it.square).collect();
        let (slips, replies) = (slips.len(), after.moves().len());
        (0 < slips && slips < replies).then_some((square, slips, replies))
    });
    let share =
        |&(_, slips, replies): &(Square, u8, u8)| 1000 * u32::from(slips) / u32::from(replies);
    traps.max_by_key(share).map(|(square, slips, replies)| (square, Point::Trap { slips, replies }))
}

fn broken_rule(position: Position, assessment: &Assessment, square: Square) -> Option<BrokenRule> {
    let other = !position.turn()?;
    let opens = |square| open_corners(position.play(square).ok()?.0, other).first();
    Some(match opens(square) {
        Some(corner) if position.legal_moves().into_iter().all(|it| opens(it).is_some()) => {
            BrokenRule::CornerGoesAnyway(corner)
        }
        Some(corner) => {
            let score = assessment.of_move(square)?.score.value();
            let mut closing = assessment.moves().iter().filter(|it| opens(it.square).is_none());
            closing
                .all(|it| it.score.value() <= score)
                .then_some(BrokenRule::GivesCorner(corner))?
        }
        None => BrokenRule::SafeXSquare(x_square_corner(position, square)?),
    })
}

/// Whether the mover is provably lost, or so far behind that leaving amounts to resigning.
pub fn stands_to_lose(board: Board, engines: &Engines) -> bool {
    let is_lost =
        |best: &ScoredMove| best.score.value() < if best.score.is_exact() { 0 } else { -6 * DISC };
    Assessment::of(board, engines).best().is_some_and(is_lost)
}
