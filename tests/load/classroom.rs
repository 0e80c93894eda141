//! Thirty browsers behind one address, all wanting the engine at the same time.

use std::{
    thread,
    time::{Duration, Instant},
};

use crate::{
    flood::games,
    percentile, processor_time,
    support::{Api, Server, Visitor},
};

const BROWSERS: usize = 30;
const DEEPER_LOOKS: usize = 5;
const MOVES_EACH: u32 = 12;
const MOVE_EVERY: Duration = Duration::from_secs(2);

/// How long a page took, and whether it was the one that was asked for.
type Answer = (Duration, bool);

fn timed(visitor: &mut Visitor, request: impl FnOnce(&mut Visitor) -> &mut Visitor) -> Answer {
    let started = Instant::now();
    let is_served = request(visitor).status == 200;
    (started.elapsed(), is_served)
}

/// Gives each game a browser, lets `prepare` set them up one by one, and then runs `act` in all of
/// them at once.
fn report(
    name: &str,
    games: &[String],
    prepare: fn(&mut Visitor, &str),
    act: fn(&mut Visitor) -> Vec<Answer>,
) {
    let server = Server::start();
    let mut browsers: Vec<_> = games.iter().map(|_| Visitor::new(&server)).collect();
    browsers.iter_mut().zip(games).for_each(|(browser, game)| prepare(browser, game));
    let (started, worked) = (Instant::now(), processor_time(&server));
    let answers: Vec<_> = thread::scope(|scope| {
        let acts: Vec<_> = browsers.iter_mut().map(|it| scope.spawn(move || act(it))).collect();
        acts.into_iter().flat_map(|it| it.join().unwrap()).collect()
    });
    let cores = (processor_time(&server) - worked).div_duration_f64(started.elapsed());
    let (count, refused) = (answers.len(), answers.iter().filter(|it| !it.1).count());
    let times: Vec<_> = answers.iter().map(|it| it.0).collect();
    let [most, all] = [95, 100].map(|percent| percentile(times.clone(), percent));
    println!(
        "{name}: {refused} of {count} refused, 95% in {most:.2?}, all in {all:.2?}, {cores:.1} cores busy"
    );
}

fn play_steadily(browser: &mut Visitor) -> Vec<Answer> {
    let started = Instant::now();
    let turn = |number| {
        thread::sleep((MOVE_EVERY * number).saturating_sub(started.elapsed()));
        (!browser.legal_moves().is_empty()).then(|| timed(browser, Visitor::step))
    };
    (0..MOVES_EACH).map_while(turn).collect()
}

pub fn measure() {
    // The games are made on a server of their own, so that no cache knows their positions.
    let mut games = games(&Api::anonymous(&Server::start()), 40);
    games.retain(|game| game.len() > 100);
    report(
        "30 browsers against Expert",
        &games[..BROWSERS],
        |it, game| {
            _ = it.get(&format!("/new?moves={}&level=expert", &game[..24])).press("Start the game")
        },
        play_steadily,
    );
    report(
        "30 reviews",
        &games[..BROWSERS],
        |it, game| _ = it.get("/import").import(game, b""),
        |it| vec![timed(it, |it| it.follow("Review"))],
    );
    report(
        "5 deeper looks",
        &games[..DEEPER_LOOKS],
        |it, game| _ = it.get(&format!("/analysis?moves={}", &game[..40])),
        |it| vec![timed(it, |it| it.press("Look deeper"))],
    );
}
