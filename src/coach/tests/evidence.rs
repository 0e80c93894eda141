//! A finding's two lines, played out by the plain rules, for each idea to check its sentences on.

use std::cmp::Ordering;

use super::plain::{Grid, Move};
use crate::{
    coach::{Concept, Finding, Sentence},
    rules::{Color, Position, Square},
};

/// How many moves of a line count as "soon".
const SOON: usize = 8;

type Counter = fn(&Grid, Color) -> Vec<Square>;

pub struct Evidence {
    finding: Finding,
    position: Position,
    pub now: Grid,
    /// From a1 to h8.
    pub marked: Vec<Square>,
    pub worse: Vec<Move>,
    pub better: Vec<Move>,
}

pub fn soon(line: &[Move], side: Color, square: Square) -> Option<&Move> {
    line.iter().take(SOON).find(|it| (it.side, it.square) == (side, square))
}

pub fn can_soon(line: &[Move], side: Color, square: Square) -> bool {
    line.iter().take(SOON).any(|it| it.side == side && it.before.can_play(side, square))
}

impl Evidence {
    pub fn of(position: Position, worse: &[Square], better: &[Square], finding: Finding) -> Self {
        let now = Grid::of(position);
        let [worse, better] = [worse, better].map(|it| now.walk(position.turn().unwrap(), it));
        Self {
            finding,
            position,
            now,
            marked: finding.squares.into_iter().collect(),
            worse,
            better,
        }
    }

    pub fn assert_true(&self, concept: Concept) {
        let lines =
            [&self.worse, &self.better].map(|line| Vec::from_iter(line.iter().map(|it| it.square)));
        for said in self.finding.sentences() {
            // Any sentence's `worse` and `better` must be the two moves.
            let text = format!("{said:?}");
            let names = |name, square: Square| {
                text.split_once(name).is_none_or(|(_, rest)| rest.starts_with(&square.to_string()))
            };
            let is_true = names(" worse: ", lines[0][0])
                && names(" better: ", lines[1][0])
                && concept.is_true(said, self);
            assert!(is_true, "{text} in {:?}, for {lines:?}", self.position);
        }
    }

    /// The other side's answer to the worse move. `None` if it has to pass.
    pub fn answer(&self) -> Option<Square> {
        self.worse.get(1).filter(|it| it.side != self.worse[0].side).map(|it| it.square)
    }

    /// The line that begins on `first`, and then the other line.
    fn lines(&self, first: Square) -> [&[Move]; 2] {
        let lines = if first == self.worse[0].square {
            [&self.worse, &self.better]
        } else {
            [&self.better, &self.worse]
        };
        assert_eq!(lines[0][0].square, first);
        lines.map(Vec::as_slice)
    }

    pub fn line(&self, first: Square) -> &[Move] {
        self.lines(first)[0]
    }

    /// Whether `first` is the one of the two moves that the side would rather see.
    pub fn suits(&self, first: Square, side: Color) -> bool {
        let line = if side == self.better[0].side { &self.better } else { &self.worse };
        line[0].square == first
    }

    /// The side's move on `square`, which must come soon after `first`, in the line that suits it.
    pub fn planned(&self, first: Square, side: Color, square: Square) -> &Move {
        assert!(self.suits(first, side));
        soon(self.line(first), side, square).unwrap()
    }

    /// Whether the side soon takes the corner by flipping the worse move, and not in the better line.
    pub fn steps_over_worse(&self, side: Color, corner: Square) -> bool {
        soon(&self.worse, side, corner)
            .is_some_and(|it| it.flipped().contains(&self.worse[0].square))
            && soon(&self.better, side, corner).is_none()
    }

    fn counts(&self, first: Square, side: Color, counter: Counter) -> [usize; 2] {
        self.lines(first).map(|line| counter(&line[self.finding.ahead - 1].after, side).len())
    }

    /// Compares the side's count after `first` with its count after the other move.
    pub fn compare(&self, first: Square, side: Color, counter: Counter) -> Ordering {
        let [count, instead] = self.counts(first, side, counter);
        count.cmp(&instead)
    }

    /// Whether `said` gives the two counts, and gives them rightly.
    pub fn has_figures(&self, said: Sentence, counter: Counter) -> bool {
        let (Sentence::Figures { number, side, count, alternative, instead }
        | Sentence::FrontierFigures { number, side, count, alternative, instead }) = said
        else {
            return false;
        };
        usize::from(number) + 1 == self.finding.ahead
            && self.counts(alternative, side, counter) == [instead, count].map(usize::from)
    }
}
