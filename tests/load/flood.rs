//! A person's hint and Expert turn, alone and while one client floods every engine route.

use std::{
    thread,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::support::{Api, Server, Visitor};

/// A query only tells the two kinds of move apart here. The server ignores it.
const ROUTES: [&str; 6] =
    ["/move?expert", "/move?hard", "/analysis", "/hint", "/review", "/records"];
/// The flood's connections to each route: more than there are cores.
const CONNECTIONS: usize = 6;

/// Whole games, which the flood asks about at every length so that no cache answers for it.
pub fn games(api: &Api, count: u64) -> Vec<String> {
    let play = |seed| {
        let mut moves = String::new();
        loop {
            let request = json!({"moves": moves, "level": "beginner", "seed": seed});
            let ply = api.ok("/move", request);
            moves += ply["move"].as_str().unwrap();
            if ply["position"]["turn"].is_null() {
                return moves;
            }
        }
    };
    (0..count).map(play).collect()
}

fn request_body(route: &str, game: &str, round: usize) -> String {
    let midgame = &game[..game.len().min(30 + 2 * (round % 23))];
    match route {
        "/move?expert" => json!({"moves": midgame, "level": "expert", "time_ms": 10_000}),
        "/move?hard" => json!({"moves": midgame, "level": "hard"}),
        "/analysis" => json!({"moves": midgame, "time_ms": 10_000}),
        "/hint" => json!({"moves": midgame}),
        "/review" => json!({"moves": game}),
        _ => return format!("{game}\n").repeat(2_000),
    }
    .to_string()
}

/// Runs until the server is gone.
fn flood(api: &Api, route: &str, games: &[String], connection: usize) {
    for round in (connection..).step_by(CONNECTIONS).take(1_000_000) {
        let body = request_body(route, &games[round / CONNECTIONS % games.len()], round);
        if api.request("POST", route).body(body).send().and_then(|it| it.bytes()).is_err() {
            return;
        }
    }
}

/// The median times of a hint and of an Expert turn, from positions past the opening book.
fn sitting(ann: &mut Visitor, moves: &str) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for length in (24..=56).step_by(4) {
        ann.get(&format!("/new?moves={}&level=expert", &moves[..length])).press("Start the game");
        let started = Instant::now();
        assert_eq!(ann.press("Hint").status, 200);
        let hinted = Instant::now();
        assert_eq!(ann.step().status, 200);
        times[0].push(hinted - started);
        times[1].push(hinted.elapsed());
    }
    times.map(|times| crate::percentile(times, 50))
}

pub fn measure() {
    let server = Server::start();
    let mut games = games(&Api::anonymous(&server), 24);
    games.retain(|game| game.len() > 100);
    let own = games.pop().unwrap();
    let alone = sitting(&mut Visitor::new(&server), &own);

    // A second server, which has not seen her positions. She has begun to play when the flood comes.
    let mut server = Server::start();
    let (api, mut ann) = (Api::anonymous(&server), Visitor::new(&server));
    ann.press("f5");
    let flooded = thread::scope(|scope| {
        for route in ROUTES {
            for connection in 0..CONNECTIONS {
                let (api, games) = (&api, &games);
                scope.spawn(move || flood(api, route, games, connection));
            }
        }
        thread::sleep(Duration::from_secs(1));
        let times = sitting(&mut ann, &own);
        server.kill();
        times
    });
    for (name, (alone, flooded)) in ["hint", "Expert turn"].iter().zip(alone.iter().zip(flooded)) {
        let ratio = flooded.div_duration_f64(*alone);
        println!(
            "a person's {name}: {alone:.0?} alone, {flooded:.0?} in a flood ({ratio:.1} times)"
        );
    }
}
