//! The whole product, tested from outside: each test runs the real binary on a real database.
//!
//! Ignored tests need programs besides Rust. `.ci/run` installs those and runs them too.
#![cfg(test)]

mod api;
#[cfg(unix)]
mod browsers;
mod coach;
mod commands;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod hosting;
mod household;
mod play;
mod protocols;
mod records;
mod released;
mod safety;
mod support;
