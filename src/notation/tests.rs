use proptest::prelude::*;
use serde_json::Value;

use super::{limits::MAX_GAMES, *};
use crate::rules::Game;
use crate::rules::testing::{game, random_game, reference_data, seeded, tournament_games};

const AFTER_F5: &str = "---------------------------OX------XXX--------------------------";

fn transcripts(text: &str) -> Vec<String> {
    let records = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    records.iter().map(|record| record.game.transcript()).collect()
}

fn refusal(text: &str) -> String {
    read(text.as_bytes()).expect_err(text).to_string()
}

/// The same text as other systems save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for text in ["\n", "\r\n", "\r"].map(|end| text.replace("\r\n", "\n").replace('\n', end)) {
        for text in [format!("\u{feff}{text}"), text] {
            if text.starts_with('\u{feff}') || text.is_ascii() {
                files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            }
            files.extend(text.chars().map(|c| u8::try_from(c).ok()).collect::<Option<Vec<_>>>());
            files.push(text.into_bytes());
        }
    }
    files
}

fn assert_round_trips(records: &[Record]) {
    for format in Format::ALL {
        for record in records {
            assert_eq!(read(format.write(record).as_bytes()).unwrap()[0].game, record.game);
        }
    }
    for format in [Format::Pgn, Format::Ggf] {
        let file: String = records.iter().map(|record| format.write(record)).collect();
        assert!(read(file.as_bytes()).unwrap() == records, "{format:?}");
    }
}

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
        format!("{}\nWhite to move\nd6", rows.join("\n")),
        format!("{} O d6", rows.join("\n")),
        format!("{} O d6", rows.join(" ")),
        format!("  A B C D E F G H\n{numbered}  A B C D E F G H\nO d6"),
    ] {
        let records = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(records[0].game.position(), game("f5d6").position(), "{text:?}");
    }
}

#[test]
fn a_line_that_cannot_continue_begins_another_game() {
    assert_eq!(transcripts("f5d6\nc3d3\nf5f6\n\ne6f4"), ["f5d6c3d3", "f5f6e6f4"]);
    assert_eq!(transcripts("[Black \"A\"]\n1. f5 *\n1. d3 *\n[Black \"B\"]\n*"), ["f5", "d3", ""]);
    assert_eq!(transcripts("f5d6\n(;GM[2];B[dc])\n[Black \"A\"]\n1. c4 *"), ["f5d6", "d3", "c4"]);
}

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
fn names_cannot_break_out_of_a_written_record() {
    let black = clean_name("Zoë \"]\n[White \"x\\”] ]B[a1];)");
    let record = Record { game: game("f5d6"), black, ..Record::default() };
    let [pgn, ggf] =
        [Format::Pgn, Format::Ggf].map(|it| read(it.write(&record).as_bytes()).unwrap());
    assert_eq!(pgn[0].black.as_deref(), Some("Zoë \"] [White \"x\\\"] ]B[a1];)"));
    assert_eq!(ggf[0].black.as_deref(), Some("Zoë \") (White \"x\\”) )B(a1);)"));
    for records in [pgn, ggf] {
        assert_eq!((records.len(), &records[0].game, &records[0].white), (1, &record.game, &None));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn games_from_any_start_survive_every_format(seed: u64, skipped in 0..61_usize, empties in 0..61_u8) {
        let whole = random_game(seed, empties);
        let mut game = Game::starting_at(whole.position_at(skipped));
        for ply in whole.plies().iter().skip(skipped) {
            game.play(ply.square).unwrap();
        }
        assert_round_trips(&[Record { game, black: Some("Ann".into()), ..Record::default() }, Record::default()]);
    }

    #[test]
    fn damaged_records_are_read_or_refused_with_a_reason(
        seed: u64,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, "[\\[\\](){};:\"\\\\\n a1X.é—-]{0,3}"), 1..6),
    ) {
        let record = Record { game: random_game(seed, 40), black: Some("Zoë".into()), ..Record::default() };
        let others = [format!("{AFTER_F5} O d6c3; D3:+0;"), "(;GM[2]AB[aa:bb]PL[B];B[fe](;W[df]))".into()];
        for text in Format::ALL.map(|format| format.write(&record)).into_iter().chain(others) {
            let mut bytes = text.into_bytes();
            for (at, removed, inserted) in &edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..(at + removed).min(bytes.len()), inserted.bytes());
            }
            match read(&bytes) {
                Ok(records) => prop_assert!(!records.is_empty()),
                Err(error) => prop_assert!(error.to_string().len() > 10),
            }
        }
    }
}

#[test]
#[ignore = "needs reference data"]
fn reference_records_read_as_given() {
    for line in reference_data("records.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        for bytes in savings(case["text"].as_str().unwrap()) {
            let result = read(&bytes);
            if let Some(parts) = case["error"].as_array() {
                let message = result.expect_err(line).to_string();
                assert!(parts.iter().all(|it| message.contains(it.as_str().unwrap())), "{message}");
                continue;
            }
            let records = result.expect(line);
            let (first, end) = (&records[0], records[0].game.position());
            let found = serde_json::json!({
                "games": records.iter().map(|it| it.game.transcript()).collect::<Vec<_>>(),
                "board": board_text(end), "turn": end.turn(), "black": first.black, "white": first.white,
            });
            for key in ["games", "board", "turn", "black", "white"] {
                assert!(case[key].is_null() || case[key] == found[key], "{line}: {found}");
            }
        }
    }
}

#[test]
#[ignore = "needs reference data"]
fn reference_games_survive_every_format() {
    let records: Vec<_> = tournament_games()
        .into_iter()
        .map(|(game, ..)| Record { game, ..Record::default() })
        .collect();
    assert_round_trips(&records);
    assert!(read(reference_data("tournament-games.txt").as_bytes()).unwrap() == records);
}
