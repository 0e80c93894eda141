//! The whole product, tested from outside: each test runs the real binary on a real database.
//!
//! Ignored tests need programs besides Rust. `.ci/run` installs those and runs them too.
#![cfg(test)]

mod analysis;
mod api;
#[cfg(unix)]
mod browsers;
mod client;
mod coach;
mod commands;
mod course;
#[cfg(unix)]
mod deploy;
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
mod look;
#[cfg(unix)]
mod lynx;
mod match_me;
#[cfg(unix)]
mod mishaps;
#[cfg(unix)]
mod one_file;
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
mod support;
