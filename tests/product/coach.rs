//! Hints, overlays and reviews, through the pages.

use serde_json::json;

use crate::support::*;

fn lose_a_game(visitor: &mut Visitor) {
    visitor.new_game(&[("level", "hard")]).play_to_the_end().says("you lost");
}

#[test]
fn a_win_on_hints_is_counted_apart_and_does_not_raise_the_dial() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.new_game(&[("level", "adaptive")]).says("Match me 30");
    while !ann.legal_moves().is_empty() {
        let square = ann.press("Hint").attributes(".suggested", "data-square").remove(0);
        ann.says(&format!("Hint: {square}. ")).press(&square);
    }
    ann.says("you won");
    assert_eq!(ann.results("Match me"), ["1", "0", "1", "0", "0", "0", "–"]);
    ann.says("now at 30");
}

#[test]
fn overlays_show_values_stable_discs_and_corner_gifts() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/new?moves=f5d6c6f4d7d8e8b7c8f6b5b6").press("Start the game");
    ann.submit("Apply", &[("stable", "on"), ("corner_gifts", "on")]);
    assert_eq!(ann.attributes(".gift", "data-square"), ["a6", "b8"]);
    assert_eq!(server.count("seats WHERE helped"), 0);
    assert_eq!(
        ann.submit("Apply", &[("values", "on")]).attributes("[data-value]", "data-square"),
        ann.legal_moves()
    );
    assert_eq!(server.count("seats WHERE helped"), 1);
    ann.get("/new?moves=d3c3c4e3c2b1c1b2a1").press("Start the game");
    assert_eq!(ann.attributes(".stable", "data-square"), ["a1", "b1", "c1"]);
}

#[test]
fn a_random_opening_is_eight_moves_that_cannot_be_undone() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    assert_eq!(ann.new_game(&[("random_opening", "on")]).moves().len(), 8);
    assert_eq!(ann.texts("#undo[disabled]").len(), 1);
    assert_eq!(ann.step().results("Easy")[0], "1");
}

#[test]
fn a_review_is_made_in_the_background_and_kept_until_the_game_changes() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    lose_a_game(&mut ann);
    wait_until("the review is stored", || server.count("reviews") == 1);
    let discs = ann.texts("[data-disc]").len() - 4;
    ann.follow("Review").says("accuracy");
    assert_eq!((ann.texts(".moment").len(), ann.texts(".chart a").len()), (3, discs));
    assert_eq!(ann.attributes(".chart a", "href"), ann.attributes(".facts a", "href"));
    ann.get("/stats").says("Your accuracy");

    ann.get("/").press("Undo").get("/games/1/review").says("not over yet");
    ann.get("/").follow("Resign").press("Resign").follow("Review");
    assert!(ann.texts(".chart a").len() < discs);
}

#[test]
fn the_api_reviews_a_game_and_stores_nothing() {
    let server = Server::start();
    let review = Api::anonymous(&server).ok("/review", json!({"moves": SHORTEST_GAME}));
    let plies = review["plies"].as_array().unwrap();
    assert_eq!(
        (plies.len(), &plies[7]["verdict"], &plies[8]["verdict"]),
        (9, &json!("blunder"), &json!("best"))
    );
    assert_eq!(plies[8]["score"].as_f64(), Some(64.0));
    assert_eq!(server.count("reviews") + server.count("players"), 0);
}

#[test]
fn a_game_that_a_program_finishes_is_reviewed_too() {
    let server = Server::start();
    let api = Api::new_player(&server);
    api.act(&api.step(&api.ok("/games", json!({"level": "easy"}))), "resign", json!({}));
    wait_until("the review is stored", || server.count("seats WHERE accuracy NOT NULL") == 1);
}

#[test]
fn values_count_as_help_in_every_game_that_they_are_shown_for() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5").new_game(&[]).press("f5").submit("Apply", &[("values", "on")]);
    assert_eq!(server.count("seats WHERE helped"), 1);
    ann.get("/games/1")
        .press("Resume")
        .get("/games/2")
        .press("Resume")
        .submit("Apply", &[("values", "")]);
    assert_eq!(server.count("seats WHERE helped"), 2);
}
