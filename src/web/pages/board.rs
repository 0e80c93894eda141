//! The board as a table, for games, replays, puzzles and diagrams alike.

use askama::Template;

use crate::{
    engine::ScoredMove,
    rules::{Color, Ply, Position, Square, SquareSet},
};

#[derive(Template)]
#[template(path = "parts/board.html")]
pub struct BoardView {
    pub position: Position,
    /// With this, the person's discs are lettered Y and the computer's C.
    pub person: Option<Color>,
    /// Squares that submit the enclosing form.
    pub playable: SquareSet,
    /// Legal squares that carry a mark.
    pub marked: SquareSet,
    pub placed: SquareSet,
    pub flipped: SquareSet,
    pub suggested: SquareSet,
    pub faulted: SquareSet,
    pub stable: SquareSet,
    pub corner_gifts: SquareSet,
    pub values: Vec<ScoredMove>,
    /// What is placed and flipped on each of the animation's two beats.
    pub beats: [Beat; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Beat {
    placed: SquareSet,
    flipped: SquareSet,
}

impl Beat {
    fn of(plies: &[Ply]) -> Self {
        let placed = plies.iter().map(|ply| ply.square).collect();
        Self { placed, flipped: plies.iter().fold(SquareSet::EMPTY, |all, ply| all | ply.flipped) }
    }
}

impl askama::filters::HtmlSafe for BoardView {}

impl BoardView {
    pub fn of(position: Position) -> Self {
        let none = SquareSet::EMPTY;
        Self {
            position,
            person: None,
            playable: none,
            marked: none,
            placed: none,
            flipped: none,
            suggested: none,
            faulted: none,
            stable: none,
            corner_gifts: none,
            values: Vec::new(),
            beats: Default::default(),
        }
    }

    /// Marks the discs that `plies` placed and flipped.
    pub fn showing(self, plies: &[Ply]) -> Self {
        let Beat { placed, flipped } = Beat::of(plies);
        Self { placed, flipped, ..self }
    }

    pub fn animating(self, first: &[Ply], second: &[Ply]) -> Self {
        let beats = if first.is_empty() { [second, first] } else { [first, second] };
        Self { beats: beats.map(Beat::of), ..self }
    }

    pub fn with_marks(self) -> Self {
        Self { marked: self.position.legal_moves(), ..self }
    }

    /// Without marks every empty square can be pressed, so that hovering gives nothing away.
    pub fn playable(self, marks: bool) -> Self {
        let playable =
            if marks { self.position.legal_moves() } else { self.position.empty_squares() };
        Self { playable, ..if marks { self.with_marks() } else { self } }
    }

    fn rows() -> impl Iterator<Item = impl Iterator<Item = Square>> {
        (0..8).map(|row| (0..8).filter_map(move |column| Square::at(column, row)))
    }

    fn is_legal(&self, square: Square) -> bool {
        self.position.legal_moves().contains(square)
    }

    fn letter(&self, color: Color) -> char {
        match self.person {
            Some(person) if person == color => 'Y',
            Some(_) => 'C',
            None => color.pick('X', 'O'),
        }
    }

    fn value(&self, square: Square) -> Option<i32> {
        self.values.iter().find(|it| it.square == square).map(|it| it.score.whole_discs())
    }

    fn classes(&self, square: Square) -> impl Iterator<Item = &'static str> {
        let [first, second] = self.beats;
        let classes = [
            (self.marked, "legal"),
            (self.placed, "placed"),
            (self.flipped & !self.placed, "flipped"),
            (self.suggested, "suggested"),
            (self.faulted, "faulted"),
            (self.stable, "stable"),
            (self.corner_gifts, "gift"),
            (first.placed, "lands"),
            (first.flipped, "turns"),
            (second.placed, "lands-later"),
            (second.flipped & !second.placed, "turns-later"),
        ];
        classes
            .into_iter()
            .filter(move |(squares, _)| squares.contains(square))
            .map(|(_, class)| class)
    }
}

/// The square whose control submitted a form. An illegal square's name has `at-` before it, since
/// only a legal move's control may be named for its square.
pub fn pressed_square(fields: &[(String, String)]) -> Option<Square> {
    fields.iter().find_map(|(name, _)| name.trim_start_matches("at-").parse().ok())
}
