//! What the coach has to say about an attempt.

use std::slice;

use crate::{
    coach::Concept,
    practice::{Answer, Attempt, Goal, Status},
    rules::SquareSet,
    web::pages::{parts::Explanation, prelude::*},
};

pub struct Feedback {
    pub heading: Message,
    pub explanations: Vec<Explanation>,
    /// What the explanation of the move on the board speaks of.
    pub squares: SquareSet,
}

impl Feedback {
    /// `None` while there is a move to find, which a reason could give away. In a lesson, only the
    /// ideas that have been `taught` are named.
    pub fn on(attempt: &Attempt, frame: &Frame, taught: Option<&[Concept]>) -> Option<Self> {
        let answers = attempt.answers();
        let latest = attempt.revealed().or(answers.last())?;
        let explained = match (attempt.credit(), attempt.puzzle().goal) {
            (Status::Open, _) | (_, Goal::OneOf(_)) => return None,
            (Status::Missed, _) => slice::from_ref(latest),
            // After the move that wins an endgame, the rest only keep the win.
            (Status::Solved, Goal::Win) => &answers[..1],
            (Status::Solved, Goal::PlayWell { .. }) => answers,
        };
        let explanations: Vec<_> =
            explained.iter().filter_map(|it| explain(it, frame, taught)).collect();
        let is_of_latest = explained.last()?.index == latest.index;
        let squares = explanations.last().filter(|_| is_of_latest).map(Explanation::squares);
        (!explanations.is_empty()).then_some(Self {
            heading: if latest.is_right { Message::WhyItWorks } else { Message::WhyNot },
            squares: squares.unwrap_or_default(),
            explanations,
        })
    }
}

fn explain(answer: &Answer, frame: &Frame, taught: Option<&[Concept]>) -> Option<Explanation> {
    let Answer { position, assessment, ply, .. } = answer;
    match (answer.is_right, taught) {
        (true, None) => {
            Explanation::of_good_move(frame, *position, assessment, ply.square, &Who::You)
        }
        // A lesson has its own words for a right answer.
        (true, Some(_)) => None,
        (false, None) => Some(Explanation::keeping_secret(frame, *position, &answer.judgement()?)),
        (false, Some(taught)) => {
            Explanation::in_a_lesson(frame, *position, &answer.judgement()?, taught)
        }
    }
}
