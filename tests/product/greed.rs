//! One client cannot spoil it for the rest. Every load here is bounded and on loopback.

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Command,
};

use serde_json::json;

use crate::support::*;

const MIB: usize = 1 << 20;
/// Makes the server believe `X-Forwarded-For`, so that a test can be several clients.
const BEHIND_A_PROXY: [&str; 2] = ["--public-url", "http://example.org"];

fn under_limit(ulimit: &str) -> Server {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("ulimit {ulimit} && exec \"$@\""), "sh"]);
    command.arg(env!("CARGO_BIN_EXE_reversi"));
    Server::from_command(command)
}

/// Sends a post's head, and as much of its `body` as the server will take.
fn post(server: &Server, path: &str, headers: &str, length: usize, body: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let head =
        format!("POST {path} HTTP/1.1\r\nHost: a\r\n{headers}Content-Length: {length}\r\n\r\n");
    let _ = stream.write_all(head.as_bytes()).and_then(|()| stream.write_all(body));
    stream
}

fn status(mut stream: &TcpStream) -> String {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into()
}

fn padded_record(size: usize) -> String {
    format!("f5d6{}", " ".repeat(size - 4))
}

#[test]
fn held_uploads_and_stalled_readers_leave_a_turn_answered_in_256_mb() {
    let server = under_limit("-d 250000");
    let mut ann = Visitor::new(&server);
    let headers = format!(
        "Cookie: reversi_browser={}\r\nContent-Type: multipart/form-data; boundary=b\r\n",
        "a".repeat(64)
    );
    let paste = |size| {
        let text = "\"".repeat(size);
        let field = "--b\r\nContent-Disposition: form-data; name=";
        format!("{field}page_of\r\n\r\n\r\n{field}text\r\n\r\n{text}\r\n--b--\r\n")
    };
    // The refusal of the smallest comes with the paste, escaped to five times its size.
    let pastes = [paste(16 * MIB), paste(4 * MIB), paste(MIB - 100)];
    let stall = |index: usize| {
        let paste = &pastes[index.min(2)];
        let stream = post(&server, "/import", &headers, paste.len(), paste.as_bytes());
        assert!(["422", "503"].contains(&status(&stream).as_str()));
        stream
    };
    let readers: Vec<_> = (0..50).map(stall).collect();
    let most = vec![b' '; 4 * MIB - 1];
    let hold = |_| post(&server, "/api/v1/records", "", 4 * MIB, &most);
    let uploads: Vec<_> = (0..200).map(hold).collect();

    ann.press("f5").says("Your move").import(SHORTEST_GAME, b"").says("13");
    server.wait_for_log("too many large uploads and answers");
    drop((readers, uploads));
    let upload =
        || Api::anonymous(&server).request("POST", "/records").body(padded_record(16 * MIB));
    wait_until("there is room again", || Api::answer(upload()).0 == 200);
}

#[test]
#[ignore = "takes half a minute"]
fn the_api_reads_the_largest_records_one_after_another_in_256_mb() {
    let server = under_limit("-d 250000");
    let api = Api::new_player(&server);
    let mut game = api.ok("/games", json!({"level": "easy"}));
    while game["result"].is_null() {
        game = api.step(&game);
    }
    let (name, moves) = ("x".repeat(88), game["moves"].as_str().unwrap());
    let record = format!("[Black \"{name}\"]\n[White \"{name}\"]\n{moves}\n\n").repeat(50_000);
    for _ in 0..3 {
        let answer = api.request("POST", "/records").body(record.clone()).send().unwrap();
        assert!(answer.status() == 200 && answer.bytes().unwrap().len() > 2 * record.len());
    }
}

#[test]
fn an_upload_past_its_clients_budget_is_told_to_try_again() {
    let server = Server::with(&BEHIND_A_PROXY);
    let holder = post(&server, "/api/v1/records", "Expect: 100-continue\r\n", 16 * MIB, b"");
    assert_eq!(status(&holder), "100");

    let api = Api::anonymous(&server);
    let refusal = api.request("POST", "/records").body(padded_record(5 * MIB)).send().unwrap();
    assert!(refusal.status() == 503 && refusal.headers().contains_key("retry-after"));
    let unannounced = reqwest::blocking::Body::new(std::io::Cursor::new(padded_record(5 * MIB)));
    assert_eq!(Api::answer(api.request("POST", "/records").body(unannounced)).1["code"], "busy");
    assert_eq!(Api::answer(api.request("POST", "/records").body(padded_record(MIB))).0, 200);
    let mut ann = Visitor::new(&server);
    assert_eq!(ann.import("", padded_record(5 * MIB).as_bytes()).says("large files").status, 503);
    let neighbour = api.request("POST", "/records").header("x-forwarded-for", "192.0.2.1");
    assert_eq!(Api::answer(neighbour.body(padded_record(5 * MIB))).0, 200);
}

#[test]
fn an_answer_keeps_its_room_until_its_reader_goes() {
    let server = Server::start();
    let games = format!("{SHORTEST_GAME:200}\n").repeat(50_000);
    let reader = post(&server, "/api/v1/records", "", games.len(), games.as_bytes());
    assert_eq!(status(&reader), "200");

    let upload =
        || Api::anonymous(&server).request("POST", "/records").body(padded_record(16 * MIB));
    assert_eq!(Api::answer(upload()).0, 503);
    drop(reader);
    wait_until("there is room again", || Api::answer(upload()).0 == 200);
}

#[test]
fn idle_connections_cannot_use_up_the_descriptors() {
    let idle = |server: &Server| -> Vec<_> {
        (0..120).map(|_| TcpStream::connect(server.address()).unwrap()).collect()
    };
    let server = under_limit("-n 80");
    let _held = idle(&server);
    Visitor::new(&server).press("f5").says("Your move");
    server.wait_for_log("limit reached: 32 connections");

    // A limit that is only soft is raised, so the first connection is still there after the rest.
    let server = under_limit("-S -n 80");
    let mut held = idle(&server);
    Visitor::new(&server).press("f5").says("Your move");
    held[0].write_all(b"GET /readyz HTTP/1.0\r\n\r\n").unwrap();
    assert_eq!(status(&held[0]), "200");
}

#[test]
fn a_program_that_floods_the_engine_keeps_neither_a_person_nor_a_neighbour_out() {
    let server = Server::with(&BEHIND_A_PROXY);
    let mut ann = Visitor::new(&server);
    let moves = "f5d6c6f4d7d8e8b7c8f6b5b6";
    let search = json!({"moves": moves, "level": "expert", "time_ms": 10_000}).to_string();
    let call = |from| post(&server, "/api/v1/move", from, search.len(), search.as_bytes());
    let has_answer = |stream: &TcpStream| {
        stream.set_nonblocking(true).unwrap();
        stream.peek(&mut [0]).is_ok()
    };
    let flood: Vec<_> = (0..170).map(|_| call("")).collect();
    server.wait_for_log("too much work waiting for the engine");
    let neighbour = call("X-Forwarded-For: 192.0.2.1\r\n");

    ann.get(&format!("/new?moves={moves}&level=expert")).press("Start the game");
    ann.step().says("Computer played");
    let answered: Vec<_> = flood.iter().filter(|it| has_answer(it)).map(status).collect();
    assert!(answered.iter().all(|it| it == "503"), "she waited for a search: {answered:?}");
    assert!(!has_answer(&neighbour), "the neighbour was refused a place");
}

#[test]
fn a_program_that_makes_too_many_players_locks_out_only_itself() {
    let server = Server::with(&BEHIND_A_PROXY);
    let api = Api::anonymous(&server);
    assert!((0..1000).all(|_| api.post("/players", json!({})).0 == 201));
    let refusal = api.request("POST", "/players").send().unwrap();
    assert!(refusal.status() == 429 && refusal.headers().contains_key("retry-after"));
    server.wait_for_log("too many new players through the API");

    let neighbour = api.request("POST", "/players").header("x-forwarded-for", "192.0.2.1");
    assert_eq!(Api::answer(neighbour).0, 201);
    Visitor::new(&server).press("f5").says("Your move");
}

#[test]
fn wrong_codes_stop_the_guesser_and_not_the_house() {
    let server = Server::with(&BEHIND_A_PROXY);
    Visitor::new(&server).press("f5");
    let code = || output_of(&mut on(&server.database(), &["code", "1"]));
    let enter = |client: &str, code: &str| {
        let mut visitor = Visitor::new(&server);
        let request = visitor.client.post(format!("{}/link", server.origin));
        let form = [("code", code), ("page_of", "")];
        visitor.send(request.header("x-forwarded-for", client).form(&form)).status
    };
    let guess = |count| (0..count).map(|_| enter("192.0.2.1", "0000-0000")).collect::<Vec<_>>();
    assert_eq!(guess(12), [[422; 10].as_slice(), &[429; 2]].concat());
    server.wait_for_log("too many wrong codes");
    assert_eq!(enter("192.0.2.1", &code()), 200);

    // A try that the database could not judge is no guess.
    server.sql("ALTER TABLE link_codes RENAME TO hidden");
    assert_eq!(guess(5), [500; 5]);
    server.sql("ALTER TABLE hidden RENAME TO link_codes");
    guess(187);
    assert_eq!(enter("192.0.2.1", &code()), 200);

    guess(1);
    let code = code();
    assert_eq!([enter("192.0.2.1", &code), enter("192.0.2.2", &code)], [429, 200]);
    server.wait_for_log("too many guesses at a code");
}
