//! What the coach says beside the board: a hint in its two steps, or a warning.

use std::iter::once;

use crate::{
    coach::{Gist, Judgement},
    play::{Advice, Table},
    rules::{Game, Square},
    service::{Error, Result},
    web::{
        pages::{
            parts::{Why, steps_through},
            prelude::*,
        },
        words::coach as words,
    },
};

pub enum Coaching {
    Clue(Why),
    /// The first step for a beginner: the square itself, and a few everyday words.
    Gist(Square, Why),
    /// With a link to step through the play, if the move is hard to see.
    Hint(Square, Why, Option<Link>),
    Warning(Judgement, Why),
}

fn in_words(gist: Gist) -> Message {
    match gist {
        Gist::OnlyMove => Message::GistOnlyMove,
        Gist::TakesCorner => Message::GistCorner,
        Gist::PlaysAgain => Message::GistPlayAgain,
        Gist::KeepsCorners => Message::GistKeepsCorners,
        Gist::FewestReplies => Message::GistFewReplies,
        Gist::StaysInside => Message::GistStaysInside,
        Gist::Good => Message::GistGoodSquare,
    }
}

impl Coaching {
    /// The game can go on without its advice when the engine is busy.
    pub async fn on(visit: &Visit, table: &Table, advice: Advice) -> Result<Option<Self>> {
        match Self::find(visit, table, advice).await {
            Err(Error::Busy) => Ok(None),
            found => found.map(Some),
        }
    }

    async fn find(visit: &Visit, table: &Table, advice: Advice) -> Result<Self> {
        let (frame, position) = (&visit.frame, table.game.position());
        if let Advice::Warning(square) = advice {
            let judgement = visit.service.coach.judge(position, square).await?;
            let why = Why::keeping_secret(frame, position, &judgement);
            return Ok(Self::Warning(judgement, why));
        }
        let (hint, assessment) = visit.service.coach.hint(position).await?;
        if advice == Advice::Idea && table.is_for_beginners() {
            let gist = in_words(Gist::of(position.board(), hint.square));
            return Ok(Self::Gist(hint.square, Why::new(frame, None, vec![gist])));
        }
        if advice == Advice::Idea && hint.has_decoys() {
            let sentences = once(Message::HintIsMarked).chain(hint.concept().map(words::clue));
            let why = Why::new(frame, hint.concept(), sentences.collect());
            return Ok(Self::Clue(Why { squares: hint.candidates, ..why }));
        }
        let is_unexplained = hint.has_decoys() && hint.reason.is_none();
        let unexplained = assessment.of_move(hint.square).filter(|_| is_unexplained);
        let steps = unexplained.map(|it| steps_through(frame, position, &it.line));
        Ok(Self::Hint(hint.square, Why::of_hint(frame, &hint, &Who::You), steps))
    }

    pub fn why(&self) -> &Why {
        let (Self::Clue(why) | Self::Gist(_, why) | Self::Hint(_, why, _) | Self::Warning(_, why)) =
            self;
        why
    }

    /// The words on the button that asks for the hint's second step.
    pub fn more(&self) -> Option<Message> {
        match self {
            Self::Clue(_) => Some(Message::ShowTheSquare),
            Self::Gist(..) => Some(Message::TellMeMore),
            Self::Hint(..) | Self::Warning(..) => None,
        }
    }

    pub fn steps(&self) -> Option<&Link> {
        match self {
            Self::Hint(_, _, steps) => steps.as_ref(),
            _ => None,
        }
    }

    /// The move that waits to be taken back or played.
    pub fn stopped(&self) -> Option<Square> {
        match self {
            Self::Warning(judgement, _) => Some(judgement.played.square),
            _ => None,
        }
    }

    pub fn status(&self) -> Message {
        match self {
            Self::Clue(_) => Message::HintIdea,
            &Self::Gist(square, _) => Message::HintTryTheStar { square },
            &Self::Hint(square, ..) => Message::HintIs { square },
            Self::Warning(judgement, _) => Message::BlunderStop { square: judgement.played.square },
        }
    }

    pub fn drawn_on(&self, diagram: Diagram) -> Diagram {
        let highlighted = self.why().squares;
        match self {
            Self::Clue(_) => Diagram { highlighted, ..diagram },
            &Self::Gist(square, _) | &Self::Hint(square, ..) => {
                Diagram { suggested: square.into(), highlighted, ..diagram }
            }
            Self::Warning(judgement, _) => {
                let mut game = Game::starting_at(diagram.position);
                let ply = game.play(judgement.played.square).ok();
                let after = Diagram::of(game.position())
                    .showing(ply.as_slice())
                    .animating(ply.as_slice(), &[]);
                Diagram { highlighted, person: diagram.person, ..after }
            }
        }
    }
}
