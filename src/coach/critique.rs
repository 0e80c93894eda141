//! All that the coach has to say of a wrong move.

use std::cmp::Reverse;

use super::{Concept, Judgement, Line, Reason, Statement, risk, support};
use crate::rules::{Position, Square, SquareSet};

pub struct Critique<'a> {
    pub judgement: &'a Judgement,
    /// `None` if nothing visible explains the move. Saying so is better than a weak reason.
    pub reason: Option<Reason>,
    /// The other side's strongest answer to the move.
    pub answer: Option<Square>,
    /// If there is no reason, a corner that the move gives or risks all the same.
    pub warning: Option<Statement>,
    /// If there is no reason, any corner that the better move takes, gives or risks.
    pub remarks: Vec<Statement>,
}

impl<'a> Critique<'a> {
    pub fn of(position: Position, judgement: &'a Judgement) -> Self {
        let reason = Reason::against(position, judgement);
        let [played, best] =
            [&judgement.played, &judgement.best].map(|it| Line::of(position, &it.line));
        let answer = played.as_ref().and_then(Line::answer).map(|answer| answer.square);
        let unexplained = played.zip(best).filter(|_| reason.is_none() && !judgement.is_right());
        let warning =
            unexplained.as_ref().and_then(|(played, best)| support::corner_at_risk(played, best));
        let remarks = unexplained
            .iter()
            .flat_map(|(played, best)| [support::corner_taken(played, best), risk::excuse(best)]);
        Self { judgement, reason, answer, warning, remarks: remarks.flatten().collect() }
    }

    /// In the order in which they are said.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.reason.iter().flat_map(Reason::statements).chain(&self.warning).chain(&self.remarks)
    }

    pub fn concept(&self) -> Option<Concept> {
        self.reason.as_ref().map(|reason| reason.concept)
    }

    /// For the board before the move: what the first statement is about, and any answer that is named.
    pub fn marks(&self) -> SquareSet {
        let first = self.statements().next().map(|first| first.marks).unwrap_or_default();
        first
            | self
                .answer
                .filter(|_| self.reason.is_none() && self.warning.is_none())
                .into_iter()
                .collect()
    }

    /// The moves and the marks that show what is said of the move on `square`.
    pub fn illustration(&self, square: Square) -> (Vec<Square>, SquareSet) {
        let about = || self.statements().filter(|it| it.square() == square);
        if let Some(deepest) = about().min_by_key(|it| Reverse(it.line.len())) {
            return (deepest.line.clone(), about().flat_map(|it| it.marks).collect());
        }
        let is_answered = self.reason.is_none() && square == self.judgement.played.square;
        let answer = self.answer.filter(|_| is_answered);
        ([square].into_iter().chain(answer).collect(), SquareSet::EMPTY)
    }
}
