//! Games with a clock.

use serde_json::json;

use crate::support::*;

/// Makes the present turn have begun so much earlier.
fn pass(server: &Server, seconds: u32) {
    server.sql(&format!("UPDATE games SET clock = json_set(clock, '$.running_since', (clock ->> 'running_since') - {seconds}000)"));
}

/// The whole minutes on each clock. Seconds pass while a test runs.
fn minutes(page: &Visitor) -> Vec<String> {
    page.texts(".clocks b").iter().map(|it| it.split(':').next().unwrap().to_owned()).collect()
}

fn after_one_move(server: &Server, level: &str) -> Visitor {
    let mut ann = Visitor::new(server);
    assert!(ann.texts(".clocks").is_empty());
    ann.get("/settings").submit("Save", &[("auto_pause", "")]);
    ann.new_game(&[("level", level), ("minutes", "10"), ("increment", "5")]).press("f5");
    ann
}

#[test]
fn the_server_keeps_the_time_and_a_pause_stops_it_and_hides_the_board() {
    let server = Server::start();
    let mut ann = after_one_move(&server, "two");
    pass(&server, 185);
    assert_eq!(minutes(ann.get("/")), ["10", "6"]);
    assert!(ann.press("Pause").texts(".board").is_empty());
    assert!(
        ann.clone().get("/games/1").texts(".board [data-disc]").is_empty(),
        "nor does another page show it"
    );
    pass(&server, 900);
    assert_eq!(minutes(ann.press("Resume")), ["10", "6"]);
    ann.press("d6").follow("Resign").press_starting("Black").follow("Review");
    assert!(ann.texts("#every-move tr")[2].contains("3:"));
}

#[test]
fn a_late_move_loses_on_time_and_records_keep_that() {
    let server = Server::start();
    let mut ann = after_one_move(&server, "easy");
    pass(&server, 606);
    assert_eq!(ann.step().says("You lost on time").moves().len(), 2);
    assert_eq!(ann.scores("levels"), ["Easy 1 game 1 lost"]);
    for format in ["pgn", "ggf"] {
        let record = ann.get(&format!("/games/1/record?format={format}")).body.clone();
        assert_eq!(
            Api::anonymous(&server).send("/records", record).1["games"][0]["out_of_time"],
            "black"
        );
    }
}

#[test]
fn no_other_button_escapes_a_loss_on_time() {
    for (page, button) in [("/", "Undo"), ("/", "Pause"), ("/", "Hint"), ("/new", "Start the game")]
    {
        let server = Server::start();
        let mut ann = after_one_move(&server, "easy");
        pass(&server, 606);
        assert_eq!(ann.get(page).press(button).status, 200, "{button}");
        assert_eq!(server.count("games WHERE out_of_time = 'black'"), 1, "{button}");
    }
}

#[test]
fn a_restart_gives_back_the_time_of_that_turn() {
    let mut server = Server::start();
    let mut ann = after_one_move(&server, "easy");
    server.kill();
    pass(&server, 3600);
    server.restart();
    ann.origin.clone_from(&server.origin);
    assert_eq!(minutes(ann.get("/").press("Resume"))[0], "10");
}

#[test]
fn a_program_plays_on_the_clock() {
    let server = Server::start();
    let api = Api::new_player(&server);
    assert_eq!(api.post("/games", json!({"level": "easy", "clock": {"minutes": 0}})).0, 422);
    let game = api.step(&api.ok("/games", json!({"level": "easy", "clock": {"minutes": 1}})));
    assert!(game["clock"].is_object(), "{game}");
    pass(&server, 61);
    assert_eq!(api.get("/games/1")["result"], "white");
}
