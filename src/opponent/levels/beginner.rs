//! Beginner likes flipping discs, as newcomers do, and knows nothing of corners.

use crate::{
    coach::Concept,
    opponent::{Context, Profile, Style, chance::weighted, portrait},
    rules::{Board, Square},
};

pub const PROFILE: Profile = Profile {
    rating: Some(100),
    weakness: Some(Concept::Corner),
    portrait: portrait!("chick"),
    style: Style::Custom(choose),
};

fn choose(board: Board, Context { mut rng, .. }: Context) -> Option<Square> {
    let liking = |square| (square, u32::from(board.flips(square).len()));
    weighted(board.moves().into_iter().map(liking), &mut rng)
}
