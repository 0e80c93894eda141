//! Measuring the coach, and fitting what its ideas are worth.

use std::path::PathBuf;

use anyhow::Context;
use clap::Subcommand;
use indicatif::ProgressIterator;

use super::progress::progress;
use crate::{
    cli::solve::read_text,
    notation::parse_moves,
    opponent::Level,
    rules::Game,
    train::reach::{Reach, Worths, game_between_levels},
};

#[derive(Subcommand)]
pub enum Coach {
    /// Report how many mistakes have a named idea, each idea's swap test, and a review's time
    Reach {
        /// Lines that begin with a transcript [default: games between the levels up to Medium]
        file: Option<PathBuf>,
        /// How many games, spread evenly through the file
        #[arg(long, default_value_t = 100)]
        games: usize,
    },
    /// Print each idea's worth, for its file in src/coach/ideas, from games between the levels below Hard
    Fit {
        #[arg(long, default_value_t = 50)]
        games: usize,
    },
}

impl Coach {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Reach { file, games } => {
                let games = match file {
                    Some(file) => spread_through(&read_text(&file)?, games)
                        .with_context(|| file.display().to_string())?,
                    // These seeds differ from those of `fit`, so that the games are unseen.
                    None => (1 << 32..)
                        .take(games)
                        .map(|seed| game_between_levels(seed, Level::Medium))
                        .collect(),
                };
                let mut reach = Reach::default();
                games.iter().progress_with(bar(games.len())).for_each(|game| reach.add_game(game));
                print!("{reach}");
            }
            Self::Fit { games } => {
                let mut worths = Worths::default();
                for seed in (100..).take(games).progress_with(bar(games)) {
                    worths.add_game(&game_between_levels(seed, Level::Owl));
                }
                print!("{worths}");
            }
        }
        Ok(())
    }
}

fn bar(games: usize) -> indicatif::ProgressBar {
    let bar = progress("reviewing".to_owned());
    bar.set_length(games as u64);
    bar
}

fn spread_through(text: &str, games: usize) -> anyhow::Result<Vec<Game>> {
    let numbered = (1..).zip(text.lines());
    let lines: Vec<_> = numbered
        .filter_map(|(number, line)| Some((number, line.split_whitespace().next()?)))
        .collect();
    let chosen = lines.iter().step_by((lines.len() / games.max(1)).max(1)).take(games);
    chosen
        .map(|(number, moves)| parse_moves(None, moves).with_context(|| format!("line {number}")))
        .collect()
}
