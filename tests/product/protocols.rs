//! The engine protocols, spoken to the real binary as a GUI speaks them.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Stdio},
};

use crate::support::{BLACK_MUST_PASS, SHORTEST_GAME, reversi};

const START: &str = "---------------------------O*------*O--------------------------- *";

struct Engine {
    process: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(arguments: &[&str]) -> Self {
        let mut command = reversi();
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        Self { replies: BufReader::new(process.stdout.take().unwrap()).lines(), process }
    }

    /// Sends `commands`, and returns the replies up to the first for which `is_last` holds.
    fn ask(&mut self, commands: &str, is_last: impl Fn(&str) -> bool) -> Vec<String> {
        writeln!(self.process.stdin.as_ref().unwrap(), "{commands}").unwrap();
        let mut replies = Vec::new();
        while replies.last().is_none_or(|last: &String| !is_last(last)) {
            replies.push(self.replies.next().expect("the engine has stopped").unwrap());
        }
        replies
    }

    fn gtp(&mut self, command: &str) -> String {
        self.ask(command, str::is_empty).concat().trim().to_owned()
    }

    /// The move and the score that answer NBoard's `go`.
    fn go(&mut self, before: &str) -> (String, f64) {
        let replies = self.ask(&format!("{before}\ngo"), |line| line.starts_with("==="));
        let fields: Vec<_> = replies.last().unwrap()[4..].split('/').collect();
        (fields[0].to_owned(), fields[1].parse().unwrap())
    }

    /// The words of each reply of one kind, up to the bare `status` that ends the request.
    fn request(&mut self, commands: &str, kind: &str) -> Vec<Vec<String>> {
        let replies = self.ask(commands, |line| line == "status");
        let replies = replies.iter().filter_map(|line| line.strip_prefix(kind));
        replies.map(|line| line.split_whitespace().map(str::to_owned).collect()).collect()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// As NBoard writes a game. The sides take turns, so a pass must be given.
fn set_game(board: &str, moves: &str) -> String {
    let turn =
        |index: usize| format!("{}[{}//1.2]", ["B", "W"][index % 2], &moves[index * 2..][..2]);
    let moves: String = (0..moves.len() / 2).map(turn).collect();
    format!(
        "set game (;GM[Othello]PC[NBoard]DT[2014-02-21 20:52:27 GMT]PB[a]PW[b]RE[?]TI[15:00]TY[8]BO[8 {board}]{moves};)"
    )
}

#[test]
fn nboard_answers_commands_in_the_order_that_the_gui_sends_them() {
    let mut engine = Engine::start(&["nboard"]);
    let opening =
        format!("nboard 2\n{}\nset contempt 0\nset depth 6\nping 1\ngo", set_game(START, "F5"));
    let replies = engine.ask(&opening, |line| line.starts_with("==="));
    assert_eq!(replies[..2], ["set myname Reversi6", "pong 1"]);
    assert!(["=== D6/", "=== F6/"].contains(&&replies.last().unwrap()[..7]), "{replies:?}");

    // `go` has not played its move, so any reply is still legal.
    let hints = engine.request("move D6/0.00/0.1\nping 2\nhint 2", "search");
    let depths: Vec<_> = hints.iter().map(|words| &words[3]).collect();
    assert_eq!(depths, ["2", "2", "6", "6"]);
    let [best, second] =
        [2, 3].map(|row| (&hints[row][0][..2], hints[row][1].parse::<f64>().unwrap()));
    assert!(best.0.starts_with('C') && second.0.starts_with('C') && best.0 != second.0);
    assert!(best.1 >= second.1);

    let replies =
        engine.ask("what now\nmove A1\nset game (;GM[Go];)\nlearn", |line| line == "learned");
    assert_eq!(replies[0], "status A1 is not a legal move");
    assert!(replies[1].starts_with("status The game was not set"));
    engine.ask("ping 3\nquit", |line| line == "pong 3");
    assert!(engine.process.wait().unwrap().success());
}

#[test]
fn nboard_keeps_a_forced_pass_owed_until_it_is_sent() {
    let mut engine = Engine::start(&["nboard"]);
    let (pass, for_black) =
        engine.go(&format!("set depth 4\n{}", set_game(START, BLACK_MUST_PASS)));
    let (reply, for_white) = engine.go("move PA");
    assert!(pass == "PA" && ["E3", "F6"].contains(&&*reply) && for_black * for_white < 0.0);
    assert_ne!(engine.go(&set_game(START, &format!("{BLACK_MUST_PASS}PA"))).0, "PA");
    assert_eq!(engine.go(&format!("{}\nmove c1", set_game(START, &BLACK_MUST_PASS[..14]))).0, "PA");

    let last_square = format!("{}*- *", "O".repeat(62));
    assert_eq!(
        engine.request(&format!("{}\nhint 3", set_game(&last_square, "")), "search"),
        [["PAH8", "-64.00", "0", "100%"]]
    );
    assert_eq!(engine.go("move PA"), ("H8".to_owned(), 64.0));
}

#[test]
fn nboard_analyses_every_turn_as_blacks_lead() {
    let mut engine = Engine::start(&["nboard"]);
    let mut leads = |game: String| -> Vec<f64> {
        let scores = engine.request(&format!("set depth 2\n{game}\nanalyze"), "analysis");
        scores.iter().map(|words| words[1].parse().unwrap()).collect()
    };
    let wipe_out = leads(set_game(START, SHORTEST_GAME));
    assert!(wipe_out.len() == 10 && wipe_out[0] == 64.0 && wipe_out[1] > 60.0, "{wipe_out:?}");
    // White takes the corner h8 on the eighth turn, and leads whoever is to move.
    let corner = leads(set_game(START, "f5f6e6f4g5g6g7h8e3"));
    assert!(corner[..3].iter().all(|&lead| lead < -10.0), "{corner:?}");
    for (side, turns) in [("O", 2), ("*", 3)] {
        let last_square = format!("{}*- {side}", "O".repeat(62));
        let game = set_game(&last_square, "").replace(";)", "W[H8];)");
        assert_eq!(leads(game), vec![-64.0; turns], "{side} to move");
    }

    let game = set_game(START, &format!("{BLACK_MUST_PASS}PAe3"));
    let scores = engine.request(&format!("{game}\nanalyze"), "analysis");
    assert!(scores.iter().map(|words| words[0].parse::<u8>().unwrap()).eq((0..=10).rev()));
}

#[test]
fn nboard_drops_a_search_that_would_never_end_when_more_input_comes() {
    let mut engine = Engine::start(&["nboard"]);
    for request in ["go", "hint 4", "analyze"] {
        engine.ask(&format!("set depth 60\n{request}"), |line| line.starts_with("status "));
        engine.ask("ping 1", |line| line == "pong 1");
        assert_eq!(engine.ask("ping 2", |_| true), ["pong 2"], "nothing stale follows a pong");
    }
    engine.ask("go\nquit", |line| line.starts_with("==="));
    assert!(engine.process.wait().unwrap().success());
}

#[test]
fn gtp_takes_the_clock_that_quarry_sends_unasked() {
    let mut engine = Engine::start(&["gtp", "--time-ms", "10000"]);
    assert_eq!(engine.gtp("known_command time_left"), "= true");
    for command in ["set_game Othello", "boardsize 8", "time_settings 1 0 0", "clear_board"] {
        assert_eq!(engine.gtp(command), "=");
    }
    assert_eq!(engine.gtp("genmove black").len(), "= f5".len());
    assert_eq!(engine.gtp("time_left white 0 0"), "=");
    assert_eq!(engine.gtp("genmove white").len(), "= d6".len());
    for command in ["time_settings 1 0", "time_settings soon 0 0", "time_left red 1 0"] {
        assert!(engine.gtp(command).starts_with("? syntax error"));
    }
}

#[test]
fn gtp_drops_control_characters_and_refuses_what_is_not_a_number() {
    let mut engine = Engine::start(&["gtp"]);
    assert_eq!(engine.gtp("\u{1}\n7\tna\0m\u{b}\re\u{7f}\r"), "=7 Reversi");
    assert_eq!(engine.gtp("komi -6.5"), "=");
    for command in ["komi abc", "komi NaN", "boardsize big"] {
        assert!(engine.gtp(command).starts_with("? syntax error"), "{command}");
    }
}

#[test]
#[cfg(feature = "tools")]
fn the_match_command_plays_whole_games_against_nboard() {
    let contestant = format!("nboard:3:{} nboard", env!("CARGO_BIN_EXE_reversi"));
    let output = reversi().args(["match", &contestant, "random", "--games", "4"]).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.contains("won 4, drew 0, lost 0"), "{report}");
}
