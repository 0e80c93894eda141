//! Checks against published data.

use std::{env, fs, path::Path};

use encoding_rs::Encoding;
use serde_json::Value;

use super::support::*;
use crate::{
    notation::{Format, board_text, read_files},
    rules::testing::{reference_data, tournament_games},
};

/// Reads each case of a file in every way that it may have been saved.
fn check_cases(name: &str) {
    for line in reference_data(name).lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        let mut files = savings(text);
        let encoding = case["encoding"].as_str().and_then(|it| Encoding::for_label(it.as_bytes()));
        files.extend(encoding.map(|it| it.encode(text).0.into_owned()));
        for bytes in files {
            let result = read_files(&[&bytes], case["language"].as_str().unwrap_or_default());
            if let Some(parts) = case["error"].as_array() {
                let message = result.expect_err(line).to_string();
                assert!(parts.iter().all(|it| message.contains(it.as_str().unwrap())), "{message}");
                continue;
            }
            if result.is_err() && case["or_refused"] == true {
                continue;
            }
            let list = result.expect(line);
            let first = list.get(0);
            let end = first.game.position();
            let found = serde_json::json!({
                "games": (0..list.len()).map(|index| list.transcript(index)).collect::<Vec<_>>(),
                "board": board_text(end), "turn": end.turn(), "black": first.black, "white": first.white,
                "date": first.date.map(|date| date.to_string()),
            });
            for key in ["games", "board", "turn", "black", "white", "date"] {
                assert!(case[key].is_null() || case[key] == found[key], "{line}: {found}");
            }
        }
    }
}

#[test]
#[ignore = "needs reference data"]
fn reference_records_read_as_given() {
    check_cases("records.jsonl");
    check_cases("more-records.jsonl");
}

#[test]
#[ignore = "needs reference data"]
fn reference_records_from_public_reports_read_as_given() {
    check_cases("public-records.jsonl");
}

#[test]
#[ignore = "needs reference data"]
fn reference_lists_give_a_game_a_line() {
    for name in ["tournament-games.txt", "online-games.txt", "openings.txt", "opening-names.txt"] {
        let text = reference_data(name);
        let expected = text.lines().filter_map(|line| line.split(' ').next());
        assert!(transcripts(&text).into_iter().eq(expected), "{name}");
    }
}

#[test]
#[ignore = "needs reference data"]
fn reference_wthor_games_are_the_tournament_games_and_survive_every_format() {
    let file =
        fs::read(Path::new(&env::var_os("REVERSI_DATA").unwrap()).join("WTH_2024.wtb")).unwrap();
    let names = |kind: &[u8]| {
        (0..10_000)
            .map(|number| [kind, format!(" {number}").as_bytes()].concat())
            .collect::<Vec<_>>()
    };
    let (players, tournaments) =
        (wthor_names(&names(b"Zo\xeb"), 20), wthor_names(&names(b"Cup"), 26));
    let (records, published) =
        (read_together(&[&file, &players, &tournaments]).unwrap(), tournament_games());
    assert_eq!(records.len(), published.len());
    for ((record, (game, ..)), bytes) in records.iter().zip(published).zip(file[16..].chunks(68)) {
        assert_eq!(record.game, game);
        assert!(details(record).starts_with("Zoë ") && details(record).ends_with("|2024|"));
        // WTHOR's own score follows the tournament rule.
        let result = format!("[Result \"{}-{}\"]", bytes[6], 64 - bytes[6]);
        assert!(Format::Pgn.write(record).contains(&result));
    }
    assert_round_trips(&records);
}
