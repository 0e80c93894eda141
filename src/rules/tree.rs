//! A game with its variations, and a note on any move.

use super::{Game, Position, Square, Symmetry};

/// Every line of a tree is legal. A place in it is named by the [`Game`] that leads there, which
/// must have the tree's start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    start: Position,
    root: Node,
}

/// The start, or the position after one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// Plain text, which is empty if there is no note.
    pub note: String,
    /// The first branch is the main line, and the others are its variations.
    branches: Vec<(Square, Node)>,
}

impl Node {
    /// The moves that go on from here, the main line's first.
    pub fn branches(&self) -> &[(Square, Self)] {
        &self.branches
    }

    /// How many moves follow, in all lines together.
    pub fn moves(&self) -> usize {
        self.branches.iter().map(|(_, node)| 1 + node.moves()).sum()
    }

    fn place_of(&self, square: Square) -> Option<usize> {
        self.branches.iter().position(|branch| branch.0 == square)
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        let turn = |(square, node): &(_, Self)| (symmetry.square(*square), node.turned(symmetry));
        Self { note: self.note.clone(), branches: self.branches.iter().map(turn).collect() }
    }

    fn visit(&self, line: &Game, visitor: &mut impl FnMut(&Game, &Self)) {
        visitor(line, self);
        for (square, node) in &self.branches {
            node.visit(&extended(line.clone(), *square), visitor);
        }
    }
}

fn extended(mut line: Game, square: Square) -> Game {
    line.play(square).expect("a tree's moves come from games with its start");
    line
}

impl Tree {
    /// A tree with `game` as its only line.
    pub fn of(game: &Game) -> Self {
        let mut tree = Self { start: game.start(), root: Node::default() };
        tree.add(game);
        tree
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn root(&self) -> &Node {
        &self.root
    }

    /// `None` if the tree does not hold all of `line`.
    pub fn node(&self, line: &Game) -> Option<&Node> {
        let mut squares = line.plies().iter().map(|ply| ply.square);
        squares.try_fold(&self.root, |node, square| Some(&node.branches[node.place_of(square)?].1))
    }

    /// Adds whatever the tree lacks of `line`, as its last variation, and returns the line's end.
    pub fn add(&mut self, line: &Game) -> &mut Node {
        debug_assert_eq!(line.start(), self.start);
        line.plies().iter().fold(&mut self.root, |node, ply| {
            let place = node.place_of(ply.square).unwrap_or_else(|| {
                node.branches.push((ply.square, Node::default()));
                node.branches.len() - 1
            });
            &mut node.branches[place].1
        })
    }

    /// Adds `line`, and makes it the beginning of the main line.
    pub fn promote(&mut self, line: &Game) {
        self.add(line);
        line.plies().iter().fold(&mut self.root, |node, ply| {
            let place = node.place_of(ply.square).unwrap_or_default();
            node.branches[..=place].rotate_right(1);
            &mut node.branches[0].1
        });
    }

    /// Removes the last move of `line` and all that follows it. False if the tree had no such move.
    pub fn remove(&mut self, line: &Game) -> bool {
        let Some(last) = line.plies().last().filter(|_| self.node(line).is_some()) else {
            return false;
        };
        self.add(&line.truncated(line.len() - 1)).branches.retain(|it| it.0 != last.square);
        true
    }

    /// `line`, continued to its end by the first branch at each turn.
    pub fn line_through(&self, line: &Game) -> Game {
        let (mut line, mut node) = (line.clone(), self.node(line));
        while let Some((square, next)) = node.and_then(|node| node.branches.first()) {
            (line, node) = (extended(line, *square), Some(next));
        }
        line
    }

    pub fn main_line(&self) -> Game {
        self.line_through(&Game::starting_at(self.start))
    }

    /// Calls `visitor` on the start and after every move, each line before its variations.
    pub fn visit(&self, mut visitor: impl FnMut(&Game, &Node)) {
        self.root.visit(&Game::starting_at(self.start), &mut visitor);
    }

    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self { start: symmetry.position(self.start), root: self.root.turned(symmetry) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    fn ends(tree: &Tree) -> Vec<String> {
        let mut ends = Vec::new();
        tree.visit(|line, node| ends.extend(node.branches.is_empty().then(|| line.transcript())));
        ends
    }

    fn sample() -> Tree {
        let mut tree = Tree::of(&game("f5d6c3"));
        for line in ["f5f6e6", "f5f4", "f5f6c4"] {
            tree.add(&game(line));
        }
        tree
    }

    #[test]
    fn a_new_line_is_the_last_variation_and_shares_the_moves_that_it_can() {
        assert_eq!(ends(&sample()), ["f5d6c3", "f5f6e6", "f5f6c4", "f5f4"]);
        assert_eq!(sample().root().moves(), 7);
        assert_eq!(sample().line_through(&game("f5f6")), game("f5f6e6"));
    }

    #[test]
    fn promoting_a_line_keeps_every_other_in_its_order() {
        let mut tree = sample();
        tree.promote(&game("f5f6c4"));
        assert_eq!(ends(&tree), ["f5f6c4", "f5f6e6", "f5d6c3", "f5f4"]);
    }

    #[test]
    fn removing_a_move_takes_what_follows_it_and_nothing_else() {
        let mut tree = sample();
        assert!(tree.remove(&game("f5f6")));
        assert!(
            !tree.remove(&game("f5f6")) && !tree.remove(&game("")) && !tree.remove(&game("d3c3"))
        );
        assert_eq!(ends(&tree), ["f5d6c3", "f5f4"]);
    }
}
