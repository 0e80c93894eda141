//! Measuring the coach.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use indicatif::ProgressIterator;

use super::progress::progress;
use crate::{
    cli::solve::read_text,
    notation::parse_moves,
    opponent::Level,
    rules::Game,
    train::reach::{Reach, game_between_levels},
};

#[derive(Args)]
pub struct Coach {
    /// Lines that begin with a transcript [default: games between the levels up to Medium]
    file: Option<PathBuf>,
    /// How many games, spread evenly through the file
    #[arg(long, default_value_t = 100)]
    games: usize,
}

impl Coach {
    pub fn run(self) -> anyhow::Result<()> {
        let games = match self.file {
            Some(file) => spread_through(&read_text(&file)?, self.games)
                .with_context(|| file.display().to_string())?,
            None => {
                (0..).take(self.games).map(|it| game_between_levels(it, Level::Medium)).collect()
            }
        };
        let (mut reach, bar) = (Reach::default(), progress("reviewing".to_owned()));
        bar.set_length(games.len() as u64);
        games.iter().progress_with(bar).for_each(|game| reach.add_game(game));
        print!("{reach}");
        Ok(())
    }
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
