//! Help during a game: a suggested move, and what the overlays show.

use serde::{Deserialize, Serialize};

use super::reason::{TELLING_MOBILITY, exposed_discs};
use crate::{
    engine::{DISC, Engines, Limits, Memory, Score, ScoredMove},
    rules::{Board, Square, SquareSet, Symmetry, stable_discs},
};

const ADVICE_NODES: u64 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub square: Square,
    pub merit: Merit,
}

/// Something true and good about a suggested move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    OnlyMove,
    /// Every move is a mirror image of this one.
    AllAlike,
    Corner,
    ForcesPass,
    /// The opponent was threatening to take this corner, and can then take none.
    GuardsCorner(Square),
    /// Every other move lets the opponent take a corner.
    OnlySafeMove,
    ProvenWin,
    ProvenDraw,
    SmallestLoss,
    /// No move leaves the opponent fewer than this many replies, and some leave more.
    FewestReplies(u8),
    /// No flipped disc touches an empty square.
    Quiet,
    /// At least this many of the mover's discs can then never be flipped, which is more than now.
    Secures(u8),
    /// No move leaves fewer of the mover's discs beside empty squares, and some leave more.
    LeastExposed,
    /// It leaves clearly fewer replies than the move `worst` would.
    FewerReplies {
        replies: u8,
        worst: Square,
        most: u8,
    },
    /// It gives away no corner, and this other move would.
    AvoidsGift(Square),
    /// Nothing simpler holds: the search expects this lead, in whole discs.
    Outlook(i32),
}

impl Hint {
    pub fn find(board: Board, engines: &Engines) -> Option<Self> {
        let limits = Limits::nodes(ADVICE_NODES);
        let analysis = engines.repeatable(Memory::Small).best_move(board, &limits);
        analysis.best().map(|best| Self { square: best.square, merit: merit(board, best) })
    }
}

fn merit(board: Board, &ScoredMove { square, score, .. }: &ScoredMove) -> Merit {
    let after = board.play(square);
    let images = Symmetry::images(after);
    match score {
        _ if board.moves().len() == 1 => Merit::OnlyMove,
        _ if board.moves().into_iter().all(|other| images.contains(&board.play(other))) => {
            Merit::AllAlike
        }
        _ if SquareSet::CORNERS.contains(square) => Merit::Corner,
        _ if after.moves().is_empty() && !after.pass().moves().is_empty() => Merit::ForcesPass,
        Score::Exact(1..) => Merit::ProvenWin,
        Score::Exact(0) => Merit::ProvenDraw,
        Score::Exact(_) => Merit::SmallestLoss,
        _ => positional_merit(board, square).unwrap_or(Merit::Outlook(score.whole_discs())),
    }
}

/// The most telling way in which `square` compares well with the other moves.
fn positional_merit(board: Board, square: Square) -> Option<Merit> {
    let (moves, gifts) = (board.moves(), corner_gifts(board));
    let replies = |square| board.play(square).moves().len();
    let exposed = |square| exposed_discs(board.play(square).pass());
    let is_least = |measure: &dyn Fn(Square) -> u8| {
        moves.into_iter().all(|other| measure(other) >= measure(square))
            && moves.into_iter().any(|other| measure(other) > measure(square))
    };
    let after = board.play(square);
    let stable = stable_discs(after.pass()).len();
    let threatened = (board.pass().moves() & SquareSet::CORNERS).first();
    let worst = moves.into_iter().max_by_key(|&other| replies(other))?;

    Some(if moves & !gifts == square.into() {
        Merit::OnlySafeMove
    } else if let Some(corner) = threatened.filter(|_| !gifts.contains(square)) {
        Merit::GuardsCorner(corner)
    } else if stable > stable_discs(board).len() + 1 {
        Merit::Secures(stable)
    } else if is_least(&replies) {
        Merit::FewestReplies(replies(square))
    } else if (board.flips(square).neighbours() & after.empty_squares()).is_empty() {
        Merit::Quiet
    } else if is_least(&exposed) {
        Merit::LeastExposed
    } else if replies(worst) >= replies(square) + TELLING_MOBILITY {
        Merit::FewerReplies { replies: replies(square), worst, most: replies(worst) }
    } else {
        Merit::AvoidsGift(gifts.first().filter(|_| !gifts.contains(square))?)
    })
}

/// The legal moves after which the opponent can take a corner.
pub fn corner_gifts(board: Board) -> SquareSet {
    let gives = |square: &Square| !(board.play(*square).moves() & SquareSet::CORNERS).is_empty();
    board.moves().into_iter().filter(gives).collect()
}

/// Every legal move's value, best first.
pub fn move_values(board: Board, engines: &Engines) -> Vec<ScoredMove> {
    engines.repeatable(Memory::Small).analyse(board, &Limits::nodes(ADVICE_NODES)).moves
}

/// Whether the mover is provably lost, or so far behind that leaving amounts to resigning.
pub fn stands_to_lose(board: Board, engines: &Engines) -> bool {
    let limits = Limits::nodes(ADVICE_NODES / 4);
    engines
        .repeatable(Memory::Small)
        .best_move(board, &limits)
        .best()
        .is_some_and(|best| best.score.value() < if best.score.is_exact() { 0 } else { -6 * DISC })
}
