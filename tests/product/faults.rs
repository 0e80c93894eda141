//! Crashes, races, overload and a failing disk. Every load here is bounded and on loopback.

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Command,
    sync::{Barrier, mpsc},
    thread,
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::*;

fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (barrier, work) = (&Barrier::new(count), &work);
    thread::scope(|scope| {
        let start = |index| scope.spawn(move || (barrier.wait(), work(index)).1);
        (0..count).map(start).collect::<Vec<_>>().into_iter().map(|it| it.join().unwrap()).collect()
    })
}

/// Plays until the server dies, and reports each game as it was acknowledged.
fn play_until_cut_off(api: &Api, acknowledged: &mpsc::Sender<(String, Value)>) -> Option<()> {
    let post = |path: &str, body: Value| -> Option<Value> {
        let response = api.request("POST", path).json(&body).send().ok()?;
        assert!(response.status().is_success());
        response.json().ok()
    };
    for _ in 0..20 {
        let mut game = post("/games", json!({"level": "easy"}))?;
        while game["result"].is_null() {
            game = post(&format!("/games/{}/moves", game["id"].as_str()?), Api::first_move(&game))?;
            acknowledged.send((api.token.clone(), game.clone())).ok()?;
        }
    }
    None
}

#[test]
fn kills_during_play_lose_no_acknowledged_turn() {
    let kills = if is_full_run() { 1000 } else { 50 };
    let mut server = Server::start();
    let mut players = [(); 4].map(|()| Api::new_player(&server));
    for round in 0..kills {
        let (sender, receiver) = mpsc::channel();
        let mut acknowledged = Vec::new();
        thread::scope(|scope| {
            for api in &players {
                let sender = sender.clone();
                scope.spawn(move || play_until_cut_off(api, &sender));
            }
            drop(sender);
            acknowledged.extend(receiver.iter().take(4 + round % 50));
            server.kill();
        });
        acknowledged.extend(receiver);
        server.restart();
        assert_eq!(server.sql("PRAGMA integrity_check"), ["ok"]);

        for api in &mut players {
            api.origin.clone_from(&server.origin);
            let stored = api.get("/games?limit=25")["games"].as_array().unwrap().clone();
            assert!(
                stored.iter().all(|game| game["position"]["turn"] != "white"),
                "half a turn was saved"
            );
            for (_, game) in acknowledged.iter().filter(|it| it.0 == api.token) {
                let kept = stored.iter().find(|it| it["id"] == game["id"]).unwrap();
                assert!(
                    kept["moves"].as_str().unwrap().starts_with(game["moves"].as_str().unwrap())
                );
            }
        }
    }
}

#[test]
fn of_twenty_simultaneous_posts_exactly_one_is_applied() {
    let server = Server::start();
    let api = Api::new_player(&server);
    let game = api.ok("/games", json!({"level": "hard"}));
    let mut statuses = at_once(20, |_| api.act(&game, "moves", Api::first_move(&game)).0);
    statuses.sort_unstable();
    assert_eq!(statuses, [[200].as_slice(), &[409; 19]].concat());

    // A newcomer's first move also creates the player and the game.
    let mut ann = Visitor::new(&server);
    for moves in [2, 4] {
        at_once(20, |_| assert_eq!(ann.clone().step().status, 200));
        assert_eq!(ann.get("/").moves().len(), moves);
    }
    assert_eq!((server.count("players"), server.count("games")), (2, 2));
}

#[test]
fn a_full_queue_refuses_a_program_while_quick_replies_go_on_and_empties_when_its_callers_leave() {
    let server = Server::start();
    let api = Api::anonymous(&server);
    let request = "POST /api/v1/analysis HTTP/1.1\r\nHost: a\r\nContent-Length: 17\r\n\r\n{\"time_ms\":10000}";
    let call = |_| {
        TcpStream::connect(server.address())
            .and_then(|mut it| it.write_all(request.as_bytes()).map(|()| it))
    };
    let callers: Vec<_> = (0..170).map(call).map(Result::unwrap).collect();
    // Whoever is refused hears at once, so the first byte back means that the queue is full.
    callers.iter().for_each(|it| it.set_nonblocking(true).unwrap());
    wait_until("a caller is refused", || callers.iter().any(|it| it.peek(&mut [0]).is_ok()));

    let analyse = || api.request("POST", "/analysis").json(&json!({"time_ms": 1})).send().unwrap();
    let refusal = analyse();
    assert!(refusal.status() == 503 && refusal.headers().contains_key("retry-after"));
    Visitor::new(&server).press("f5").says("Your move");
    drop(callers);
    wait_until("the queue has room", || analyse().status() == 200);
}

#[test]
fn a_locked_database_keeps_the_last_turn_and_play_resumes() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5");
    let other = OtherProgram::writing(&server);
    assert_eq!(ann.step().says("locked the database").status, 503);
    assert_eq!(ann.get("/").moves().len(), 2);
    other.finish();
    assert_eq!(ann.step().moves().len(), 4);
}

#[test]
#[ignore = "needs prlimit"]
fn a_full_disk_keeps_the_last_turn_and_play_resumes() {
    // A limit on file size fails writes as a full disk does, once its signal is ignored.
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "trap '' XFSZ; exec \"$@\" 2>/dev/null",
        "sh",
        env!("CARGO_BIN_EXE_reversi"),
    ]);
    let server = Server::from_command(command);
    let limit = |size: &str| {
        let arguments = [format!("--pid={}", server.process.id()), format!("--fsize={size}:")];
        assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    let mut ann = Visitor::new(&server);
    ann.press("f5");
    limit("1");
    assert_eq!(ann.step().says("disk is full").status, 503);
    assert_eq!(ann.get("/").moves().len(), 2);
    limit("unlimited");
    assert_eq!(ann.step().moves().len(), 4);
}

#[test]
fn sigterm_finishes_the_turn_in_flight() {
    let mut server = Server::start();
    let api = Api::new_player(&server);
    api.ok("/games", json!({"level": "expert"}));
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let head = "POST /api/v1/games/1/moves HTTP/1.1\r\nHost: a\r\nContent-Length: 13\r\nExpect: 100-continue";
    write!(stream, "{head}\r\nAuthorization: Bearer {}\r\n\r\n", api.token).unwrap();
    // "100 Continue" shows that the request is in flight.
    stream.read_exact(&mut [0; 25]).unwrap();
    stream.write_all(br#"{"move":"f5"}"#).unwrap();
    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();

    assert!(std::io::read_to_string(stream).unwrap().starts_with("HTTP/1.1 200"));
    assert!(server.process.wait().unwrap().success());
    assert_eq!(server.count("games WHERE length(moves) = 4"), 1);
}
