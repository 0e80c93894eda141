//! The whole product, tested from outside: each test runs the real binary on a real database.
//!
//! Ignored tests need programs besides Rust. `.ci/run` installs those and runs them too.
#![cfg(test)]

mod api;
#[cfg(unix)]
mod browsers;
mod client;
mod coach;
mod commands;
#[cfg(unix)]
mod faults;
mod forms;
#[cfg(unix)]
mod greed;
#[cfg(unix)]
mod hosting;
mod household;
#[cfg(unix)]
mod lynx;
mod match_me;
#[cfg(unix)]
mod mishaps;
mod play;
mod protocols;
mod records;
mod released;
#[cfg(unix)]
mod safekeeping;
mod safety;
mod seats;
mod support;
