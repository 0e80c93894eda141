//! Reversi for a household: a server, an engine and a coach in one binary.
//!
//! Each module uses only those before it in this list: `rules`, `patterns`, `notation`, `engine`,
//! `coach`, `opponent`, `play`, `practice`, `course`, `study`, `train`, `store`, `service`, `web`,
//! `cli`.
//! See `docs/architecture.md`.

mod cli;
mod coach;
mod course;
mod engine;
mod notation;
mod opponent;
mod patterns;
mod play;
mod practice;
mod rules;
mod service;
mod store;
mod study;
#[cfg(feature = "tools")]
mod train;
mod web;

use std::{io::Write, process::ExitCode};

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // With nobody to read the reason, the exit status still tells of the failure.
            let _ = writeln!(std::io::stderr(), "reversi: {error:#}");
            ExitCode::FAILURE
        }
    }
}
