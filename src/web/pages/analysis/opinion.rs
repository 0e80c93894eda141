//! What the engine makes of the position on the board: who stands better, and the best lines.

use std::cmp::Ordering;

use super::viewing::Viewing;
use crate::{
    coach::Assessment,
    engine::{Score, ScoredMove},
    rules::{Color, Ply, Position, SquareSet},
    service::{Result, analysis::DEEPER_TIME},
    web::{
        pages::{charts::lean, diagram::signed, visit::Visit},
        words::{Link, Message, Who},
    },
};

const LINES: usize = 3;
/// So many moves of a line are spelled out. Stepping goes on to its end.
const LINE_MOVES: usize = 8;

pub struct Opinion {
    position: Position,
    pub assessment: Assessment,
    /// How many moves ahead a deeper look went, if that is where the values come from.
    pub depth: Option<u8>,
    /// The best moves, each with what follows it.
    pub lines: Vec<Line>,
    /// The rest, each alone.
    pub other_moves: Vec<Line>,
}

pub struct Line {
    pub value: Message,
    pub is_exact: bool,
    /// Each move, and where the board shows it.
    pub moves: Vec<(Ply, Link)>,
}

impl Line {
    fn of(visit: &Visit, viewing: &Viewing, scored: &ScoredMove, spelled_out: usize) -> Self {
        let at = viewing.study.at();
        let line = viewing.study.exploring(at, &scored.line);
        let link = |moves| visit.frame.url(viewing.address_of(&line.step_to(moves)));
        let plies = line.line().plies()[at..line.at()].iter().take(spelled_out);
        Self {
            value: signed(scored.score),
            is_exact: scored.score.is_exact(),
            moves: (at + 1..).zip(plies).map(|(moves, &ply)| (ply, link(moves))).collect(),
        }
    }
}

/// Who is ahead in `position`, and by how much.
pub fn standing(position: Position, assessment: &Assessment) -> Message {
    let lead = blacks_lead(position, assessment);
    let side = if lead.value() < 0 { Color::White } else { Color::Black };
    let (own, theirs) = (position.count(side).into(), position.count(!side).into());
    let count = lead.whole_discs().abs().into();
    match (position.turn(), lead.is_exact(), lead.whole_discs().cmp(&0)) {
        (None, _, Ordering::Equal) => Message::ResultDrawn { own, theirs },
        (None, ..) => Message::ResultWon { who: Who::Side(side), own, theirs },
        (_, true, Ordering::Equal) => Message::StandsDrawn,
        (_, true, _) => Message::StandsToWin { side, count },
        (_, false, Ordering::Equal) => Message::StandsEven,
        (_, false, _) => Message::StandsAhead { side, count },
    }
}

fn blacks_lead(position: Position, assessment: &Assessment) -> Score {
    match position.turn().zip(assessment.best()) {
        Some((mover, best)) => mover.pick(best.score, -best.score),
        None => Score::exact(position.board_for(Color::Black).final_score()),
    }
}

impl Opinion {
    pub async fn of(visit: &Visit, viewing: &Viewing) -> Result<Self> {
        let position = viewing.study.position();
        let deeper = viewing.wants_deeper.then(|| visit.service.deeper_look(position)).flatten();
        let (depth, assessment) = match deeper {
            Some(analysis) => (Some(analysis.depth), Assessment::from(analysis)),
            None => (None, visit.service.assess_for_viewing(position).await?),
        };
        let lines = |moves: &[ScoredMove], spelled_out| {
            moves.iter().map(|scored| Line::of(visit, viewing, scored, spelled_out)).collect()
        };
        let (best, others) = assessment.moves().split_at(LINES.min(assessment.moves().len()));
        let (lines, other_moves) = (lines(best, LINE_MOVES), lines(others, 1));
        Ok(Self { position, depth, lines, other_moves, assessment })
    }

    /// The best move, and any that is just as good.
    pub fn best_squares(&self) -> SquareSet {
        let best = self.assessment.best().map(|best| best.score);
        let moves = self.assessment.moves().iter();
        moves.filter(|it| Some(it.score) == best).map(|it| it.square).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.assessment.moves().iter().all(|it| it.score.is_exact())
    }

    pub fn standing(&self) -> Message {
        standing(self.position, &self.assessment)
    }

    /// How much of the bar is Black's, in percent.
    pub fn blacks_share(&self) -> f64 {
        50.0 + 50.0 * lean(blacks_lead(self.position, &self.assessment))
    }

    /// How far the values can be trusted.
    pub fn certainty(&self) -> Message {
        match self.depth {
            _ if self.is_solved() => Message::ValuesExact,
            Some(depth) => Message::ValuesAtDepth { count: depth.into() },
            None => Message::ValuesEstimated,
        }
    }

    pub fn deeper_note() -> Message {
        Message::LookDeeperNote { count: DEEPER_TIME.as_secs().into() }
    }
}
