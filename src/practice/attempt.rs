//! Working through a puzzle: each answer is marked by the coach's assessment, which also defends.

use super::puzzle::{Goal, Puzzle};
use crate::{
    coach::{Assessment, Critique, Judgement, Reason},
    rules::{Game, IllegalMove, Ply, Position, Square},
};

/// The moves from which an attempt is replayed. They fit in an address, so Back and reload need nothing stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tried {
    /// Both sides' moves before `answer`.
    pub moves: Vec<Square>,
    /// The square just chosen, which need not be a legal move.
    pub answer: Option<Square>,
    /// The solver asks to be shown the move, in place of answering.
    pub reveal: bool,
}

impl Tried {
    pub fn after(game: &Game) -> Self {
        Self { moves: game.squares().collect(), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Open,
    Solved,
    Missed,
}

/// One of the solver's moves.
#[derive(Debug)]
pub struct Answer {
    /// The move's place among both sides' moves.
    pub index: usize,
    /// The position before the move, which `assessment` is of.
    pub position: Position,
    pub assessment: Assessment,
    pub ply: Ply,
    pub is_right: bool,
}

impl Answer {
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of(&self.assessment, self.position, self.ply.square)
    }

    /// The reply that shows what is said of a miss: the corner that it gives, unless taking that at
    /// once would undo half of the damage. Otherwise it is the answer in the coach's line.
    fn refutation(&self, replies: &Assessment) -> Option<Square> {
        let judgement = self.judgement()?;
        let halfway = f64::midpoint(judgement.played.score.discs(), judgement.best.score.discs());
        // A miss that threw away a win must not be handed it back.
        let limit = if judgement.changed_the_result() { halfway.min(0.0) } else { halfway };
        let punishes =
            |&corner: &Square| replies.of_move(corner).is_some_and(|it| -it.score.discs() < limit);
        let corner = Critique::of(self.position, &judgement).keeping_secret().corner_given();
        corner.filter(punishes).or(judgement.played.line.get(1).copied())
    }

    /// The idea that makes the move right or wrong, if one does.
    pub fn reason(&self) -> Option<Reason> {
        if self.is_right {
            Reason::in_favour(self.position, &self.assessment, self.ply.square)
        } else {
            Reason::against(self.position, &self.judgement()?)
        }
    }
}

#[derive(Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    game: Game,
    answers: Vec<Answer>,
    refused: Option<IllegalMove>,
    revealed: Option<Answer>,
}

/// Each method that takes an assessment needs the one of [`Attempt::position`].
impl Attempt {
    pub fn begin(puzzle: Puzzle) -> Self {
        let game = Game::starting_at(puzzle.start);
        Self { puzzle, game, answers: Vec::new(), refused: None, revealed: None }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    pub fn last_answer(&self) -> Option<&Answer> {
        self.answers.last()
    }

    /// Why the square just chosen was not a legal move. That does not count as a miss.
    pub fn refused(&self) -> Option<IllegalMove> {
        self.refused
    }

    /// The move that the solver asked to be shown. It is left for them to play.
    pub fn revealed(&self) -> Option<&Answer> {
        self.revealed.as_ref()
    }

    pub fn status(&self) -> Status {
        let moves_asked = match self.puzzle.goal {
            Goal::PlayWell { moves } => moves.into(),
            Goal::Win => usize::MAX,
            Goal::OneOf(_) => 1,
        };
        if self.answers.iter().any(|answer| !answer.is_right) {
            Status::Missed
        } else if self.answers.len() >= moves_asked || self.position().turn().is_none() {
            Status::Solved
        } else {
            Status::Open
        }
    }

    /// How the attempt counts for a rating or a schedule, where being shown a move is a miss.
    pub fn credit(&self) -> Status {
        if self.revealed.is_some() { Status::Missed } else { self.status() }
    }

    /// Whether the other side is to move, and its move would be of interest: a defence to get past,
    /// or the refutation of a miss.
    pub fn awaits_reply(&self) -> bool {
        let is_due = self.position().turn() == Some(!self.puzzle.solver());
        match (self.status(), self.puzzle.goal) {
            (Status::Solved, _) | (_, Goal::OneOf(_)) => false,
            (Status::Open | Status::Missed, _) => is_due,
        }
    }

    /// Makes a move for either side, and marks it if it is the solver's.
    pub fn play(&mut self, square: Square, assessment: Assessment) -> Result<(), IllegalMove> {
        let answer = self.marked(square, assessment)?;
        self.game.play(square)?;
        self.answers.extend((answer.ply.color == self.puzzle.solver()).then_some(answer));
        Ok(())
    }

    /// Plays a square that a person has just chosen, or notes why it is not legal.
    pub fn answer(&mut self, square: Square, assessment: Assessment) {
        self.refused = self.play(square, assessment).err();
    }

    /// Makes the best move for the other side. After a miss that is the move which the explanation
    /// speaks of, so that the board shows what it says.
    pub fn reply(&mut self, assessment: &Assessment) -> Result<(), IllegalMove> {
        let is_fresh_miss = |it: &&Answer| !it.is_right && it.index + 1 == self.game.len();
        let miss = self.last_answer().filter(is_fresh_miss);
        let refutation = miss.and_then(|answer| answer.refutation(assessment));
        let reply = refutation.or(assessment.best().map(|best| best.square));
        reply.map_or(Ok(()), |square| self.game.play(square).map(drop))
    }

    pub fn reveal(&mut self, assessment: Assessment) {
        let square = self.recommended(&assessment);
        self.revealed = square.and_then(|square| self.marked(square, assessment).ok());
    }

    /// The best of the moves that the goal allows.
    fn recommended(&self, assessment: &Assessment) -> Option<Square> {
        let mut moves = assessment.moves().iter().map(|scored| scored.square);
        match self.puzzle.goal {
            Goal::OneOf(squares) => moves.find(|&square| squares.contains(square)),
            Goal::PlayWell { .. } | Goal::Win => moves.next(),
        }
    }

    fn marked(&self, square: Square, assessment: Assessment) -> Result<Answer, IllegalMove> {
        let (index, position) = (self.game.len(), self.position());
        let ply = Game::starting_at(position).play(square)?;
        let is_right = self.puzzle.goal.accepts(square, position, &assessment);
        Ok(Answer { index, position, assessment, ply, is_right })
    }

    /// The attempt of someone who always plays the move that they would be shown.
    #[cfg(any(test, feature = "tools"))]
    pub fn solving(puzzle: Puzzle, engines: &crate::engine::Engines) -> Self {
        let mut attempt = Self::begin(puzzle);
        while attempt.status() == Status::Open {
            let assessment = Assessment::of(attempt.position().board(), engines);
            let Some(square) = attempt.recommended(&assessment) else { break };
            attempt.answer(square, assessment);
        }
        attempt
    }
}
