//! Inputs shared by the unit tests of every module.

use std::{env, fs, path::PathBuf};

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Board, Game};

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Boards of every density, most of them unreachable in play.
pub fn any_board() -> impl Strategy<Value = Board> {
    (any::<[u64; 4]>(), 0..3).prop_map(|([colors, a, b, c], density)| {
        let occupied = [a & b, a, a | b | c][usize::try_from(density).unwrap()];
        Board { mover: occupied & colors, opponent: occupied & !colors }
    })
}

/// A game of random moves that stops at `empties` empty squares, or sooner if it ends.
pub fn random_game(seed: u64, empties: u8) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::default();
    while game.position().empty_squares().len() > empties {
        let moves: Vec<_> = game.position().legal_moves().into_iter().collect();
        let Some(square) = rng.choice(moves) else { break };
        game.play(square).unwrap();
    }
    game
}

pub fn game(transcript: &str) -> Game {
    Game::default().after_transcript(transcript).unwrap()
}

/// A file of published reference data, from the folder that `REVERSI_DATA` names.
pub fn reference_data(name: &str) -> String {
    let folder = env::var_os("REVERSI_DATA").expect("REVERSI_DATA names the reference data folder");
    fs::read_to_string(PathBuf::from(folder).join(name)).unwrap()
}

pub fn tournament_games() -> Vec<(Game, u8, u8)> {
    reference_games("tournament-games.txt")
}

/// Each game of a list, with its published black and white counts.
pub fn reference_games(name: &str) -> Vec<(Game, u8, u8)> {
    let parse = |line: &str| {
        let fields: Vec<_> = line.split(' ').collect();
        (game(fields[0]), fields[1].parse().unwrap(), fields[2].parse().unwrap())
    };
    reference_data(name).lines().map(parse).collect()
}

/// Long checks take every twentieth case, unless `REVERSI_FULL` asks for all.
pub fn sample_step() -> usize {
    if env::var_os("REVERSI_FULL").is_some() { 1 } else { 20 }
}

/// The exact score by textbook alpha-beta, with none of the engine's aids.
pub fn plain_solve(board: Board) -> i32 {
    fn search(board: Board, mut alpha: i32, beta: i32) -> i32 {
        if board.moves().is_empty() {
            let is_over = board.pass().moves().is_empty();
            return if is_over {
                board.final_score()
            } else {
                -search(board.pass(), -beta, -alpha)
            };
        }
        for square in board.moves() {
            if alpha < beta {
                alpha = alpha.max(-search(board.play(square), -beta, -alpha));
            }
        }
        alpha
    }
    search(board, -65, 65)
}
