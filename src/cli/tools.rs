//! Commands for working on the engine. A household's binary is built without them.

mod bench;
mod coach;
mod matches;
mod progress;
mod puzzles;
mod sample;

use std::{num::NonZero, path::PathBuf, thread};

use clap::Subcommand;

use self::progress::progress;
use crate::{
    coach::OPENING_NAMES,
    engine::book,
    notation::parse_moves,
    rules::Position,
    train::{Growth, RECIPE, Run, recalibrate},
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
    /// Measure the pruning margins of a weights file afresh, and write them into it
    Calibrate { file: PathBuf },
    /// Grow the opening book by search. Continues from what the file holds
    Book {
        file: PathBuf,
        /// Stop when this many boards have every move scored
        #[arg(long)]
        boards: usize,
    },
    /// Play two contestants against each other, from each opening with both colours
    Match(matches::Match),
    /// Play each rung against the one below, and compare the results with their ratings
    Ladder {
        #[arg(long, default_value_t = 400)]
        games: usize,
    },
    /// Search fixed positions. The node count identifies the search
    Bench(bench::Bench),
    /// Make the bank of puzzles
    #[command(subcommand)]
    Puzzles(puzzles::Puzzles),
    /// Measure the coach's verdicts, reasons and speed
    #[command(subcommand)]
    Coach(coach::Coach),
    /// Count the leaves of the game tree at each depth
    Perft { depth: u8 },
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
            Self::Calibrate { file } => recalibrate(&file)?,
            Self::Book { file, boards } => {
                let lines = OPENING_NAMES.iter().map(|(_, moves)| parse_moves(None, moves));
                let named = lines.collect::<Result<Vec<_>, _>>()?;
                let bar = progress("growing the book".to_owned());
                Growth { file: &file, named: &named, boards, depth: book::DEPTH }.complete(&bar)?;
                bar.finish();
            }
            Self::Match(command) => command.run()?,
            Self::Ladder { games } => matches::measure_ladder(games)?,
            Self::Bench(command) => command.run()?,
            Self::Puzzles(command) => command.run()?,
            Self::Coach(command) => command.run()?,
            Self::Perft { depth } => {
                (1..=depth).for_each(|depth| {
                    println!("{depth:>2} {}", Position::START.board().perft(depth))
                });
            }
        }
        Ok(())
    }
}
