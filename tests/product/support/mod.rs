mod api;
#[cfg(unix)]
mod browser;
mod command;
#[cfg(unix)]
mod firefox;
mod other_program;
mod server;
mod visitor;

pub use api::Api;
#[cfg(unix)]
pub use browser::Browser;
pub use command::{assert_refuses, on, output_of, reversi};
#[cfg(unix)]
pub use firefox::Firefox;
pub use other_program::OtherProgram;
pub use server::{Server, free_port, wait_until};
pub use visitor::Visitor;

/// How long to wait for one answer. A review in a test build, on a slow and busy machine, can take most of a minute.
const PATIENCE: std::time::Duration = std::time::Duration::from_mins(3);

/// Ends the animations that begin when a page arrives. During them it ignores presses, and a board
/// of larger squares snaps back to its centre, so a click could miss the square that it was aimed at.
#[cfg(unix)]
const SKIP_SETTLING: &str = "document.getAnimations()
    .filter(it => ['settle', 'open-on-the-play'].includes(it.animationName)).forEach(it => it.finish())";

/// The longest checks take a sample, unless `REVERSI_FULL` asks for every case.
pub fn is_full_run() -> bool {
    std::env::var_os("REVERSI_FULL").is_some()
}

/// White has just played c1, and Black must pass.
pub const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";
/// Black wins 13-0.
pub const SHORTEST_GAME: &str = "e6f4e3f6g5d6e7f5c5";

/// One game of a PGN file.
pub fn pgn(black: &str, white: &str, date: &str, moves: &str, result: &str) -> String {
    format!(
        "[Black \"{black}\"]\n[White \"{white}\"]\n[Date \"{date}\"]\n[Result \"{result}\"]\n{moves} {result}\n\n"
    )
}

/// A file of the reference data, which the repository does not hold.
pub fn reference(file: &str) -> Vec<u8> {
    let folder = std::env::var("REVERSI_DATA").expect("REVERSI_DATA names the reference data");
    std::fs::read(format!("{folder}/{file}")).unwrap()
}
