//! One move of a review, on its board: a moment that went wrong, or a good move that was hard to find.

use crate::{
    coach::{Judgement, Verdict},
    rules::{Position, Square},
    service::{self, SavedGame},
    web::{
        pages::{parts::Explanation, prelude::*},
        position::Where,
        words::{coach, game as words},
    },
};

#[derive(Template)]
#[template(path = "games/moment.html")]
pub struct Moment {
    /// Its number in the graph.
    pub rank: Option<usize>,
    heading: Message,
    verdict: Option<Verdict>,
    /// What else there is to say of it, such as that it turned a win into a loss.
    remarks: Vec<Message>,
    diagram: Diagram,
    explanation: Explanation,
    play_on: Option<Link>,
}

impl askama::filters::HtmlSafe for Moment {}

fn pointing_to(square: Square, position: Position, explanation: &Explanation) -> Diagram {
    let highlighted = explanation.squares() & !explanation.moves();
    Diagram { suggested: square.into(), highlighted, ..Diagram::of(position) }
}

impl Moment {
    /// `ply` is the judgement of the move at `index`.
    pub fn of_mistake(frame: &Frame, saved: &SavedGame, index: usize, ply: &Judgement) -> Self {
        let (table, before) = (&saved.table, saved.table.game.truncated(index));
        let (number, square, better) = ((index + 1).into(), ply.played.square, ply.best.square);
        let mover = words::seat(table, ply.color);
        let swing = if ply.is_exact() { Message::SwingExact } else { Message::SwingLikely };
        let took = table
            .time_spent(index)
            .map(|time| Message::MoveTook { time: words::minutes_and_seconds(time) });
        let explanation = Explanation::of_mistake(frame, before.position(), ply, &mover).within(
            frame,
            &routes::Game(saved.id),
            index,
        );
        Self {
            rank: None,
            heading: match mover {
                Who::You => Message::MomentYours { number, square, better },
                who => Message::Moment { number, who, square, better },
            },
            verdict: Some(ply.verdict()),
            remarks: (ply.swing() == 2).then_some(swing).into_iter().chain(took).collect(),
            diagram: Diagram {
                faulted: square.into(),
                ..pointing_to(better, before.position(), &explanation)
            },
            explanation,
            play_on: Some(frame.url(routes::NewGame.with(Where::of(&before)))),
        }
    }

    /// The same, with nothing that grades it.
    pub fn gently(self) -> Self {
        Self { verdict: None, remarks: Vec::new(), ..self }
    }

    pub async fn of_find(
        visit: &Visit,
        saved: &SavedGame,
        index: usize,
    ) -> service::Result<Option<Self>> {
        let (frame, game) = (&visit.frame, &saved.table.game);
        let (position, ply) = (game.position_at(index), game.plies()[index]);
        let (number, square, mover) =
            ((index + 1).into(), ply.square, words::seat(&saved.table, ply.color));
        let assessment = visit.service.coach.assess(position).await?;
        let explanation = Explanation::of_good_move(frame, position, &assessment, square, &mover);
        Ok(explanation.map(|explanation| Self {
            rank: None,
            heading: match mover {
                Who::You => Message::FindYours { number, square },
                who => Message::Find { number, who, square },
            },
            verdict: None,
            remarks: Vec::new(),
            diagram: pointing_to(square, position, &explanation),
            explanation: explanation.within(frame, &routes::Game(saved.id), index),
            play_on: None,
        }))
    }
}
