//! A board as it is drawn, for games, replays, puzzles and the guide alike.

use askama::Template;

use crate::{
    engine::{Score, ScoredMove},
    rules::{Color, Ply, Position, RAYS, Square, SquareSet},
    web::words::{Message, filters, game as words},
};

#[derive(Default, Template)]
#[template(path = "parts/diagram.html")]
pub struct Diagram {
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
    /// Squares that a sentence beside the board is about.
    pub highlighted: SquareSet,
    /// Squares that a second sentence is about.
    pub outlined: SquareSet,
    pub values: Vec<ScoredMove>,
    /// Squares in the order in which they were played, to number their discs.
    pub numbered: Vec<Square>,
    /// Pressing a square changes what is on it, and is no move.
    pub is_editable: bool,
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

/// A score in whole discs, with its sign.
pub fn signed(score: Score) -> Message {
    words::signed(score.whole_discs())
}

impl askama::filters::HtmlSafe for Diagram {}

impl Diagram {
    pub fn of(position: Position) -> Self {
        Self { position, ..Self::default() }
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

    pub fn playable(self) -> Self {
        Self { playable: self.position.legal_moves(), ..self.with_marks() }
    }

    /// Every empty square can be pressed, so that hovering gives nothing away.
    pub fn playable_unmarked(self) -> Self {
        Self { playable: self.position.empty_squares(), ..self }
    }

    pub fn editable(self) -> Self {
        Self { playable: !SquareSet::EMPTY, is_editable: true, ..self }
    }

    pub fn rows() -> impl Iterator<Item = impl Iterator<Item = Square>> {
        (0..8).map(|row| (0..8).filter_map(move |column| Square::at(column, row)))
    }

    /// Whether a press that misses can be answered by pointing at the + marks.
    fn can_nudge(&self) -> bool {
        !(self.marked & self.playable).is_empty() && self.values.is_empty()
    }

    /// The square on which a board that scrolls is to open. A phone shows two squares each way
    /// from it, and what the reader must press matters more than what has just been played.
    fn centre_of_play(&self) -> Option<Square> {
        let around = |squares: SquareSet| squares | squares.neighbours();
        let sights = [self.suggested, self.marked, self.placed, self.highlighted, self.flipped];
        let vantages = sights.map(|squares| around(around(squares)));
        let narrowed =
            |all: SquareSet, these| Some(all & these).filter(|it| !it.is_empty()).unwrap_or(all);
        let best = vantages.into_iter().fold(!SquareSet::EMPTY, narrowed);
        best.into_iter().min_by_key(|square| square.column().abs_diff(4) + square.row().abs_diff(4))
    }

    /// Each direction in which a move on the square would flip discs, and how many. Only a marked
    /// square has any, so that a preview gives nothing away.
    fn sweeps(&self, square: Square) -> impl Iterator<Item = (&'static str, u8)> {
        const COMPASS: [&str; 8] = ["e", "s", "sw", "se", "w", "n", "ne", "nw"];
        let flips = if self.marked.contains(square) {
            self.position.board().flips(square)
        } else {
            SquareSet::EMPTY
        };
        let counts = RAYS[square.index()].map(|ray| (flips & SquareSet(ray)).len());
        COMPASS.into_iter().zip(counts).filter(|&(_, count)| count > 0)
    }

    fn is_legal(&self, square: Square) -> bool {
        self.position.legal_moves().contains(square)
    }

    /// What is written on the square's disc, if discs are lettered for the person.
    fn letter(&self, square: Square) -> Option<Message> {
        let is_own = self.person? == self.position.disc_at(square)?;
        Some(if is_own { Message::LetterYours } else { Message::LetterComputers })
    }

    /// The one character that stands for the square in a text browser.
    fn mark(&self, square: Square) -> char {
        let marks = [
            (self.suggested, '*'),
            (self.faulted, '?'),
            (self.corner_gifts, '!'),
            (self.marked, '+'),
        ];
        let mark = || marks.into_iter().find(|it| it.0.contains(square)).map_or('.', |it| it.1);
        self.position.disc_at(square).map_or_else(mark, |color| color.pick('X', 'O'))
    }

    /// What a screen reader says of the square first.
    fn label(&self, square: Square) -> Message {
        match self.position.disc_at(square) {
            Some(side) if self.is_editable => Message::CellHolds { square, color: side.into() },
            None if self.is_editable => Message::CellHoldsNothing { square },
            Some(Color::Black) => Message::CellBlack,
            Some(Color::White) => Message::CellWhite,
            None if self.playable.contains(square) => Message::CellPlay { square },
            None => Message::CellEmpty,
        }
    }

    /// What it goes on to say.
    fn tags(&self, square: Square) -> impl Iterator<Item = &'static Message> {
        let own = self.person.map_or(SquareSet::EMPTY, |person| self.position.discs(person));
        let tags = [
            (own, &Message::CellYours),
            (self.placed, &Message::CellPlaced),
            (self.flipped & !self.placed, &Message::CellFlipped),
            (self.stable, &Message::CellStable),
            (self.suggested & self.playable, &Message::CellSuggested),
            (self.corner_gifts, &Message::CellGift),
            (self.suggested & !self.playable, &Message::CellBetter),
            (self.faulted, &Message::CellPlayed),
            (self.marked & !self.playable, &Message::CellLegal),
            (self.highlighted, &Message::CellHighlighted),
            (self.outlined, &Message::CellOutlined),
        ];
        tags.into_iter().filter(move |(squares, _)| squares.contains(square)).map(|(_, tag)| tag)
    }

    /// What it says last: the square's value or its disc's number.
    fn figure_tag(&self, square: Square) -> Option<Message> {
        let Some(score) = self.value(square) else {
            return self.number(square).map(|number| Message::CellNumber { number: number.into() });
        };
        let count = score.whole_discs().into();
        Some(if score.is_exact() {
            Message::CellValueExact { count }
        } else {
            Message::CellValue { count }
        })
    }

    fn value(&self, square: Square) -> Option<Score> {
        self.values.iter().find(|it| it.square == square).map(|it| it.score)
    }

    fn number(&self, square: Square) -> Option<usize> {
        self.numbered.iter().position(|&it| it == square).map(|index| index + 1)
    }

    fn classes(&self, square: Square) -> impl Iterator<Item = &'static str> {
        let [first, second] = self.beats;
        let exact = self.values.iter().filter(|it| it.score.is_exact()).map(|it| it.square);
        let classes = [
            (self.marked, "legal"),
            (self.placed, "placed"),
            (self.flipped & !self.placed, "flipped"),
            (self.suggested, "suggested"),
            (self.faulted, "faulted"),
            (self.stable, "stable"),
            (self.corner_gifts, "gift"),
            (self.highlighted, "highlighted"),
            (self.outlined, "outlined"),
            (exact.collect(), "exact"),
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
