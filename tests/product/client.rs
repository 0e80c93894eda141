//! What a whole client needs of the API: names, every kind of game, dates and pictures.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_program_names_its_player_by_the_same_rules_as_a_page() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet.get("/players").submit("Save", &[("name", "Ann")]).submit("Add", &[("name", "Bo")]);
    let token = tablet.get("/settings").press("Issue a token").attributes("#token", "value");
    let api = Api::with_token(&server, &token[0]);
    let rename = |body: Value| Api::answer(api.request("PATCH", "/players/me").json(&body));
    for (name, cause) in
        [("ANN", "already called"), ("\u{200b}", "can be seen"), (&"a".repeat(25), "24")]
    {
        let (status, problem) = rename(json!({"name": name}));
        assert!(status == 422 && problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    assert_eq!(rename(json!({})), (200, json!({"name": "Bo"})));
    assert_eq!(rename(json!({"name": " <b>Cy "})).1, api.get("/players/me"));
    assert_eq!(tablet.get("/").text(".who"), "<b>Cy · switch");
    assert_eq!(Api::new_player(&server).get("/players/me"), json!({"name": null}));
}

#[test]
fn a_game_starts_for_two_with_a_handicap_or_from_a_position() {
    let server = Server::start();
    let api = Api::new_player(&server);
    let two = api.step(&api.ok("/games", json!({"level": "two"})));
    assert_eq!((&two["level"], &two["position"]["turn"]), (&Value::Null, &json!("white")));

    let corners = api.ok("/games", json!({"level": "easy", "color": "white", "handicap": 2}));
    let board = corners["start"]["board"].as_str().unwrap();
    assert_eq!([0, 63, 7, 56].map(|index| &board[index..=index]), ["O", "O", "-", "-"]);
    assert_eq!(corners["last_plies"][0]["color"], "black");

    let tiger = api.ok("/games", json!({"level": "easy", "color": "white", "moves": "f5d6c3d3c4"}));
    assert_eq!([&tiger["moves"], &tiger["position"]["opening"]], ["f5d6c3d3c4", "Tiger"]);
    assert_eq!(api.act(&tiger, "undo", json!({})).1["code"], "nothing_to_undo");
    let by_board = json!({"board": tiger["position"]["board"], "turn": "white"});
    assert_eq!(api.ok("/position", by_board)["opening"], "Tiger");
    [corners, tiger].iter().for_each(|game| drop(api.step(game)));
    assert_eq!(api.get("/stats")["levels"][1]["played"], 0);

    for (body, status, named) in [
        (json!({"level": "three"}), 422, "level"),
        (json!({"level": "easy", "handicap": 0}), 422, "1 to 4"),
        (json!({"level": "easy", "handicap": -1}), 422, "1 to 4"),
        (json!({"level": "easy", "handicap": 1, "moves": "f5"}), 422, "with moves"),
        (json!({"level": "easy", "moves": SHORTEST_GAME}), 409, "over"),
    ] {
        let (found, problem) = api.post("/games", body);
        assert!(
            found == status && problem["detail"].as_str().unwrap().contains(named),
            "{problem}"
        );
    }
}

#[test]
fn a_game_is_dated_reviewed_and_deleted() {
    let server = Server::start();
    let api = Api::new_player(&server);
    api.ok("/games", json!({"level": "easy"}));
    server.sql("UPDATE games SET created_at = 86400, updated_at = 86400");
    let game = api.step(&api.get("/games/1"));
    assert_eq!(game["created_at"], "1970-01-02T00:00:00Z");
    assert!(game["updated_at"].as_str() > Some("2000") && api.get("/games/1") == game);

    assert_eq!(Api::answer(api.request("GET", "/games/1/review")).1["code"], "unfinished");
    api.act(&game, "resign", json!({}));
    assert_eq!(api.get("/games/1/review"), api.ok("/review", json!({"moves": game["moves"]})));
    let delete = || api.request("DELETE", "/games/1").send().unwrap().status();
    assert_eq!([delete(), delete()], [204, 404]);
    assert_eq!(server.count("games") + server.count("reviews"), 0);
}

#[test]
fn a_position_is_drawn_with_or_without_its_move_numbers() {
    let server = Server::start();
    let mut picture = Visitor::at(&server.origin, "/api/v1/board.svg?moves=f5d6");
    assert_eq!(picture.headers["content-type"], "image/svg+xml");
    assert_eq!(picture.attributes("[data-disc=white]", "data-square"), ["d4", "d5", "d6"]);
    assert!(picture.texts("circle + text").is_empty());
    picture.get("/api/v1/board.svg?moves=f5d6&numbers=true");
    assert_eq!(picture.texts("[data-square=f5] + text, [data-square=d6] + text"), ["1", "2"]);
    assert_eq!(picture.get("/api/v1/board.svg?moves=f5a1").status, 422);
}

#[test]
#[ignore = "needs curl and jq"]
fn the_reference_pages_examples_work_in_order() {
    let server = Server::start();
    let examples = Visitor::at(&server.origin, "/api").texts("pre");
    let script = examples.join("\n").replace("curl ", "curl --noproxy '*' --fail-with-body ");
    let output = Command::new("bash").args(["-euo", "pipefail", "-c", &script]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    assert_eq!(
        (examples.len(), server.count("players WHERE name = 'Ada'"), server.count("games")),
        (34, 1, 1)
    );
}
