//! The review of a finished game.

use askama::Template;
use axum::extract::Path;

use super::{
    Answer, Frame, board::BoardView, charts::Chart, frame::Visit, render, replay::position_query,
};
use crate::{
    coach::{
        Reason,
        review::{EXACT_EMPTIES, Judgement, Review, Verdict},
    },
    engine::Score,
    opponent::Level,
    play::GameId,
    play::Origin,
    play::PuzzleId,
    play::Standing,
    rules::{Color, Position},
    service::SavedGame,
};

/// A move beside a better one, with the reason if a simple one holds.
#[derive(Template)]
#[template(path = "parts/explanation.html")]
pub struct Explanation {
    pub judgement: Judgement,
    reason: Option<Reason>,
    /// Whether the mover is the reader.
    is_own: bool,
    /// A puzzle that can be tried again keeps the better move to itself.
    pub reveals: bool,
}

impl askama::filters::HtmlSafe for Explanation {}

impl Explanation {
    pub fn new(position: Position, judgement: Judgement, is_own: bool) -> Self {
        let reason = Reason::find(position, &judgement.played, &judgement.best);
        Self { judgement, reason, is_own, reveals: true }
    }

    pub fn revealing(self, reveals: bool) -> Self {
        Self { reveals, ..self }
    }
}

struct Moment {
    index: usize,
    board: BoardView,
    explanation: Explanation,
    /// The query that names the position before the move.
    position: String,
}

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage {
    frame: Frame,
    saved: SavedGame,
    review: Review,
    graph: Chart,
    moments: Vec<Moment>,
    puzzle: Option<PuzzleId>,
}

/// Black's lead after a move.
fn for_black(ply: &Judgement) -> Score {
    ply.color.pick(ply.played.score, -ply.played.score)
}

pub async fn show(visit: Visit, Path(id): Path<GameId>) -> Answer {
    let player = visit.visitor.owner()?;
    let saved = visit.service.game(player, id).await?;
    let review = visit.service.review(&saved).await?;
    let (frame, table) = (visit.frame(), &saved.table);

    let moment = |index: usize| {
        let (before, ply) = (table.game.truncated(index), &review.plies[index]);
        let board = BoardView {
            suggested: ply.best.square.into(),
            faulted: ply.played.square.into(),
            ..BoardView::of(before.position())
        };
        let explanation =
            Explanation::new(before.position(), ply.clone(), table.lone_person().is_some());
        Moment { index, board, explanation, position: position_query(&before) }
    };
    let is_chosen = |index, _: &Judgement| table.is_persons_move(index);
    let moments: Vec<_> = review.moments(is_chosen).into_iter().map(moment).collect();

    // A square root gives close games room without losing the lopsided ones.
    let height = |ply| for_black(ply).discs().abs().sqrt().copysign(for_black(ply).discs());
    let point = |(number, ply)| (height(ply), frame.url(format_args!("/games/{id}?at={number}")));
    let mut graph =
        Chart::new((1..).zip(&review.plies).map(point).collect(), (-8.0, 8.0), 20).with_bars();
    for (rank, moment) in (1..).zip(&moments) {
        graph.points[moment.index].badge = Some(rank);
    }
    let puzzle = visit.service.next_puzzle(player, Some(id)).await?;
    render(&ReviewPage { frame, saved, review, graph, moments, puzzle })
}
