//! A move beside a better one: why it was worse, and where each leads.

use askama::Template;

use crate::{
    coach::{Reason, review::Judgement},
    engine::ScoredMove,
    rules::Position,
    web::words::{Message, Who, coach as words, filters},
};

/// The most moves of a line that are spelled out.
const LINE_MOVES: usize = 8;

#[derive(Template)]
#[template(path = "parts/explanation.html")]
pub struct Explanation {
    why: Message,
    lines: Vec<Line>,
}

struct Line {
    outlook: Message,
    is_exact: bool,
    play: Message,
}

impl askama::filters::HtmlSafe for Explanation {}

impl Line {
    fn of(scored: &ScoredMove, mover: &Who) -> Self {
        let squares = scored.line.iter().copied().take(LINE_MOVES).collect();
        let play = if scored.line.len() > LINE_MOVES {
            Message::BestPlayBegins { squares }
        } else {
            Message::BestPlay { squares }
        };
        Self { outlook: words::outlook(scored, mover), is_exact: scored.score.is_exact(), play }
    }
}

impl Explanation {
    pub fn in_full(position: Position, judgement: &Judgement, mover: &Who) -> Self {
        let Judgement { played, best, .. } = judgement;
        let better = Some(best).filter(|best| best.square != played.square);
        Self {
            why: words::reason(Reason::find(position, played, best), judgement, mover),
            lines: [played].into_iter().chain(better).map(|it| Line::of(it, mover)).collect(),
        }
    }

    /// For a puzzle that can be tried again, and so must keep the better move to itself.
    pub fn keeping_secret(position: Position, judgement: &Judgement) -> Self {
        let reason = Reason::find(position, &judgement.played, &judgement.best);
        let why = reason.and_then(|reason| words::reason_keeping_secret(reason, judgement));
        let lines = vec![Line::of(&judgement.played, &Who::You)];
        Self { why: why.unwrap_or_else(|| words::cost(judgement)), lines }
    }
}
