//! How long one player waits for a review.

use std::{thread, time::Duration};

use crate::{
    percentile,
    support::{Server, Visitor, reference},
    timed,
};

const PLAYED: usize = 3;
const IMPORTED: usize = 15;
/// A quick player's time for a move, in which the coach works ahead.
const THINKING: Duration = Duration::from_millis(500);

fn just_played(server: &Server) -> Duration {
    let mut ann = Visitor::new(server);
    ann.new_game(&[("level", "medium")]);
    while !ann.legal_moves().is_empty() {
        thread::sleep(THINKING);
        ann.step();
    }
    timed(&mut ann, |it| it.follow("Review").says("accuracy"))
}

fn imported(server: &Server, moves: &str) -> Duration {
    timed(Visitor::new(server).get("/import"), |it| {
        it.import(moves, b"").follow("Review").says("accuracy")
    })
}

pub fn measure() {
    let server = Server::start();
    let online = String::from_utf8(reference("online-games.txt")).unwrap();
    let games = online.lines().rev().take(IMPORTED).filter_map(|line| line.split(' ').next());
    for (game, times) in [
        ("just played", Vec::from_iter((0..PLAYED).map(|_| just_played(&server)))),
        ("imported", games.map(|moves| imported(&server, moves)).collect()),
    ] {
        let [median, most] = [50, 100].map(|percent| percentile(times.clone(), percent));
        println!("the review of a game {game}: median {median:.2?}, at most {most:.2?}");
    }
}
