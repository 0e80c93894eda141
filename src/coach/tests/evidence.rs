//! A statement's line, played out by the plain rules, for each idea to check its sentences on.

use super::plain::{Grid, Move, is_corner, is_on_edge, neighbours};
use crate::{
    coach::{Concept, Statement, risk},
    rules::{Color, Position, Square, SquareSet},
};

pub struct Evidence {
    pub mover: Color,
    pub other: Color,
    /// The move that the sentence is about.
    pub played: Move,
    /// That move, and the moves that the sentence assumes.
    pub line: Vec<Move>,
    marks: SquareSet,
}

pub fn count(squares: &[Square]) -> u8 {
    squares.len().try_into().unwrap()
}

pub fn set(squares: impl IntoIterator<Item = Square>) -> SquareSet {
    squares.into_iter().collect()
}

/// Whether the mover can take one of `corners` on their next turn, after every reply.
pub fn wins_one_of(played: &Move, corners: SquareSet) -> bool {
    let can_take =
        |grid: &Grid| corners.into_iter().any(|it| is_corner(it) && grid.can_play(played.side, it));
    let replies = played.replies();
    if replies.is_empty() {
        can_take(&played.after)
    } else {
        replies.iter().all(|it| can_take(&it.after))
    }
}

/// Whether the move is on an edge, with one of the other side's discs on each side of it.
pub fn is_wedge(played: &Move) -> bool {
    let is_along = |it: &Square| {
        let (from, rim) = (played.square, [0, 7]);
        (it.row() == from.row() && rim.contains(&from.row()))
            || (it.column() == from.column() && rim.contains(&from.column()))
    };
    let mut beside = neighbours(played.square).filter(is_along);
    is_on_edge(played.square) && beside.all(|it| played.after.at(it) == Some(!played.side))
}

impl Evidence {
    /// Checks the statement, and that every square which its sentence names is marked.
    pub fn assert_true(position: Position, statement: &Statement) {
        let Statement { mover, sentence, line, marks } = statement;
        let line = Grid::of(position).walk(position.turn().unwrap(), line);
        let evidence = Self { mover: *mover, other: !*mover, played: line[0], line, marks: *marks };
        let by_idea = Concept::ALL.iter().find_map(|concept| concept.is_true(sentence, &evidence));
        let is_true = by_idea.or_else(|| risk::tests::is_true(sentence, &evidence));
        assert!(
            is_true == Some(true) && *mover == evidence.played.side,
            "{statement:?} in {position:?}"
        );

        let fields = format!("{sentence:?}");
        let mut named =
            fields.split([' ', ',', '[', ']']).filter_map(|word| word.parse::<Square>().ok());
        let is_counted_out = fields.contains("moves:");
        assert!(
            is_counted_out || (named.all(|it| marks.contains(it)) && statement.line.len() <= 4)
        );
    }

    /// The other side's answer, which the line must assume to be `reply`.
    pub fn answer(&self, reply: Square) -> &Move {
        assert_eq!((self.line[1].side, self.line[1].square), (self.other, reply));
        &self.line[1]
    }

    /// The mover's next move, which the line must assume to be `next` after `reply`.
    pub fn follow_up(&self, reply: Square, next: Square) -> &Move {
        assert_eq!((self.line[2].side, self.line[2].square), (!self.answer(reply).side, next));
        &self.line[2]
    }

    pub fn marks(&self, squares: impl IntoIterator<Item = Square>) -> bool {
        self.marks == set(squares)
    }

    pub fn marked(&self) -> Vec<Square> {
        self.marks.into_iter().collect()
    }

    /// Whether the other side can take the corner straight after the move.
    pub fn gives(&self, corner: Square) -> bool {
        is_corner(corner) && self.played.after.can_play(self.other, corner)
    }

    pub fn is_x_square_of(&self, corner: Square) -> bool {
        self.played.before.x_square_corner(self.played.square) == Some(corner)
    }
}
