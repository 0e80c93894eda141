//! Hard is the engine on a small budget of nodes, and finishes perfectly.

use crate::{
    engine::{DISC, Limits, Memory},
    opponent::{Context, Profile, Style, chance::nearly_best, portrait},
    rules::{Board, Square},
};

pub const PROFILE: Profile = Profile {
    rating: Some(2360),
    weakness: None,
    portrait: portrait!("lion"),
    style: Style::Custom(choose),
};

const NODES: u64 = 1_600;
const SOLVES_FROM: u8 = 12;

fn choose(board: Board, Context { mut rng, engines, .. }: Context) -> Option<Square> {
    let limits =
        if board.empties() <= SOLVES_FROM { Limits::default() } else { Limits::nodes(NODES) };
    nearly_best(board, &mut engines.repeatable(Memory::Small), &limits, 2 * DISC, &mut rng)
}
