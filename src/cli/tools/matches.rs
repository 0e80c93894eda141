//! `reversi match` and `reversi ladder`: contestants against each other.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;

use super::progress::progress;
use crate::{
    cli::solve::read_text,
    engine::Engines,
    notation::parse_moves,
    opponent::balanced_opening,
    rules::Game,
    train::{self, Contestant},
};

#[derive(Args)]
pub struct Match {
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
}

impl Match {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { first, second, games, openings, warm_up, seed } = self;
        let mut sides = [Contestant::named(&first, seed)?, Contestant::named(&second, !seed)?];
        let openings = match openings {
            Some(file) => read_openings(&file)?,
            None => own_openings(seed, warm_up + games),
        };
        let bar = progress(format!("{first} against {second}"));
        let tally = train::play_match(&mut sides, &openings, warm_up, games, &bar)?;
        bar.finish_and_clear();
        println!("{first} against {second}: {tally}");
        Ok(())
    }
}

pub fn measure_ladder(games: usize) -> anyhow::Result<()> {
    for gap in train::climb(&own_openings(1, games), &progress) {
        println!("{}", gap?);
    }
    Ok(())
}

/// Enough for `games`, since each is played with both colours.
fn own_openings(seed: u64, games: usize) -> Vec<Game> {
    let seeds = (seed..).take(games.div_ceil(2));
    seeds.map(|seed| balanced_opening(seed, &Engines::default())).collect()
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
