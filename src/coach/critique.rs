//! All that the coach has to say of a wrong move.

use std::cmp::Reverse;

use super::{Concept, Judgement, Line, Reason, Sentence, Statement, risk, support};
use crate::rules::{Position, Square, SquareSet};

pub struct Critique<'a> {
    pub judgement: &'a Judgement,
    /// `None` if nothing visible explains the move. Saying so is better than a weak reason.
    pub concept: Option<Concept>,
    /// What is said of the move. With no idea, that is only a corner which it gives or risks.
    pub faults: Vec<Statement>,
    /// What is said of the better move. With no idea, that too is only about corners.
    pub merits: Vec<Statement>,
    answer: Option<Square>,
}

impl<'a> Critique<'a> {
    pub fn of(position: Position, judgement: &'a Judgement) -> Self {
        let [played, best] =
            [&judgement.played, &judgement.best].map(|it| Line::of(position, &it.line));
        let answer = played.as_ref().and_then(Line::answer).map(|answer| answer.square);
        let silent =
            Self { judgement, concept: None, faults: Vec::new(), merits: Vec::new(), answer };
        match (Reason::against(position, judgement), played.zip(best)) {
            (Some(Reason { concept, faults, mut merits, excuses, .. }), _) => {
                merits.extend(excuses);
                Self { concept: Some(concept), faults, merits, ..silent }
            }
            (None, Some((played, best))) if !judgement.is_right() => {
                let merits = support::corner_taken(&played, &best).into_iter();
                let merits = merits.chain(risk::excuses(&best)).collect();
                let faults = Vec::from_iter(support::corner_at_risk(&played, &best));
                Self { faults, merits, ..silent }
            }
            (None, _) => silent,
        }
    }

    /// What can be said to someone who has yet to find the better move.
    pub fn keeping_secret(mut self) -> Self {
        let better = self.judgement.best.square;
        self.faults.retain(|it| !it.marks.contains(better));
        Self { merits: Vec::new(), answer: self.answer.filter(|&it| it != better), ..self }
    }

    /// In the order in which they are said.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.faults.iter().chain(&self.merits)
    }

    /// The other side's strongest answer, which is named if there is nothing else to say of the move.
    pub fn answer_to_name(&self) -> Option<Square> {
        self.answer.filter(|_| self.concept.is_none() && self.faults.is_empty())
    }

    /// The corner that the move is first said to leave open.
    pub fn corner_given(&self) -> Option<Square> {
        match self.faults.first()?.sentence {
            Sentence::GivesCorner { corner }
            | Sentence::XSquareGivesCorner { corner }
            | Sentence::CSquareGivesCorner { corner }
            | Sentence::IgnoresThreat { corner } => Some(corner),
            _ => None,
        }
    }

    /// For the board before the move: what is said of one move. Both would crowd it.
    pub fn marks(&self) -> SquareSet {
        let first = if self.faults.is_empty() { &self.merits } else { &self.faults };
        first.iter().flat_map(|it| it.marks).chain(self.answer_to_name()).collect()
    }

    /// The moves and the marks that show what is said of the move on `square`.
    pub fn illustration(&self, square: Square) -> (Vec<Square>, SquareSet) {
        let about = || self.statements().filter(|it| it.square() == square);
        if let Some(deepest) = about().min_by_key(|it| Reverse(it.line.len())) {
            return (deepest.line.clone(), about().flat_map(|it| it.marks).collect());
        }
        let answer = self.answer_to_name().filter(|_| square == self.judgement.played.square);
        ([square].into_iter().chain(answer).collect(), SquareSet::EMPTY)
    }
}
