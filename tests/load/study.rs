//! A collection as large as all of WTHOR, the explorer on it, and a large study.

use std::{fs, time::Instant};

use serde_json::{Value, json};

use crate::{
    memory::report,
    percentile,
    support::{Api, Server, Visitor, reference},
    timed,
};

const GAMES: usize = 130_000;
const STUDY_MOVES: u64 = 2000;

/// One year of WTHOR, relabelled as each of the years before it, and a file of names for its players.
fn archive() -> Vec<Vec<u8>> {
    let year = reference("WTH_2024.wtb");
    let relabelled = |age: usize| {
        [&year[..10], &u16::try_from(2024 - age).unwrap().to_le_bytes(), &year[12..]].concat()
    };
    let header = [&[20, 24, 1, 1, 0, 0, 0, 0], &10_000_u16.to_le_bytes()[..], &[0; 6]].concat();
    let names =
        (0..10_000).flat_map(|number| format!("{:\0<20}", format!("Player {number}")).into_bytes());
    let years = (0..GAMES.div_ceil(year.len() / 68)).map(relabelled);
    years.chain([header.into_iter().chain(names).collect()]).collect()
}

fn explorer(api: &Api, games: &[&str], someone: &str) {
    for (name, filter) in [
        ("unfiltered", json!({})),
        ("by player", json!({"player": someone})),
        (
            "by part of a name, colour and years",
            json!({"player": "player", "color": "white", "since": 1990, "until": 2010}),
        ),
    ] {
        let ask = |moves: &str| {
            let (mut asked, started): (Value, _) = (filter.clone(), Instant::now());
            asked["moves"] = moves.into();
            api.ok("/explorer", asked);
            started.elapsed()
        };
        let times: Vec<_> = games
            .iter()
            .take(10)
            .flat_map(|game| (0..32).map(|moves| ask(&game[..2 * moves])))
            .collect();
        println!(
            "the explorer, {name}: median {:.1?}, at worst {:.1?}",
            percentile(times.clone(), 50),
            percentile(times, 100)
        );
    }
}

/// Each step is taken once first, so that the engine's work is not counted.
fn steps(name: &str, page: &mut Visitor) {
    let mut pass = || {
        page.follow("Start");
        (0..30).map(|_| timed(page, |it| it.follow("Next"))).collect()
    };
    pass();
    println!("a step {name}: median {:.1?}", percentile(pass(), 50));
}

pub fn measure() {
    let text = String::from_utf8(reference("tournament-games.txt")).unwrap();
    let games: Vec<_> = text.lines().filter_map(|line| line.split(' ').next()).collect();
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let token = ann.get("/settings").press("Issue a token").attributes("#token", "value").remove(0);
    let api = Api::with_token(&server, &token);

    steps("on the analysis board", ann.get(&format!("/analysis?moves={}", games[0])));
    let lines: Vec<_> = games.iter().step_by(60).take(42).copied().collect();
    ann.upload_to("/studies/import", &lines.join("\n"), &[]);
    let moves = api.get("/studies")["studies"][0]["moves"].as_u64().unwrap();
    assert!(moves >= STUDY_MOVES);
    steps(&format!("in a study of {moves} moves"), &mut ann);

    let files = archive();
    let files: Vec<_> = files.iter().map(Vec::as_slice).collect();
    report("adding the collection", &server, || {
        _ = ann.upload_to("/collections", "WTHOR", &files).says("The collection holds")
    });
    let megabytes = fs::metadata(server.database()).unwrap().len() >> 20;
    println!(
        "{} games, in a database of {megabytes} MB",
        api.get("/collections")["collections"][0]["games"]
    );
    explorer(
        &api,
        &games,
        &server.sql("SELECT black FROM collected_games WHERE black NOT NULL LIMIT 1")[0],
    );
}
