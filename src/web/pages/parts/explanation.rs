//! Why a move was worse or better, with a board and a link for each line.

use askama::Template;

use super::{diagram::Diagram, frame::Frame};
use crate::{
    coach::{Assessment, Concept, Critique, Hint, Judgement, Reason},
    engine::ScoredMove,
    rules::{Game, Position, Square, SquareSet},
    web::{
        pages::routes::{self, Address, Destination},
        words::{Link, Message, Who, coach as words, filters},
    },
};

/// A few sentences, under the name of their idea, which links to its lesson.
#[derive(Template)]
#[template(path = "parts/why.html")]
pub struct Why {
    pub idea: Option<(Concept, Link)>,
    pub sentences: Vec<Message>,
    /// To be marked on the board beside it.
    pub squares: SquareSet,
}

#[derive(Template)]
#[template(source = "{{ why }}\n{{ lines }}", ext = "html")]
pub struct Explanation {
    pub why: Why,
    pub lines: Lines,
}

/// Where each move leads, side by side.
#[derive(Template)]
#[template(path = "parts/lines.html")]
pub struct Lines(Vec<LinkedLine>);

struct LinkedLine {
    scored: ScoredMove,
    outlook: Message,
    /// The board that a sentence describes, and the moves that lead to it.
    later: Option<(Diagram, Message)>,
    steps: Link,
}

impl askama::filters::HtmlSafe for Why {}
impl askama::filters::HtmlSafe for Lines {}
impl askama::filters::HtmlSafe for Explanation {}

pub fn lesson_on(concept: Concept) -> Address {
    routes::Lesson(concept.to_string()).address()
}

impl Why {
    pub fn new(frame: &Frame, concept: Option<Concept>, sentences: Vec<Message>) -> Self {
        let idea = concept.map(|concept| (concept, frame.url(lesson_on(concept))));
        Self { idea, sentences, squares: SquareSet::EMPTY }
    }

    pub fn of_mistake(frame: &Frame, critique: &Critique, mover: &Who) -> Self {
        let sentences = words::critique(critique, mover);
        Self { squares: critique.marks(), ..Self::new(frame, critique.concept, sentences) }
    }

    pub fn of_hint(frame: &Frame, hint: &Hint, mover: &Who) -> Self {
        Self { squares: hint.marks(), ..Self::new(frame, hint.concept(), words::hint(hint, mover)) }
    }

    /// For a move that can be tried again. It gives nothing of the better move but its idea.
    pub fn keeping_secret(frame: &Frame, position: Position, judgement: &Judgement) -> Self {
        let critique = Critique::of(position, judgement).keeping_secret();
        let mut why = Self::of_mistake(frame, &critique, &Who::You);
        match critique.concept {
            Some(_) if !critique.faults.is_empty() => {}
            Some(concept) => why.sentences.extend([words::cost(judgement), words::clue(concept)]),
            None => why.sentences.push(words::cost(judgement)),
        }
        why
    }
}

fn played_out(position: Position, line: &[Square]) -> Game {
    let mut game = Game::starting_at(position);
    _ = line.iter().try_for_each(|&square| game.play(square).map(drop));
    game
}

/// Opens the analysis board at the start of the line.
pub fn steps_through(frame: &Frame, position: Position, line: &[Square]) -> Link {
    frame.url(routes::Analysis.of_line(&played_out(position, line), 0))
}

impl LinkedLine {
    fn of(frame: &Frame, position: Position, scored: &ScoredMove, mover: &Who) -> Self {
        let steps = steps_through(frame, position, &scored.line);
        Self { scored: scored.clone(), outlook: words::outlook(scored, mover), later: None, steps }
    }

    /// Adds the board after `moves`, with `marks` on it.
    fn showing(self, position: Position, moves: &[Square], marks: SquareSet) -> Self {
        let game = played_out(position, moves);
        let placed: SquareSet = moves.iter().copied().collect();
        let diagram =
            Diagram { highlighted: marks & !placed, placed, ..Diagram::of(game.position()) };
        Self { later: Some((diagram, Message::BoardAfter { squares: moves.into() })), ..self }
    }
}

impl Explanation {
    pub fn of_mistake(
        frame: &Frame,
        position: Position,
        judgement: &Judgement,
        mover: &Who,
    ) -> Self {
        let critique = Critique::of(position, judgement);
        let line = |scored: &ScoredMove| {
            let (moves, marks) = critique.illustration(scored.square);
            LinkedLine::of(frame, position, scored, mover).showing(position, &moves, marks)
        };
        let lines = Lines([&judgement.played, &judgement.best].map(line).into());
        Self { why: Why::of_mistake(frame, &critique, mover), lines }
    }

    /// For a puzzle that can be tried again, and so must keep the better move to itself.
    pub fn keeping_secret(frame: &Frame, position: Position, judgement: &Judgement) -> Self {
        let why = Why::keeping_secret(frame, position, judgement);
        Self {
            why,
            lines: Lines(vec![LinkedLine::of(frame, position, &judgement.played, &Who::You)]),
        }
    }

    /// For a lesson's exercise, where only a fault by one of the ideas `taught` may be named.
    pub fn in_a_lesson(
        frame: &Frame,
        position: Position,
        judgement: &Judgement,
        taught: &[Concept],
    ) -> Option<Self> {
        let reasons = Reason::all_between(position, &judgement.played, &judgement.best);
        let better = judgement.best.square;
        let mut known = reasons.iter().filter(|reason| taught.contains(&reason.concept));
        let (concept, fault) =
            known.find_map(|it| Some((it.concept, it.faults_hiding(better).next()?)))?;
        let why = Why::new(frame, Some(concept), words::statements([fault], &Who::You));
        Some(Self { why: Why { squares: fault.marks, ..why }, lines: Lines(Vec::new()) })
    }

    /// `None` if the move is not legal.
    pub fn of_good_move(
        frame: &Frame,
        position: Position,
        assessment: &Assessment,
        square: Square,
        mover: &Who,
    ) -> Option<Self> {
        let hint = Hint::for_move(position, assessment, square)?;
        let why = Why::of_hint(frame, &hint, mover);
        Some(Self {
            why,
            lines: Lines(vec![LinkedLine::of(frame, position, assessment.of_move(square)?, mover)]),
        })
    }

    /// Has the lines branch off a saved game after `moves` moves.
    pub fn within(mut self, frame: &Frame, game: &routes::Game, moves: usize) -> Self {
        for line in &mut self.lines.0 {
            line.steps = frame.url(game.branching(moves, &line.scored.line));
        }
        self
    }

    /// The moves that it speaks of, which have marks of their own.
    pub fn moves(&self) -> SquareSet {
        self.lines.0.iter().map(|line| line.scored.square).collect()
    }

    /// To be marked on the board beside it.
    pub fn squares(&self) -> SquareSet {
        self.why.squares
    }
}
