//! Pages and turns a second beside the least that the stack could do, and pages of a long history.

use std::{
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};
use tokio::runtime::Runtime;

use crate::{
    megabytes, percentile,
    support::{Api, Server, Visitor},
};

const SPAN: Duration = Duration::from_secs(4);

fn cookie(visitor: &Visitor) -> String {
    visitor.cookies.iter().map(|(name, value)| format!("{name}={value}; ")).collect()
}

fn requests_a_second(visitor: &Visitor, url: &str) -> f64 {
    let header = format!("Cookie: {}", cookie(visitor));
    let output =
        Command::new("wrk").args(["-t1", "-c32", "-d4s", "-H", &header, url]).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(!report.contains("Non-2xx"), "{report}");
    report
        .split("Requests/sec:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

/// The stack's floor: a bare axum and sqlx server that commits one row for each request, as durably
/// as ours does. Returns its address.
fn serve_bare_writes(runtime: &Runtime, server: &Server) -> String {
    let file = SqliteConnectOptions::new()
        .filename(server.folder.path().join("bare.db"))
        .create_if_missing(true);
    runtime.block_on(async {
        let pool = SqlitePoolOptions::new().max_connections(1).test_before_acquire(false);
        let pool = pool.connect_with(file.journal_mode(SqliteJournalMode::Wal)).await.unwrap();
        sqlx::raw_sql("CREATE TABLE counter AS SELECT 0 AS n").execute(&pool).await.unwrap();
        let write = async move || {
            sqlx::query("UPDATE counter SET n = n + 1").execute(&pool).await.map(drop).unwrap()
        };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = format!("http://{}/", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(write)).into_future());
        address
    })
}

/// Plays Easy games without a pause, and returns the time that each turn took.
async fn easy_turns(origin: String, token: String) -> Vec<Duration> {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let post = async |path: &str, body: Value| -> Value {
        let request =
            client.post(format!("{origin}/api/v1/games{path}")).bearer_auth(&token).json(&body);
        request.send().await.unwrap().error_for_status().unwrap().json().await.unwrap()
    };
    let (started, mut times) = (Instant::now(), Vec::new());
    while started.elapsed() < SPAN {
        let mut game = post("", json!({"level": "easy"})).await;
        while game["result"].is_null() && started.elapsed() < SPAN {
            let turn = Instant::now();
            game =
                post(&format!("/{}/moves", game["id"].as_str().unwrap()), Api::first_move(&game))
                    .await;
            times.push(turn.elapsed());
        }
    }
    times
}

fn load_round(server: &Server, bare: &str, ann: &Visitor, players: &[Api], whole_game: &str) {
    // Finished games are reviewed in the background, which would slow the next measure.
    server.sql("DELETE FROM reviews_due");
    let [health, board] =
        ["/healthz", "/"].map(|path| requests_a_second(ann, &format!("{}{path}", ann.origin)));
    println!(
        "board page: {board:.0} a second, {:.1}% of /healthz's {health:.0}",
        100.0 * board / health
    );

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let play = |api: &Api| easy_turns(api.origin.clone(), api.token.clone());
    let bare = requests_a_second(ann, bare);
    let turns = runtime.block_on(async {
        players.iter().map(play).collect::<tokio::task::JoinSet<_>>().join_all().await
    });
    let rate = turns.concat().len() as f64 / SPAN.as_secs_f64();
    println!(
        "stored turns: {rate:.0} a second, {:.0}% of {bare:.0} bare writes",
        100.0 * rate / bare
    );

    let done = AtomicBool::new(false);
    let expert = ("/move", json!({"moves": &whole_game[..40], "level": "expert"}));
    let heavy = [expert.clone(), expert, ("/review", json!({"moves": whole_game}))];
    let times = thread::scope(|scope| {
        for (path, body) in &heavy {
            scope.spawn(|| {
                (0..50)
                    .take_while(|_| !done.load(Ordering::Relaxed))
                    .for_each(|_| drop(players[1].ok(path, body.clone())))
            });
        }
        let times = runtime.block_on(play(&players[0]));
        done.store(true, Ordering::Relaxed);
        times
    });
    println!("Easy turn beside Expert and reviews: p99 {:.1?}", percentile(times, 99));
    println!(
        "memory: {} MB now, {} MB at most",
        megabytes(server, "VmRSS"),
        megabytes(server, "VmHWM")
    );
}

/// Copies game 1 until its player has `own` games, spread among `total`.
fn grow(server: &Server, own: usize, total: usize) {
    let (own, total) =
        (own - server.count("histories WHERE player_id = 1"), total - server.count("games"));
    server.sql(&format!(
        "CREATE TEMP TABLE copies AS
         WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {total})
         SELECT i + (SELECT seq FROM sqlite_sequence WHERE name = 'games') AS game,
                iif(i * {own} / {total} > (i - 1) * {own} / {total}, 1, 2) AS player,
                json_extract('[\"beginner\",\"easy\",\"medium\",\"hard\",\"expert\",\"adaptive\"]', '$[' || abs(random() % 6) || ']') AS rival,
                iif(random() % 2, 'won', 'lost') AS outcome
         FROM n;
         INSERT INTO games (id, origin, moves, given_moves, created_at, updated_at, touched)
         SELECT game, origin, moves, 0, created_at, updated_at, 1 FROM copies, games WHERE id = 1;
         INSERT INTO seats (game_id, color, player_id, for_player, level, dial, seed, helped, against, handicap, contested, standing, lead)
         SELECT game, color, iif(level IS NULL, player, NULL), for_player, iif(level IS NULL, NULL, rival), dial, seed, 0,
                iif(level IS NULL, rival, NULL), 0, 1, iif(level IS NULL, outcome, NULL), lead
         FROM copies, seats WHERE game_id = 1;
         INSERT INTO histories (player_id, game_id, always_listed) SELECT player, game, 0 FROM copies"
    ));
}

pub fn measure() {
    let mut server = Server::start();
    println!("memory when idle: {} MB", megabytes(&server, "VmRSS"));
    let mut ann = Visitor::new(&server);
    let whole_game = ann
        .new_game(&[("level", "beginner")])
        .play_to_the_end()
        .follow("Replay")
        .text("#transcript");
    ann.get("/games/1/review").new_game(&[]);
    for _ in 0..12 {
        ann.step();
    }
    let players: Vec<_> = (0..64).map(|_| Api::new_player(&server)).collect();
    let runtime = Runtime::new().unwrap();
    let bare = serve_bare_writes(&runtime, &server);
    for _ in 0..3 {
        load_round(&server, &bare, &ann, &players, &whole_game);
    }

    server.sql("DELETE FROM reviews_due; DELETE FROM histories WHERE player_id != 1");
    for (own, total) in [(100, 100), (10_000, 100_000)] {
        grow(&server, own, total);
        for path in ["/", "/games", "/stats"] {
            let time = |_| {
                let started = Instant::now();
                assert_eq!(ann.get(path).status, 200);
                started.elapsed()
            };
            println!(
                "{path} with {own} of {total} games: median {:.2?}",
                percentile((0..300).map(time).collect(), 50)
            );
        }
    }
    println!("memory: {} MB at most", megabytes(&server, "VmHWM"));
    let started = Instant::now();
    server.restart();
    println!("ready again, with 100,000 games, in {:.0?}", started.elapsed());
}
