//! Help during a game: a suggested move, and what the overlays show.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{DISC, Engine, Limits, Memory, Score, ScoredMove, StopFlag},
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
    /// Nothing simpler holds: the search expects this lead, in whole discs.
    Outlook(i32),
}

impl Hint {
    pub fn find(board: Board, stop: &StopFlag) -> Option<Self> {
        let limits = Limits::nodes(ADVICE_NODES).stopped_by(stop);
        let analysis = Engine::new(Memory::Small).best_move(board, &limits);
        analysis.best().map(|best| Self { square: best.square, merit: merit(board, best) })
    }
}

fn merit(board: Board, &ScoredMove { square, score, .. }: &ScoredMove) -> Merit {
    let after = board.play(square);
    let replies = after.moves().len();
    let all_replies = board.moves().into_iter().map(|other| board.play(other).moves().len());
    let stable = stable_discs(after.pass()).len();
    let images = Symmetry::ALL.map(|symmetry| symmetry.board(after));
    match score {
        _ if board.moves().len() == 1 => Merit::OnlyMove,
        _ if board.moves().into_iter().all(|other| images.contains(&board.play(other))) => {
            Merit::AllAlike
        }
        _ if SquareSet::CORNERS.contains(square) => Merit::Corner,
        _ if replies == 0 && !after.pass().moves().is_empty() => Merit::ForcesPass,
        Score::Exact(1..) => Merit::ProvenWin,
        Score::Exact(0) => Merit::ProvenDraw,
        Score::Exact(_) => Merit::SmallestLoss,
        _ if board.moves() & !corner_gifts(board) == square.into() => Merit::OnlySafeMove,
        _ if stable > stable_discs(board).len() + 1 => Merit::Secures(stable),
        _ if all_replies.clone().min() == Some(replies) && all_replies.max() > Some(replies) => {
            Merit::FewestReplies(replies)
        }
        _ if (board.flips(square).with_neighbours() & after.empty_squares()).is_empty() => {
            Merit::Quiet
        }
        _ => Merit::Outlook(score.whole_discs()),
    }
}

/// The legal moves after which the opponent can take a corner.
pub fn corner_gifts(board: Board) -> SquareSet {
    let gives = |square: &Square| !(board.play(*square).moves() & SquareSet::CORNERS).is_empty();
    board.moves().into_iter().filter(gives).collect()
}

/// Every legal move's value, best first.
pub fn move_values(board: Board, stop: &StopFlag) -> Vec<ScoredMove> {
    Engine::new(Memory::Small).analyse(board, &Limits::nodes(ADVICE_NODES).stopped_by(stop)).moves
}

/// Whether the mover is provably lost, or so far behind that leaving amounts to resigning.
pub fn stands_to_lose(board: Board, stop: &StopFlag) -> bool {
    let limits = Limits::nodes(ADVICE_NODES / 4).stopped_by(stop);
    Engine::new(Memory::Small)
        .best_move(board, &limits)
        .best()
        .is_some_and(|best| best.score.value() < if best.score.is_exact() { 0 } else { -6 * DISC })
}
