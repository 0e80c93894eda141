//! The review of a finished game.

use askama::Template;

use super::{
    address::Destination,
    charts::Chart,
    diagram::Diagram,
    error::Answer,
    explanation::Explanation,
    frame::Frame,
    routes::{self, Moves},
    visit::Visit,
};
use crate::{
    coach::review::{EXACT_EMPTIES, Judgement, Review, Verdict},
    engine::Score,
    play::{PuzzleId, Table},
    rules::Color,
    web::words::{Link, Message, Who, coach, filters, game as words},
};

struct Moment<'a> {
    ply: &'a Judgement,
    heading: Message,
    /// Said if the move turned a win into a loss.
    swing: Option<Message>,
    diagram: Diagram,
    explanation: Explanation,
    play_on: Link,
    replay: Link,
}

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage<'a> {
    frame: &'a Frame,
    replay: routes::Game,
    table: &'a Table,
    review: &'a Review,
    graph: Chart,
    moments: Vec<Moment<'a>>,
    puzzle: Option<PuzzleId>,
}

impl ReviewPage<'_> {
    fn accuracies(&self) -> impl Iterator<Item = (Color, Message)> {
        Color::BOTH.into_iter().filter_map(|color| {
            let count = self.review.accuracy(color, self.table.first_own_move())?.round().into();
            Some((color, Message::SeatAccuracy { who: words::seat(self.table, color), count }))
        })
    }

    fn method() -> Message {
        Message::ReviewMethod { count: EXACT_EMPTIES.into() }
    }
}

/// Black's lead after a move.
fn for_black(ply: &Judgement) -> Score {
    ply.color.pick(ply.played.score, -ply.played.score)
}

pub async fn show(routes::Review(id): routes::Review, visit: Visit) -> Answer {
    let player = visit.visitor.owner()?;
    let saved = visit.service.game(player, id).await?;
    let review = visit.service.review(&saved).await?;
    let (frame, table, replay) = (&visit.frame, &saved.table, routes::Game(id));

    let moment = |&index: &usize| {
        let (before, ply) = (table.game.truncated(index), &review.plies[index]);
        let (number, square, better) = ((index + 1).into(), ply.played.square, ply.best.square);
        let mover = words::seat(table, ply.color);
        let swing = if ply.is_exact() { Message::SwingExact } else { Message::SwingLikely };
        Moment {
            ply,
            heading: match mover.clone() {
                Who::You => Message::MomentYours { number, square, better },
                who => Message::Moment { number, who, square, better },
            },
            swing: (ply.swing() == 2).then_some(swing),
            diagram: Diagram {
                suggested: better.into(),
                faulted: square.into(),
                ..Diagram::of(before.position())
            },
            explanation: Explanation::in_full(before.position(), ply, &mover),
            play_on: frame.url(routes::NewGame.with(Moves::of(&before))),
            replay: frame.url(replay.at(index)),
        }
    };
    let indices = review.moments(|index, _| table.is_persons_move(index));

    // A square root gives close games room without losing the lopsided ones.
    let height = |ply| for_black(ply).discs().abs().sqrt().copysign(for_black(ply).discs());
    let points =
        (1..).zip(&review.plies).map(|(number, ply)| (height(ply), frame.url(replay.at(number))));
    let mut graph = Chart::new(points.collect(), (-8.0, 8.0), 20).with_bars();
    for (rank, &index) in (1..).zip(&indices) {
        graph.points[index].badge = Some(rank);
    }
    let moments = indices.iter().map(moment).collect();
    let puzzle = visit.service.next_puzzle(player, Some(id)).await?;
    frame.render(&ReviewPage { frame, replay, table, review: &review, graph, moments, puzzle })
}
