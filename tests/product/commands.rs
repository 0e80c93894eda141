//! The command line: solving, GTP, and refusing to start.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Output, Stdio},
};

use serde_json::{Value, json};

use crate::support::*;

fn piped(arguments: &[&str], input: &str) -> Output {
    let mut command = reversi();
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn solve_scores_for_the_side_named_even_if_it_must_pass() {
    let board = format!("{}O-", "X".repeat(62));
    let output = piped(
        &["solve", "--json", "-"],
        &format!("% three\n{board} X; H8:+64;\r\n\n{board} O\n{} O", "X".repeat(64)),
    );
    let lines = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<_> = lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .map(|it| json!([it["move"], it["score"]]))
        .collect();
    assert_eq!(json!(answers), json!([["h8", 64], ["pass", -64], [null, -64]]));

    let refusal = piped(&["solve", "-"], &format!("{board} X\n{} X", &board[1..]));
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("line 2: a board needs 64 cells"));
}

#[test]
fn gtp_takes_a_forced_pass_spoken_or_not() {
    let opening: String = (0..8)
        .map(|ply| format!("play {} {}\n", ["b", "w"][ply % 2], &BLACK_MUST_PASS[ply * 2..][..2]))
        .collect();
    let script = format!(
        "set_game Othello\n{opening}7 genmove black\nundo\nplay black pass\nplay white E3\nundo\nundo\nplay white e3\nplay black a8\nboardsize 19\nquit\nname\n"
    );
    let output = String::from_utf8(piped(&["gtp", "--level", "easy"], &script).stdout).unwrap();
    let answers: Vec<_> = output.split_terminator("\n\n").map(str::trim).skip(9).collect();
    assert_eq!(answers[..7], ["=7 pass", "=", "=", "=", "=", "=", "="]);
    assert!(answers[7].starts_with("? illegal move"));
    assert_eq!(answers[8..], ["? unacceptable size", "="]);
}

#[test]
fn a_command_does_its_work_with_nobody_reading_its_output() {
    let server = Server::start();
    let (copy, other) = ["copy.db", "other.db"].map(|it| server.folder.path().join(it)).into();
    let status = |database: &Path, command: &str| {
        let closed = || std::io::pipe().unwrap().1;
        let mut command = on(database, &[command, copy.to_str().unwrap()]);
        command.stdout(closed()).stderr(closed()).status().unwrap().code()
    };
    assert_eq!(status(&server.database(), "backup"), Some(0));
    assert_eq!(status(&server.database(), "backup"), Some(1));
    assert_eq!(status(&other, "restore"), Some(0));
    assert!(other.exists());
}

#[test]
fn a_server_that_cannot_start_says_why_in_one_line_and_touches_nothing() {
    let mut server = Server::start();
    let other = server.folder.path().join("other.db");
    assert_refuses(&mut on(&other, &["--listen", server.address()]), "already in use");
    assert!(!other.exists());
    let serve = ["--listen", "127.0.0.1:0"];
    assert_refuses(
        &mut on(&server.database().join("below-a-file.db"), &serve),
        "cannot write in the folder",
    );

    server.kill();
    server.sql("VACUUM");
    let mut damaged = fs::read(server.database()).unwrap();
    damaged[8192..16384].fill(0xff);
    server.sql("UPDATE _sqlx_migrations SET version = version + 9000");
    let newer = fs::read(server.database()).unwrap();
    for (bytes, cause) in
        [(damaged, "corrupt"), (vec![b'x'; 5000], "not a database"), (newer, "newer release")]
    {
        fs::write(&other, &bytes).unwrap();
        assert_refuses(&mut on(&other, &serve), cause);
        assert!(fs::read(&other).unwrap() == bytes);
    }
}

#[test]
fn the_health_check_follows_the_server() {
    let mut server = Server::with(&["--public-url", "https://example.org/games"]);
    let address = server.address().to_owned();
    let health = |more: &[&str]| {
        let mut command = reversi();
        command.args(["health", "--listen", &address]).args(more);
        command
    };
    output_of(&mut health(&["--public-url", "https://example.org/games"]));
    output_of(&mut health(&[]));
    server.kill();
    assert_refuses(&mut health(&[]), "no server is ready");
}
