//! The page from which all practice starts.

use askama::Template;

use crate::{
    play::PuzzleId,
    practice::{ENDGAME_EMPTIES, MistakeCounts},
    web::{
        pages::{address::Address, error::Answer, frame::Frame, routes, visit::Visit},
        words::{Message, filters},
    },
};

#[derive(Template)]
#[template(path = "practice.html")]
struct PracticePage<'a> {
    frame: &'a Frame,
    counts: MistakeCounts,
    next: Option<PuzzleId>,
}

impl PracticePage<'_> {
    fn waiting(&self) -> Message {
        Message::PuzzlesWaiting { count: self.counts.due.into() }
    }

    fn progress(&self) -> Vec<Message> {
        let MistakeCounts { solved, missed: later, .. } = self.counts;
        let solved =
            (solved + later > 0).then_some(Message::PuzzlesSolved { count: solved.into() });
        solved
            .into_iter()
            .chain((later > 0).then_some(Message::PuzzlesLater { count: later.into() }))
            .collect()
    }

    fn grades() -> impl Iterator<Item = (u8, Message, Address)> {
        let label = |empties: u8| Message::EmptySquares { count: empties.into() };
        ENDGAME_EMPTIES
            .map(move |empties| (empties, label(empties), routes::NewEndgame.with_empties(empties)))
    }
}

pub async fn show(_: routes::Practice, visit: Visit) -> Answer {
    let (counts, next) = match visit.visitor.id() {
        Some(player) => (
            visit.service.mistake_counts(player).await?,
            visit.service.next_puzzle(player, None).await?,
        ),
        None => Default::default(),
    };
    visit.frame.render(&PracticePage { frame: &visit.frame, counts, next })
}
