//! The analysis board: how fast it steps, and what a crawler costs a player.

#[path = "../product/analysis/crawler.rs"]
mod crawler;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use self::crawler::Crawler;
use crate::{
    percentile,
    support::{Server, Visitor},
    timed,
};

const GAMES: usize = 3;
const CRAWLERS: u64 = 48;
/// Together they still ask for more than the engine can do. With no rest, their own threads would
/// take the cores from the server.
const CRAWLERS_REST: Duration = Duration::from_millis(500);

/// The time of each hint and each turn of a game against Easy.
fn hinted_game(player: &mut Visitor) -> (Vec<Duration>, Vec<Duration>) {
    let (mut hints, mut turns) = (Vec::new(), Vec::new());
    player.new_game(&[("level", "easy")]);
    while !player.legal_moves().is_empty() {
        hints.push(timed(player, |it| it.press("Hint")));
        turns.push(timed(player, Visitor::step));
    }
    (hints, turns)
}

fn measure_steps() {
    // The games are played elsewhere, or their reviews would have assessed every position.
    let elsewhere = Server::start();
    let mut player = Visitor::new(&elsewhere);
    let play = |_| {
        player.new_game(&[("level", "easy")]).play_to_the_end().follow("Replay").text("#transcript")
    };
    let games: Vec<_> = (0..GAMES).map(play).collect();
    drop(elsewhere);

    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let steps = games.iter().flat_map(|moves| {
        (0..=moves.len() / 2).map(move |at| format!("/analysis?moves={moves}&at={at}"))
    });
    for position in ["a new position", "a position already assessed"] {
        let times: Vec<_> = steps.clone().map(|step| timed(&mut ann, |it| it.get(&step))).collect();
        let [median, slow] = [50, 99].map(|percent| percentile(times.clone(), percent));
        println!("analysis, a step to {position}: median {median:.1?}, p99 {slow:.1?}");
    }
}

fn measure_play_beside(crawlers: u64) {
    let (server, done) = (Server::start(), AtomicBool::new(false));
    let (hints, turns) = thread::scope(|scope| {
        for seed in 0..crawlers {
            let (mut crawler, done) = (Crawler::new(&server, seed), &done);
            scope.spawn(move || {
                while !done.load(Ordering::Relaxed) {
                    crawler.follow_a_link();
                    thread::sleep(CRAWLERS_REST);
                }
            });
        }
        let played = scope.spawn(|| hinted_game(&mut Visitor::new(&server))).join();
        done.store(true, Ordering::Relaxed);
        played.unwrap()
    });
    let [hint, turn] = [hints, turns].map(|times| percentile(times, 50));
    println!("beside {crawlers} crawlers, none refused: median hint {hint:.1?}, turn {turn:.1?}");
}

pub fn measure() {
    measure_steps();
    measure_play_beside(0);
    measure_play_beside(CRAWLERS);
}
