//! A file with a few bad games gives the rest, but only where it is certain which those are.

use super::support::*;
use crate::{
    notation::{Cause, MAX_GAMES, RecordError, RecordList, read_good_games},
    rules::testing::game,
};

fn good_games(files: &[&[u8]]) -> Result<RecordList, RecordError> {
    read_good_games(files, "", MAX_GAMES)
}

fn kept(list: &RecordList) -> Vec<String> {
    (0..list.len()).map(|index| list.transcript(index)).collect()
}

/// Puts each bad game between two good ones, and then last.
fn assert_skips([first, last]: [&str; 2], bad_games: &[(&str, &str)]) {
    for (bad, cause) in bad_games {
        for (text, number) in [([first, bad, last], 2), ([first, last, bad], 3)] {
            let text = text.join("\n");
            let list = good_games(&[text.as_bytes()]).unwrap_or_else(|it| panic!("{text}: {it}"));
            assert_eq!(kept(&list), ["f5d6c3", "d3c5f6"], "{text}");
            let [left_out] = list.left_out() else { panic!("{text}: {:?}", list.left_out()) };
            assert_eq!((left_out.error.game, left_out.is_whole_file), (Some(number), false));
            assert!(left_out.error.to_string().contains(cause), "{text}: {}", left_out.error);
            assert_eq!(read(text.as_bytes()).unwrap_err().cause, left_out.error.cause);
        }
    }
}

#[test]
fn a_bad_pgn_game_ends_at_the_next_tags() {
    assert_skips(
        ["[Black \"A\"]\n1. f5 d6 2. c3 *", "[Black \"C\"]\n1. d3 {fine} c5 2. f6 *"],
        &[
            ("[Black \"B\"]\n1. f5 a1 *", "move 2: a1 brackets nothing"),
            ("[Black \"B\"]\n1. f5 a1", "move 2: a1 brackets nothing"),
            ("[Variant \"anti\"]\n[Black \"B\"]\n1. f5 *", "a record of \"anti\""),
            ("[Event B]\n[Black \"B\"]\n1. f5 *", "is not a PGN tag"),
            ("[Event \"B\"]\nFEN \"?\"]\n[Black \"B\"]\n1. f5 *", "is not a PGN tag"),
            ("[Event \"B\"] {\n[White \"B\"]\n1. f5 *", "a closing } is missing"),
            ("[Black \"B\"]\n1. f5 {or 2. d6 *", "a closing } is missing"),
            ("[Black \"B\"]\n1. f5 (d3 d6 *", "a closing ) is missing"),
        ],
    );
}

#[test]
fn a_bad_ggf_or_sgf_game_ends_at_its_bracket_or_at_the_next_game() {
    assert_skips(
        ["(;GM[Othello]B[f5]W[d6]B[c3];)", "(;GM[2];B[dc];W[ce];B[ff])"],
        &[
            ("(;GM[Othello]TY[8a]B[f5];)", "anti-Reversi"),
            ("(;GM[2];B[fe](;W[aa])(;W[df]))", "move 2: a1 brackets nothing"),
            ("(;GM[Othello]B[f5]W[d", "a closing ] is missing"),
            ("(;GM[2];B[fe]);W[df])", "goes on after the )"),
        ],
    );
}

#[test]
fn a_bad_row_object_or_line_is_left_out() {
    assert_skips(
        ["id,moves,black\n1,f5d6c3,Ann", "3,d3c5f6,Cy"],
        &[("2,f5a1,Bo", "a1 brackets nothing"), ("2,f5,f6,Bo", "does not fit")],
    );
    assert_skips(
        [r#"{"moves":"f5d6c3"}"#, r#"{"moves":"d3c5f6"}"#],
        &[(r#"{"moves":"f5a1"}"#, "a1"), (r#"{"id":1}"#, "JSON"), (r#"{"moves":"f5"#, "JSON")],
    );
    assert_skips(["Club night\nf5d6c3", "d3c5f6"], &[("f5f6e6f4a1", "move 5: a1")]);
    assert_skips(["f5d6c3 Cat", "d3c5f6 Dog"], &[("a1b2 Eel", "a1")]);
    let start = "---------------------------OX------XO--------------------------- X";
    assert_skips(
        [&format!("{start};F5D6C3"), &format!("{start};D3C5F6")],
        &[
            (&format!("{start};F5A1"), "move 2: a1"),
            (&start.replacen('O', "0", 1), "is not a cell"),
        ],
    );
}

#[test]
fn a_file_is_refused_whole_if_a_bad_game_has_no_certain_end() {
    for text in [
        "f5d6c3\nd3a1f4",
        "f5 d6 a1\nd3 c5",
        "1. f5 d6\n2. f5 d6",
        "Ann: f5\nBo: d6\nAnn: a1",
        "f5d6c3\nBlack: Ann\nf5f6e6a1\nBlack: Bo\nd3c5f6",
        "[Black \"A\"]\n1. f5 *\n[Black \"B\"]\n1. f5 [d6 2. c3 *",
        "[Black \"A\"]\n1. f5 *\n[Black \"B\"]\n1. f5 {d6 *\n1. d3 c5 *",
        "(;GM[2];B[fe])(;GM[2];B[fe](;GM[2];B[dc])",
        "id,moves,black\n1,f5d6,Ann\n2,\"f5f6,Bo\n3,d3c5,Cy",
        "id,moves\n1,f5d6\nc3d3\n2,f5f6",
        "[{\"moves\":\"f5\"},{\"moves\":\"f5},{\"moves\":\"d3\"}]",
    ] {
        let error = good_games(&[text.as_bytes()]).expect_err(text);
        assert_eq!(error, read(text.as_bytes()).unwrap_err());
        let list = good_games(&[b"c4e3", text.as_bytes()]).unwrap();
        assert_eq!((kept(&list), list.left_out_count()), (vec!["c4e3".to_owned()], 1));
        assert!(list.left_out()[0].is_whole_file && list.left_out()[0].error == error);
    }
}

#[test]
fn what_is_left_out_is_named_by_its_file_and_its_place_there() {
    let mut games = wthor(&[game("f5d6"), game("f5f6"), game("f5f4")], 0);
    games[93] = 11;
    let names = wthor_names(&["???", "Ann"], 20);
    let list = good_games(&[&names, b"%PDF-1.7", b"d3c5", &games, b"f5a1\nf5a2"]).unwrap();
    assert_eq!(kept(&list), ["d3c5", "f5d6", "f5f4"]);
    assert_eq!(list.summary(2).black, Some("Ann"));
    let places = list.left_out().iter().map(|it| (it.file, it.error.game, it.is_whole_file));
    assert!(places.eq([(1, None, true), (3, Some(2), false), (4, Some(1), true)]));
}

#[test]
fn the_first_hundred_faults_are_kept_and_all_are_counted() {
    let list = good_games(&["f5d6\nf5a1\n".repeat(150).as_bytes()]).unwrap();
    assert_eq!((list.len(), list.left_out().len(), list.left_out_count()), (150, 100, 150));
}

#[test]
fn no_good_game_is_the_first_error_and_too_many_are_refused() {
    let error = good_games(&[b"f5a1\nf5a2", b"nothing"]).unwrap_err();
    assert!(error.to_string().starts_with("game 1, move 2: a1"));
    let read = |count| read_good_games(&["f5d6\nf5a1\n".repeat(count).as_bytes()], "", 1000);
    assert_eq!(read(1000).unwrap().len(), 1000);
    assert_eq!(read(1001).unwrap_err(), Cause::TooManyGames(1000).into());
}
