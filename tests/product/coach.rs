//! Hints, overlays and reviews, through the pages.

use serde_json::json;

use crate::support::*;

fn lose_a_game(visitor: &mut Visitor) {
    visitor.new_game(&[("level", "hard")]).play_to_the_end().says("you lost");
}

/// Presses Hint until it shows its square.
fn hinted(visitor: &mut Visitor) -> String {
    if visitor.press("Hint").texts(".suggested").is_empty() {
        visitor.press("Show the square");
    }
    visitor.attributes(".suggested", "data-square").remove(0)
}

const CLUB_GAME: &str = "f5f6e6d6c3f4c6e3d7c8g3f3e8c7g5g4d2d8f7e2h4e7b8f8g8h6g6c1f2c5b4d3c4b3f1g7d1h5c2e1h8h7b1b6b5a5a3a4a6b2a1a2b7a8a7g1h1h2";

/// Black, to move here, throws the game away by playing b2.
const BEFORE_A_BLUNDER: &str = "f5d6c3d3c4f4c5b3";

#[test]
fn a_win_on_hints_is_counted_apart_and_does_not_raise_the_dial() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.new_game(&[("level", "adaptive")]).says("Match me 30");
    while !ann.legal_moves().is_empty() {
        let square = hinted(&mut ann);
        ann.says(&format!("Hint: {square}.")).press(&square);
    }
    ann.says("you won");
    assert_eq!(ann.scores("levels"), ["Match me 1 game 1 won with help"]);
    ann.says("now at 30");
}

#[test]
fn a_hint_that_is_hard_to_see_has_both_steps_and_can_be_stepped_through() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let moves = "c4c3d3c5d6e3f5c6b6f6f4g6b5f3f2e6b4e2c2d7g5a3g4c7e1d2d1a4a6b3a5a7f7h3h4h5e7g3g2h1b2d8f8g1f1a1a2b1";
    ann.get(&format!("/new?moves={moves}")).submit("Start the game", &[("level", "hard")]);
    let marked = ann.press("Hint").says("marked squares").attributes(".highlighted", "data-square");
    assert!(marked.len() == 3 && marked.contains(&"c8".into()), "{marked:?}");
    ann.press("Show the square").says("Why c8 is right is hard to see").follow("Step through");
    ann.follow("Next").says("played c8");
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
    assert_eq!(ann.step().scores("levels"), ["Easy 1 game 1 unfinished"]);
}

#[test]
fn a_review_is_made_in_the_background_and_kept_until_the_game_changes() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    lose_a_game(&mut ann);
    wait_until("the review is stored", || server.count("reviews") == 1);
    let discs = ann.texts("[data-disc]").len() - 4;
    ann.follow("Review").says("accuracy");
    assert!(ann.texts(".moment").len() >= 3);
    assert_eq!(ann.texts(".chart a").len(), discs);
    assert_eq!(ann.attributes(".chart a", "href"), ann.attributes(".facts a", "href"));
    ann.get("/stats").says("Your accuracy");

    ann.get("/").press("Undo").get("/games/1/review").says("not over yet");
    ann.get("/").follow("Resign").press("Resign").follow("Review");
    assert!(ann.texts(".chart a").len() < discs);
}

#[test]
fn a_review_that_is_not_ready_says_so_and_links_to_a_page_that_waits() {
    let server = Server::start();
    let mut ann = Visitor { is_patient: false, ..Visitor::new(&server) };
    ann.get("/import").import(SHORTEST_GAME, b"");
    // The review cannot be saved while another program has the database.
    let other = OtherProgram::writing(&server);
    assert_eq!(ann.follow("Review").says("still going over").status, 202);
    other.finish();
    ann.follow("Open").says("accuracy");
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
fn the_overlay_of_values_lasts_for_one_game() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    assert_eq!(
        ann.submit("Apply", &[("values", "on")]).attributes("[data-value]", "data-value"),
        ["0"; 4]
    );
    let mut stale = ann.press("f5").clone();
    ann.new_game(&[]).press("f5");
    stale.press("Apply").says("out of date");
    ann.get("/");
    assert_eq!((ann.texts("[data-value]").len(), server.count("seats WHERE helped")), (0, 1));
    assert_ne!(ann.get("/games/1").press("Resume").texts("[data-value]").len(), 0);
}

#[test]
fn values_that_were_asked_for_on_the_first_board_do_not_reach_a_later_game() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let mut left_open = ann.clone();
    ann.new_game(&[("level", "hard")]).step();
    left_open.submit("Apply", &[("values", "on")]).says("out of date");
    assert_eq!(server.count("seats WHERE helped"), 0);
}

#[test]
fn a_hint_gives_the_idea_and_then_the_square() {
    let server = Server::start();
    let mut hints = (20..50)
        .map(|moves| &CLUB_GAME[..2 * moves])
        .map(|moves| (moves, Api::anonymous(&server).ok("/hint", json!({"moves": moves}))));
    let (moves, hint) = hints
        .find(|(_, hint)| {
            ["mobility", "corner", "quiet-move"]
                .map(|it| json!(it))
                .contains(&hint["reason"]["concept"])
        })
        .unwrap();
    let mut ann = Visitor::new(&server);
    ann.post("/new", &[("level", "two"), ("moves", moves)]);
    ann.clone().press("Hint");
    assert_eq!(
        ann.press("Hint").says("Here is a clue").texts(".suggested").len(),
        0,
        "even if pressed twice"
    );
    let candidates = ann.attributes(".board .highlighted", "data-square");
    assert!(candidates.len() == 3 && candidates.contains(&hint["move"].as_str().unwrap().into()));
    let lesson = format!("/learn/{}", hint["reason"]["concept"].as_str().unwrap());
    assert_eq!(ann.attributes("#coaching .idea", "href"), [lesson]);
    assert_eq!(server.count("seats WHERE helped"), 1);
    ann.press("Show the square").says(hint["reason"]["text"].as_str().unwrap());
    assert_eq!(json!(ann.attributes(".suggested", "data-square")), json!([hint["move"]]));
}

#[test]
fn hint_overlay_review_and_analysis_give_the_same_values() {
    let server = Server::start();
    let api = Api::anonymous(&server);
    for moves in ["", "d3c3c4e3", BEFORE_A_BLUNDER] {
        let hint = api.ok("/hint", json!({"moves": moves}));
        let mut ann = Visitor::new(&server);
        ann.post("/new", &[("level", "two"), ("moves", moves)])
            .submit("Apply", &[("values", "on")]);
        assert_eq!(json!(hinted(&mut ann)), hint["move"]);
        let mut viewer = Visitor::new(&server);
        viewer.get(&format!("/analysis?moves={moves}"));
        for scored in hint["moves"].as_array().unwrap() {
            let (square, score) =
                (scored["move"].as_str().unwrap(), scored["score"].as_f64().unwrap());
            for page in [&ann, &viewer] {
                let shown =
                    page.attributes(&format!("[data-square={square}]"), "data-value").remove(0);
                assert!(
                    (shown.parse::<f64>().unwrap() - score).abs() <= 0.5,
                    "{shown} for {scored}"
                );
            }
        }
        for scored in [&hint["moves"][0], &hint["moves"][1]] {
            let review = api.ok(
                "/review",
                json!({"moves": format!("{moves}{}", scored["move"].as_str().unwrap())}),
            );
            let last = review["plies"].as_array().unwrap().last().unwrap();
            assert_eq!(last["score"], scored["score"]);
            assert!(last["best"] == hint["move"] || last["loss"] == 0.0, "{last} after {hint}");
        }
    }
    assert_eq!(api.post("/hint", json!({"moves": SHORTEST_GAME})).0, 409);
}

#[test]
fn the_coach_stops_a_blunder_only_when_asked_to() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let start = [("level", "easy"), ("color", "black"), ("moves", BEFORE_A_BLUNDER)];
    assert_eq!(Visitor::new(&server).post("/new", &start).press("b2").moves().len(), 10);
    ann.get("/settings").submit("Save", &[("stop_at_blunders", "on")]).post("/new", &start);
    assert_eq!(server.count("seats WHERE helped"), 0);

    let mut stale = ann.press("b2").says("b2 is a blunder").says("a1").clone();
    assert_eq!(
        (ann.moves().len(), ann.legal_moves().len(), server.count("seats WHERE helped")),
        (8, 0, 1)
    );
    ann.get("/").says("b2 is a blunder").clone().press("Take it back");
    assert_eq!(ann.press("Take it back").says("Taken back").moves().len(), 8);
    ann.press("b2").clone().press("Play it anyway");
    assert_eq!(ann.press("Play it anyway").moves().len(), 10, "once, though pressed twice");
    assert_eq!(stale.press("Take it back").says("out of date").moves().len(), 10);
}

#[test]
fn a_review_gives_reasons_and_leaves_given_moves_alone() {
    let server = Server::start();
    let (api, moves) = (Api::anonymous(&server), format!("{BEFORE_A_BLUNDER}b2"));
    let review = api.ok("/review", json!({"moves": moves, "given": 8}));
    let reason = &review["plies"][8]["reason"];
    assert_eq!(
        (&reason["concept"], &reason["squares"][0], &reason["line"].as_str().unwrap()[..2]),
        (&json!("x-square"), &json!("a1"), "b2")
    );
    assert_eq!(review["moments"], json!([8]));
    let given = &review["plies"].as_array().unwrap()[..8];
    assert!(
        given.iter().all(|it| it["given"] == true && it["reason"].is_null() && it["loss"] == 0.0)
    );
    assert_eq!(api.post("/review", json!({"moves": moves, "given": 10})).0, 422);

    let mut ann = Visitor::new(&server);
    ann.post("/new", &[("level", "easy"), ("color", "black"), ("moves", BEFORE_A_BLUNDER)]);
    ann.press("b2")
        .follow("Resign")
        .press("Resign")
        .follow("Review")
        .follow("The full review")
        .says(reason["text"].as_str().unwrap());
    assert_eq!(ann.texts(".facts td").iter().filter(|it| *it == "Given").count(), 8);
    assert_eq!(ann.attributes(".moment > .diagram .highlighted", "data-square")[0], "a1");
    assert_eq!(ann.texts(".moment .line a").len(), 2);
}

#[test]
fn a_reviews_lesson_names_the_moves_that_it_is_drawn_from() {
    let server = Server::start();
    let lesson =
        Api::anonymous(&server).ok("/review", json!({"moves": CLUB_GAME}))["lessons"][0].take();
    let said = Visitor::new(&server).import(CLUB_GAME, b"").follow("Review").text(".takeaway");
    assert!(said.contains(lesson["text"].as_str().unwrap()), "{said}");
    assert!(said.contains(&(lesson["plies"][0].as_u64().unwrap() + 1).to_string()), "{said}");
}

#[test]
fn a_review_by_an_earlier_coach_is_made_again() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5").follow("Resign").press("Resign").follow("Review");
    server.sql("UPDATE reviews SET version = 0, body = '[]'");
    assert_eq!(ann.get("/games/1/review?full=true").texts(".chart a").len(), 2);
    assert_eq!(server.count("reviews WHERE version > 0"), 1);
}

#[test]
fn a_move_from_a_live_position_can_be_entered_but_is_not_graded() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let moves = ann.press("f5").moves().concat();
    let is_graded = |page: &mut Visitor| {
        !page.get(&format!("/position?moves={moves}")).step().texts(".remark").is_empty()
    };
    assert!(!is_graded(&mut ann) && is_graded(&mut Visitor::new(&server)));
}
