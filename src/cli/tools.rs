//! Commands for working on the engine. A household's binary is built without them.

use std::{
    num::NonZero,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use anyhow::Context;
use clap::Subcommand;
use indicatif::{ProgressBar, ProgressStyle};

use super::solve::{read_problems, read_text};
use crate::{
    coach::OPENING_NAMES,
    engine::{Engine, Engines, Limits, Memory, book},
    notation::parse_moves,
    opponent::balanced_opening,
    rules::{Game, Position},
    train::{self, Contestant, Growth, RECIPE, Run},
};

#[derive(Subcommand)]
pub enum Tool {
    /// Make the weights from nothing, by self-play. Resumes if it was stopped
    Train {
        /// Where to keep games and weights
        folder: PathBuf,
        #[arg(long)]
        threads: Option<NonZero<usize>>,
    },
    /// Grow the opening book by search. Continues from what the file holds
    Book {
        file: PathBuf,
        /// Stop when this many boards have every move scored
        #[arg(long)]
        boards: usize,
    },
    /// Play two contestants against each other, from each opening with both colours
    Match {
        /// random, a level, expert:MS, search:MS, dial:N, adaptive, gtp:COMMAND or nboard:DEPTH:COMMAND
        first: String,
        second: String,
        #[arg(long, default_value_t = 200)]
        games: usize,
        /// One transcript a line [default: balanced openings of our own]
        #[arg(long)]
        openings: Option<PathBuf>,
        /// Games to play first and leave out of the result
        #[arg(long, default_value_t = 0)]
        warm_up: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Search fixed positions. The node count identifies the search
    Bench {
        /// Instead, choose a move for each position of an .obf file, and report the discs lost
        #[arg(long)]
        problems: Option<PathBuf>,
        #[arg(long, default_value_t = 100, requires = "problems")]
        time_ms: u64,
        /// Search this many nodes a position, however long they take
        #[arg(long, requires = "problems", conflicts_with = "time_ms")]
        nodes: Option<u64>,
    },
    /// Count the leaves of the game tree at each depth
    Perft { depth: u8 },
}

fn progress(label: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}");
    ProgressBar::no_length()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(label)
}

impl Tool {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Train { folder, threads } => {
                let threads = threads.map_or_else(thread::available_parallelism, Ok)?.get();
                let run = Run {
                    folder: &folder,
                    recipe: RECIPE,
                    games_per_batch: 2000,
                    threads,
                    progress: &progress,
                };
                println!(
                    "The weights are in {}. Copy them to src/engine/weights.bin.",
                    run.complete()?.display()
                );
            }
            Self::Book { file, boards } => {
                let lines = OPENING_NAMES.iter().map(|(_, moves)| parse_moves(None, moves));
                let named = lines.collect::<Result<Vec<_>, _>>()?;
                let bar = progress("growing the book".to_owned());
                Growth { file: &file, named: &named, boards, depth: book::DEPTH }.complete(&bar)?;
                bar.finish();
            }
            Self::Match { first, second, games, openings, warm_up, seed } => {
                let mut sides =
                    [Contestant::named(&first, seed)?, Contestant::named(&second, !seed)?];
                let openings = match openings {
                    Some(file) => read_openings(&file)?,
                    None => (seed..)
                        .take((warm_up + games).div_ceil(2))
                        .map(|seed| balanced_opening(seed, &Engines::default()))
                        .collect(),
                };
                let bar = progress(format!("{first} against {second}"));
                let tally = train::play_match(&mut sides, &openings, warm_up, games, &bar)?;
                bar.finish_and_clear();
                println!("{first} against {second}: {tally}");
            }
            Self::Bench { problems: None, .. } => bench(),
            Self::Bench { problems: Some(file), time_ms, nodes } => choose_moves(
                &file,
                &nodes.map_or(Limits::time(Duration::from_millis(time_ms)), Limits::nodes),
            )?,
            Self::Perft { depth } => {
                (1..=depth).for_each(|depth| {
                    println!("{depth:>2} {}", Position::START.board().perft(depth))
                });
            }
        }
        Ok(())
    }
}

fn read_openings(file: &Path) -> anyhow::Result<Vec<Game>> {
    let text = read_text(file)?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines
        .map(|(number, line)| {
            parse_moves(None, line).with_context(|| format!("{}, line {number}", file.display()))
        })
        .collect()
}

/// Self-play at a fixed depth, solving the end: every part of the search has a say in the count.
fn bench() {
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
