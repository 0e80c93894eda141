//! Large imports, downloads and searches: the memory that they take and give back, and how long
//! they keep another player's turn waiting.

use std::{
    io, thread,
    time::{Duration, Instant},
};

use crate::{
    megabytes,
    support::{Server, Visitor, pgn, reference},
};

const MIB: usize = 1 << 20;

/// One whole game, as its moves and as PGN with a player called `Player`.
fn sample_game() -> (String, String) {
    let games = String::from_utf8(reference("tournament-games.txt")).unwrap();
    let (server, moves) = (Server::start(), games.split(' ').next().unwrap().to_owned());
    let mut ann = Visitor::new(&server);
    ann.import(&pgn("Player", "Rival", "2024.03.09", &moves, "*"), b"");
    (moves, ann.get("/games/1/record?format=pgn").body.clone())
}

fn pgn_file(game: &str, bytes: usize) -> String {
    let renamed = |number| game.replace("Player", &format!("{number:06}"));
    (0..bytes / game.len()).map(renamed).collect()
}

fn csv_file(moves: &str, games: usize) -> String {
    let row = |number| format!("{moves},Ann {number},Bo {number}\r\n");
    "moves,black,white\r\n".to_owned() + &(0..games).map(row).collect::<String>()
}

fn import(visitor: &mut Visitor, file: &str) {
    let import_all = visitor.get("/import").import("", file.as_bytes()).text("[name=all]");
    visitor.submit(&import_all, &[("me", "")]).says("games are imported");
}

fn download_all(visitor: &Visitor, at_least: usize) {
    let cookie = format!("reversi_browser={}", visitor.cookies["reversi_browser"]);
    let link = visitor.attributes("a[href*=download]", "href").remove(0);
    let request = visitor.client.get(format!("{}{link}", visitor.origin)).header("cookie", cookie);
    let bytes = io::copy(&mut request.send().unwrap(), &mut io::sink()).unwrap();
    assert!(bytes >= at_least as u64, "only {bytes} bytes came");
}

fn at_once(count: usize, work: impl Fn() + Sync) {
    thread::scope(|scope| (0..count).for_each(|_| drop(scope.spawn(&work))));
}

/// Runs `load` while another player moves and takes the move back, ten times a second.
pub fn report(name: &str, server: &Server, load: impl FnOnce() + Send) {
    let (mut bo, mut slowest, started) = (Visitor::new(server), Duration::ZERO, Instant::now());
    thread::scope(|scope| {
        let load = scope.spawn(load);
        for button in ["f5", "Undo"].into_iter().cycle().take_while(|_| !load.is_finished()) {
            let turn = Instant::now();
            assert_eq!(bo.press(button).status, 200);
            slowest = slowest.max(turn.elapsed());
            thread::sleep(Duration::from_millis(100));
        }
    });
    let (time, peak) = (started.elapsed(), megabytes(server, "VmHWM"));
    println!("{name}: {time:.1?}, {peak} MB at most, slowest turn beside it {slowest:.0?}");
}

/// A server that has just started, with the games of `file` in the visitor's history.
fn with_history(file: &str) -> (Server, Visitor) {
    let mut server = Server::start();
    let mut ann = Visitor::new(&server);
    import(&mut ann, file);
    server.restart();
    ann.origin.clone_from(&server.origin);
    (server, ann)
}

pub fn measure() {
    let (moves, pgn) = sample_game();
    let (pgn, mut loaded) = (pgn_file(&pgn, 15 * MIB), Vec::new());

    let (name, server) = ("a 15 MiB import and Download all", Server::start());
    let mut ann = Visitor::new(&server);
    report(name, &server, || {
        import(&mut ann, &pgn);
        download_all(&ann, pgn.len());
    });
    loaded.push((name, server));

    let (name, (server, ann)) = ("ten downloads of 15 MiB", with_history(&pgn));
    report(name, &server, || at_once(10, || download_all(&ann, pgn.len())));
    loaded.push((name, server));

    let (name, server) = ("a 3 MB CSV import", Server::start());
    let csv = csv_file(&moves, 3_000_000 / (moves.len() + 20));
    report(name, &server, || import(&mut Visitor::new(&server), &csv));
    loaded.push((name, server));

    let (name, (server, ann)) =
        ("twelve searches of 50,000 games", with_history(&csv_file(&moves, 50_000)));
    let search = || assert_eq!(ann.clone().get("/games?words=nobody").status, 200);
    report(name, &server, || at_once(12, search));
    loaded.push((name, server));

    thread::sleep(Duration::from_mins(1));
    for (name, server) in loaded {
        println!("a minute after {name}: {} MB", megabytes(&server, "VmRSS"));
    }
}
