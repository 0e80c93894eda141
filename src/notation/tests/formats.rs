//! What other programs write.

use super::support::*;
use crate::rules::testing::{game, random_game};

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
        ("[Termination \"time forfeit\"]\n1. f5 d6 2. c3 1-0", "||||"),
        (
            "(;GM[Othello]DT[2024.03.09_13:24:03.MST]PW[Bo]RE[-64.000:r]B[f5]W[d6]B[c3];)",
            "|Bo||2024-03-09|black",
        ),
        ("(;GM[Othello]RE[-64.000:t]B[f5]W[d6]B[c3];)", "||||"),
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
