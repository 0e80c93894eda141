//! Why a move was worse or better, with a board and a link for each line.

use askama::Template;

use super::{diagram::Diagram, frame::Frame};
use crate::{
    coach::{Assessment, Concept, Hint, Judgement, Reason},
    engine::ScoredMove,
    rules::{Game, Position, Square, SquareSet},
    web::{
        pages::routes::{self, Address, Destination},
        words::{Link, Message, Who, coach as words, filters},
    },
};

/// How far along the lines their boards are, when no idea says.
const PARTING_MOVES: usize = 2;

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
#[template(path = "parts/explanation.html")]
pub struct Explanation {
    why: Why,
    lines: Vec<LinkedLine>,
    /// How far on the lines' boards are.
    caption: Option<Message>,
}

struct LinkedLine {
    scored: ScoredMove,
    outlook: Message,
    later: Option<Diagram>,
    steps: Link,
}

impl askama::filters::HtmlSafe for Why {}
impl askama::filters::HtmlSafe for Explanation {}

pub fn lesson_on(concept: Concept) -> Address {
    routes::Lesson(concept.to_string()).address()
}

impl Why {
    pub fn new(frame: &Frame, concept: Option<Concept>, sentences: Vec<Message>) -> Self {
        let idea = concept.map(|concept| (concept, frame.url(lesson_on(concept))));
        Self { idea, sentences, squares: SquareSet::EMPTY }
    }

    pub fn of(frame: &Frame, reason: &Reason) -> Self {
        Self {
            squares: reason.finding.squares,
            ..Self::new(frame, Some(reason.concept()), words::reason(reason))
        }
    }

    pub fn of_hint(frame: &Frame, hint: &Hint) -> Self {
        Self { squares: hint.squares(), ..Self::new(frame, hint.concept(), words::hint(hint)) }
    }

    /// For a move that can be tried again. It gives nothing of the better move but its idea.
    pub fn keeping_secret(frame: &Frame, reason: Option<Reason>, judgement: &Judgement) -> Self {
        let Some(reason) = reason else {
            return Self::new(frame, None, vec![words::cost(judgement)]);
        };
        let concept = reason.concept();
        let sentences = match words::teaser(&reason) {
            Some(sentence) => vec![sentence],
            None => vec![words::cost(judgement), words::clue(concept)],
        };
        let squares = if reason.finding.is_of_worse_alone {
            reason.finding.squares
        } else {
            SquareSet::EMPTY
        };
        Self { squares, ..Self::new(frame, Some(concept), sentences) }
    }
}

fn played_out(position: Position, line: &[Square]) -> Game {
    let mut game = Game::starting_at(position);
    _ = line.iter().try_for_each(|&square| game.play(square).map(drop));
    game
}

/// The squares that are not the same on both boards.
fn differing([one, other]: [Position; 2]) -> SquareSet {
    Square::all().filter(|&square| one.disc_at(square) != other.disc_at(square)).collect()
}

impl LinkedLine {
    fn of(frame: &Frame, position: Position, scored: &ScoredMove, mover: &Who) -> Self {
        let steps = frame.url(routes::Analysis.of_line(&played_out(position, &scored.line), 0));
        Self { scored: scored.clone(), outlook: words::outlook(scored, mover), later: None, steps }
    }
}

impl Explanation {
    pub fn of_mistake(
        frame: &Frame,
        position: Position,
        judgement: &Judgement,
        mover: &Who,
    ) -> Self {
        let (reason, moves) =
            (Reason::against(position, judgement), [&judgement.played, &judgement.best]);
        let ahead = reason.map_or(PARTING_MOVES, |reason| reason.finding.ahead);
        let games = moves.map(|scored| played_out(position, &scored.line).truncated(ahead));
        let parting = differing(games.each_ref().map(Game::position));
        let count = games.iter().map(Game::len).max().unwrap_or(1).saturating_sub(1).into();
        let line = |(scored, game): (&ScoredMove, Game)| {
            let later = game.position();
            let diagram = Diagram {
                highlighted: reason.map_or(parting, |reason| reason.finding.squares_on(later)),
                placed: scored.square.into(),
                ..Diagram::of(later)
            };
            LinkedLine { later: Some(diagram), ..LinkedLine::of(frame, position, scored, mover) }
        };
        let unexplained =
            || Why::new(frame, None, vec![words::cost(judgement), Message::LinesPart]);
        let why = reason.map_or_else(unexplained, |reason| Why::of(frame, &reason));
        Self {
            why,
            lines: moves.into_iter().zip(games).map(line).collect(),
            caption: Some(Message::LinesShown { count }),
        }
    }

    /// For a puzzle that can be tried again, and so must keep the better move to itself.
    pub fn keeping_secret(frame: &Frame, position: Position, judgement: &Judgement) -> Self {
        let why = Why::keeping_secret(frame, Reason::against(position, judgement), judgement);
        Self {
            why,
            lines: vec![LinkedLine::of(frame, position, &judgement.played, &Who::You)],
            caption: None,
        }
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
        let why = Why::of_hint(frame, &hint);
        Some(Self {
            why,
            lines: vec![LinkedLine::of(frame, position, assessment.of_move(square)?, mover)],
            caption: None,
        })
    }

    /// Has the lines branch off a saved game after `moves` moves.
    pub fn within(mut self, frame: &Frame, game: &routes::Game, moves: usize) -> Self {
        for line in &mut self.lines {
            line.steps = frame.url(game.branching(moves, &line.scored.line));
        }
        self
    }

    /// The moves that it speaks of, which have marks of their own.
    pub fn moves(&self) -> SquareSet {
        self.lines.iter().map(|line| line.scored.square).collect()
    }

    /// To be marked on the board beside it.
    pub fn squares(&self) -> SquareSet {
        self.why.squares
    }
}
