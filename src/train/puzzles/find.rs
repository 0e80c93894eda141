//! Finding positions in self-play where one move stands out, and confirming that it does.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{
    coach::{Concept, EXACT_EMPTIES},
    engine::{Engine, Engines, Limits, Memory, ScoredMove},
    opponent::{Level, Opponent},
    practice::bank::PLAYED_OUT_EMPTIES,
    rules::{Board, Game, Position, Square},
};

/// The empty squares at each stage. A game is searched at one of them, usually for this many moves.
const STAGES: [RangeInclusive<u8>; 5] = [7..=12, 13..=22, 23..=33, 34..=44, 45..=54];
const MOVES_TRIED: usize = 6;

/// With fewer legal moves than this, a guess is too likely to succeed.
const LEAST_CHOICES: u8 = 3;
const MOST_MOVES: usize = 3;
const LOWER_RUNGS: [Level; 4] = [Level::Easy, Level::Puppy, Level::Squirrel, Level::Medium];

/// Before the endgame, the answer leaves the solver no worse off than this, and the other moves no
/// better off than this, in discs. So the choice matters to the game.
const WORST_AFTER_ANSWER: i32 = -4;
const BEST_AFTER_OTHERS: i32 = 12;

/// The depth of each search in turn, and the discs by which the answer must beat every other move.
/// The shallow ones only save the deep one from wasting its time.
const SIEVES: [(u8, i32); 3] = [(4, 4), (9, 6), (15, 5)];
const EXACT_GAP: i32 = 4;

/// Which puzzles to look for. The last two kinds are rare unless they are sought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Any,
    /// One move, which the lower rungs all find.
    Easy,
    Theme(Concept),
}

/// The solution of a puzzle from the game that `seed` makes two of `levels` play, if it holds one.
pub fn solution(seed: u32, levels: &[Level], wanted: Wanted) -> Option<Game> {
    let mut rng = Rng::with_seed(seed.into());
    let mut engine = Engine::new(Memory::Medium);
    // Neighbours on the ladder keep a game close, and a decided game holds no puzzles.
    let pair = levels.windows(2).nth(rng.usize(..levels.len() - 1))?;
    let stage = rng.choice(STAGES).map(|empties| rng.u8(empties))?;
    let positions =
        self_play(Position::START, pair, rng).skip_while(|it| it.empty_squares().len() > stage);
    match wanted {
        Wanted::Any => {
            let mut tried = positions.take(MOVES_TRIED).filter(has_choices);
            tried.find_map(|position| solution_from(position, MOST_MOVES, &mut engine))
        }
        Wanted::Easy => positions.filter(has_choices).find_map(|position| {
            let obvious = obvious_move(position.board(), &mut engine)?;
            solution_from(position, 1, &mut engine).filter(|it| it.plies()[0].square == obvious)
        }),
        Wanted::Theme(theme) => positions.filter(has_choices).find_map(|position| {
            let glance = engine.best_move(position.board(), &Limits::depth(SIEVES[0].0));
            let is_likely = theme.idea().praises(position, glance.best()?);
            is_likely.then(|| solution_from(position, MOST_MOVES, &mut engine))?
        }),
    }
}

/// The solution of the next puzzle in the game that `seed` plays on from `start`, if it holds one.
pub fn sequel(start: Position, seed: u64) -> Option<Game> {
    let mut engine = Engine::new(Memory::Medium);
    let positions = self_play(start, &[Level::Owl, Level::Hard], Rng::with_seed(seed)).skip(1);
    positions.filter(has_choices).find_map(|it| solution_from(it, MOST_MOVES, &mut engine))
}

fn has_choices(position: &Position) -> bool {
    position.legal_moves().len() >= LEAST_CHOICES
}

/// The move that a shallow search and the lower rungs agree on, if they do.
fn obvious_move(board: Board, engine: &mut Engine) -> Option<Square> {
    let glance = engine.best_move(board, &Limits::depth(2)).best()?.square;
    let agrees = |level| Opponent::new(level, 0).choose(board, &Engines::default()) == Some(glance);
    LOWER_RUNGS.into_iter().all(agrees).then_some(glance)
}

/// Each position of a game from `start`. Every move is chosen by any of the levels.
fn self_play(start: Position, levels: &[Level], mut rng: Rng) -> impl Iterator<Item = Position> {
    std::iter::successors(Some(start), move |position| {
        let player = Opponent::new(*rng.choice(levels)?, rng.u64(..));
        let square = player.choose(position.board(), &Engines::default())?;
        position.play(square).ok().map(|(after, _)| after)
    })
}

/// Goes on for as long as the solver's next move stands out too.
fn solution_from(start: Position, most_moves: usize, engine: &mut Engine) -> Option<Game> {
    let is_played_out = start.empty_squares().len() <= PLAYED_OUT_EMPTIES;
    let (mut game, mut solution) = (Game::starting_at(start), None);
    for _ in 0..if is_played_out { 1 } else { most_moves } {
        let position = game.position();
        let is_choice = position.turn() == start.turn() && position.legal_moves().len() > 1;
        let Some(answer) = is_choice.then(|| only_move(position.board(), engine)).flatten() else {
            break;
        };
        game.play(answer.square).ok()?;
        solution = Some(game.clone());
        for &reply in &answer.line[1..] {
            if game.position().turn() == start.turn() || game.play(reply).is_err() {
                break;
            }
        }
    }
    solution
}

/// The move that stands out, if one does.
pub fn only_move(board: Board, engine: &mut Engine) -> Option<ScoredMove> {
    if board.empties() <= EXACT_EMPTIES {
        return only_win(board, engine);
    }
    let mut answer = None;
    for (depth, gap) in SIEVES {
        let limits = Limits::depth(depth);
        let best = engine.best_move(board, &limits).best()?.score.whole_discs();
        if best < WORST_AFTER_ANSWER {
            return None;
        }
        answer = Some(alone_within(gap.max(best - BEST_AFTER_OTHERS), board, &limits, engine)?);
    }
    answer
}

fn only_win(board: Board, engine: &mut Engine) -> Option<ScoredMove> {
    // Most positions are plainly won or lost, and a shallow search rejects those before the solver runs.
    let glance = engine.best_move(board, &Limits::depth(4)).best()?.score.whole_discs();
    if !(-8..=24).contains(&glance) {
        return None;
    }
    let best = engine.best_move(board, &Limits::default()).best()?.score.whole_discs();
    (best > 0).then(|| alone_within(best.max(EXACT_GAP), board, &Limits::default(), engine))?
}

/// The best move, if every other loses at least `gap` discs.
fn alone_within(
    gap: i32,
    board: Board,
    limits: &Limits,
    engine: &mut Engine,
) -> Option<ScoredMove> {
    let [only] = engine.contenders(board, gap, limits).moves.try_into().ok()?;
    Some(only)
}
