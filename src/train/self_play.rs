//! Games of the engine against itself, turned into labelled boards.

use fastrand::Rng;

use super::sample::Sample;
use crate::{
    engine::{Engine, Limits},
    rules::{Board, Position, Square},
};

/// Search meets lopsided boards as well as even ones, so the games must hold both.
const MISTAKE_RATE: f32 = 0.04;
const MOST_RANDOM_OPENING_MOVES: u8 = 14;

/// The search does not ask the evaluation about boards this full.
const FEWEST_EMPTIES: u8 = 6;

#[derive(Clone, Copy)]
pub struct Teacher {
    pub depth: u8,
    pub solves_from: u8,
    /// The share of a label that comes from how the game went on, in percent. The rest is the
    /// search's own score. Later play sees further, but also adds the luck of its mistakes.
    pub hindsight: i32,
}

/// A board, its search result, and whether the game then followed the search's advice.
struct Turn {
    board: Board,
    value: i32,
    exact: bool,
    followed: bool,
    /// 1 when Black is to move, and -1 when White is.
    side: i32,
}

fn random_move(board: Board, rng: &mut Rng) -> Option<Square> {
    board.moves().into_iter().nth(usize::from(rng.u8(..board.moves().len().max(1))))
}

impl Teacher {
    pub fn play_game(self, engine: &mut Engine, rng: &mut Rng, samples: &mut Vec<Sample>) {
        let turns = self.turns(engine, rng);
        let mut later_label_for_black = None;
        for turn in turns.iter().rev() {
            let label = match later_label_for_black {
                Some(later) if turn.followed && !turn.exact => {
                    (self.hindsight * later * turn.side + (100 - self.hindsight) * turn.value) / 100
                }
                _ => turn.value,
            };
            samples.push(Sample::new(turn.board, label));
            later_label_for_black = Some(label * turn.side);
        }
    }

    fn turns(self, engine: &mut Engine, rng: &mut Rng) -> Vec<Turn> {
        let random_until = 60 - rng.u8(2..=MOST_RANDOM_OPENING_MOVES);
        let (mut board, mut side) = (Position::START.board(), 1);
        let mut turns = Vec::new();
        while board.empties() >= FEWEST_EMPTIES {
            if board.moves().is_empty() {
                (board, side) = (board.pass(), -side);
            }
            let Some(mut square) = random_move(board, rng) else { break };
            let empties = board.empties();
            // Most random opening boards recur from game to game, so few need a label.
            if empties <= random_until || rng.u8(..8) == 0 {
                let depth = if empties <= self.solves_from { empties } else { self.depth };
                let analysis = engine.best_move(board, &Limits::depth(depth));
                let Some(best) = analysis.best() else { break };
                let exact = best.score.is_exact();
                // Exact labels owe nothing to later play, so the game may wander freely.
                let mistake_rate = if exact { 0.4 } else { MISTAKE_RATE };
                if empties <= random_until && rng.f32() >= mistake_rate {
                    square = best.square;
                }
                let followed = square == best.square && empties <= random_until;
                turns.push(Turn { board, value: best.score.value(), exact, followed, side });
            }
            (board, side) = (board.play(square), -side);
        }
        turns
    }
}
