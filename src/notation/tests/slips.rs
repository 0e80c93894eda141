//! A damaged record is refused, or still gives all its games and moves.

use proptest::{prelude::*, sample::Index};

use super::support::*;
use crate::{
    notation::{Format, MAX_GAMES, Record, position_text, read_good_games, read_studies},
    rules::{
        Game, Ply,
        testing::{random_game, seeded},
    },
};

/// Two games in each format, or their last boards in the formats that hold no moves.
fn good_records(games: &[Game; 2]) -> Vec<String> {
    let both = |write: &dyn Fn(&Game) -> String| games.iter().map(write).collect::<String>();
    let each = |game: &Game, write: &dyn Fn(usize, &Ply) -> String| {
        game.plies().iter().enumerate().map(|(index, ply)| write(index, ply)).collect::<String>()
    };
    let written = |format: Format| {
        both(&|game| {
            format.write(&Record {
                game: game.clone(),
                black: Some("Ann".into()),
                ..Record::default()
            })
        })
    };
    let board = |game: &Game, moves| position_text(game.position_at(moves));
    let later = |game: &Game| game.transcript().split_off(4);
    let pair = |index: usize, ply: &Ply| match index % 2 {
        0 => format!("{}. {} ", index / 2 + 1, ply.square),
        _ => format!("{}\n", ply.square),
    };
    let node = |_, ply: &Ply| {
        let row = char::from(b'a' + ply.square.row());
        format!(";{}[{}{row}]", ply.color.pick('B', 'W'), ply.square.letter())
    };
    let turn = |index, ply: &Ply| {
        format!(r#"{}{{"m":"{}"}}"#, if index > 0 { "," } else { "" }, ply.square)
    };
    vec![
        written(Format::Txt),
        written(Format::Pgn),
        written(Format::Ggf),
        both(&|game| each(game, &|_, ply| format!("{} ", ply.square)) + "\n"),
        both(&|game| each(game, &pair) + "\n"),
        both(&|game| format!("{}  Long Name\n", game.transcript())),
        both(&|game| format!("{}\nBlack: Ann\nWhite: Bo\nYear: 2024\n", game.transcript())),
        both(&|game| format!("(;GM[2]SZ[8]PB[Ann]{})\n", each(game, &node))),
        both(&|game| format!(r#"{{"position":{{"moves":[{}]}}}}"#, each(game, &turn))),
        both(&|game| format!("{};{}\n", board(game, 2), later(game))),
        both(&|game| format!("[8 {}] {}\n", board(game, 2), later(game))),
        both(&|game| format!("{}; A1:+2; B2:-4;\n", board(game, 4))),
        both(&|game| console(game.position_at(4))),
        both(&|game| sheet_rows(game, "..", " ").join("\n") + "\n\n"),
        both(&|game| {
            format!("/position?start={}&moves={}\n", board(game, 2).replace(' ', "+"), later(game))
        }),
        format!("id,moves,black\n{}", both(&|game| format!("7,{},Ann\n", game.transcript()))),
    ]
}

/// The number of games, and of moves in them all.
fn extent(records: &[Record]) -> (usize, usize) {
    (records.len(), records.iter().map(|record| record.game.len()).sum())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn one_changed_character_never_loses_a_board_or_a_move_in_silence(
        seeds: [u64; 2],
        empties in 0..55_u8,
        at: Index,
        // Not the signs that declare what follows to be a comment (`#`, `%`) or a value (`+`, `$`).
        typed in "[ -~\n\té&&[^#%+$]]?",
    ) {
        for text in good_records(&seeds.map(|seed| random_game(seed, empties))) {
            let whole = extent(&read(text.as_bytes()).unwrap());
            prop_assert_eq!(whole.0, 2, "{}", text);
            let (mut changed, at) = (text.clone(), at.index(text.len()));
            changed.replace_range(at..=at, &typed);
            if let Ok(records) = read(changed.as_bytes())
 && !changed.lines().any(|line| line.starts_with("//")) {
                let found = extent(&records);
                prop_assert!(found.0 >= whole.0 && found.1 >= whole.1, "{}", changed);
            }
        }
    }

    #[test]
    fn leaving_out_a_damaged_game_never_changes_or_cuts_short_another(
        seeds: [u64; 2],
        empties in 0..50_u8,
        at: Index,
        typed in "[ -~\n\té&&[^#%+$]]?|\n",
    ) {
        for mut text in good_records(&seeds.map(|seed| random_game(seed, empties))) {
            let (whole, at) = (read(text.as_bytes()).unwrap(), at.index(text.len()));
            text.replace_range(at..=at, &typed);
            let Ok(list) = read_good_games(&[text.as_bytes()], "", MAX_GAMES) else { continue };
            let kept: Vec<_> = (0..list.len()).map(|index| list.get(index)).collect();
            match read(text.as_bytes()) {
                Ok(records) => prop_assert!(kept == records && list.left_out_count() == 0, "{}", text),
                Err(_) => {
                    let is_whole = |record: &Record| whole.iter().any(|it| it.game == record.game);
                    prop_assert!(kept.iter().all(is_whole), "{}", text);
                    prop_assert!(kept.len() + list.left_out_count() >= 2, "{}", text);
                }
            }
        }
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
            prop_assert!(read_studies(&bytes, "").is_err() || read(&bytes).is_ok());
            match read(&bytes) {
                Ok(records) => prop_assert!(!records.is_empty()),
                Err(error) => prop_assert!(error.to_string().len() > 10),
            }
        }
    }
}
