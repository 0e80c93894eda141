//! Playing through the pages, with no script.

use crate::support::*;

#[test]
fn a_newcomer_plays_a_whole_game_and_finds_it_after_a_restart() {
    let mut server = Server::start();
    let mut ann = Visitor::new(&server);
    assert_eq!((ann.text("h1"), ann.text(".level")), ("You 2 · Computer 2".into(), "Easy".into()));
    assert_eq!(ann.legal_moves(), ["d3", "c4", "f5", "e6"]);
    assert_eq!(ann.attributes("[data-disc=black]", "data-square"), ["e4", "d5"]);
    assert_eq!(server.count("players"), 0, "looking stores nothing");

    ann.press("f5").says("You played f5. Computer played");
    assert_eq!(ann.text("title"), ann.text("#status"));
    let (moves, result) = (ann.play_to_the_end().says("Game over").moves(), ann.text(".result h2"));

    server.restart();
    ann.origin.clone_from(&server.origin);
    assert_eq!(ann.get("/").moves(), moves);
    assert_eq!(ann.get("/stats").text("#levels h3"), "Easy 1 game");
    assert!(ann.texts("#levels span.unfinished").is_empty());
    ann.get("/games")
        .follow(&result)
        .follow("Start")
        .follow("Next")
        .says("Black played f5 and flipped 1");
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    for (typed, why) in [
        ("D4", "d4 is already taken"),
        ("a1", "A disc on a1 would flip nothing"),
        ("<b>z9", "“<b>z9” is not a square"),
    ] {
        ann.submit("Enter", &[("move", typed)]).says(why).says("You 2 · Computer 2");
    }
    assert_eq!(ann.attributes("#move", "value"), ["<b>z9"]);
    ann.submit("Enter", &[("move", " Ｆ 5 ")]).says("You played f5");
}

#[test]
fn an_old_page_never_plays_twice() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let first_page = ann.clone();
    let moves = ann.press("f5").moves();
    assert_eq!(first_page.clone().press("f5").says("You played f5").moves(), moves);
    assert_eq!(first_page.clone().press("d3").says("out of date").moves(), moves);

    // After an undo the board looks the same again, but the old page is still old.
    let mut before_undo = ann.clone();
    ann.step().press("Undo");
    assert_eq!(before_undo.step().moves(), moves);

    let mut replaced_game = ann.clone();
    ann.new_game(&[]);
    assert!(replaced_game.step().moves().is_empty());
}

#[test]
fn passes_are_said_in_words_and_every_new_disc_is_marked() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/new?moves=d3c3b3b2f5a3a1&color=white").press("Start the game");
    ann.press("c1").says("You played c1. The computer had no legal move, so you play again.");

    ann.get(&format!("/new?moves={BLACK_MUST_PASS}&color=black")).press("Start the game");
    server.sql(&format!(
        "UPDATE games SET given_moves = 0, moves = '{BLACK_MUST_PASS}e3' WHERE id = {}",
        ann.game_id()
    ));
    ann.get("/").says("Computer played c1 and flipped 1. You had no legal move, so the computer played again: e3.");
    assert_eq!(ann.attributes("td.placed", "data-square"), ["c1", "e3"]);
    assert_eq!(ann.press("Undo").moves().len(), 6, "undo goes back past both replies");
}

#[test]
fn pausing_hides_the_board_and_never_costs_a_move() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let mut left_open = ann.press("f5").clone();
    assert!(ann.press("Pause").says("Paused").texts("[data-square], .moves").is_empty());
    assert_eq!(ann.press("Resume").moves(), left_open.moves());
    ann.press("Pause");
    left_open.cookies.remove("reversi_visit");
    assert_eq!(left_open.step().moves().len(), 4);
}

#[test]
fn a_new_visit_finds_the_game_paused_unless_that_is_switched_off() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let seen: i64 = ann.press("f5").cookies["reversi_visit"].parse().unwrap();
    ann.cookies.insert("reversi_visit".into(), (seen - 30 * 60).to_string());
    ann.get("/settings").press("Save").get("/").says("Paused").press("Resume").says("Your move");
    ann.cookies.remove("reversi_visit");
    ann.get("/").says("Paused").get("/settings").submit("Save", &[("auto_pause", "")]);
    ann.cookies.remove("reversi_visit");
    ann.get("/").says("Your move");
}

#[test]
fn a_new_game_asks_first_and_keeps_the_old_one() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let mut unaware = ann.clone();
    unaware.get("/new");
    let moves = ann.press("f5").moves();
    unaware
        .submit("Start the game", &[("level", "hard"), ("color", "white")])
        .says("Set your unfinished game aside?");
    assert_eq!(ann.get("/").moves(), moves);
    unaware.press("Start the game").says("Hard").says("You are White");

    // A game with no move of the person's is not counted.
    assert_eq!(ann.scores("levels"), ["Easy 1 game 1 unfinished"]);
    assert_eq!(ann.get("/games/1").press("Resume").moves(), moves);
}

#[test]
fn resigning_deleting_and_resetting_each_ask_first() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5").follow("Resign").says("Resign this game?").press("Resign").says("You resigned");
    ann.press("Play again").press("d3");
    assert_eq!(ann.scores("levels"), ["Easy 2 games 1 lost 1 unfinished"]);
    ann.get("/games/1").follow("Delete this game").press("Delete the game");
    assert_eq!(ann.scores("levels"), ["Easy 1 game 1 unfinished"]);
    ann.follow("Reset").press("Reset the statistics").says("no results here yet");
    ann.get("/games").press("Resume").step();
    assert_eq!(ann.scores("levels"), ["Easy 1 game 1 unfinished"]);
}

#[test]
fn settings_are_kept_for_the_player() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let changes = [
        ("board", "contrast"),
        ("letters", "on"),
        ("large_squares", "on"),
        ("motion", ""),
        ("legal_marks", ""),
    ];
    ann.get("/settings").submit("Save", &changes).get("/");
    assert_eq!(ann.attributes("body", "class"), ["felt-contrast large-squares letters"]);
    assert_eq!(ann.text("[data-disc]"), "C Y Y C");
    assert!(ann.texts(".legal").is_empty());
    ann.press("at-a1").says("A disc on a1 would flip nothing").press("f5").says("You played f5");
}

#[test]
fn games_lists_those_in_which_something_happened_and_goes_on_listing_them() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("Pause").get("/games").says("no games here yet");
    ann.get("/resign").press("Resign").new_game(&[]).new_game(&[("level", "hard")]);
    assert_eq!(ann.get("/games").texts(".rows strong"), ["You resigned"]);

    let token = ann.get("/settings").press("Issue a token").attributes("#token", "value");
    Api::with_token(&server, &token[0]).ok("/games", serde_json::json!({"level": "medium"}));
    assert_eq!(ann.get("/games/").texts(".rows strong"), ["Unfinished", "You resigned"]);
    ann.get("/learn/").says("How to play");
}
