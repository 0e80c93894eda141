//! The one page that shows an attempt at a puzzle, wherever the puzzle came from.

use super::feedback::Feedback;
use crate::{
    coach::Concept,
    practice::{Attempt, Goal, Puzzle, Status, Tried},
    rules::{IllegalMove, Ply, SquareSet},
    web::{pages::prelude::*, words::game as words},
};

/// All that the page needs from whoever sets the puzzle.
pub struct Sheet {
    /// Shows the attempt, and takes its answers, once a [`Tried`] is added to it.
    pub here: Address,
    pub sends: Sends,
    pub section: Section,
    pub heading: Message,
    pub badge: Option<Message>,
    /// What to do. A phone has room for about 60 characters.
    pub prompt: Vec<Message>,
    /// Said once the attempt has ended. After a right answer it stands in for the coach's reason,
    /// above the board, where a phone shows it without scrolling.
    pub closing: Vec<Message>,
    /// Small print, such as what the attempt did to a rating.
    pub notes: Vec<Message>,
    pub highlighted: SquareSet,
    pub legal_moves: LegalMoves,
    /// In a lesson, the ideas that the course has taught so far.
    pub taught: Option<Vec<Concept>>,
    /// Being shown the answer would now count against a rating.
    pub is_rated: bool,
    pub steps: Vec<Dot>,
    /// Offered once the attempt has ended.
    pub next: Option<Onward>,
    pub links: Vec<Onward>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sends {
    Post,
    /// For a puzzle of which nothing is recorded.
    Get,
}

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Section {
    Learn,
    Practice,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LegalMoves {
    Marked,
    /// Finding them is the exercise, so every empty square can be chosen.
    Hidden,
}

pub struct Onward {
    pub label: Message,
    pub to: Address,
}

impl Onward {
    pub(super) fn all_practice() -> Self {
        Self { label: Message::AllPractice, to: routes::Practice.address() }
    }
}

/// One of a series of puzzles, drawn as a dot.
pub struct Dot {
    pub label: Message,
    pub to: Address,
    pub status: Status,
    pub is_current: bool,
}

/// Marks `tried`. Only a post records an answer, so while none `is_recorded` an address that would end
/// the attempt shows its beginning, and gives nothing away.
pub async fn mark_unless_peeking(
    visit: &Visit,
    puzzle: Puzzle,
    tried: &Tried,
    is_recorded: bool,
) -> Result<Attempt, PageError> {
    let attempt = visit.service.attempts.mark_legal(puzzle, tried).await?;
    Ok(if is_recorded || attempt.credit() == Status::Open {
        attempt
    } else {
        Attempt::begin(puzzle)
    })
}

impl Sheet {
    pub fn new(here: impl Destination, heading: Message) -> Self {
        Self {
            here: here.address(),
            sends: Sends::Post,
            section: Section::Practice,
            heading,
            badge: None,
            prompt: Vec::new(),
            closing: Vec::new(),
            notes: Vec::new(),
            highlighted: SquareSet::EMPTY,
            legal_moves: LegalMoves::Marked,
            taught: None,
            is_rated: false,
            steps: Vec::new(),
            next: None,
            links: Vec::new(),
        }
    }

    pub fn show(self, attempt: &Attempt, frame: &Frame) -> Answer {
        let status = attempt.status();
        let feedback = Feedback::on(attempt, frame, self.taught.as_deref());
        frame.render(&PuzzlePage {
            frame,
            sheet: &self,
            attempt,
            status,
            status_line: self.status_line(attempt),
            diagram: self.diagram(attempt, feedback.as_ref()),
            feedback,
        })
    }

    fn status_line(&self, attempt: &Attempt) -> Vec<Message> {
        let side = attempt.puzzle().solver();
        if let Some(illegal) = attempt.refused() {
            let is_taken = matches!(illegal, IllegalMove::Taken(_));
            let advice = if is_taken { Message::ChooseEmpty } else { Message::LookForBracket };
            return vec![words::illegal(illegal), advice];
        }
        if let Some(answer) = attempt.revealed() {
            return vec![Message::AnswerIs { better: answer.ply.square }, Message::PlayTheAnswer];
        }
        let (own, replies) = last_turn(attempt);
        let Some(own) = own.first() else {
            return [Message::YouAre { side }].into_iter().chain(self.prompt.clone()).collect();
        };
        let (square, replies) = (own.square, words::replies(Some(own), replies));
        let end = attempt.position();
        match (attempt.status(), attempt.puzzle().goal) {
            (Status::Open, _) => [vec![Message::Right], replies, vec![Message::KeepGoing]].concat(),
            (Status::Solved, Goal::Win) => {
                vec![Message::SolvedBy { score: DiscScore::of(end, side) }]
            }
            (Status::Solved, _) if !self.closing.is_empty() => vec![Message::Right],
            (Status::Solved, _) => vec![Message::Right, Message::PuzzleRight { square }],
            (Status::Missed, Goal::OneOf(_)) => {
                vec![Message::NotQuite, Message::YouPlayed { square }]
            }
            (Status::Missed, Goal::Win) => [vec![Message::LetsWinGo { square }], replies].concat(),
            (Status::Missed, Goal::PlayWell { .. }) => {
                [vec![Message::PuzzleWrong { square }], replies].concat()
            }
        }
    }

    fn diagram(&self, attempt: &Attempt, feedback: Option<&Feedback>) -> Diagram {
        let (own, replies) = last_turn(attempt);
        let mut diagram =
            Diagram::of(attempt.position()).showing(if replies.is_empty() { own } else { replies });
        if attempt.refused().is_none() && attempt.revealed().is_none() {
            diagram = diagram.animating(own, replies);
        }
        if attempt.status() == Status::Missed {
            diagram.placed = own.iter().chain(replies).map(|ply| ply.square).collect();
        }
        diagram.highlighted = self.highlighted | feedback.map(|it| it.squares).unwrap_or_default();
        diagram.suggested =
            attempt.revealed().map(|answer| answer.ply.square).into_iter().collect();
        match (attempt.status(), self.legal_moves) {
            (Status::Open, LegalMoves::Marked) => diagram.playable(),
            (Status::Open, LegalMoves::Hidden) => diagram.playable_unmarked(),
            (Status::Solved | Status::Missed, _) => diagram,
        }
    }
}

/// The solver's last move, if there is one, and the replies to it.
fn last_turn(attempt: &Attempt) -> (&[Ply], &[Ply]) {
    let plies = attempt.game().plies();
    attempt.last_answer().map_or((&[], &[]), |answer| plies[answer.index..].split_at(1))
}

#[derive(Template)]
#[template(path = "practice/sheet.html")]
struct PuzzlePage<'a> {
    frame: &'a Frame,
    sheet: &'a Sheet,
    attempt: &'a Attempt,
    status: Status,
    status_line: Vec<Message>,
    diagram: Diagram,
    feedback: Option<Feedback>,
}

impl PuzzlePage<'_> {
    fn closing_if(&self, status: Status) -> Option<&Vec<Message>> {
        Some(&self.sheet.closing).filter(|closing| self.status == status && !closing.is_empty())
    }

    /// Where the solver has a move to find: here, or after a miss the position before it.
    fn choice(&self) -> Tried {
        let miss = self.attempt.last_answer().filter(|answer| !answer.is_right);
        let game = self.attempt.game();
        Tried::after(&game.truncated(miss.map_or(game.len(), |answer| answer.index)))
    }

    fn at_choice(&self) -> Address {
        self.sheet.here.with(self.choice())
    }

    fn revealing(&self) -> Address {
        self.sheet.here.with(Tried { reveal: true, ..self.choice() })
    }

    fn can_reveal(&self) -> bool {
        self.status != Status::Solved && self.attempt.revealed().is_none()
    }

    /// Someone who has been shown the answer may go on without playing it.
    fn next(&self) -> Option<&Onward> {
        self.sheet.next.as_ref().filter(|_| self.attempt.credit() != Status::Open)
    }

    /// A screen reader says the title first, so that is where a verdict belongs.
    fn title(&self) -> &Message {
        match self.status {
            Status::Open => &self.sheet.heading,
            Status::Solved => &Message::Solved,
            Status::Missed => &Message::NotThatOne,
        }
    }
}
