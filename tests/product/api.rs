//! The JSON API.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_position_is_described_from_moves_or_a_board() {
    let server = Server::start();
    let api = Api::anonymous(&server);
    let board = "---------------------------OX------XXX--------------------------";
    let expected = json!({"board": board, "turn": "white", "legal_moves": ["f4", "d6", "f6"], "discs": {"black": 4, "white": 1}, "winner": null, "opening": null});
    assert_eq!(api.ok("/position", json!({"moves": "F5"})), expected);
    assert_eq!(api.ok("/position", json!({"board": board, "turn": "white"})), expected);
    assert_eq!(api.ok("/position", json!({"moves": BLACK_MUST_PASS}))["turn"], "white");
    for (cell, winner) in [("X", "black"), ("O", "white"), ("-", "draw")] {
        let place = json!({"board": cell.repeat(64), "turn": "black"});
        assert_eq!(api.ok("/position", place.clone())["winner"], winner);
        assert_eq!(api.ok("/analysis", place)["moves"], json!([]));
    }
}

#[test]
fn every_level_copes_with_more_than_32_moves() {
    let server = Server::start();
    let api = Api::anonymous(&server);
    let board = "X---------OXO-OO-OOXXXX--OXO-XO--O--XX----XXXOO--OXO-----X---XO-";
    let legal = api.ok("/position", json!({"board": board, "turn": "black"}))["legal_moves"]
        .as_array()
        .unwrap()
        .clone();
    assert!(legal.len() > 32);
    for level in ["beginner", "easy", "medium", "hard", "expert"] {
        assert!(legal.contains(
            &api.ok(
                "/move",
                json!({"board": board, "turn": "black", "level": level, "time_ms": 20})
            )["move"]
        ));
    }
    let analysis = api.ok("/analysis", json!({"board": board, "turn": "black", "time_ms": 1}));
    assert_eq!(analysis["moves"].as_array().unwrap().len(), legal.len());
}

#[test]
fn a_seed_fixes_the_move_and_other_seeds_vary_it() {
    let server = Server::start();
    let api = Api::anonymous(&server);
    for level in ["beginner", "easy", "medium", "hard"] {
        let moves = || {
            (0..12)
                .map(|seed| api.ok("/move", json!({"level": level, "seed": seed}))["move"].clone())
                .collect::<Vec<_>>()
        };
        let first = moves();
        assert_eq!(first, moves());
        assert!(first.iter().any(|it| *it != first[0]), "{level}");
    }
}

#[test]
fn an_error_names_its_cause() {
    let server = Server::start();
    let api = Api::new_player(&server);
    let huge = format!("{{\"moves\":\"{}\"}}", " ".repeat(9000));
    for (path, body, status, code, named) in [
        ("/position", "{", 400, "malformed", "not JSON"),
        ("/position", "[]", 400, "malformed", "object"),
        ("/position", r#"{"mvoes":""}"#, 422, "bad_value", "mvoes"),
        ("/position", r#"{"moves":"f5a1"}"#, 422, "illegal_move", "move 2: a1"),
        ("/position", r#"{"moves":"hello"}"#, 422, "bad_record", "hello"),
        ("/position", r#"{"board":"XO","turn":"black"}"#, 422, "bad_value", "has 2"),
        ("/position", &huge, 413, "too_large", "8 KiB"),
        ("/move", r#"{"level":"best"}"#, 422, "bad_value", "level"),
        ("/move", r#"{"level":"adaptive"}"#, 422, "bad_value", "stored game"),
        (
            "/move",
            &json!({"level": "easy", "moves": SHORTEST_GAME}).to_string(),
            409,
            "game_over",
            "over",
        ),
        ("/analysis", r#"{"time_ms":0}"#, 422, "bad_value", "time_ms"),
        ("/games/nine/undo", "", 404, "not_found", "id"),
        ("/nowhere", "", 404, "no_such_route", "route"),
        ("/stats", "", 405, "wrong_method", "method"),
    ] {
        let (found, problem) = Api::answer(api.request("POST", path).body(body.to_owned()));
        assert_eq!((found, problem["code"].as_str().unwrap()), (status, code), "{problem}");
        assert!(problem["detail"].as_str().unwrap().contains(named), "{problem}");
    }
    assert_eq!(Api::with_token(&server, "wrong").post("/games", json!({"level": "easy"})).0, 401);
}

#[test]
fn undo_retraces_whole_games_turn_by_turn() {
    let server = Server::start();
    let api = Api::new_player(&server);
    let mut passes = 0;
    while passes < 3 {
        let mut states = vec![api.ok("/games", json!({"level": "medium", "color": "white"}))];
        while let Some(game) = states.last().filter(|game| game["result"].is_null()) {
            let next = api.step(game);
            passes += next["last_plies"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|ply| ply["move"] == "pass")
                .count();
            states.push(next);
        }
        let mut game = states.pop().unwrap();
        assert_eq!(api.act(&game, "moves", json!({"move": "a1"})).1["code"], "game_over");
        while let Some(earlier) = states.pop() {
            let undone = api.act(&game, "undo", json!({"revision": game["revision"]})).1;
            assert_eq!((&undone["moves"], &undone["result"]), (&earlier["moves"], &Value::Null));
            assert!(undone["revision"].as_i64() > game["revision"].as_i64());
            game = undone;
        }
        assert_eq!(api.act(&game, "undo", json!({})).1["code"], "nothing_to_undo");
    }
}

#[test]
fn games_are_resigned_listed_and_counted() {
    let server = Server::start();
    let api = Api::new_player(&server);
    let games = [(); 3].map(|()| api.step(&api.ok("/games", json!({"level": "easy"}))));
    assert_eq!(api.act(&games[0], "resign", json!({"revision": 0})).1["code"], "stale_revision");
    assert_eq!(api.act(&games[0], "resign", json!({})).1["result"], "white");
    let easy = &api.get("/stats")["levels"][1];
    assert_eq!([&easy["played"], &easy["lost"], &easy["unfinished"]], [3, 1, 2]);

    let page = api.get("/games?limit=2");
    assert_eq!(page["games"], json!([games[2], games[1]]));
    let rest = api.get(&format!("/games?before={}", page["next"].as_str().unwrap()));
    assert_eq!((&rest["games"][0]["id"], &rest["next"]), (&games[0]["id"], &Value::Null));
}

#[test]
fn a_browsers_token_shares_its_games_until_it_is_revoked() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5").get("/settings").press("Issue a token");
    let api = Api::with_token(&server, &ann.attributes("#token", "value")[0]);
    api.step(&api.get("/games")["games"][0]);
    assert_eq!(ann.get("/").moves().len(), 4);
    ann.get("/settings").follow("Revoke the token").press("Revoke the token");
    assert_eq!(Api::answer(api.request("GET", "/games")).0, 401);
}

#[test]
fn other_origins_are_refused_unless_allowed() {
    let server = Server::with(&["--allow-origin", "https://app.example"]);
    let api = Api::anonymous(&server);
    let from = |origin| api.request("POST", "/position").header("origin", origin).send().unwrap();
    let (allowed, other) = (from("https://app.example"), from("https://other.example"));
    assert_eq!((allowed.status().as_u16(), other.status().as_u16()), (200, 403));
    assert_eq!(allowed.headers()["access-control-allow-origin"], "https://app.example");
    let unknown =
        api.request("GET", "/nowhere").header("origin", "https://app.example").send().unwrap();
    assert_eq!(unknown.headers()["access-control-allow-origin"], "https://app.example");
    assert!(!other.headers().contains_key("access-control-allow-origin"));
}

#[test]
fn the_reference_page_lists_every_call() {
    let server = Server::start();
    let mut page = Visitor::at(&server.origin, "/api");
    let document = Api::anonymous(&server).get("/openapi.json");
    assert_eq!(document["paths"].as_object().unwrap().len(), 28);
    for path in document["paths"].as_object().unwrap().keys() {
        page.says(path);
    }
}

#[test]
#[ignore = "needs curl, jq and Python"]
fn the_documented_session_and_bot_work() {
    let server = Server::start();
    let manual =
        fs::read_to_string("docs/api.md").unwrap().replace("http://127.0.0.1:8080", &server.origin);
    let run = |language: &str, program: &str, flag: &str| {
        let blocks = manual
            .split(&format!("```{language}\n"))
            .skip(1)
            .map(|it| it.split("```").next().unwrap().to_owned())
            .collect::<String>();
        let output = Command::new(program).args([flag, &blocks]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let session = run("sh", "sh", "-ec");
    assert!(session.contains("1. f5") && !session.contains("\"code\""), "{session}");
    assert!(run("python", "python3", "-c").contains("Winner:"));
}

#[test]
#[ignore = "needs schemathesis"]
fn generated_requests_get_only_documented_answers() {
    let server = Server::start();
    let api = Api::new_player(&server);
    for _ in 0..20 {
        api.ok("/games", json!({"level": "easy"}));
    }
    let checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance";
    let mut command = Command::new("schemathesis");
    command.args(["run", &format!("{}/api/v1/openapi.json", server.origin), "--checks", checks]);
    command.args([
        "--seed",
        "1",
        "--max-examples",
        if is_full_run() { "20" } else { "6" },
        "--header",
        &format!("Authorization: Bearer {}", api.token),
    ]);
    // An analysis may be asked to take ten seconds, which is all that it would wait by default.
    command.args(["--request-timeout", "60"]);
    let output = command.current_dir(server.folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
