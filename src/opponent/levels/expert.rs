//! Expert plays from the opening book, and then searches at full strength by the clock.

use crate::{
    engine::{DISC, Limits, Memory, book::Book},
    opponent::{
        Context, Profile, Style,
        chance::{any_within, is_opening, nearly_best},
        portrait,
    },
    rules::{Board, Square},
};

pub const PROFILE: Profile = Profile {
    rating: Some(3460),
    weakness: None,
    portrait: portrait!("dragon"),
    style: Style::Custom(choose),
};

fn choose(board: Board, Context { mut rng, engines, time, .. }: Context) -> Option<Square> {
    if let Some(analysis) = Book::EMBEDDED.analyse(board) {
        // Small losses add up over a long line, so later ones must be smaller.
        let tolerance = if is_opening(board) { DISC } else { DISC / 2 };
        return any_within(&analysis.moves, tolerance, &mut rng);
    }
    engines.with_lasting(Memory::for_time(time), |engine| {
        nearly_best(board, engine, &Limits::time(time), DISC, &mut rng)
    })
}
