//! Practice, and the puzzles that come from the player's own mistakes.

use askama::Template;
use serde::{Deserialize, Serialize};

use crate::{
    play::PuzzleId,
    practice::{ENDGAME_EMPTIES, Puzzle, PuzzleCounts},
    rules::{Color, Game, Square},
    web::{
        pages::{
            address::{Address, Destination},
            diagram::Diagram,
            error::{Answer, PageError},
            explanation::Explanation,
            extract::{Post, Query, Tapped},
            frame::Frame,
            routes,
            visit::Visit,
        },
        words::{Message, Who, filters},
    },
};

#[derive(Template)]
#[template(path = "practice.html")]
struct PracticePage<'a> {
    frame: &'a Frame,
    counts: PuzzleCounts,
    next: Option<PuzzleId>,
}

impl PracticePage<'_> {
    fn waiting(&self) -> Message {
        Message::PuzzlesWaiting { count: self.counts.due.into() }
    }

    fn progress(&self) -> Vec<Message> {
        let PuzzleCounts { solved, later, .. } = self.counts;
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
            visit.service.puzzle_counts(player).await?,
            visit.service.next_puzzle(player, None).await?,
        ),
        None => Default::default(),
    };
    visit.frame.render(&PracticePage { frame: &visit.frame, counts, next })
}

#[derive(Serialize, Deserialize)]
pub struct Answered {
    answer: Option<Square>,
    reveal: Option<String>,
}

enum Solution {
    Shown(Message),
    Behind(Address),
}

#[derive(Template)]
#[template(path = "mistake.html")]
struct MistakePage<'a> {
    frame: &'a Frame,
    here: routes::Mistake,
    puzzle: &'a Puzzle,
    mover: Color,
    title: Message,
    status: Vec<Message>,
    diagram: Diagram,
    /// For a wrong answer: why it is wrong, and the right one.
    why_not: Option<(Explanation, Solution)>,
    /// Offered once there is an answer.
    next: Option<PuzzleId>,
}

pub async fn mistake(
    here: routes::Mistake,
    visit: Visit,
    Query(answered): Query<Answered>,
) -> Answer {
    let player = visit.visitor.owner()?;
    let puzzle = visit.service.puzzle(player, here.0).await?;
    let position = puzzle.mistake.position;
    let side = position.turn().unwrap_or_default();
    let mut page = MistakePage {
        frame: &visit.frame,
        here,
        puzzle: &puzzle,
        mover: side,
        title: Message::FindBetterMove,
        status: vec![
            Message::YouAre { side },
            Message::PuzzleWas { square: puzzle.mistake.played },
        ],
        diagram: Diagram::of(position).playable(),
        why_not: None,
        next: None,
    };
    let Some(square) = answered.answer else { return visit.frame.render(&page) };

    let (is_right, judgement) = visit.service.mark_answer(player, &puzzle, square).await?;
    // A right answer is shown played, and a wrong one with the reply that refutes it.
    let mut line = Game::starting_at(position);
    for &square in judgement.played.line.iter().take(if is_right { 1 } else { 2 }) {
        line.play(square)?;
    }
    let (own, reply) = line.plies().split_at(1);
    page.diagram = Diagram::of(line.position())
        .showing(if is_right { own } else { reply })
        .animating(own, reply);
    page.next = visit.service.next_puzzle(player, None).await?.filter(|&next| next != puzzle.id);
    if is_right {
        (page.title, page.status) =
            (Message::Right, vec![Message::Right, Message::PuzzleRight { square }]);
    } else {
        (page.title, page.status) = (Message::NotThatOne, vec![Message::PuzzleWrong { square }]);
        page.why_not = Some(if answered.reveal.is_some() {
            let answer = Message::AnswerIs { better: puzzle.mistake.better };
            (
                Explanation::of_mistake(&visit.frame, position, &judgement, &Who::You),
                Solution::Shown(answer),
            )
        } else {
            let reveal = page.here.with(Answered { reveal: Some(String::new()), ..answered });
            (
                Explanation::keeping_secret(&visit.frame, position, &judgement),
                Solution::Behind(reveal),
            )
        });
    }
    visit.frame.render(&page)
}

pub async fn answer(Post { route, visit, form, .. }: Post<routes::Mistake, Tapped>) -> Answer {
    let square = form.0.ok_or(PageError::Unreadable(None))?;
    visit.service.answer_puzzle(visit.visitor.owner()?, route.0, square).await?;
    visit.redirect(route.with(Answered { answer: Some(square), reveal: None }))
}
