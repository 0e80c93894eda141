//! `reversi bench`: the search's speed, and the quality of its moves.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Context;
use clap::Args;

use crate::{
    cli::solve::read_problems,
    engine::{Engine, Engines, Limits, Memory},
    opponent::balanced_opening,
};

#[derive(Args)]
pub struct Bench {
    /// Instead, choose a move for each position of an .obf file, and report the discs lost
    #[arg(long)]
    problems: Option<PathBuf>,
    #[arg(long, default_value_t = 100, requires = "problems")]
    time_ms: u64,
    /// Search this many nodes a position, however long they take
    #[arg(long, requires = "problems", conflicts_with = "time_ms")]
    nodes: Option<u64>,
}

impl Bench {
    pub fn run(self) -> anyhow::Result<()> {
        let by_time = Limits::time(Duration::from_millis(self.time_ms));
        match self.problems {
            Some(file) => choose_moves(&file, &self.nodes.map_or(by_time, Limits::nodes))?,
            None => count_nodes(),
        }
        Ok(())
    }
}

/// Plays a game at a fixed depth and solves its end, so every part of the search affects the count.
fn count_nodes() {
    let (mut nodes, started) = (0, Instant::now());
    for seed in 0..4 {
        let (mut game, mut engine) =
            (balanced_opening(seed, &Engines::default()), Engine::new(Memory::Large));
        loop {
            let board = game.position().board();
            let analysis = engine.best_move(
                board,
                &if board.empties() > 22 { Limits::depth(14) } else { Limits::default() },
            );
            nodes += analysis.nodes;
            if analysis.best().is_none_or(|best| game.play(best.square).is_err()) {
                break;
            }
        }
    }
    let seconds = started.elapsed().as_secs_f64();
    println!(
        "{nodes} nodes in {seconds:.2} s, {:.1} million a second",
        nodes as f64 / seconds / 1e6
    );
}

fn choose_moves(file: &Path, limits: &Limits) -> anyhow::Result<()> {
    let problems = read_problems(file)?;
    let (mut lost, mut found, mut longest) = (0, 0, Duration::ZERO);
    for (number, problem) in (1..).zip(&problems) {
        let started = Instant::now();
        let analysis = Engine::new(limits.time.map_or(Memory::Medium, Memory::for_time))
            .best_move(problem.board, limits);
        longest = longest.max(started.elapsed());
        let chosen =
            analysis.best().and_then(|best| problem.answers.iter().find(|it| it.0 == best.square));
        let best = problem.answers.iter().map(|it| it.1).max();
        let loss = best.zip(chosen).map(|(best, chosen)| best - chosen.1);
        let loss =
            loss.with_context(|| format!("position {number} gives no score for the move chosen"))?;
        (lost, found) = (lost + loss, found + i32::from(loss == 0));
    }
    let mean = |total: i32| f64::from(total) / problems.len() as f64;
    println!(
        "mean loss {:.3} discs; best move in {:.1}%; longest search {longest:.1?}",
        mean(lost),
        100.0 * mean(found)
    );
    Ok(())
}
