//! The named openings: which one a game is in, and which it can still reach.

use std::{collections::HashMap, sync::LazyLock};

use super::opening_names::NAMES;
use crate::rules::{Board, Game, Position, Symmetry};

/// No opening has a name beyond this many moves.
pub const LONGEST_NAMED: usize = 20;

#[derive(Clone, Debug)]
pub struct Opening {
    pub name: &'static str,
    /// The game that reaches it.
    pub game: Game,
}

/// The shortest opening comes first.
static OPENINGS: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    let opening = |&(name, moves): &(&'static str, &str)| {
        Some(Opening { name, game: Game::default().after_transcript(moves).ok()? })
    };
    let mut openings: Vec<_> = NAMES.iter().filter_map(opening).collect();
    openings.sort_by_key(|it| it.game.len());
    openings
});

/// The key is the position rather than the moves, so that any symmetry and move order finds its name.
static BY_POSITION: LazyLock<HashMap<Board, &str>> = LazyLock::new(|| {
    let entries =
        |it: &Opening| Symmetry::images(it.game.position().board()).map(|image| (image, it.name));
    OPENINGS.iter().flat_map(entries).collect()
});

/// The named positions that the game passed through, in order.
pub fn passed(game: &Game) -> impl Iterator<Item = Opening> {
    (0..=game.len().min(LONGEST_NAMED)).filter_map(|moves| {
        let name = BY_POSITION.get(&game.position_at(moves).board())?;
        Some(Opening { name, game: game.truncated(moves) })
    })
}

/// The last named position that the game passed through.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    passed(game).last().map(|opening| opening.name)
}

/// How many moves it takes to reach `position` from the standard start, if it can be reached.
pub fn moves_to_reach(position: Position) -> Option<usize> {
    Position::START
        .empty_squares()
        .len()
        .checked_sub(position.empty_squares().len())
        .map(usize::from)
}

/// The shortest named opening whose line runs through the position.
pub(super) fn line_through(position: Position) -> Option<&'static str> {
    let runs_through = |opening: &&Opening| {
        moves_to_reach(position).filter(|&played| played <= opening.game.len()).is_some_and(
            |played| {
                Symmetry::between(opening.game.position_at(played).board(), position.board())
                    .is_some()
            },
        )
    };
    OPENINGS.iter().find(runs_through).map(|opening| opening.name)
}

/// The openings whose lines run through the game's position, each as a continuation of the game.
/// Shortest first.
pub fn ahead(game: &Game) -> Vec<Opening> {
    let continued = |opening: &Opening| {
        let played = moves_to_reach(game.position()).filter(|&it| it < opening.game.len())?;
        let symmetry =
            Symmetry::between(opening.game.position_at(played).board(), game.position().board())?;
        let mut game = game.clone();
        for ply in &opening.game.plies()[played..] {
            game.play(symmetry.square(ply.square)).ok()?;
        }
        Some(Opening { name: opening.name, game })
    };
    OPENINGS.iter().filter_map(continued).collect()
}

/// An opening, and those that go on from it.
#[derive(Debug)]
pub struct Family {
    pub head: Opening,
    pub variations: Vec<Opening>,
}

/// The openings ahead of the game, each under the first name that its line meets.
pub fn families_ahead(game: &Game) -> Vec<Family> {
    let mut families: Vec<Family> = Vec::new();
    for opening in ahead(game) {
        let is_on_the_way = |family: &&mut Family| {
            let head = &family.head.game;
            Symmetry::between(opening.game.position_at(head.len()).board(), head.position().board())
                .is_some()
        };
        match families.iter_mut().find(is_on_the_way) {
            Some(family) => family.variations.push(opening),
            None => families.push(Family { head: opening, variations: Vec::new() }),
        }
    }
    families
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    fn names_below(game: &Game) -> Vec<&'static str> {
        let with_descendants =
            |it: Family| [vec![it.head.name], names_below(&it.head.game)].concat();
        families_ahead(game).into_iter().flat_map(with_descendants).collect()
    }

    #[test]
    fn the_tree_leads_from_the_start_to_every_name() {
        let reached = names_below(&Game::default());
        assert!(NAMES.iter().all(|(name, _)| reached.contains(name)));
    }

    #[test]
    fn names_ahead_continue_the_game_as_it_is_turned() {
        let families = families_ahead(&game("c4e3f6e6"));
        let [Family { head, variations }] = &families[..] else { panic!("{families:?}") };
        assert_eq!((head.name, &head.game), ("Tiger", &game("c4e3f6e6f5")));
        assert!(variations.iter().any(|it| it.name == "Stephenson"));
        assert!(ahead(&game("f5f4e3")).is_empty());
    }
}
