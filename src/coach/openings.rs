//! Naming an opening.

use std::{collections::HashMap, sync::LazyLock};

use super::opening_names::NAMES;
use crate::rules::{Board, Game, Symmetry};

/// Keyed by position rather than by moves, so that any symmetry and move order finds its name.
static BY_POSITION: LazyLock<HashMap<Board, &str>> = LazyLock::new(|| {
    let entry = |&(name, moves): &(&'static str, &str)| {
        let board = Game::default().after_transcript(moves).ok()?.position().board();
        Some(Symmetry::images(board).map(|image| (image, name)))
    };
    NAMES.iter().filter_map(entry).flatten().collect()
});

/// The last named position that the game passed through.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    const LONGEST_NAMED: usize = 20;
    let mut early = (0..=game.len().min(LONGEST_NAMED)).rev().map(|moves| game.position_at(moves));
    early.find_map(|position| BY_POSITION.get(&position.board()).copied())
}
