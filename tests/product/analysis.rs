//! The analysis board, and the pages around it.

mod crawler;
#[cfg(unix)]
mod in_browsers;

use std::{collections::BTreeSet, thread};

use serde_json::json;

use self::crawler::Crawler;
use crate::support::*;

/// 22 squares are empty: too many for the quick assessment to solve, and few enough for a deeper look.
const LATE_MIDDLE: &str =
    "e6f4f3d6c4d3c6d7c8d8e8e3d2c5e2c7b6e1f5e7f6c1d1g3h3c3c2g6h7g5g4h6h5h4b1a1f2h8";

impl Visitor {
    fn valued_squares(&self) -> Vec<String> {
        self.attributes(".board [data-value]", "data-square")
    }

    fn discs(&self, color: &str) -> Vec<String> {
        self.attributes(&format!(".board [data-disc={color}]"), "data-square")
    }
}

#[test]
fn tapped_moves_live_in_the_address_and_nothing_is_stored() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.follow("Study").follow("Analysis board").play("f5d6c3d3c4").says("Tiger");
    assert_eq!(ann.path, "/analysis?moves=f5d6c3d3c4&at=5");
    assert_eq!(ann.valued_squares(), ann.legal_moves());
    assert_eq!(ann.texts(".best-lines li").len(), 3);
    assert!(ann.attributes("[data-value]", "data-value").iter().all(|it| it != "+0" && it != "-0"));

    ann.follow("Start").follow("Next").play("f6e6").says("Variation, move 3");
    assert_eq!(ann.texts(".variation a"), ["2. f6", "3. e6"]);
    assert_eq!(Visitor::new(&server).get(&ann.path).text("main"), ann.text("main"));
    assert_eq!(
        ann.clone().follow("Make this the main").path,
        "/analysis?moves=f5f6e6&others=1.d6c3d3c4&at=3"
    );
    ann.follow("Return to the main line")
        .says("Move 1 of 5")
        .follow("Next")
        .follow("Next")
        .follow("Delete c3");
    assert_eq!(ann.path, "/analysis?moves=f5d6&others=1.f6e6&at=2");
    assert_eq!(server.count("players") + server.count("games"), 0);
}

#[test]
fn the_board_and_the_api_have_one_opinion() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let hint = Api::anonymous(&server).ok("/hint", json!({"moves": LATE_MIDDLE}));
    ann.get(&format!("/position?moves={LATE_MIDDLE}"));
    for scored in hint["moves"].as_array().unwrap() {
        let cell = format!("[data-square={}]", scored["move"].as_str().unwrap());
        let shown: f64 = ann.attributes(&cell, "data-value")[0].parse().unwrap();
        assert!((shown - scored["score"].as_f64().unwrap()).abs() <= 0.51, "{scored}: {shown}");
    }
    let moves = hint["moves"].as_array().unwrap().iter();
    let best = moves.filter(|it| it["score"] == hint["moves"][0]["score"]);
    let best: BTreeSet<_> = best.map(|it| it["move"].as_str().unwrap().to_owned()).collect();
    assert_eq!(BTreeSet::from_iter(ann.attributes(".suggested", "data-square")), best);
}

#[test]
fn the_coach_faults_a_bad_move_and_hidden_values_stay_hidden() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/analysis?moves=f5f6e6f4g7").says("g7 was a");
    assert!(!ann.text(".fault p").is_empty());
    ann.clone().follow("See the better line").says("Variation, move 5").says("was the best move");

    ann.follow("Hide values").follow("Back").press("e3");
    assert!(
        ann.valued_squares().is_empty()
            && ann.texts(".remark, .suggested, .balance svg").is_empty()
    );
    assert_eq!(ann.follow("Show values").valued_squares(), ann.legal_moves());
}

#[test]
fn a_deeper_look_replaces_the_quick_estimates() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get(&format!("/analysis?moves={LATE_MIDDLE}&deeper=true")).says("Quick estimates");
    // Each look is cut off by the clock, so a busy machine may fall short of the end.
    ann.press("Look deeper");
    let certainty = ann.text("#certainty");
    let is_solved = certainty.contains("Solved");
    assert!(is_solved || certainty.contains("moves deep"), "{certainty}");
    assert_eq!(ann.attributes(".board .exact", "data-square") == ann.legal_moves(), is_solved);
    assert_eq!(ann.get("/analysis/deeper").status, 405);
    assert_eq!(server.count("players"), 0);
}

#[test]
fn what_a_deeper_look_has_proved_stays_proved() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    // Black's g4 wipes White out, with 20 squares still empty.
    let moves = "c4c5d6c3e6f6f5c6e7f3f7f4e3d3c7d7c8d8e8g8b6a7a5b5a4g6b4g7g5h6f8b8h8h7h4h5a8a6b3h3";
    ann.get(&format!("/analysis?moves={moves}")).press("Look deeper").says("Black can win by 64");
    ann.press("g4").says("Black can win by 64").says("g4 was the best");
    ann.get(&format!("/analysis?moves={moves}")).says("Black can win by 64");
    ann.get(&format!("/analysis?moves={moves}&turned=3")).says("Black can win by 64");
    ann.press("b5").says("Black can win by 64").says("b5 was the best");
}

#[test]
fn pages_and_the_api_read_a_position_in_either_spelling() {
    let server = Server::start();
    let (mut ann, api) = (Visitor::new(&server), Api::anonymous(&server));
    let board = format!("XO{}OX{}", "-".repeat(52), "-".repeat(8));
    for query in [format!("board={board}&turn=white"), format!("start={board}+O")] {
        for page in ["/analysis", "/position"] {
            assert_eq!(ann.get(&format!("{page}?{query}")).discs("white"), ["b1", "g7"]);
        }
        assert_eq!(ann.get(&format!("/api/v1/board.svg?{query}")).status, 200);
    }
    assert_eq!(
        api.ok("/position", json!({"board": board, "turn": "white"})),
        api.ok("/position", json!({"start": format!("{board} O")}))
    );
    assert_eq!(ann.get(&format!("/analysis?board={board}")).says("turn").status, 422);

    for address in ["/analysis", "/api/v1/board.svg"] {
        let mut with = |flag| ann.get(&format!("{address}?moves=f5{flag}")).body.clone();
        assert_eq!(with("&numbers=1"), with("&numbers=true"));
        assert_ne!(with("&numbers=1"), with(""));
    }
}

#[test]
fn an_address_that_makes_no_sense_is_refused_with_the_reason() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    for (query, status, reason) in [
        ("?moves=f5a1", 422, "A disc on a1 would flip nothing"),
        ("?moves=f5d6&from=1&line=f6a1", 422, "A disc on a1 would flip nothing"),
        ("?moves=f5&from=2&line=d6", 400, "from"),
        ("?moves=f5&a1=+", 422, "a1"),
        ("?turned=8", 400, "turned"),
        ("?at=-1", 400, "at"),
        ("/set-up?board=XO", 422, "board"),
    ] {
        assert_eq!(ann.get(&format!("/analysis{query}")).says(reason).status, status, "{query}");
    }
    ann.get("/position?moves=f5d6&at=99").says("Move 2 of 2");
}

#[test]
fn any_arrangement_gets_an_answer() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    // Scattered holes leave both sides far more moves than any game does.
    let scattered = "XOXOXOXOO-O-O-OXXOXO-OXOO-O-OXO-XO-OXO-OO-OXO-OXXO-O-OXO-X-XOX-O";
    let crowded = "---------OOOOOO--OXXXXO--OXOOXO--OXOOXO--OXXXXO--OOOOOO---------";
    for (board, answer) in [
        ("-".repeat(64), "The game is over"),
        ("X".repeat(64), "Black won 64–0"),
        (format!("OX{}", "-".repeat(62)), "White can win by 64"),
        (scattered.into(), "best move is"),
        (crowded.into(), "best move is"),
    ] {
        ann.get(&format!("/analysis/set-up?board={board}"))
            .press("Analyse this position")
            .says(answer);
    }
}

#[test]
fn a_tap_places_the_chosen_disc_and_a_second_takes_it_off() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/analysis?moves=f5").follow("Set up a position");
    assert_eq!(ann.attributes("[name=turn][checked]", "value"), ["white"]);
    ann.press("at-a1").press("at-f5").submit("at-e4", &[("brush", "white")]).press("at-h8");
    assert_eq!(
        (ann.discs("black").concat(), ann.discs("white").concat()),
        ("a1d5e5".into(), "d4e4h8".into())
    );
    ann.press("Clear")
        .says("Neither side has a move")
        .press("Standard start")
        .press("Analyse this position");
    assert_eq!(ann.path, "/analysis?moves=");
}

#[test]
fn a_turned_game_keeps_its_variation_and_numbers() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.import("f5d6c3", b"").follow("Back").press("c5").follow("Show numbers").follow("Turn");
    assert_eq!(ann.moves(), ["1. c4", "2. e3", "3. f4"]);
    assert_eq!(
        ann.follow("Mirror").follow("Back").follow("Next").moves(),
        ["1. d3", "2. c5", "3. d6"]
    );
    assert_eq!(ann.attributes("[data-square=d6]", "data-figure"), ["3"]);

    let picture = ann.clone().follow("Download a picture").body.clone();
    assert!(picture.starts_with("<svg") && picture.contains("data-square=\"d6\""));
    let sheet = ann.follow("Print a score sheet").texts(".numbered td");
    assert_eq!([3 + 2 * 8, 2 + 4 * 8, 5 + 5 * 8].map(|square| &sheet[1 + square]), ["1", "2", "3"]);
}

#[test]
fn last_nights_game_is_tapped_in_and_saved_once() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/analysis").play(SHORTEST_GAME).follow("Save to Games");
    let mut typed = [("black", "<b>Zoë"), ("white", "Gran"), ("date", "2027-02-30")];
    assert_eq!(ann.submit("Save", &typed).says("is not a date").status, 422);
    assert_eq!(ann.attributes("#black", "value"), ["<b>Zoë"]);

    typed[2].1 = "2027-02-28";
    let mut twice = ann.clone();
    ann.submit("Save", &typed).says("<b>Zoë won 13–0").says("28 Feb 2027");
    twice.submit("Save", &typed).says("is not there twice");
    assert_eq!(server.count("games"), 1);
    ann.follow("Print a score sheet").says("Gran").get("/stats").says("no results here yet");
}

#[test]
fn playing_on_and_playing_again_start_from_the_same_position() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/openings").follow("Tiger").follow("Play from here");
    let from = ann.submit("Start the game", &[("level", "beginner")]).moves();
    assert_eq!(from.len(), 5);
    assert_eq!(ann.step().follow("Resign").press("Resign").press("Play again").moves(), from);
}

#[test]
fn openings_show_the_names_ahead_and_how_own_games_went() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/openings");
    assert_eq!(
        ann.texts(".opening h2"),
        ["Diagonal Opening", "Parallel Opening", "Perpendicular Opening"]
    );
    ann.follow("Perpendicular").follow("Tiger").says("Stephenson");
    assert_eq!(ann.texts(".trail a"), ["All openings", "Perpendicular Opening"]);

    // Black wins this, the mirror image of the Perpendicular Opening.
    ann.new_game(&[("level", "two")]).play(SHORTEST_GAME);
    ann.get("/analysis?moves=f5");
    let rows = ann.texts(".explorer > *");
    assert!(rows.join(" ").starts_with("d6 1 Black won 1, White won 0"), "{rows:?}");
    assert_eq!(ann.texts(".played").len(), 1);
    assert!(Visitor::new(&server).get(&ann.path).texts(".played").is_empty());
}

#[test]
fn a_game_in_play_shows_no_values_until_they_are_taken_as_help() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5").get("/games/1?values=true").says("still in play");
    assert!(ann.valued_squares().is_empty() && ann.legal_moves().is_empty());
    let shared = ann.attributes("#link", "value")[0][server.origin.len()..].to_owned();
    assert!(
        ann.clone().get(&shared).says("a game that you are playing").valued_squares().is_empty()
    );

    let mut stale = ann.follow("Analyse the game").says("counts as help").clone();
    ann.get("/").step();
    stale.press("Analyse, and count it as help").says("counts as help");
    assert_eq!(server.count("seats WHERE helped"), 0);

    let mut twice = stale.clone();
    for tab in [&mut stale, &mut twice] {
        assert!(!tab.press("Analyse, and count it as help").valued_squares().is_empty());
    }
    assert_eq!(server.count("seats WHERE helped"), 1);
    assert_eq!(Visitor::new(&server).get("/games/1/analyse").status, 404);
}

#[test]
fn crawlers_store_nothing_and_do_not_keep_a_person_from_playing() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.new_game(&[("level", "hard")]);
    let crawlers: Vec<_> = (0..40).map(|seed| Crawler::new(&server, seed)).collect();
    thread::scope(|scope| {
        for mut crawler in crawlers {
            scope.spawn(move || (0..3).for_each(|_| crawler.follow_a_link()));
        }
        for _ in 0..3 {
            assert_eq!([ann.press("Hint").status, ann.step().status], [200; 2]);
        }
    });
    assert_eq!((server.count("players"), server.count("games")), (1, 1));
    assert_eq!(ann.get("/analysis").attributes("[name=robots]", "content"), ["noindex, nofollow"]);
}
