//! What a good move does, in the few things that a small child can check on the board.

use std::ops::RangeInclusive;

use crate::{
    patterns::{corner_gifts, is_corner},
    rules::{Board, Square},
};

/// The rows and the columns of the sixteen squares in the middle.
const MIDDLE: RangeInclusive<u8> = 2..=5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gist {
    OnlyMove,
    TakesCorner,
    PlaysAgain,
    /// It leaves the other side no corner, and some other move would.
    KeepsCorners,
    /// No move leaves fewer replies, and some move leaves more.
    FewestReplies,
    StaysInside,
    /// Nothing so simple is true of it.
    Good,
}

impl Gist {
    pub fn of(board: Board, square: Square) -> Self {
        let replies = |square| board.play(square).moves();
        let leaves_corner = replies(square).into_iter().any(is_corner);
        let fewest = board.moves().into_iter().map(|it| replies(it).len()).min();
        match replies(square).len() {
            _ if board.moves().len() == 1 => Self::OnlyMove,
            _ if is_corner(square) => Self::TakesCorner,
            0 if !board.play(square).pass().moves().is_empty() => Self::PlaysAgain,
            _ if !leaves_corner && !corner_gifts(board).is_empty() => Self::KeepsCorners,
            count @ 1..
                if Some(count) == fewest
                    && board.moves().into_iter().any(|it| replies(it).len() > count) =>
            {
                Self::FewestReplies
            }
            _ if MIDDLE.contains(&square.row()) && MIDDLE.contains(&square.column()) => {
                Self::StaysInside
            }
            _ => Self::Good,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::random_game;

    #[test]
    fn what_is_said_of_any_move_can_be_seen_after_it() {
        let mut seen = Vec::new();
        for game in (0..40).map(|seed| random_game(seed, 0)) {
            for (index, ply) in game.plies().iter().enumerate() {
                let (before, replies) = (game.position_at(index), ply.after.moves_for(!ply.color));
                let gist = Gist::of(before.board(), ply.square);
                assert!(match gist {
                    Gist::OnlyMove => before.legal_moves().len() == 1,
                    Gist::TakesCorner =>
                        ["a1", "h1", "a8", "h8"].contains(&ply.square.to_string().as_str()),
                    Gist::PlaysAgain => ply.forces_pass(),
                    Gist::KeepsCorners => !replies.into_iter().any(is_corner),
                    Gist::FewestReplies => before.legal_moves().into_iter().all(|it| before
                        .play(it)
                        .unwrap()
                        .0
                        .moves_for(!ply.color)
                        .len()
                        >= replies.len()),
                    Gist::StaysInside =>
                        !ply.square.to_string().contains(['a', 'b', 'g', 'h', '1', '2', '7', '8']),
                    Gist::Good => true,
                });
                seen.extend((!seen.contains(&gist)).then_some(gist));
            }
        }
        assert_eq!(seen.len(), 7);
    }
}
