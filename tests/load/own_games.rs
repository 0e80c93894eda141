//! From a file of a player's own games to their insights.

use std::time::Instant;

use crate::{
    percentile,
    support::{Server, Visitor, pgn, reference, wait_until},
    timed,
};

const GAMES: usize = 40;

/// Gives the player copies of the first games and of their reviews' figures, up to `total` in all.
fn multiply(server: &Server, total: usize) {
    let copy = |table: &str, key: &str| {
        let columns = server
            .sql(&format!("SELECT name FROM pragma_table_info('{table}') WHERE name != '{key}'"))
            .join(", ");
        format!(
            "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < {total} / {GAMES})
             INSERT OR IGNORE INTO {table} ({key}, {columns}) SELECT {key} + n * {GAMES}, {columns} FROM {table}, copies WHERE {key} <= {GAMES};"
        )
    };
    let children = ["seats", "histories", "reviews", "losses"].map(|table| copy(table, "game_id"));
    server.sql(&(copy("games", "id") + &children.concat()));
}

pub fn measure() {
    let online = String::from_utf8(reference("online-games.txt")).unwrap();
    let game = |(number, line): (usize, &str)| {
        let (rival, moves) = (format!("Rival {number}"), line.split(' ').next().unwrap());
        let [black, white] = if number % 2 == 0 { ["Zoë", &rival] } else { [&rival, "Zoë"] };
        pgn(black, white, &format!("2024.{:02}.01", 1 + number % 12), moves, "*")
    };
    let file: String = online.lines().take(GAMES).enumerate().map(game).collect();

    let server = Server::start();
    let (mut zoe, started) = (Visitor::new(&server), Instant::now());
    zoe.follow("Games")
        .follow("Import")
        .import("", file.as_bytes())
        .press_starting("Import all")
        .follow("Stats");
    let mut wait_for = |words: &str| {
        while !zoe.reload().text("#insights").contains(words) {
            std::thread::sleep(std::time::Duration::from_millis(500));
        }
        started.elapsed()
    };
    let (first, all) = (wait_for("You lose most"), wait_for(&format!("from {GAMES} reviewed")));
    println!(
        "{GAMES} games: the first insights after {first:.0?}, and all reviewed after {all:.0?}"
    );

    wait_until("no review is due", || server.count("reviews_due") == 0);
    for total in [1000, 5000, 10_000] {
        multiply(&server, total);
        let times = (0..21).map(|_| timed(&mut zoe, Visitor::reload)).collect();
        zoe.says(&format!("from {total} reviewed"));
        println!("Stats with {total} reviewed games: median {:.1?}", percentile(times, 50));
    }
}
