//! `reversi coach`: measuring the coach.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Args, Subcommand};
use indicatif::ProgressIterator;

use super::{progress::progress, sample::Sample};
use crate::{
    cli::solve::read_text,
    notation::parse_moves,
    opponent::Level,
    rules::Game,
    train::{
        reach::{Reach, game_between_levels},
        verdicts::{Valuer, Verdicts},
    },
};

#[derive(Subcommand)]
pub enum Coach {
    /// Report how much the coach explains, each idea's swap test, and the times of hints and reviews
    Reach(Games),
    /// Print 40 review moments and 20 hints beside their boards, drawn at random
    Sample {
        #[command(flatten)]
        games: Games,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Check one late verdict of each game against exact scores
    Verdicts {
        #[command(flatten)]
        games: Games,
        /// Also check a search of every move alike, with this many nodes
        #[arg(long, value_name = "NODES")]
        against: Vec<u64>,
    },
}

#[derive(Args)]
pub struct Games {
    /// Lines that begin with a transcript [default: games between the levels up to Medium]
    files: Vec<PathBuf>,
    /// How many games, spread evenly through each file
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Leave out the first half of each file, on which the coach was tuned
    #[arg(long, requires = "files")]
    second_half: bool,
    /// Start this many lines later, which gives other games
    #[arg(long, default_value_t = 0, requires = "files")]
    skip: usize,
}

impl Coach {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Reach(games) => {
                let mut reach = Reach::default();
                games.each(|game| reach.add_game(game))?;
                print!("{reach}");
            }
            Self::Sample { games, seed } => {
                let mut sample = Sample::default();
                games.each(|game| sample.add_game(game))?;
                sample.print(&mut fastrand::Rng::with_seed(seed));
            }
            Self::Verdicts { games, against } => {
                let searches = against.into_iter().map(Valuer::Search);
                let mut verdicts = Verdicts::by([Valuer::Coach].into_iter().chain(searches));
                games.each(|game| verdicts.add_game(game))?;
                print!("{verdicts}");
            }
        }
        Ok(())
    }
}

impl Games {
    fn each(&self, measure: impl FnMut(&Game)) -> anyhow::Result<()> {
        let mut games = Vec::new();
        for file in &self.files {
            games.extend(self.spread_through(file).with_context(|| file.display().to_string())?);
        }
        if self.files.is_empty() {
            games.extend((0..).take(self.games).map(|it| game_between_levels(it, Level::Medium)));
        }
        let bar = progress("measuring".to_owned());
        bar.set_length(games.len() as u64);
        games.iter().progress_with(bar).for_each(measure);
        Ok(())
    }

    fn spread_through(&self, file: &Path) -> anyhow::Result<Vec<Game>> {
        let text = read_text(file)?;
        let lines: Vec<_> = (1..)
            .zip(text.lines())
            .filter_map(|(number, line)| Some((number, line.split_whitespace().next()?)))
            .collect();
        let lines = &lines[if self.second_half { lines.len() / 2 } else { 0 }..];
        let chosen = lines.iter().skip(self.skip).step_by((lines.len() / self.games.max(1)).max(1));
        let parse = |(number, moves): &(usize, &str)| {
            parse_moves(None, moves).with_context(|| format!("line {number}"))
        };
        chosen.take(self.games).map(parse).collect()
    }
}
