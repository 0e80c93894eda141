//! A place on the analysis board: a line through a tree, and how many of its moves are on show.

use std::sync::Arc;

use crate::rules::{Game, IllegalMove, Node, Position, Square, Symmetry, Tree};

/// Cheap to clone, since every link of a page is a cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    tree: Arc<Tree>,
    main: Arc<Game>,
    /// Whole, from the start. Its last moves may be new to the tree.
    line: Game,
    at: usize,
}

/// The other moves that the tree has in place of one move of the line.
pub struct Fork {
    pub index: usize,
    /// Each is just after its move.
    pub others: Vec<Cursor>,
}

fn moves_in_common(one: &Game, other: &Game) -> usize {
    one.plies().iter().zip(other.plies()).take_while(|(one, other)| one == other).count()
}

impl Cursor {
    /// At the end of `main`, which `tree` need not hold yet. Any moves after it are a variation.
    pub fn new(main: Game, mut tree: Tree) -> Self {
        tree.promote(&main);
        Self { at: main.len(), line: main.clone(), main: Arc::new(main), tree: Arc::new(tree) }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn main(&self) -> &Game {
        &self.main
    }

    /// The line that steps follow.
    pub fn line(&self) -> &Game {
        &self.line
    }

    /// How many moves the line shares with the main line, if it is a variation.
    pub fn fork(&self) -> Option<usize> {
        Some(moves_in_common(&self.line, &self.main)).filter(|&shared| shared < self.line.len())
    }

    /// How many moves are on the board.
    pub fn at(&self) -> usize {
        self.at
    }

    /// How many of them are the main line's.
    pub fn at_in_main(&self) -> usize {
        self.fork().map_or(self.at, |fork| fork.min(self.at))
    }

    pub fn is_in_variation(&self) -> bool {
        self.at > self.at_in_main()
    }

    /// Whether the line has moves that the tree lacks.
    pub fn has_new_moves(&self) -> bool {
        self.tree.node(&self.line).is_none()
    }

    pub fn position(&self) -> Position {
        self.line.position_at(self.at)
    }

    /// The line as far as it is on the board.
    pub fn shown(&self) -> Game {
        self.line.truncated(self.at)
    }

    /// The note after so many moves of the line.
    pub fn note_at(&self, moves: usize) -> Option<&str> {
        let note = &self.tree.node(&self.line.truncated(moves))?.note;
        Some(note.as_str()).filter(|note| !note.is_empty())
    }

    /// After so many moves of the line, or at its end if it has fewer.
    pub fn step_to(&self, moves: usize) -> Self {
        Self { at: moves.min(self.line.len()), ..self.clone() }
    }

    /// After so many moves of the main line.
    pub fn return_to(&self, moves: usize) -> Self {
        Self { line: Game::clone(&self.main), ..self.clone() }.step_to(moves)
    }

    /// Just after `moves`. The line goes on from there as the tree does.
    pub fn following(&self, moves: &Game) -> Self {
        let (tree, main) = (Arc::clone(&self.tree), Arc::clone(&self.main));
        let is_main = moves_in_common(moves, &main) == moves.len();
        let line = if is_main { Game::clone(&main) } else { tree.line_through(moves) };
        Self { line, at: moves.len(), tree, main }
    }

    /// Just after `squares`, played after so many moves of the line, as far as they are legal.
    pub fn exploring(&self, moves: usize, squares: &[Square]) -> Self {
        let mut line = self.line.truncated(moves);
        _ = squares.iter().try_for_each(|&square| line.play(square).map(drop));
        self.following(&line)
    }

    /// After a move from the position on the board. The line's own next move keeps the rest of it.
    pub fn playing(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.line.plies().get(self.at).is_some_and(|next| next.square == square) {
            return Ok(self.step_to(self.at + 1));
        }
        let mut line = self.shown();
        line.play(square)?;
        Ok(self.following(&line))
    }

    /// As [`Self::playing`], but a move at the end of the main line lengthens it.
    pub fn entering(&self, square: Square) -> Result<Self, IllegalMove> {
        let next = self.playing(square)?;
        let lengthens = self.at == self.main.len() && !self.is_in_variation();
        Ok(if lengthens { Self::new(next.shown(), Tree::clone(&self.tree)) } else { next })
    }

    /// With the line as the main line.
    pub fn promoted(&self) -> Self {
        Self::new(self.line.clone(), Tree::clone(&self.tree)).step_to(self.at)
    }

    /// One move back, without the last move on the board and all that followed it.
    pub fn without_last_move(&self) -> Self {
        let mut tree = Tree::clone(&self.tree);
        tree.remove(&self.shown());
        let main = if self.is_in_variation() { Game::clone(&self.main) } else { tree.main_line() };
        Self::new(main, tree).following(&self.line.truncated(self.at.saturating_sub(1)))
    }

    /// Every variation of the tree, whole, in the tree's order.
    pub fn variations(&self) -> Vec<Vec<Square>> {
        fn gather(node: &Node, path: &mut Vec<Square>, ends: &mut Vec<Vec<Square>>) {
            ends.extend(node.branches().is_empty().then(|| path.clone()));
            for (square, next) in node.branches() {
                path.push(*square);
                gather(next, path, ends);
                path.pop();
            }
        }
        let mut ends = Vec::new();
        gather(self.tree.root(), &mut Vec::new(), &mut ends);
        ends.retain(|end| !self.main.squares().eq(end.iter().copied()));
        ends
    }

    pub fn forks(&self) -> Vec<Fork> {
        let (mut forks, mut node) = (Vec::new(), Some(self.tree.root()));
        // The tree can go on where the main line ends.
        for index in 0..=self.line.len() {
            let played = self.line.plies().get(index).map(|ply| ply.square);
            let branches = node.map(|node| node.branches()).unwrap_or_default();
            let others = branches.iter().filter(|(square, _)| Some(*square) != played);
            let others: Vec<_> =
                others.map(|&(square, _)| self.exploring(index, &[square])).collect();
            forks.extend((!others.is_empty()).then_some(Fork { index, others }));
            node = branches.iter().find(|(square, _)| Some(*square) == played).map(|it| &it.1);
        }
        forks
    }

    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let turned = Self::new(symmetry.game(&self.main), self.tree.turned(symmetry));
        Self { line: symmetry.game(&self.line), at: self.at, ..turned }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    fn with_a_variation() -> Cursor {
        Cursor::new(game("f5d6c3d3"), Tree::of(&game("f5f6e6")))
    }

    #[test]
    fn a_variation_is_offered_where_it_leaves_the_line_and_its_own_move_follows_it() {
        let cursor = with_a_variation();
        let [Fork { index: 1, others }] = &cursor.forks()[..] else { panic!("one fork") };
        assert_eq!(
            (others[0].line(), others[0].at(), others[0].fork()),
            (&game("f5f6e6"), 2, Some(1))
        );
        assert_eq!(cursor.step_to(1).playing(square("f6")).as_ref(), Ok(&others[0]));
        assert_eq!(others[0].step_to(1).playing(square("d6")), Ok(cursor.step_to(2)));
    }

    #[test]
    fn only_a_move_at_the_end_of_the_main_line_lengthens_it() {
        let longer = with_a_variation().entering(square("c4")).unwrap();
        assert_eq!((longer.main(), longer.variations().len()), (&game("f5d6c3d3c4"), 1));
        let branched = longer.step_to(1).entering(square("f4")).unwrap();
        assert_eq!((branched.main(), branched.has_new_moves()), (longer.main(), true));
    }

    #[test]
    fn deleting_a_move_of_the_main_line_leaves_its_variation_in_its_place() {
        let after = with_a_variation().step_to(2).without_last_move();
        assert_eq!((after.main(), after.at(), after.variations().len()), (&game("f5f6e6"), 1, 0));
    }
}
