//! A study as a player's lines for one side. A position is the same however the board is turned,
//! and in whatever order its moves came.

use std::collections::{HashMap, HashSet};

use crate::rules::{Color, Game, Position, Square, Symmetry, Tree};

/// The one image that stands for all eight of a position.
pub fn canonical(position: Position) -> Position {
    Symmetry::canonical(position.board()).1.position(position)
}

#[derive(Default)]
struct Known {
    note: String,
    /// The canonical positions that its moves lead to, the main line's first.
    next: Vec<Position>,
}

pub struct Repertoire {
    pub side: Color,
    start: Position,
    /// By canonical position.
    known: HashMap<Position, Known>,
}

/// Where a game stopped following a repertoire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The index of the first move that is not in the repertoire.
    pub index: usize,
    /// The repertoire's move there. `None` if its line had ended.
    pub prepared: Option<Square>,
}

impl Repertoire {
    pub fn of(tree: &Tree, side: Color) -> Self {
        let mut known = HashMap::<_, Known>::new();
        tree.visit(|line, node| {
            let here = known.entry(canonical(line.position())).or_default();
            if here.note.is_empty() {
                here.note.clone_from(&node.note);
            }
            let next = node.branches().iter().filter_map(|it| line.position().play(it.0).ok());
            here.next.extend(next.map(|(after, _)| canonical(after)));
        });
        Self { side, start: tree.start(), known }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    /// The prepared moves in `position`, the main line's first, each with its mirror images.
    pub fn moves(&self, position: Position) -> Vec<Square> {
        let Some(Known { next, .. }) = self.known.get(&canonical(position)) else {
            return Vec::new();
        };
        let rank = |square| {
            let after = canonical(position.play(square).ok()?.0);
            Some((next.iter().position(|&it| it == after)?, square))
        };
        let mut moves: Vec<_> = position.legal_moves().into_iter().filter_map(rank).collect();
        moves.sort_by_key(|&(rank, _)| rank);
        moves.into_iter().map(|(_, square)| square).collect()
    }

    /// The note on the move that led to `position`.
    pub fn note(&self, position: Position) -> Option<&str> {
        let note = &self.known.get(&canonical(position))?.note;
        Some(note.as_str()).filter(|note| !note.is_empty())
    }

    /// The canonical positions in which the player has a prepared move.
    pub fn questions(&self) -> impl Iterator<Item = Position> {
        let is_asked =
            |it: &(&Position, &Known)| it.0.turn() == Some(self.side) && !it.1.next.is_empty();
        self.known.iter().filter(is_asked).map(|(&position, _)| position)
    }

    /// The lines that lead on from `from` to the questions that `is_due` admits, in the study's order.
    pub fn lines_to(&self, from: &Game, is_due: impl Fn(Position) -> bool) -> Vec<Game> {
        let (mut lines, mut seen, mut waiting) = (Vec::new(), HashSet::new(), vec![from.clone()]);
        while let Some(line) = waiting.pop() {
            let (position, key) = (line.position(), canonical(line.position()));
            if !seen.insert(key) {
                continue;
            }
            let moves = self.moves(position);
            waiting.extend(moves.iter().rev().filter_map(|&square| {
                let mut longer = line.clone();
                longer.play(square).ok().map(|_| longer)
            }));
            if position.turn() == Some(self.side) && !moves.is_empty() && is_due(key) {
                lines.push(line);
            }
        }
        lines
    }

    /// `None` unless the game began in the repertoire and later left it for good.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        let is_known =
            |&moves: &usize| self.known.contains_key(&canonical(game.position_at(moves)));
        let index = (0..=game.len()).rfind(is_known).filter(|&index| index < game.len())?;
        Some(Departure { index, prepared: self.moves(game.position_at(index)).first().copied() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    fn as_black() -> Repertoire {
        let mut tree = Tree::of(&game("f5d6c3d3c4"));
        tree.add(&game("f5f6e6")).note = "Diagonal".into();
        Repertoire::of(&tree, Color::Black)
    }

    #[test]
    fn every_branch_is_asked_once_from_whichever_first_move() {
        let lines = as_black().lines_to(&game("c4"), |_| true);
        assert_eq!(lines, ["c4e3", "c4e3f6e6", "c4c3"].map(game));
        assert_eq!(as_black().moves(Position::START).len(), 4);
        assert_eq!(as_black().note(game("c4c3d3").position()), Some("Diagonal"));
        assert_eq!(as_black().questions().count(), 4);
    }

    #[test]
    fn a_game_leaves_at_its_first_move_that_never_leads_back() {
        let departure = |moves| as_black().departure(&game(moves));
        assert_eq!(departure("e6f4d3"), Some(Departure { index: 2, prepared: "c3".parse().ok() }));
        assert_eq!(departure("f5f6e6f4"), Some(Departure { index: 3, prepared: None }));
        assert_eq!(departure("f5d6"), None);
    }
}
