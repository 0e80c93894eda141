//! What the engine makes of the position on the board: who stands better, and the best lines.

use std::cmp::Ordering;

use super::viewing::Viewing;
use crate::{
    coach::Assessment,
    engine::{Score, ScoredMove},
    rules::{Color, Position, Square, SquareSet},
    service::{DEEPER_TIME, Result},
    web::pages::{
        parts::{lean, signed},
        prelude::*,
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
    pub lines: Vec<ValuedLine>,
    /// The remaining moves, with no line after them.
    pub other_moves: Vec<ValuedLine>,
}

pub struct ValuedLine {
    pub value: Message,
    pub is_exact: bool,
    pub is_best: bool,
    /// Each move, and where the board shows it.
    pub moves: Vec<(Square, Link)>,
}

impl ValuedLine {
    /// Each of the assessment's moves, the best few with what follows them.
    fn all_of(frame: &Frame, viewing: &Viewing, assessment: &Assessment) -> Vec<Self> {
        let (at, best) = (viewing.cursor.at(), best_squares(assessment));
        let line = |(rank, scored): (usize, &ScoredMove)| {
            let cursor = viewing.cursor.exploring(at, &scored.line);
            let link = |moves| frame.url(viewing.address_of(&cursor.step_to(moves)));
            let spelled_out = if rank < LINES { LINE_MOVES } else { 1 };
            let plies = cursor.line().plies()[at..cursor.at()].iter().take(spelled_out);
            Self {
                value: signed(scored.score),
                is_exact: scored.score.is_exact(),
                is_best: best.contains(scored.square),
                moves: (at + 1..)
                    .zip(plies)
                    .map(|(moves, ply)| (ply.square, link(moves)))
                    .collect(),
            }
        };
        assessment.moves().iter().enumerate().map(line).collect()
    }
}

/// The best move, and any that is just as good.
pub fn best_squares(assessment: &Assessment) -> SquareSet {
    let best = assessment.best().map(|best| best.score);
    assessment.moves().iter().filter(|it| Some(it.score) == best).map(|it| it.square).collect()
}

/// Who is ahead in `position`, and by how much.
pub fn standing(position: Position, assessment: &Assessment) -> Message {
    let lead = blacks_lead(position, assessment);
    let side = if lead.value() < 0 { Color::White } else { Color::Black };
    let score = DiscScore::of(position, side);
    let count = lead.whole_discs().abs().into();
    match (position.turn(), lead.is_exact(), lead.whole_discs().cmp(&0)) {
        (None, _, Ordering::Equal) => Message::ResultDrawn { score },
        (None, ..) => Message::ResultWon { who: Who::Side(side), score },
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
        let position = viewing.cursor.position();
        let deeper =
            viewing.wants_deeper.then(|| visit.service.searches.deeper_look(position)).flatten();
        let (depth, assessment) = match deeper {
            Some(analysis) => (Some(analysis.depth), Assessment::from(analysis)),
            None => (None, visit.service.searches.best_known(position).await?),
        };
        let mut lines = ValuedLine::all_of(&visit.frame, viewing, &assessment);
        let other_moves = lines.split_off(LINES.min(lines.len()));
        Ok(Self { position, assessment, depth, lines, other_moves })
    }

    pub fn is_solved(&self) -> bool {
        self.assessment.moves().iter().all(|it| it.score.is_exact())
    }

    pub fn standing(&self) -> Message {
        standing(self.position, &self.assessment)
    }

    /// How much of the bar is Black's, in percent. It goes by whole discs, as the words do.
    pub fn blacks_share(&self) -> f64 {
        let lead = blacks_lead(self.position, &self.assessment).whole_discs();
        50.0 + 50.0 * lean(Score::exact(lead))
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
