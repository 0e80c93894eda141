//! Transcripts, boards and dates, in the many ways that people write them.

use super::support::*;
use crate::{
    notation::{GameDate, board_text},
    rules::{
        Position,
        testing::{game, random_game},
    },
};

#[test]
fn one_game_reads_the_same_however_it_is_spelled() {
    for text in [
        "F5-D6-C3",
        "1.f52.d63.c3",
        "1) f5\t2) d6\t3) c3",
        "f5;d6;c3;",
        "\"f5\",\"d6\",\"c3\"",
        "Ｆ５、Ｄ６、Ｃ３",
        "Room b2, 3 March\n--------------\nf5 d6 c3 33-31",
        "U16 final\nAnn -- Bo\nf5d6c3 Ann resigned",
        "Table B2: f5d6c3",
        "Black: f5\nWhite: d6\nBlack plays c3",
        "# a1 b2\nf5 {or\nd3} d6 c3 *",
        "https://example.org/play?moves=f5d6c3",
        "f5d\n6c3",
        "Played in room C4\nf5 d6 (c5 (c4)) c3 # d3 is best\nBest move was d3",
        "Ann: f5\nBo: d6\nMove 3: c3 // then d3",
        "Ann: f5\nBo Lin: d6\nAnn: c3",
        "Ann played f5\nBo Lin played d6\nAnn played c3.",
        "f5 d6 c3\nBest move: d3",
        "Black: f5 White: d6\nBlack: c3",
        "黒f5白d6黒c3",
        "棋譜F5D6C3",
        "1手目 黒 f5\n2手目 白 d6\n3手目 黒 c3",
        "+f5-d6+c3: +04 10",
        "f5 12 d6 7 c3 3",
        "1 f5 d6 2 c3",
        "1f5 2d6 3c3",
        "1 f5 12 2 d6 13 3 c3 14",
        "f5 -3\nd6 3\nc3 -3",
        "f5 d6 c3\nBo\nBlack 33, White 31",
        "Score: f5d6c3",
        "Noir: f5 Blanc: d6\nNoir: c3",
        "1. f5 {good} d6 (1... f6 2. e6) 2. c3",
        "f5:d6\nc3",
        "White: Bo\nBlack: f5\nNote: good\nWhite: d6\nBlack: c3",
        "black,white\nf5d6,c3",
        "1 f5\n2 d6\n3 c3",
        "f5 d6 c3 5 2",
        "f5 d6 c3 +2",
        "f5d6c3 34",
        "Game #3: f5d6c3",
        "move,black,white\n1,f5,d6\n2,c3,",
        "BMW Open\n--------\ned3 vs Ann\nf5d6c3   No-Frills",
        "f5d6c3 ------------------X--------XX------OXX-----O-------------------- O",
        "[Variant \"XOT\"]\n1. f5 d6 2. c3 1-0 Bo lost at table b2",
        "Club night\n[Event \"a \"good\" one\"]\n1. F5! $1 (1. D3 (1. C4)) D\n6 ; a1\n2. C3 1/2-1/2",
        "[Event “Club”]\n1. f5 1... d6 {(;GM[1])} 2. c3",
        "1 (;GM[Othello]PB[back\\]TY[s8r4]B[f5//1]W[D6/2.5]B[c3];)",
        "( ;GaMe[2]C[a \\] and (;B[aa\\])](;B[fe](;W[df];B[cc])(;W[ff]))(;B[dc]))",
    ] {
        for bytes in savings(text) {
            let records = read(&bytes).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(records.len(), 1, "{text:?}");
            assert_eq!(records[0].game, game("f5d6c3"), "{text:?}");
        }
    }
}

#[test]
fn a_board_reads_on_one_line_or_eight() {
    let rows: Vec<_> = (0..8).map(|row| &AFTER_F5[row * 8..][..8]).collect();
    let spaced = |row: &str| row.chars().map(|c| format!(" {c}")).collect::<String>();
    let numbered: String = (1..)
        .zip(&rows)
        .map(|(number, row)| format!("{number}{} {number}\n", spaced(row)))
        .collect();
    for text in [
        format!("{AFTER_F5} O d6"),
        format!("{AFTER_F5}O\nd6"),
        format!("{} w d6; C3:+2;", AFTER_F5.replace('X', "b").replace('O', "w").replace('-', ".")),
        format!("{AFTER_F5}Od6"),
        format!("{AFTER_F5} O;D6"),
        format!("{AFTER_F5} O d6; C3:+0.5; C4:?"),
        format!("(;GM[Othello]SZ[8]BO[8 {AFTER_F5} O]W[d6];)"),
        format!("{AFTER_F5} O; d6 % a puzzle"),
        format!("Problem 7: {AFTER_F5} white d6"),
        format!("7. {AFTER_F5} O d6"),
        format!("first;{AFTER_F5};o;d6"),
        format!("first;{AFTER_F5};o;d6;Ann weighed c3 and c4;"),
        format!("{AFTER_F5} O d6 # book"),
        format!("{AFTER_F5} O # book\nd6"),
        format!("{AFTER_F5} O Weigh f4 or f6\nd6"),
        format!("[8 {} O] d6", rows.join(" ").replace('X', "*")),
        format!("[8 {AFTER_F5} O]\nd6"),
        format!("{}\n{}\nO\nd6", &AFTER_F5[..32], &AFTER_F5[32..]),
        format!("{} O d6", rows.join("/")),
        format!("White to move\n{}\nd6", rows.join("\n")),
        format!("{}\nSide to move: O\nd6", rows.join("\n").replace('X', "●").replace('O', "○")),
        format!("+--------+\n|{}|\n+--------+\nO d6", rows.join("|\n|")),
        format!("{}d6", console(game("f5").position())),
        format!("{}d6", console(game("f5").position()).replace("*: discs", "Black: Ann")),
        "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\nd6".to_owned(),
        format!("{}\nWhite to move\nd6", rows.join("\n")),
        format!("{} O d6", rows.join("\n")),
        format!("{} O d6", rows.join(" ")),
        format!("  A B C D E F G H\n{numbered}  A B C D E F G H\nO d6"),
    ] {
        let records = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(records[0].game.position(), game("f5d6").position(), "{text:?}");
    }
    assert_eq!(transcripts(&format!("{AFTER_F5} O Transcript: d6c3")), ["d6c3"]);
}

#[test]
fn a_line_that_cannot_continue_begins_another_game() {
    assert_eq!(transcripts("f5d6\nc3d3\nf5f6\n\ne6f4"), ["f5d6c3d3", "f5f6e6f4"]);
    assert_eq!(transcripts("[Black \"A\"]\n1. f5 *\n1. d3 *\n[Black \"B\"]\n*"), ["f5", "d3", ""]);
    assert_eq!(transcripts("f5d6\n(;GM[2];B[dc])\n[Black \"A\"]\n1. c4 *"), ["f5d6", "d3", "c4"]);
}

#[test]
fn each_line_of_a_list_is_a_game_even_if_it_could_continue_the_last() {
    assert_eq!(transcripts("f5f6\ne6f4"), ["f5f6e6f4"]);
    assert_eq!(transcripts("f5f6 Diagonal\ne6f4 Perpendicular"), ["f5f6", "e6f4"]);
    assert_eq!(transcripts("f5d6c3\nd3c5f6\nf5f6\nc4"), ["f5d6c3", "d3c5f6", "f5f6", "c4"]);
    assert_eq!(transcripts("1\nf5d6c3\n\n3\nf5f6"), ["f5d6c3", "f5f6"]);
    assert_eq!(transcripts("1,f5d6c3,Ann,Bo\n2,f5f6,Cy,Di"), ["f5d6c3", "f5f6"]);
}

#[test]
fn a_pass_may_be_written_in_japanese() {
    assert_eq!(transcripts("d3c3b3b2f5a3a1c1 黒パス白e3"), ["d3c3b3b2f5a3a1c1e3"]);
}

#[test]
fn a_name_may_hold_a_square_or_put_its_moves_in_brackets() {
    for text in [
        "Rose (f5d6c5)\nEarly bird (f5 f6 e6)",
        "f5d6c5 Rose\nBird (f5f6e6)",
        "Quick c5: f5d6c5\nE6 system\tf5f6e6",
        "f5d6c5 | F4 next\nf5f6e6  Before f4 comes",
    ] {
        assert_eq!(transcripts(text), ["f5d6c5", "f5f6e6"], "{text:?}");
    }
}

#[test]
fn a_black_disc_that_begins_a_line_is_no_comment() {
    let position = (0..).map(|seed| random_game(seed, 4).position());
    let is_wanted = |it: &Position| board_text(*it).starts_with('X') && it.turn().is_some();
    for position in position.filter(is_wanted).take(20) {
        let cells = board_text(position).replace('X', "#");
        let rows: Vec<_> = (0..8).map(|row| &cells[row * 8..][..8]).collect();
        let side = position.turn().unwrap();
        for board in [cells.clone(), rows.join(" "), rows.join("\n")] {
            let text = format!("# A puzzle\n{board}\n{side} to move");
            assert_eq!(only(&text).game.start(), position, "{text}");
        }
    }
}

#[test]
fn a_date_keeps_only_what_is_certain() {
    for (expected, spellings) in [
        ("2024-03-09", "2024.03.09|2024-3-9|2024/03/09 10:00|2024.03.09_13:24:03.MST|20240309"),
        (
            "2024-03-09",
            "2024-03-09T04:30:13.563Z|1709985600|45360|9.3.2024|9 March 2024|Mar 9, 2024",
        ),
        ("2024-03-19", "19/03/2024|3/19/2024"),
        ("2024-03", "2024.03.??|2024-03|2024.3.0|2024.03.32"),
        ("2024", "2024|2024.??.??|2024.0.0|09/03/2024|Spring 2024"),
        ("", "????.??.??|0.0.0|0|9999|9/3/24|today|"),
    ] {
        for text in spellings.split('|') {
            let date = GameDate::parse(text).map(|it| it.to_string());
            assert_eq!(date.unwrap_or_default(), expected, "{text}");
        }
    }
}

#[test]
fn dates_agree_if_one_lies_within_the_other() {
    let date = |text| GameDate::parse(text).unwrap();
    let nested = ["2024", "2024-03", "2024-03-09"].map(date);
    assert!(nested.iter().all(|one| nested.iter().all(|&other| one.agrees_with(other))));
    for (one, other) in
        [("2024", "2023-03"), ("2024-03", "2024-04-01"), ("2024-03-01", "2024-03-09")]
    {
        assert!(!date(one).agrees_with(date(other)) && !date(other).agrees_with(date(one)));
    }
    assert_eq!(
        nested.map(|it| it.first_day().to_string()),
        ["2024-01-01", "2024-03-01", "2024-03-09"]
    );
    assert_eq!(nested.map(GameDate::year_number), [2024; 3]);
}
