//! What cannot be read is refused with its place and its cause.

use super::support::*;
use crate::{
    notation::{Cause, MAX_BYTES, error::FileKind, limits::MAX_GAMES, read_problems},
    rules::testing::game,
};

#[test]
fn a_refusal_names_the_game_the_move_and_the_cause() {
    for (text, expected) in [
        ("f5d6c3\nf5f6e6a1", "game 2, move 4: a1 brackets nothing"),
        ("1. f5 d6\n2. f5 d6", "game 1, move 3: f5 is already taken"),
        ("f5 d6 oops c3", "game 1, move 3: \"oops\" is not a move"),
        ("f5 d6 cS", "move 3: \"cS\" is not a move"),
        ("f5d6c3\ndd3c4f4f6", "move 4: \"dd3c4f4f6\" is not a move"),
        ("(;GM[2];B[fe]C[see [1] too];W[df])", "a ] stands outside"),
        ("(;GM[2];B[fe]C[see [1] :)];W[df])", "game 1: the game goes on after the )"),
        ("(;GM[2];B[fe]);W[df])", "game 1: the game goes on after the )"),
        ("(;GM[Othello]B[f5])W[d6];)(;GM[Othello];)", "game 1: the game goes on after the )"),
        ("f5d6c", "move 3: \"c\" is not a move"),
        ("f5 d6 j10", "move 3: j10 is off the board"),
        ("d3c3b3b2f5a3a1c1 pa pa", "move 9: a pass is not allowed here, because white has a move"),
        ("[Black \"A\"]\n1. f5 *\n[Black \"B\"]\n1. f5 Nf6", "game 2, move 2: \"Nf6\" is not"),
        ("[Black \"A\"]\n1. f5 {d6", "a closing } is missing"),
        ("[Black \"A\"]\n[White B]", "is not a PGN tag"),
        ("(;GM[2];B[fe];B[df])", "move 2: d6 is given to black, but it is white's turn"),
        ("(;GM[2];B[fe]", "a closing ) is missing"),
        ("(;GM[2];B[fe];AB[aa])", "after play began"),
        ("(;GM[Othello]TY[8a];)", "anti-Reversi"),
        ("(;GM[Othello]TY[10];)", "size is 10"),
        (&AFTER_F5[..60], "this one has 60"),
        (AFTER_F5, "the side to move"),
        (&format!("{AFTER_F5}X O"), "this one has 65"),
        (&format!("{} O", &AFTER_F5[1..]), "this one has 63"),
        (&format!("[10 {AFTER_F5} O]"), "size is 10"),
        (&format!("f5d6 {AFTER_F5} O"), "is not part of any game"),
        (&format!("{AFTER_F5} O; D6:+0; {AFTER_F5} O"), "is not part of any game"),
        (&format!("{AFTER_F5} O\n0{} O", &AFTER_F5[1..]), "game 2: \"0\" is not a cell"),
        (&format!("[FEM \"{AFTER_F5} O\"]"), "is not part of any game"),
        (&console(game("f5").position()).replace("3 - ", "3 "), "the row \"3 - -"),
        (&console(game("f5").position()).replace("O to move", ""), "the side to move"),
        (&format!("f5d6\n{}", console(game("f5").position()).replace('-', " ")), "game 2: the row"),
        (&sheet_rows(&game("f5d6c3"), ".", " ").join("\n").replace("02", "."), "2 is missing"),
        ("f5 d6 33", "move 3: \"33\" is not a move"),
        ("f5d6\n3", "move 3: \"3\" is not a move"),
        ("[FEN \"8/8/8/3pP3/3Pp4/8/8/8 b\"]", "the row \"3Pp4\""),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"]", "a record of chess"),
        ("[Variant \"anti\"]\n1. f5", "a record of \"anti\""),
        ("(;GM[Othello]B[f5]V[d6];)", "\"V[d6]\" looks like"),
        ("(;GM[2];B[fe]C[fine;W[df])", "a closing ] is missing"),
        ("id,moves,black\n1,f5d6,Ann\n2,f5,f6,Bo", "game 2: the row"),
        ("id,moves,black\n1,f5d6,\"Ann\n2,f5f6,Bo", "a closing \" is missing"),
        ("one,two\nf5d6,c3d3", "\"c3d3\" looks like"),
        ("f5d6c3\nYear: 2024 d3c5f6f5", "\"d3c5f6f5\" looks like"),
        ("f5d6 {\"moves\":[\"c3\"]}", "not a game from Othello Quest"),
        ("moves,other\nf5d6,d3c5", "\"d3c5\" looks like"),
        ("{\"position\":{\"moves\":[{\"m\":\"f5\"}", "not a game from Othello Quest"),
        ("{\"position\":{\"size\":6,\"moves\":[]}}", "size is 6"),
        ("http://pi.local:8080/games/12?at=3", "a link to a saved game carries no moves"),
        ("http://pi.local/position?moves=f5d6a1", "move 3: a1 brackets nothing"),
        ("(;GM[2];B[fe];C[df])", "\"C[df]\" looks like"),
        (&format!("(;GM[2];B[fe];W[df]BO[8 {AFTER_F5} O])"), "is not part of any game"),
        ("f5d6c3\nBetter (d3c5)", "\"Better (d3c5)\" looks like"),
        ("Good (f5d6)\nBad (f5a1)", "\"Bad (f5a1)\" looks like"),
        (&format!("{AFTER_F5} O; Ann tried d6c3"), "\"d6c3\" looks like"),
        ("{\"moves\":[37,43]}", "this JSON is damaged"),
        ("{\"moves\":\"37 43\"}", "this JSON is damaged"),
        (&format!("{{\"moves\":\"d3\",\"from\":\"{AFTER_F5} O\"}}"), "is not part of any game"),
        ("[Black \"A\"]\n1. f5 (1. d3\n[Black \"B\"]\n1. f5 d6) *", "game 1: the record is cut"),
        ("Dear Ann, here is nothing.", "no game was found"),
    ] {
        assert!(refusal(text).contains(expected), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn limits_are_named() {
    assert_eq!(transcripts(&"f5d6\n".repeat(MAX_GAMES)).len(), MAX_GAMES);
    assert!(refusal(&"f5d6\n".repeat(MAX_GAMES + 1)).contains("50,000 games"));
    assert!(refusal(&" ".repeat(MAX_BYTES + 1)).contains("16 MiB"));
    assert!(refusal(&"(;C[]".repeat(100_000)).contains("limit of 200"));
}

#[test]
fn a_file_that_is_no_record_is_called_what_it_is() {
    let workbook = [b"PK\x03\x04".as_slice(), &[0; 26], b"xl/workbook.xml"].concat();
    for (bytes, kind) in [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR{f5d6".as_slice(), FileKind::Picture),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01", FileKind::Picture),
        (b"<svg xmlns='http://www.w3.org/2000/svg'><text>f5 d6</text></svg>", FileKind::Picture),
        (b"ID3\x04\0\0\0\0\0#", FileKind::Recording),
        (b"%PDF-1.7\nf5d6", FileKind::Document),
        (b"{\\rtf1 f5d6}", FileKind::Document),
        (&workbook, FileKind::Workbook),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03f5d6", FileKind::Archive),
        (b"SQLite format 3\0\x10\0\x01\x01", FileKind::Binary),
        (b"\x01\x02\x03\x04\x05 f5d6", FileKind::Binary),
    ] {
        assert_eq!(read(bytes), Err(Cause::NotARecord(kind).into()));
    }
}

#[test]
fn a_damaged_wthor_file_is_refused() {
    let file = wthor(&[game("f5d6"), game("f5d6c3")], 0);
    let changed = |offset: usize, byte| {
        let mut file = file.clone();
        file[offset] = byte;
        read(&file).unwrap_err().to_string()
    };
    assert!(changed(4, 3).contains("should be 220 bytes long, and is 152"));
    assert!(changed(12, 10).contains("size is 10"));
    assert!(changed(13, 1).contains("WTHOR puzzles"));
    assert!(changed(93, 11).contains("game 2, move 2: a1 brackets nothing"));
    assert!(changed(93, 0).contains("game 2, move 2"));
    assert_eq!(read(&wthor_names(&["???", "Ann"], 20)), Err(Cause::NamesOnly.into()));
}

#[test]
fn a_problem_file_skips_only_titles_and_comments() {
    let good = format!("{AFTER_F5} O; D6:+0; --:-127; % f5d6\n");
    let problems = read_problems(&format!("Set 1\n%{good}{good}\n{good}")).unwrap();
    assert_eq!((problems.len(), &problems[1].answers[..]), (2, &[("d6".parse().unwrap(), 0)][..]));
    for (first, cause) in [
        (good.replacen("-----", "----0", 1), Cause::NotACell('0')),
        (good.replacen('-', "%", 1), Cause::NotACell('%')),
        (format!("{AFTER_F5} O;D6C3\n"), Cause::Unused("D6C3".into())),
        (good.replace('\n', " "), Cause::Unused(AFTER_F5.into())),
    ] {
        assert_eq!(read_problems(&(first + &good)).unwrap_err(), (1, cause));
    }
}
