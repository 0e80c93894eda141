//! Games of the engine against itself, turned into labelled boards.

use fastrand::Rng;

use super::sample::Sample;
use crate::{
    engine::{DISC, Engine, Limits},
    rules::{Board, Position, Square},
};

/// The search does not ask the evaluation about boards this full.
const FEWEST_EMPTIES: u8 = 6;
/// A game counts as close while neither side leads by more than this.
const CLOSE: i32 = 6 * DISC;
/// A handicap gives a1, h8, h1 and a8, in that order.
const HANDICAP_CORNERS: [u64; 4] = [1, 1 << 63, 1 << 7, 1 << 56];

#[derive(Clone, Copy)]
pub struct Teacher {
    pub depth: u8,
    pub solves_from: u8,
    /// The share of a label that comes from how the game went on, in percent. The rest is the
    /// search's own score. Later play sees further, but also adds the luck of its mistakes.
    pub hindsight: i32,
}

/// How one game strays from the search's advice.
struct Style {
    start: Board,
    /// The moves at the start that are all left to chance.
    opening: u8,
    /// How often Black and White play at random after that.
    mistake_rates: [f32; 2],
    /// Whether chance picks only moves that keep the game close, and a leader gives ground.
    close: bool,
}

impl Style {
    /// Close games decide matches, but search and people both meet every other kind.
    fn pick(rng: &mut Rng) -> Self {
        let start = Position::START.board();
        let loose = Self { start, opening: rng.u8(2..=14), mistake_rates: [0.04; 2], close: false };
        let mut uneven = [rng.f32() * 0.1, rng.f32() * 0.7];
        rng.shuffle(&mut uneven);
        match rng.u8(..100) {
            0..64 => Self { opening: rng.u8(6..=20), mistake_rates: [0.01; 2], close: true, start },
            64..84 => loose,
            84..93 => Self { mistake_rates: uneven, ..loose },
            _ => {
                let corners: u64 = HANDICAP_CORNERS[..rng.usize(1..=4)].iter().sum();
                let (black, white) = if rng.bool() { (corners, 0) } else { (0, corners) };
                let start = Board { mover: start.mover | black, opponent: start.opponent | white };
                Self { start, mistake_rates: uneven.map(|rate| rate / 2.0), ..loose }
            }
        }
    }
}

/// A board, its search result, and whether the game then followed the search's advice.
struct Decision {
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

/// Any move that leaves the game close, or else the one that comes nearest.
fn levelling_move(engine: &Engine, board: Board, rng: &mut Rng) -> Option<Square> {
    board.moves().into_iter().min_by_key(|&square| {
        (engine.evaluate(board.play(square)).value().abs().max(CLOSE), rng.u16(..))
    })
}

impl Teacher {
    pub fn play_games(self, games: usize, engine: &mut Engine, rng: &mut Rng) -> Vec<Sample> {
        let mut samples = Vec::new();
        (0..games).for_each(|_| self.play_game(engine, rng, &mut samples));
        samples
    }

    fn play_game(self, engine: &mut Engine, rng: &mut Rng, samples: &mut Vec<Sample>) {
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

    fn turns(self, engine: &mut Engine, rng: &mut Rng) -> Vec<Decision> {
        let style = Style::pick(rng);
        let opening_ends = style.start.empties() - style.opening;
        let (mut board, mut side) = (style.start, 1);
        let mut turns = Vec::new();
        while board.empties() >= FEWEST_EMPTIES {
            if board.moves().is_empty() {
                (board, side) = (board.pass(), -side);
            }
            let Some(mut square) = random_move(board, rng) else { break };
            let empties = board.empties();
            let in_opening = empties > opening_ends;
            if in_opening && style.close {
                square = levelling_move(engine, board, rng).unwrap_or(square);
            }
            // Most opening boards recur from game to game, so few need a label.
            if !in_opening || rng.u8(..8) == 0 {
                let depth = if empties <= self.solves_from { empties } else { self.depth };
                let analysis = engine.best_move(board, &Limits::depth(depth));
                let Some(best) = analysis.best() else { break };
                let (value, exact) = (best.score.value(), best.score.is_exact());
                // Exact labels owe nothing to later play, so the game may wander freely.
                let mistake_rate =
                    if exact { 0.4 } else { style.mistake_rates[usize::from(side < 0)] };
                if !in_opening && rng.f32() >= mistake_rate {
                    let gives_ground = style.close && value > 2 * CLOSE && rng.u8(..4) == 0;
                    let levelling = gives_ground.then(|| levelling_move(engine, board, rng));
                    square = levelling.flatten().unwrap_or(best.square);
                }
                let followed = square == best.square && !in_opening;
                turns.push(Decision { board, value, exact, followed, side });
            }
            (board, side) = (board.play(square), -side);
        }
        turns
    }
}
