//! Measuring the coach's verdicts against exact scores, and what they cost.

use std::{
    fmt,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use crate::{
    coach::{Assessment, EXACT_EMPTIES, Judgement},
    engine::{Engine, Engines, Limits, Memory, Score},
    rules::{Board, Game, Position, Square},
};

/// The last estimates of a game, which are the only ones that are cheap enough to check.
const EMPTIES: RangeInclusive<u8> = EXACT_EMPTIES + 1..=24;

/// How the moves of a position are valued.
#[derive(Clone, Copy)]
pub enum Valuer {
    Coach,
    /// A search of every move alike, for this many nodes.
    Search(u64),
}

impl Valuer {
    fn assess(self, board: Board) -> Assessment {
        match self {
            Self::Coach => Assessment::of(board, &Engines::default()),
            Self::Search(nodes) => {
                Engine::new(Memory::Medium).analyse(board, &Limits::nodes(nodes)).into()
            }
        }
    }
}

/// One move can be wrong in two ways.
#[derive(Default)]
struct Errors {
    faults_right: usize,
    praises_wrong: usize,
    offers_worse: usize,
    any: usize,
    time: Duration,
}

pub struct Verdicts {
    moves: usize,
    valuers: Vec<(Valuer, Errors)>,
}

impl Verdicts {
    pub fn by(valuers: impl IntoIterator<Item = Valuer>) -> Self {
        Self { moves: 0, valuers: valuers.into_iter().map(|it| (it, Errors::default())).collect() }
    }

    /// Takes one move of the game, if its player had a choice there. Each stage has its turn.
    pub fn add_game(&mut self, game: &Game) {
        let empties = EMPTIES.cycle().nth(self.moves);
        let is_due = |&index: &usize| Some(game.position_at(index).board().empties()) == empties;
        if let Some(index) = (0..game.len()).find(is_due)
            && game.position_at(index).legal_moves().len() > 1
        {
            self.add(game.position_at(index), game.plies()[index].square);
        }
    }

    fn add(&mut self, position: Position, square: Square) {
        let (board, mut solver) = (position.board(), Engine::new(Memory::Large));
        let solved = solver.compare(board, square, &Limits::default()).into();
        let Some(truth) = Judgement::of(&solved, position, square) else { return };
        let mut exact_score = |other| {
            let after = position.play(other).ok()?.0;
            let Some(turn) = after.turn() else {
                return Some(Score::exact(-board.play(other).final_score()));
            };
            let score = solver.best_move(after.board(), &Limits::default()).best()?.score;
            Some(if turn == truth.color { score } else { -score })
        };
        self.moves += 1;
        for (valuer, errors) in &mut self.valuers {
            let started = Instant::now();
            let assessment = valuer.assess(board);
            errors.time += started.elapsed();
            let Some(said) = Judgement::of(&assessment, position, square) else { continue };
            let offers_worse = ![square, truth.best.square].contains(&said.best.square)
                && exact_score(said.best.square)
                    .is_some_and(|offered| offered.value() < truth.played.score.value());
            errors.faults_right += usize::from(truth.is_right() && !said.is_right());
            errors.praises_wrong += usize::from(!truth.is_right() && said.is_right());
            errors.offers_worse += usize::from(offers_worse);
            errors.any += usize::from(offers_worse || truth.is_right() != said.is_right());
        }
    }
}

impl fmt::Display for Verdicts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.moves.max(1) as f64;
        writeln!(formatter, "{} moves with {EMPTIES:?} empty squares", self.moves)?;
        for (valuer, errors) in &self.valuers {
            let Errors { faults_right, praises_wrong, offers_worse, any, time } = errors;
            match valuer {
                Valuer::Coach => write!(formatter, "the coach")?,
                Valuer::Search(nodes) => write!(formatter, "{nodes} nodes")?,
            }
            writeln!(
                formatter,
                ": {any} wrong verdicts ({:.1}%), {:.0?} a position; faults {faults_right} right \
                 moves, praises {praises_wrong} wrong ones and offers {offers_worse} worse ones",
                100.0 * *any as f64 / moves,
                time.div_f64(moves)
            )?;
        }
        Ok(())
    }
}
