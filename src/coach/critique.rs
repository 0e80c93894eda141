//! All that the coach has to say of a wrong move.

use super::{Judgement, Line, Reason, Statement, risk};
use crate::rules::{Position, Square};

pub struct Critique<'a> {
    pub judgement: &'a Judgement,
    /// `None` if nothing visible explains the move. Saying so is better than a weak reason.
    pub reason: Option<Reason>,
    /// The other side's strongest answer to the move.
    pub answer: Option<Square>,
    /// Why the better move is right though it is an X-square or gives a corner.
    excuse: Option<Statement>,
}

impl<'a> Critique<'a> {
    pub fn of(position: Position, judgement: &'a Judgement) -> Self {
        let reason = Reason::against(position, judgement);
        let [played, best] =
            [&judgement.played, &judgement.best].map(|it| Line::of(position, &it.line));
        let answer = played.as_ref().and_then(Line::answer).map(|answer| answer.square);
        let excuse = best.filter(|_| reason.is_none()).as_ref().and_then(risk::excuse);
        Self { judgement, reason, answer, excuse }
    }

    /// In the order in which they are said.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.reason.iter().flat_map(Reason::statements).chain(&self.excuse)
    }
}
