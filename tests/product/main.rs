//! The whole product, tested from outside: each test runs the real binary on a real database.
//!
//! Ignored tests need programs besides Rust. `.ci/run` installs those and runs them too.
#![cfg(test)]

mod analysis;
mod api;
#[cfg(unix)]
mod browsers;
mod child;
mod client;
mod clock;
mod coach;
mod commands;
mod course;
#[cfg(unix)]
mod deploy;
mod drills;
mod explorer;
#[cfg(unix)]
mod faults;
mod forms;
#[cfg(unix)]
mod greed;
#[cfg(unix)]
mod hosting;
mod household;
mod ladder;
mod languages;
mod library;
mod look;
#[cfg(unix)]
mod lynx;
mod match_me;
#[cfg(unix)]
mod mishaps;
#[cfg(unix)]
mod one_file;
mod own_games;
mod play;
mod practice;
mod protocols;
mod records;
mod released;
#[cfg(unix)]
mod safekeeping;
mod safety;
mod search;
mod seats;
mod studies;
mod support;
