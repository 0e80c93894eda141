//! What other programs write.

use super::support::*;
use crate::{
    notation::{XOT_MOVES, read_files},
    rules::{
        Color, Game,
        testing::{game, random_game},
    },
};

#[test]
fn names_dates_and_resignations_are_read() {
    for (text, expected) in [
        (
            "f5d6c3\nRound: 2\nBlack: Ann\nWhite: d3\nTournament: Cup\nYear: 2024\nBlack disks: 32\nPlan: d3 c4\nNotes: d3 c4",
            "Ann|d3|Cup|2024|",
        ),
        (
            "Black: ed3\nWhite: Bo Lin\nDate: 2024-03-09\nf5 d6 c3\nWhite resigned",
            "ed3|Bo Lin||2024-03-09|white",
        ),
        ("f5d6c3\nBlack: 5\nWhite: 2", "||||"),
        (
            "[Event \"Cup\"]\n[Date \"2024.03.??\"]\n[Black \"Ann\"]\n[Result \"1-0\"]\n1. f5 d6 2. c3",
            "Ann||Cup|2024-03|white",
        ),
        ("[Termination \"time forfeit\"]\n1. f5 d6 2. c3 1-0", "||||white on time"),
        ("[Termination \"abandoned\"]\n1. f5 d6 2. c3 1-0", "||||"),
        ("f5d6c3\nWhite ran\u{a0}out of time.", "||||white on time"),
        ("f5d6c3\nNoir: Zoe\u{301}\nAnne\u{301}e: 2024", "Zoé|||2024|"),
        ("(;GM[2]RE[W+Time]DT[2011-11,12];B[fe];W[df];B[cc])", "|||2011-11|black on time"),
        ("(;GM[2]DT[2011-11-29,30,12-01];B[fe];W[df];B[cc])", "|||2011-11-29|"),
        (
            r#"{"position":{"moves":[{"m":"f5"},{"m":"d6"},{"m":"c3"},{"s":"LOSE:TIMEUP"}]}}"#,
            "||||white on time",
        ),
        (r#"{"White":"Bo","black":null,"moves":["F5","D6","C3"],"year":2024}"#, "|Bo||2024|"),
        (r#"{"moves":3,"transcript":"f5 d6 c3","event":"Cup","tags":{"a":1}}"#, "||Cup||"),
        ("f5d6c3\nBlack: e6f4\nYear: 2024", "e6f4|||2024|"),
        ("f5d6c3\nWhite: d3\nBlack: Ann", "Ann|d3|||"),
        ("f5d6c3\nNoir\u{a0}: Zoé\nBlanc\u{a0}: Bo\nTournoi\u{a0}: Cup", "Zoé|Bo|Cup||"),
        ("Turnier;Spieler Schwarz;Weiss;Jahr;Zugfolge\nCup;Ann;Bo;2024;f5d6c3", "Ann|Bo|Cup|2024|"),
        ("Negras,Blancas,Torneo,Fecha,Jugadas\nAnn,Bo,Cup,2024-03,f5d6c3", "Ann|Bo|Cup|2024-03|"),
        (
            "対局日,黒番,白番,大会,棋譜\n2024年3月9日,佐藤,鈴木,名人戦,f5d6c3",
            "佐藤|鈴木|名人戦|2024-03-09|",
        ),
        ("日期,黑方,白方,比赛,棋谱\n2024/3/9,王,李,公开赛,f5d6c3", "王|李|公开赛|2024-03-09|"),
        (
            "(;GM[Othello]DT[2024.03.09_13:24:03.MST]PW[Bo]RE[-64.000:r]B[f5]W[d6]B[c3];)",
            "|Bo||2024-03-09|black",
        ),
        ("(;GM[Othello]RE[-64.000:t]B[f5]W[d6]B[c3];)", "||||black on time"),
        (
            "(;GM[2]EV[Cup]DT[2024-03-09]RE[B+Resign];B[fe];W[df]C[c3];B[cc])",
            "||Cup|2024-03-09|white",
        ),
        ("(;PB[Ann];B[fe];W[df];B[cc];W[resign])", "Ann||||white"),
        (
            r#"{"players":[{"id":"ann"},{"id":"bo","name":"Bo"}],"created":"2024-03-09T04:30:13.563Z",
            "position":{"startPos":"f5","moves":[{"m":"D6"},{"m":"c3","t":9},{"s":"LOSE:RESIGN"}]}}"#,
            "ann|Bo||2024-03-09|white",
        ),
        (
            "Club games\n\nDate;White player;Black player;Transcript;Notes\n9.3.2024;Bo;\"Ann; Jr\";F5 D6 C3;f5f6\n;;;;\nTotal;1",
            "Ann; Jr|Bo||2024-03-09|",
        ),
    ] {
        for bytes in savings(text) {
            let records = read(&bytes).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            let found: Vec<_> =
                records.iter().map(|it| (it.game.transcript(), details(it))).collect();
            assert_eq!(found, [("f5d6c3".to_owned(), expected.to_owned())], "{text:?}");
        }
    }
    assert_eq!(only("[Result \"1-0\"]\ne6f4e3f6g5d6e7f5c5").resigned, None);
}

#[test]
fn fields_stay_with_their_own_game() {
    for text in [
        "f5d6c3\nBlack: Ann\nNotes: \nd3c5f6\nBlack: Cy\nYear: 2024",
        "Black: Ann\nf5d6c3\nResult: *\nBlack: Cy\nYear: 2024\nd3c5f6",
    ] {
        let found: Vec<_> = read(text.as_bytes()).unwrap().iter().map(details).collect();
        assert_eq!(found, ["Ann||||", "Cy|||2024|"]);
        assert_eq!(transcripts(text), ["f5d6c3", "d3c5f6"]);
    }
}

#[test]
fn each_row_of_a_spreadsheet_is_a_game() {
    for text in [
        "id,winner,moves\n1,1,f5d6c3\n2,-1,d3c5f6",
        "id\tgame_moves\tname\n1\tf5d6c3\tBo\n2\td3c5f6\tc4",
        "\"Nr\";\"Züge\";\"Eröffnung\"\n\"1\";\"f5 d6 c3\";\"f5d6\"\n\"2\";\"d3 c5 f6\";\"\"",
        "id,moves\n1,f5,d6,c3\nid,moves\n2,\"d3,c5,f6\"",
        "moves,record\n3,f5d6c3\n3,d3c5f6",
        "| id | moves |\n|---|---|\n| 1 | f5d6c3 |\n| 2 | d3c5f6 |",
    ] {
        assert_eq!(transcripts(text), ["f5d6c3", "d3c5f6"], "{text:?}");
    }
    let from_a_board = only(&format!("board,turn,moves\n{AFTER_F5},white,d6"));
    assert_eq!(from_a_board.game.position(), game("f5d6").position());
}

#[test]
fn quest_games_come_in_an_array_or_a_line_each() {
    let moves = "d3 c3 b3 b2 f5 a3 a1 c1 - e3".split(' ').map(|it| format!(r#"{{"m":"{it}"}}"#));
    let one = format!(r#"{{"position":{{"moves":[{}]}}}}"#, moves.collect::<Vec<_>>().join(","));
    for text in [format!("[\n {one},\n {one}\n]"), format!("Two games\n```json\n{one}\n{one}\n```")]
    {
        assert_eq!(transcripts(&text), ["d3c3b3b2f5a3a1c1e3"; 2]);
    }
}

#[test]
fn a_score_sheet_is_played_in_the_order_of_its_numbers() {
    for played in [game("f5d6c3"), random_game(1, 20), random_game(2, 0)] {
        let numbered = |rows: Vec<String>, between: &str| {
            (1..)
                .zip(rows)
                .map(|(number, row)| format!("{number}{between}{row}\n"))
                .collect::<String>()
        };
        let frame = "\n+--+--+--+--+--+--+--+--+\n";
        for text in [
            sheet_rows(&played, ".", " ").join("\n"),
            sheet_rows(&played, "--", "  ").join("\n").replace("##", "X").replace("()", "O"),
            sheet_rows(&played, "0", " ").join("\n").replace("##", "").replace("()", ""),
            sheet_rows(&played, "", ",").join("\n"),
            format!("Final\n  a b c d e f g h\n{}", numbered(sheet_rows(&played, ".", " "), " ")),
            format!(
                "{frame}|{}|{frame}",
                sheet_rows(&played, "  ", "|").join(&format!("|{frame}|"))
            ),
        ] {
            assert_eq!(only(&text).game, played, "{text}");
        }
    }
}

#[test]
fn our_own_links_can_be_pasted() {
    for text in [
        format!("http://192.168.1.4:8080/position?start={AFTER_F5}+O&moves=d6c3"),
        format!("Look: <https://pi4.example/b2/analysis?start={AFTER_F5}%20O&amp;moves=d6c3>."),
        "https://a1.example/position?moves=f5d6c3&at=2#board".to_owned(),
        "/analysis?start=&moves=f5%20d6%2Cc3".to_owned(),
    ] {
        assert_eq!(only(&text).game.position(), game("f5d6c3").position(), "{text}");
    }
    assert_eq!(
        transcripts("/position?moves=f5d6c3\n/position?moves=d3c5\n/position?moves="),
        ["f5d6c3", "d3c5", ""]
    );
}

#[test]
fn wthor_games_take_their_names_from_the_files_given_with_them() {
    let games = [random_game(1, 0), game("d3c3b3b2f5a3a1c1e3")];
    let players = wthor_names(&[b"???".as_slice(), b"Lin Zo\xeb"], 20);
    let tournaments = wthor_names(&["Diverses parties", "Cup"], 26);
    for file in [wthor(&games, 0), wthor(&games, 92)] {
        let (alone, named) =
            (read(&file).unwrap(), read_together(&[&players, &file, &tournaments]).unwrap());
        assert!(alone.iter().map(|it| &it.game).eq(&games));
        assert_eq!([details(&alone[1]), details(&named[1])], ["|||2024|", "Lin Zoë||Cup|2024|"]);
    }
}

#[test]
fn a_table_takes_the_order_of_day_and_month_from_the_dates_that_show_it() {
    for (others, expected) in [
        ("4/25/2023", "2023-02-07"),
        ("25/4/2023", "2023-07-02"),
        ("5/4/2023", "2023"),
        ("25/4/2023 4/25/2023", "2023"),
    ] {
        let rows: String = others.split(' ').map(|date| format!("f5f6,{date}\n")).collect();
        let records = read(format!("moves,date\nf5d6,2/7/2023\n{rows}").as_bytes()).unwrap();
        assert_eq!(records[0].date.unwrap().to_string(), expected, "{others}");
    }
}

/// As Egaroucid saves it.
fn egaroucid(game: &Game) -> String {
    let entry = |moves: usize| {
        let position = game.position_at(moves);
        let next = game.plies().get(moves).map_or(-1, |it| 63 - i16::from(u8::from(it.square)));
        let entry = serde_json::json!({
            "board_player": position.board().mover.reverse_bits(),
            "board_opponent": position.board().opponent.reverse_bits(),
            "player": position.turn().unwrap_or_default().pick(0, 1),
            "next_policy": next,
        });
        format!(",\n\"{}\": {entry:#}", 64 - position.empty_squares().len())
    };
    let entries: String = (0..=game.len()).map(entry).collect();
    format!(r#"{{"white_player": "Bo", "date": "2024_03_09_10_30_00"{entries}}}"#)
}

#[test]
fn an_egaroucid_game_is_read_from_any_start_and_checked_against_its_boards() {
    for played in [game("d3c3b3b2f5a3a1c1e3"), random_game(3, 0), game_from_later_start(4, 21, 9)] {
        let record = only(&egaroucid(&played));
        assert_eq!((&record.game, &*details(&record)), (&played, "|Bo||2024-03-09|"));
    }
    let another_move =
        egaroucid(&game("f5d6")).replace("\"next_policy\": 20", "\"next_policy\": 18");
    assert!(refusal(&another_move).contains("move 3: this JSON is damaged"));
}

#[test]
fn sgf_may_number_the_side_to_move_and_put_remarks_beside_a_move() {
    for node in ["N[d6]W[df]", "C[d6]W[df]", "W[df]VW[cc]", "VW[df]W[df]", "W[df]BO[3]"] {
        assert_eq!(transcripts(&format!("(;GM[2];B[fe];{node};B[cc])")), ["f5d6c3"]);
    }
    assert_eq!(transcripts(&format!("(;GM[2];B[fe]BO[8 {AFTER_F5} O];W[df])")), ["f5d6"]);
    let first = |side| only(&format!("(;GM[2]AB[aa]PL[{side}])")).game.start().turn();
    assert_eq!([1, 2].map(first), Color::BOTH.map(Some));
}

#[test]
fn every_source_that_says_xot_gives_eight_moves() {
    let played = random_game(1, 40);
    let moves = played.transcript();
    let quest = format!(
        r#"{{"position":{{"startPos":"{}","moves":[{{"m":"{}"}}]}}}}"#,
        &moves[..16],
        &moves[16..18]
    );
    assert_eq!(only(&quest).given, XOT_MOVES);
    assert_eq!(only(&format!("[Variant \"XOT\"]\n{moves}")).given, XOT_MOVES);
    assert_eq!(only("[Variant \"xot\"]\nf5d6c3").given, 3);
    let file = wthor(&[played], 0);
    for (event, given) in [("Spring Cup (XOT)", XOT_MOVES), ("Buxoton Open", 0)] {
        assert_eq!(
            read_together(&[&file, &wthor_names(&["", event], 26)]).unwrap()[0].given,
            given
        );
    }
}

#[test]
fn a_list_shows_a_game_without_playing_it() {
    let text = b"[White \"Bo\"]\n[Date \"2024\"]\n1. f5 d6 *\n[Event \"Cup\"]\n1. d3 *";
    let list = read_files(&[text], "").unwrap();
    let [first, second] = [0, 1].map(|index| list.summary(index));
    assert_eq!((first.black, first.white, first.event), (None, Some("Bo"), None));
    assert_eq!((first.date, second.event), (list.get(0).date, Some("Cup")));
    assert_eq!(format!("{:?} {:?}", first.moves, second.moves), "[f5, d6] [d3]");
}
