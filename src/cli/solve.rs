//! `reversi solve`.

use std::{
    fs,
    io::{self, Read, Write},
    num::NonZero,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, ensure};
use clap::Args;

use crate::{
    engine::{Cores, Engine, Limits, Memory},
    notation::{self, Problem},
};

#[derive(Args)]
pub struct Options {
    /// One position a line: 64 cells and the side to move. `-` is standard input
    file: PathBuf,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    /// How many threads search each position
    #[arg(long, default_value = "1")]
    threads: NonZero<usize>,
}

pub fn read_text(file: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let read = if file == "-" {
        io::stdin().read_to_end(&mut bytes)
    } else {
        fs::File::open(file).and_then(|mut it| it.read_to_end(&mut bytes))
    };
    read.with_context(|| format!("cannot read {}", file.display()))?;
    Ok(notation::decode(&bytes, "en"))
}

/// Reads the whole file first, so that a bad last line is not found after an hour of solving.
pub fn read_problems(file: &Path) -> anyhow::Result<Vec<Problem>> {
    let problems = notation::read_problems(&read_text(file)?)
        .map_err(|(line, cause)| anyhow::anyhow!("{}, line {line}: {cause}", file.display()))?;
    ensure!(!problems.is_empty(), "{} holds no position", file.display());
    Ok(problems)
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let cores = Cores::new(options.threads);
    let _own = cores.occupy();
    let mut out = io::stdout().lock();
    for (number, Problem { board, .. }) in (1..).zip(read_problems(&options.file)?) {
        let started = Instant::now();
        // The score stays with the side that the file names, even if that side must pass.
        let passes = board.moves().is_empty();
        let analysis = Engine::new(Memory::Large)
            .helped_by(&cores)
            .best_move(if passes { board.pass() } else { board }, &Limits::default());
        let (square, score) = match analysis.best() {
            None => (None, board.final_score()),
            Some(best) if passes => (Some("pass".to_owned()), -best.score.whole_discs()),
            Some(best) => (Some(best.square.to_string()), best.score.whole_discs()),
        };
        let (nodes, ms) = (analysis.nodes, started.elapsed().as_millis());
        if options.json {
            let square = serde_json::json!(square);
            writeln!(out, r#"{{"move":{square},"score":{score},"nodes":{nodes},"ms":{ms}}}"#)?;
        } else {
            let square = square.as_deref().unwrap_or("over");
            writeln!(out, "{number:>4}  {square:<4} {score:>+4}  {nodes:>13} nodes  {ms:>7} ms")?;
        }
    }
    Ok(())
}
