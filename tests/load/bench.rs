//! The server under load, on loopback. Needs Linux, `wrk` and the reference data.
//!
//! Run it on an otherwise idle machine with `cargo bench --bench load`, and name any sections
//! after `--` to run only those.
#![cfg(test)]

mod analysis;
mod classroom;
mod flood;
mod memory;
mod own_games;
mod reviews;
mod study;
#[path = "../product/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;
mod throughput;

use std::{
    env, fs,
    time::{Duration, Instant},
};

use support::{Server, Visitor};

const SECTIONS: [(&str, fn()); 8] = [
    ("classroom", classroom::measure),
    ("flood", flood::measure),
    ("analysis", analysis::measure),
    ("own-games", own_games::measure),
    ("reviews", reviews::measure),
    ("study", study::measure),
    ("memory", memory::measure),
    ("throughput", throughput::measure),
];

fn process_file(server: &Server, name: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{name}", server.process.id())).unwrap()
}

/// `VmHWM` is the most memory that the server has had in use, and `VmRSS` what it has now.
fn megabytes(server: &Server, field: &str) -> u32 {
    let status = process_file(server, "status");
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap() / 1024
}

fn processor_time(server: &Server) -> Duration {
    // These two fields are the user and system times, in hundredths of a second.
    let stat = process_file(server, "stat");
    let ticks = stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

fn timed(visitor: &mut Visitor, request: impl FnOnce(&mut Visitor) -> &mut Visitor) -> Duration {
    let started = Instant::now();
    assert_eq!(request(visitor).status, 200);
    started.elapsed()
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort();
    times[(times.len() - 1) * percent / 100]
}

fn main() {
    let named: Vec<_> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    for (name, measure) in SECTIONS {
        if named.is_empty() || named.iter().any(|it| it == name) {
            println!("# {name}");
            measure();
        }
    }
}
