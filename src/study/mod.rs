//! A game on the analysis board: a main line, at most one variation, and a place in them.

use crate::rules::{Game, IllegalMove, Position, Square, Symmetry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    main: Game,
    /// Whole, from the start. It has at least one move that the main line lacks.
    variation: Option<Game>,
    at: usize,
}

fn moves_in_common(one: &Game, other: &Game) -> usize {
    one.plies().iter().zip(other.plies()).take_while(|(one, other)| one == other).count()
}

impl Study {
    /// At the end of `main`.
    pub fn of(main: Game) -> Self {
        Self { at: main.len(), main, variation: None }
    }

    pub fn main(&self) -> &Game {
        &self.main
    }

    /// The line that steps follow: the variation, if there is one.
    pub fn line(&self) -> &Game {
        self.variation.as_ref().unwrap_or(&self.main)
    }

    /// How many moves the variation shares with the main line.
    pub fn fork(&self) -> Option<usize> {
        self.variation.as_ref().map(|variation| moves_in_common(variation, &self.main))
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

    pub fn position(&self) -> Position {
        self.line().position_at(self.at)
    }

    /// The line as far as it is on the board.
    pub fn shown(&self) -> Game {
        self.line().truncated(self.at)
    }

    /// After so many moves of the line, or at its end if it has fewer.
    pub fn step_to(&self, moves: usize) -> Self {
        Self { at: moves.min(self.line().len()), ..self.clone() }
    }

    /// After so many moves of the main line, with no variation.
    pub fn return_to(&self, moves: usize) -> Self {
        Self::of(self.main.clone()).step_to(moves)
    }

    /// At the end of `line`, which takes the place of any variation.
    pub fn following(&self, line: Game) -> Self {
        let (at, departs) = (line.len(), moves_in_common(&line, &self.main) < line.len());
        Self { main: self.main.clone(), variation: departs.then_some(line), at }
    }

    /// At the end of `squares`, played after so many moves of the line, as far as they are legal.
    pub fn exploring(&self, moves: usize, squares: &[Square]) -> Self {
        let mut line = self.line().truncated(moves);
        _ = squares.iter().try_for_each(|&square| line.play(square).map(drop));
        self.following(line)
    }

    /// After a move from the position on the board. The line's own next move keeps the rest of it.
    pub fn playing(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.line().plies().get(self.at).is_some_and(|next| next.square == square) {
            return Ok(self.step_to(self.at + 1));
        }
        let mut line = self.shown();
        line.play(square)?;
        Ok(self.following(line))
    }

    /// As [`Self::playing`], but a move at the end of the main line lengthens it.
    pub fn entering(&self, square: Square) -> Result<Self, IllegalMove> {
        let next = self.playing(square)?;
        let lengthens = self.at == self.main.len() && self.at == self.at_in_main();
        Ok(if lengthens && next.line().len() == next.at { Self::of(next.shown()) } else { next })
    }

    /// With the variation in place of the main line, if there is one.
    pub fn promoted(&self) -> Option<Self> {
        Some(Self::of(self.variation.clone()?).step_to(self.at))
    }

    /// With the main line ending on the board, unless it already does or has a variation.
    pub fn ended_here(&self) -> Option<Self> {
        (self.variation.is_none() && self.at < self.main.len()).then(|| Self::of(self.shown()))
    }

    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let variation = self.variation.as_ref().map(|variation| symmetry.game(variation));
        Self { main: symmetry.game(&self.main), variation, at: self.at }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    #[test]
    fn leaving_the_main_line_makes_a_variation_and_its_own_move_returns() {
        let study = Study::of(game("f5d6c3d3")).step_to(1);
        assert_eq!(study.playing(square("d6")), Ok(study.step_to(2)));

        let branched = study.playing(square("f6")).unwrap().playing(square("e6")).unwrap();
        assert_eq!((branched.fork(), branched.line()), (Some(1), &game("f5f6e6")));
        assert_eq!((branched.main(), branched.at_in_main()), (study.main(), 1));
        assert_eq!(branched.step_to(1).playing(square("f6")), Ok(branched.step_to(2)));
        assert_eq!(branched.step_to(1).playing(square("d6")), Ok(study.step_to(2)));
    }

    #[test]
    fn only_a_move_at_the_end_of_the_main_line_lengthens_it() {
        let study = Study::of(game("f5d6"));
        assert_eq!(study.entering(square("c3")), Ok(Study::of(game("f5d6c3"))));

        let branched = study.step_to(1).entering(square("f6")).unwrap();
        assert_eq!(branched.entering(square("e6")).unwrap().main(), study.main());
    }
}
