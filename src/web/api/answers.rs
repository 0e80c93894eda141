//! The JSON shapes that several routes share. Outside programs rely on these names.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    coach::{self, Concept, Prospect, Statement, Verdict, review},
    engine::Score,
    notation::board_text,
    opponent::Level,
    rules::{self, Color, Outcome, Square, SquareSet},
    service::SavedGame,
    web::words::{Catalogue, Who, coach as words},
};

fn squares(set: SquareSet) -> Vec<Square> {
    set.into_iter().collect()
}

/// A number of discs: whole when it is exact, and otherwise to two decimal places.
#[derive(Serialize, ToSchema)]
#[schema(value_type = f64)]
pub struct Discs(Option<serde_json::Number>);

impl Discs {
    pub fn of(score: Score) -> Self {
        Self::between(score, Score::Exact(0))
    }

    /// Rounds each first, so that the difference of two reported scores is the reported difference.
    pub fn between(higher: Score, lower: Score) -> Self {
        let hundredths = |score: Score| (score.discs() * 100.0).round();
        Self(match (higher, lower) {
            (Score::Exact(higher), Score::Exact(lower)) => {
                Some((i16::from(higher) - i16::from(lower)).into())
            }
            _ => serde_json::Number::from_f64((hundredths(higher) - hundredths(lower)) / 100.0),
        })
    }
}

#[derive(Serialize, ToSchema)]
pub struct DiscCount {
    black: u8,
    white: u8,
}

/// A board, and what can happen on it. Forced passes have already been made.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!(Position::after(&rules::Game::default()))))]
pub struct Position {
    /// 64 of `X` (black), `O` (white) and `-`, from a1 to h8 by rows.
    board: String,
    /// Null once the game is over.
    #[schema(required)]
    turn: Option<Color>,
    #[schema(value_type = Vec<String>)]
    legal_moves: Vec<Square>,
    discs: DiscCount,
    /// Null until the game is over.
    #[schema(required)]
    winner: Option<Outcome>,
    /// The last named opening that the game has passed through.
    #[schema(required)]
    opening: Option<&'static str>,
}

impl Position {
    pub fn before(game: &rules::Game) -> Self {
        Self::after(&game.truncated(0))
    }

    pub fn after(game: &rules::Game) -> Self {
        let position = game.position();
        Self {
            board: board_text(position),
            turn: position.turn(),
            legal_moves: squares(position.legal_moves()),
            discs: DiscCount {
                black: position.count(Color::Black),
                white: position.count(Color::White),
            },
            winner: position.outcome(),
            opening: coach::opening_name(game),
        }
    }
}

/// One side's turn.
#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"color": "black", "move": "f5", "flipped": ["e5"]})))]
pub struct Ply {
    color: Color,
    /// A square, or `pass`.
    #[serde(rename = "move")]
    square: String,
    #[schema(value_type = Vec<String>)]
    flipped: Vec<Square>,
}

impl From<&rules::Ply> for Ply {
    fn from(ply: &rules::Ply) -> Self {
        Self { color: ply.color, square: ply.square.to_string(), flipped: squares(ply.flipped) }
    }
}

/// The time that each side has left.
#[derive(Serialize, ToSchema)]
pub struct Clock {
    black_ms: u64,
    white_ms: u64,
}

/// A stored game. It never waits on the computer.
#[derive(Serialize, ToSchema)]
pub struct Game {
    #[schema(examples("17"))]
    id: String,
    /// Rises with every move, undo and resignation.
    revision: i64,
    /// Null for an imported game, or one between two people.
    #[schema(required)]
    level: Option<Level>,
    /// The person's colour. Null when `level` is.
    #[schema(required)]
    color: Option<Color>,
    start: Position,
    /// The moves from `start`, with passes left out.
    #[schema(examples("f5d6"))]
    moves: String,
    position: Position,
    /// The person's last move and all that followed it, passes included.
    last_plies: Vec<Ply>,
    /// The position's winner, or the side that did not resign or run out of time. Null until then.
    #[schema(required)]
    result: Option<Outcome>,
    /// Null for a game with no clock.
    #[schema(required)]
    clock: Option<Clock>,
    #[schema(format = DateTime)]
    created_at: String,
    /// When the last move, undo or resignation was made.
    #[schema(format = DateTime)]
    updated_at: String,
}

impl From<SavedGame> for Game {
    fn from(SavedGame { id, revision, table, created_at, updated_at, .. }: SavedGame) -> Self {
        let with_pass = |ply: &rules::Ply| {
            let pass = || Ply { color: !ply.color, square: "pass".into(), flipped: Vec::new() };
            std::iter::once(Ply::from(ply)).chain(ply.forces_pass().then(pass))
        };
        let ((own, replies), now) = (table.last_turn(), Timestamp::now());
        let left = |side| u64::try_from(table.time_left(side, now)?.as_millis()).ok();
        Self {
            id: id.to_string(),
            revision,
            level: table.level(),
            color: table.lone_person(),
            start: Position::before(&table.game),
            moves: table.game.transcript(),
            position: Position::after(&table.game),
            last_plies: own.into_iter().chain(replies).flat_map(with_pass).collect(),
            result: table.result(),
            clock: left(Color::Black)
                .zip(left(Color::White))
                .map(|(black_ms, white_ms)| Clock { black_ms, white_ms }),
            created_at: created_at.instant().to_string(),
            updated_at: updated_at.instant().to_string(),
        }
    }
}

/// Why a move is good, or why it is worse than another.
#[derive(Serialize, ToSchema)]
pub struct Reason {
    /// A stable name. `/learn/{concept}` teaches each idea. A hint that needs no idea has `only-move`,
    /// `any-move`, `best-try` or `calculation`.
    #[schema(examples("wedge"))]
    pub concept: &'static str,
    /// In the language of `Accept-Language`, or else in English.
    pub text: String,
    /// The squares to mark.
    #[schema(value_type = Vec<String>)]
    pub squares: Vec<Square>,
    /// The moves that the first sentence rests on, from the position before the move. There are at
    /// most four, except for `counting`, which runs to the end.
    pub line: String,
}

fn transcript(statement: Option<&Statement>) -> String {
    statement.iter().flat_map(|it| &it.line).map(Square::to_string).collect()
}

impl Reason {
    pub fn of(reason: coach::Reason, catalogue: &'static Catalogue) -> Self {
        Self {
            concept: reason.concept.into(),
            text: catalogue.plain(words::statements(reason.statements(), &Who::You)),
            squares: squares(reason.marks()),
            line: transcript(reason.statements().next()),
        }
    }

    pub fn of_hint(hint: coach::Hint, catalogue: &'static Catalogue) -> Self {
        let concept = hint.concept().map(Into::into).unwrap_or(match hint.prospect {
            Prospect::OnlyMove => "only-move",
            Prospect::AllAlike | Prospect::AnyWillDo => "any-move",
            Prospect::Trap { .. } | Prospect::Resistance => "best-try",
            Prospect::Score(..) => "calculation",
        });
        let line = Some(transcript(hint.statements().next())).filter(|line| !line.is_empty());
        Self {
            concept,
            text: catalogue.plain(words::hint(&hint, &Who::You)),
            squares: squares(hint.marks() | hint.square.into()),
            line: line.unwrap_or_else(|| hint.square.to_string()),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct ReviewedPly {
    color: Color,
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    square: Square,
    #[schema(value_type = String)]
    best: Square,
    /// The played move's score, for its mover.
    score: Discs,
    /// The best move's score less `score`.
    loss: Discs,
    /// Whether `score` and `loss` are proven.
    exact: bool,
    verdict: Verdict,
    /// Why `best` is better. Null if the move is right, or no idea explains it.
    #[schema(required)]
    reason: Option<Reason>,
    /// Nobody chose the move. It is not graded, and reads as `forced`.
    given: bool,
}

/// The habit that cost one side most.
#[derive(Serialize, ToSchema)]
pub struct Lesson {
    color: Color,
    concept: Concept,
    text: String,
    /// The indices of the moves that it is drawn from.
    plies: Vec<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct Review {
    /// One for each disc placed.
    plies: Vec<ReviewedPly>,
    /// Indices into `plies`: the moves that mattered most, in that order.
    moments: Vec<usize>,
    /// One for each side that made a mistake with a named idea.
    lessons: Vec<Lesson>,
}

impl Review {
    pub fn of(review: &review::Review, catalogue: &'static Catalogue) -> Self {
        let plies = review.plies.iter().enumerate().map(|(index, ply)| ReviewedPly {
            color: ply.color,
            square: ply.played.square,
            best: ply.best.square,
            score: Discs::of(ply.played.score),
            loss: Discs::between(ply.best.score, ply.played.score),
            exact: ply.is_exact(),
            verdict: ply.verdict(),
            reason: review.reason(index).map(|reason| Reason::of(reason, catalogue)),
            given: index < review.given,
        });
        let lesson = |color| {
            let takeaway = review.takeaway(color)?;
            let text = catalogue.plain(words::takeaway(&takeaway));
            Some(Lesson { color, concept: takeaway.concept, text, plies: takeaway.plies })
        };
        Self {
            plies: plies.collect(),
            moments: review.moments_to_show(&Color::BOTH),
            lessons: Color::BOTH.into_iter().filter_map(lesson).collect(),
        }
    }
}
