//! Arguments and wiring.

mod announce;
mod environment;
mod gtp;
mod health;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
mod host;
mod nboard;
mod serve;
mod signals;
mod solve;
#[cfg(feature = "tools")]
mod tools;

use std::{
    fmt::Display,
    io::{IsTerminal, Write},
    path::PathBuf,
};

use anyhow::Context;
use clap::{
    Args, Parser, Subcommand,
    builder::{PathBufValueParser, TypedValueParser},
};
use tracing::level_filters::LevelFilter;

/// Play and learn Reversi in any browser. With no command, serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
    /// How much to log: off, error, warn, info, or debug for a line a request
    #[arg(long, env = "REVERSI_LOG", default_value = "info", global = true, value_name = "LEVEL")]
    log: LevelFilter,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game and the API
    Serve(serve::Options),
    /// Solve each position of an .obf file exactly
    Solve(solve::Options),
    /// Play through GTP on standard input and output
    Gtp(gtp::Options),
    /// Play, hint and analyse through the NBoard protocol on standard input and output
    Nboard,
    /// Write a checked copy of the database, even while it is in use
    Backup {
        #[command(flatten)]
        database: Database,
        /// The file to make, or - for standard output
        file: PathBuf,
    },
    /// Replace the database with a backup, keeping what it replaces
    Restore {
        #[command(flatten)]
        database: Database,
        /// The backup, or - for standard input
        file: PathBuf,
    },
    /// List the players
    Players(Database),
    /// Issue a one-time code that brings a player to a browser
    Code {
        #[command(flatten)]
        database: Database,
        /// The player's number or name, as `players` lists it
        player: String,
    },
    /// Delete a player, with their games, statistics and puzzles
    Remove {
        #[command(flatten)]
        database: Database,
        /// The player's number or name, as `players` lists it
        player: String,
    },
    /// Exit with 0 if a server at this address is ready
    Health(serve::Address),
    #[cfg(feature = "tools")]
    #[command(flatten)]
    Tool(tools::Tool),
}

#[derive(Args)]
struct Database {
    /// The database file [default: reversi.db in the platform's data folder]
    #[arg(long = "db", env = "REVERSI_DB", value_parser = parse_path(), value_name = "FILE")]
    path: Option<PathBuf>,
}

impl Database {
    fn path(&self) -> anyhow::Result<PathBuf> {
        let default = || {
            Some(directories::ProjectDirs::from("", "", "reversi")?.data_dir().join("reversi.db"))
        };
        self.path
            .clone()
            .or_else(default)
            .context("this account has no home folder; name a database with --db")
    }
}

/// Refuses `-` where no stream will do, rather than make a file of that name.
fn parse_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if path == *"-" { Err("this must be a path on the disk") } else { Ok(path) }
    })
}

/// Prints news of work that is done, which stands whether or not anybody is reading.
fn report(mut out: impl Write, news: impl Display) {
    let _ = writeln!(out, "{news}");
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(work);
    // Dropping the runtime would wait for any search or import that is still on a blocking thread.
    runtime.shutdown_background();
    outcome
}

pub fn run() -> anyhow::Result<()> {
    environment::unset_empty_variables();
    #[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
    environment::use_built_in_name_lookup();
    let cli = Cli::parse();
    let logs = tracing_subscriber::fmt().with_max_level(cli.log).with_target(false);
    logs.with_ansi(std::io::stderr().is_terminal())
        .with_writer(std::io::stderr)
        .log_internal_errors(false)
        .init();
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => block_on(serve::run(options)),
        Command::Solve(options) => solve::run(&options),
        Command::Gtp(options) => gtp::run(&options),
        Command::Nboard => nboard::run(),
        Command::Backup { database, file } => block_on(host::backup(&database.path()?, &file)),
        Command::Restore { database, file } => block_on(host::restore(&database.path()?, &file)),
        Command::Players(database) => block_on(host::list_players(&database.path()?)),
        Command::Code { database, player } => {
            block_on(host::issue_code(&database.path()?, &player))
        }
        Command::Remove { database, player } => {
            block_on(host::remove_player(&database.path()?, &player))
        }
        Command::Health(address) => health::run(&address),
        #[cfg(feature = "tools")]
        Command::Tool(tool) => tool.run(),
    }
}
