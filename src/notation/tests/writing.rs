//! What we write, and that it reads back.

use proptest::prelude::*;

use super::support::*;
use crate::{
    notation::{Format, GameDate, Record, XOT_MOVES, clean_name, parse_moves},
    rules::{
        Color,
        testing::{game, random_game, seeded},
    },
};

#[test]
fn names_cannot_break_out_of_a_written_record() {
    let black = clean_name("Zoë \"]\n[White \"x\\”] ]B[a1];)");
    let record = Record { game: game("f5d6"), black, ..Record::default() };
    let [pgn, ggf] =
        [Format::Pgn, Format::Ggf].map(|it| read(it.write(&record).as_bytes()).unwrap());
    assert_eq!(pgn[0].black, record.black);
    assert_eq!(ggf[0].black.as_deref(), Some("Zoë \") (White \"x\\”) )B(a1);)"));
    for records in [pgn, ggf] {
        assert_eq!((records.len(), &records[0].game, &records[0].white), (1, &record.game, &None));
    }
}

#[test]
fn pgn_has_the_tags_and_the_lower_case_moves_that_nboard_needs() {
    let record = Record {
        game: game("d3c3b3b2f5a3a1c1e3"),
        date: GameDate::year(2024),
        ..Record::default()
    };
    let expected = r#"[Event "?"]
[Site "?"]
[Date "2024.??.??"]
[Black "?"]
[White "?"]
[Result "*"]
[Time "?"]
[BlackElo "0"]
[WhiteElo "0"]

1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3
*

"#;
    assert_eq!(Format::Pgn.write(&record), expected);
}

#[test]
fn a_pgn_result_gives_empty_squares_to_the_winner_and_shares_them_in_a_draw() {
    let ended = |cells: &str| parse_moves(Some(&format!("{cells:-<64} X")), "").unwrap();
    for (game, result) in
        [(game("e6f4e3f6g5d6e7f5c5"), "64-0"), (ended("X-O-O"), "1-63"), (ended("X-O"), "32-32")]
    {
        let text = Format::Pgn.write(&Record { game, ..Record::default() });
        assert!(text.contains(&format!("[Result \"{result}\"]")), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn games_from_any_start_survive_every_format(seed: u64, skipped in 0..61_usize, empties in 0..61_u8) {
        let game = game_from_later_start(seed, skipped, empties);
        let loser = game.position().turn().map(|_| Color::BOTH[skipped % 2]);
        let (resigned, out_of_time) = if seed.is_multiple_of(2) { (loser, None) } else { (None, loser) };
        let given = if game.len() >= XOT_MOVES && empties.is_multiple_of(2) { XOT_MOVES } else { 0 };
        let date = GameDate::parse(["2024", "2024-03", "2024-03-09"][skipped % 3]);
        let (black, event) = (Some("Ann".into()), Some("Cup".into()));
        assert_round_trips(&[Record { game, black, white: None, event, date, resigned, out_of_time, given }, Record::default()]);
    }

}

#[test]
fn pgn_keeps_any_number_of_given_moves() {
    for given in 0..12 {
        let record = Record { game: random_game(1, 20), given, ..Record::default() };
        assert_eq!(only(&Format::Pgn.write(&record)), record);
    }
}
