//! The coach's score and line for every move of a position, which hints, overlays, reviews and puzzles all read.

use std::cmp::Reverse;

use crate::{
    engine::{Analysis, Engine, Engines, Limits, Memory, Score, ScoredMove, book::Book},
    rules::{Board, Position, Square, Symmetry},
};

/// From this many empty squares the coach proves every score.
pub const EXACT_EMPTIES: u8 = 18;
/// From this many it plays the good moves out to the end, and leaves out only what is very unlikely.
pub const PLAYED_OUT_EMPTIES: u8 = 24;
/// Before this many, a deeper search changes few verdicts.
const LATE_MIDGAME_EMPTIES: u8 = 36;
/// The search stops here in any case, which bounds the wait for a hint.
const MOST_NODES: u64 = 28_000_000;
/// A game that is played out within this many nodes, such as a wipe-out, is worth proving too.
const TRIVIAL_NODES: u64 = 10_000;
/// Every line is at least this long, unless the game ends first.
const LINE_MOVES: usize = 8;
/// How far ahead the moves that lengthen a line are searched.
const LENGTHENING_DEPTH: u8 = 4;

/// Rotating or reflecting a board turns its assessment the same way, and changes no score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assessment {
    moves: Vec<ScoredMove>,
}

impl Assessment {
    /// If `engines` are stopped meanwhile, the result is unfinished and must not be kept.
    pub fn of(board: Board, engines: &Engines) -> Self {
        let (upright, turn) = Symmetry::canonical(board);
        let mut engine = engines.repeatable(Memory::Modest);
        let analysis = Book::EMBEDDED.analyse(upright);
        let mut moves = analysis.unwrap_or_else(|| search(&mut engine, upright)).moves;
        for scored in &mut moves {
            lengthen(&mut engine, upright, &mut scored.line);
        }
        equalise_twins(upright, &mut moves);
        Self { moves }.turned(turn.inverse())
    }

    /// The assessment of the board's image under `symmetry`.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self { moves: self.moves.iter().map(|it| it.turned(symmetry)).collect() }
    }

    /// Takes in one move's exact score, in place of its estimate.
    pub fn knowing(mut self, proof: ScoredMove) -> Self {
        self.moves.retain(|scored| scored.square != proof.square);
        let place = self.moves.partition_point(|it| it.score.value() > proof.score.value());
        self.moves.insert(place, proof);
        self
    }

    /// Takes in a move that is proved to be the best. No estimate may then stand above it.
    pub fn knowing_best(mut self, proof: ScoredMove) -> Self {
        for scored in &mut self.moves {
            if scored.score.value() > proof.score.value() {
                scored.score = Score::estimate(proof.score.value());
            }
        }
        self.knowing(proof)
    }

    /// If this assessment of `now` is exact, what it proves of the move on `square` that led there
    /// from `before`.
    pub fn proof_of_move_to(
        &self,
        now: Position,
        before: Position,
        square: Square,
    ) -> Option<ScoredMove> {
        let best = self.best().filter(|best| best.score.is_exact())?;
        let score = if now.turn() == before.turn() { best.score } else { -best.score };
        Some(ScoredMove { square, score, line: [&[square], &best.line[..]].concat() })
    }

    /// Every legal move, the best first.
    pub fn moves(&self) -> &[ScoredMove] {
        &self.moves
    }

    pub fn best(&self) -> Option<&ScoredMove> {
        self.moves.first()
    }

    pub fn tied_for_best(&self) -> impl Iterator<Item = &ScoredMove> {
        self.moves.iter().filter(|it| it.score == self.moves[0].score)
    }

    /// `None` if the move is not legal.
    pub fn of_move(&self, square: Square) -> Option<&ScoredMove> {
        self.moves.iter().find(|scored| scored.square == square)
    }
}

/// Takes the moves of a deeper search than the coach's own, whose scores may differ.
impl From<Analysis> for Assessment {
    fn from(analysis: Analysis) -> Self {
        Self { moves: analysis.moves }
    }
}

/// The limits are counts of nodes, which give the same answer on any machine.
fn search(engine: &mut Engine, board: Board) -> Analysis {
    let limits = Limits::nodes(MOST_NODES);
    let enough_nodes = match board.empties() {
        ..=EXACT_EMPTIES => return engine.analyse(board, &limits),
        empties if empties <= PLAYED_OUT_EMPTIES => 10_000_000,
        empties if empties <= LATE_MIDGAME_EMPTIES => 250_000,
        _ => 100_000,
    };
    let survey = engine.survey(board, &Limits { enough_nodes: Some(enough_nodes), ..limits });
    let is_trivial = survey.depth == board.empties() && survey.nodes < TRIVIAL_NODES;
    let solved = is_trivial.then(|| engine.analyse(board, &Limits::nodes(TRIVIAL_NODES)));
    solved.filter(|it| it.moves.iter().all(|it| it.score.is_exact())).unwrap_or(survey)
}

/// Adds moves to a short line. A search loses the end of its line, and the book's lines stop early.
fn lengthen(engine: &mut Engine, board: Board, line: &mut Vec<Square>) {
    let next = |board: Board, &square: &Square| {
        let after = board.play(square);
        if after.moves().is_empty() { after.pass() } else { after }
    };
    let mut board = line.iter().fold(board, next);
    while line.len() < LINE_MOVES {
        let analysis = engine.best_move(board, &Limits::depth(LENGTHENING_DEPTH));
        let Some(&ScoredMove { square, .. }) = analysis.best() else { return };
        line.push(square);
        board = next(board, &square);
    }
}

/// Gives a move the score of its mirror image, because pruning can score the two a little apart.
fn equalise_twins(board: Board, moves: &mut [ScoredMove]) {
    let mirrors: Vec<_> = Symmetry::ALL.into_iter().filter(|it| it.board(board) == board).collect();
    for index in 1..moves.len() {
        let images = moves[..index].iter().flat_map(|it| mirrors.iter().map(|&by| it.turned(by)));
        if let Some(twin) = images.into_iter().find(|it| it.square == moves[index].square) {
            moves[index] = twin;
        }
    }
    moves.sort_by_key(|scored| Reverse(scored.score.value()));
}
