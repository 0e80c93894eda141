//! A hint: the assessment's best move, and what there is to say for it.

use super::{Assessment, Concept, EXACT_EMPTIES, Line, Reason, Statement, openings, praise};
use crate::{
    engine::{DISC, Engines, Score, ScoredMove},
    patterns::safe_moves,
    rules::{Board, Color, Position, Square, SquareSet, Symmetry},
};

/// A side whose estimated score is below this is told that the game is hard to save.
const HOPELESS: i32 = -16 * DISC;
/// At most this many equally good moves are tried as traps, because each costs an assessment.
const MOST_TRIES: usize = 3;
/// The first step of a hint marks the move among this many wrong ones.
const DECOYS: usize = 2;

#[derive(Clone, Debug)]
pub struct Hint {
    pub mover: Color,
    pub square: Square,
    /// What the move does, if that can be seen.
    pub reason: Option<Reason>,
    /// What is said of it if there is no reason.
    remarks: Vec<Statement>,
    pub prospect: Prospect,
    /// The named opening whose line the move keeps to.
    pub opening: Option<&'static str>,
    /// The move and the wrong moves nearest to it, for a first step that only says where to look.
    pub candidates: SquareSet,
}

/// What the assessment says of the move, apart from any idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    OnlyMove,
    /// Every move is a mirror image of this one.
    AllAlike,
    /// Every move is right.
    AnyWillDo,
    /// The game is lost against best play, but this many of the safe replies let the win go.
    Trap {
        slips: u8,
        replies: u8,
    },
    /// The game is lost against best play.
    Resistance,
    /// The move leads to this score, if the other side gives its strongest answer.
    Score(Score, Option<Square>),
}

impl Hint {
    /// Of moves that tie for best, the first with a reason. `None` once the game is over.
    pub fn of(position: Position, assessment: &Assessment) -> Option<Self> {
        let tied = assessment.tied_for_best();
        let hints = tied.filter_map(|it| Self::for_move(position, assessment, it.square));
        hints.min_by_key(|it| it.reason.is_none())
    }

    /// What there is to say for a move that is right. `None` if it is not legal.
    pub fn for_move(position: Position, assessment: &Assessment, square: Square) -> Option<Self> {
        let (scored, board) = (assessment.of_move(square)?, position.board());
        let (line, score) = (Line::of(position, &scored.line)?, scored.score);
        let mut wrong: Vec<_> = assessment.wrong_moves(position).map(|it| it.square).collect();
        let images = Symmetry::images(board.play(square));
        let prospect = if board.moves().len() == 1 {
            Prospect::OnlyMove
        } else if board.moves().into_iter().all(|other| images.contains(&board.play(other))) {
            Prospect::AllAlike
        } else if wrong.is_empty() {
            Prospect::AnyWillDo
        } else if score.value() < if score.is_exact() { 0 } else { HOPELESS } {
            Prospect::Resistance
        } else {
            Prospect::Score(score, line.answer().map(|answer| answer.square))
        };
        let reason = Reason::in_favour(position, assessment, square);
        let remarks = if reason.is_none() { praise::remarks(&line) } else { Vec::new() };
        // The clue must not fit a decoy as well as it fits the move.
        let fits_clue = |it: Square| {
            let line = assessment.of_move(it).and_then(|it| Line::of(position, &it.line));
            line.zip(reason.as_ref())
                .is_some_and(|(it, why)| why.concept.idea().praised(&it).is_some())
        };
        wrong.sort_by_cached_key(|&it| {
            (fits_clue(it), it.column().abs_diff(square.column()) + it.row().abs_diff(square.row()))
        });
        let candidates = wrong.into_iter().take(DECOYS).chain([square]).collect();
        Some(Self {
            mover: line.side,
            square,
            reason,
            remarks,
            prospect,
            opening: openings::line_through(line.after),
            candidates,
        })
    }

    /// For a lost game. Of the moves that lose least, this picks the one with the largest share of
    /// safe replies that let the win go, which must be a third. Nobody falls for a reply that gives a
    /// corner. There is no trap until the replies can be solved, since an estimate proves no slip.
    pub fn setting_a_trap(
        position: Position,
        assessment: &Assessment,
        engines: &Engines,
    ) -> Option<Self> {
        if position.empty_squares().len() > EXACT_EMPTIES {
            return None;
        }
        let (tries, other) = (assessment.tied_for_best().take(MOST_TRIES), !position.turn()?);
        let traps = tries.filter_map(|&ScoredMove { square, .. }| {
            let after = position.play(square).ok()?.0;
            let safe = safe_moves(after, other);
            let replies = Assessment::of(after.board_for(other), engines);
            let slips = replies.moves().iter().filter(|it| matches!(it.score, Score::Exact(..=0)));
            let slips = (safe & slips.map(|it| it.square).collect()).len();
            (3 * slips >= safe.len() && slips < safe.len()).then_some((square, slips, safe.len()))
        });
        let share = |it: &(Square, u8, u8)| 1000 * u32::from(it.1) / u32::from(it.2);
        let (square, slips, replies) = traps.max_by_key(share)?;
        let hint = Self::for_move(position, assessment, square)?;
        Some(Self { prospect: Prospect::Trap { slips, replies }, ..hint })
    }

    /// The hint that a player gets, worked out in one go.
    #[cfg(any(test, feature = "tools"))]
    pub fn with_any_trap(
        position: Position,
        assessment: &Assessment,
        engines: &Engines,
    ) -> Option<Self> {
        let hint = Self::of(position, assessment)?;
        let is_lost = hint.prospect == Prospect::Resistance;
        is_lost
            .then(|| Self::setting_a_trap(position, assessment, engines))
            .flatten()
            .or(Some(hint))
    }

    pub fn concept(&self) -> Option<Concept> {
        self.reason.as_ref().map(|reason| reason.concept)
    }

    /// Whether some other move is wrong, so that there is something to find and to explain.
    pub fn has_decoys(&self) -> bool {
        self.candidates.len() > 1
    }

    /// In the order in which they are said: what the move does, and then what a wrong one would do.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        let reasoned =
            self.reason.iter().flat_map(|it| it.merits.iter().chain(&it.excuses).chain(&it.faults));
        reasoned.chain(&self.remarks)
    }

    /// The squares that its sentences name or count, besides its move.
    pub fn marks(&self) -> SquareSet {
        let answer = match self.prospect {
            Prospect::Score(_, answer) if self.reason.is_none() && self.opening.is_none() => answer,
            _ => None,
        };
        let marks = |it: &Statement| it.marks | it.square().into();
        self.statements().flat_map(marks).chain(answer).filter(|&it| it != self.square).collect()
    }
}

/// Whether the mover is provably lost, or so far behind that leaving amounts to resigning.
pub fn stands_to_lose(board: Board, engines: &Engines) -> bool {
    let is_lost =
        |best: &ScoredMove| best.score.value() < if best.score.is_exact() { 0 } else { -6 * DISC };
    Assessment::of(board, engines).best().is_some_and(is_lost)
}
