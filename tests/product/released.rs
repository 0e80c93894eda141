//! What was released keeps working, and what was stored with it opens whole.
//!
//! The files in `tests/released` were made by released builds, and are never edited.

use std::{fs, process::Stdio, thread, time::Duration};

use serde_json::{Value, json};

use crate::support::*;

fn released(file: &str) -> Value {
    serde_json::from_slice(&fs::read(format!("tests/released/{file}")).unwrap()).unwrap()
}

/// The places at which `now` lacks or changes something in `then`. Lists may grow at their ends.
fn losses(then: &Value, now: &Value, place: &str) -> Vec<String> {
    let below = |key: &dyn std::fmt::Display| format!("{place}/{key}");
    match then {
        // A request may come to take more than it did.
        _ if (place.contains("Request/") || place.contains("/requestBody/"))
            && then.get("oneOf").is_none()
            && now["oneOf"].as_array().is_some_and(|all| all.contains(then)) =>
        {
            Vec::new()
        }
        Value::Object(members) if now.is_object() => members
            .iter()
            .flat_map(|(name, member)| match now.get(name) {
                Some(found) => losses(member, found, &below(name)),
                None => vec![below(name)],
            })
            .collect(),
        Value::Array(items) if now.is_array() => (0..items.len())
            .flat_map(|index| losses(&items[index], &now[index], &below(&index)))
            .collect(),
        _ if then == now => Vec::new(),
        _ => vec![place.to_owned()],
    }
}

/// Keeps only what a program depends on: prose and examples may change, and lists of names have no order.
fn contract(document: &Value) -> Value {
    const PROSE: [&str; 5] = ["description", "summary", "example", "examples", "info"];
    let member = |(name, value): (&String, &Value)| match (name.as_str(), value.as_array()) {
        ("required" | "enum", Some(names)) => {
            (name.clone(), names.iter().map(|it| (it.to_string(), true)).collect())
        }
        ("parameters", Some(all)) => {
            (name.clone(), all.iter().map(|it| (it["name"].to_string(), contract(it))).collect())
        }
        _ => (name.clone(), contract(value)),
    };
    match document {
        Value::Object(members) => {
            members.iter().filter(|it| !PROSE.contains(&it.0.as_str())).map(member).collect()
        }
        Value::Array(items) => items.iter().map(contract).collect(),
        _ => document.clone(),
    }
}

const BODY: &str = "/requestBody/content/application~1json/schema";

/// Puts each request's schema in the place of its name, which is no part of what a program sends.
fn with_requests_inlined(document: &Value) -> Value {
    let mut inlined = document.clone();
    let paths = inlined["paths"].as_object_mut().unwrap().values_mut();
    let operations = paths.flat_map(|methods| methods.as_object_mut().unwrap().values_mut());
    for body in operations.filter_map(|operation| operation.pointer_mut(BODY)) {
        if let Some(name) = body["$ref"].as_str() {
            *body = document.pointer(&name[1..]).unwrap().clone();
        }
    }
    inlined
}

/// What has been taken from the API, and what its requests now need that they did not.
fn breaks(then: &Value, now: &Value) -> Vec<String> {
    let [then, now] = [then, now].map(|document| contract(&with_requests_inlined(document)));
    let mut breaks = losses(&then, &now, "");
    let required = |operation: &Value| operation.pointer(&format!("{BODY}/required")).cloned();
    for (path, methods) in then["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            if required(operation) != required(&now["paths"][path][method]) {
                breaks.push(format!("{method} {path} needs other fields"));
            }
        }
    }
    breaks
}

#[test]
fn the_api_only_adds_to_its_released_document() {
    let server = Server::start();
    let now = Api::anonymous(&server).get("/openapi.json");
    for document in ["openapi-0.1.0.json", "openapi-0.2.0.json"] {
        assert_eq!(breaks(&released(document), &now), [""; 0]);
    }
}

#[test]
fn a_lost_field_a_lost_level_and_a_new_demand_are_each_a_break() {
    let then = released("openapi-0.1.0.json");
    for (place, replacement, found) in [
        ("Game/properties/moves", r#"{"type": "array"}"#, "Game/properties/moves/type"),
        ("Level/enum", r#"["beginner", "easy", "medium", "hard", "expert"]"#, "adaptive"),
        ("GameRequest/required", r#"["level", "color"]"#, "post /api/v1/games"),
    ] {
        let mut now = then.clone();
        *now.pointer_mut(&format!("/components/schemas/{place}")).unwrap() =
            replacement.parse().unwrap();
        let breaks = breaks(&then, &now);
        assert!(breaks.len() == 1 && breaks[0].contains(found), "{breaks:?}");
    }
}

/// Serves a released database, and checks each token's games and statistics against what the
/// release answered.
fn serving(name: &str) -> Server {
    let mut server = Server::start();
    server.kill();
    let file = fs::canonicalize(format!("tests/released/{name}.db")).unwrap();
    output_of(&mut on(&server.database(), &["restore", file.to_str().unwrap()]));
    server.restart();
    assert_holds(&server, name);
    server
}

fn assert_holds(server: &Server, name: &str) {
    for (token, then) in released(&format!("{name}.json")).as_object().unwrap() {
        let api = Api::with_token(server, token);
        let mut now = api.get("/stats");
        now["games"] = api.get("/games")["games"].take();
        assert_eq!(losses(then, &now, token), [""; 0]);
        assert_eq!(now["games"].as_array().unwrap().len(), then["games"].as_array().unwrap().len());
    }
}

#[test]
fn a_small_format_1_database_opens_whole() {
    let server = serving("format-1");
    let mut ann = Visitor::with_cookie(&server, "a");
    assert_eq!(ann.get("/").press("Resume").text(".who"), "Ann · switch");
    assert!(ann.body.contains("felt-blue"));
    assert_eq!(ann.step().moves().len(), 4);
    assert!(ann.scores("levels").contains(&"Hard 1 game 1 lost".into()));
    ann.get("/practice").says("3 positions").get("/games").says("Zoë against Bo");
    ann.get("/games/1/review").says("accuracy").get("/players").press("Bo").says("You played d3");
}

#[test]
fn a_households_format_1_database_opens_whole() {
    let server = serving("format-1-household");
    let mut tablet = Visitor::with_cookie(&server, "a");
    assert_eq!(tablet.get("/").attributes("body", "class"), ["felt-wood letters"]);
    tablet.says("Paused").press("Resume").says("Hint: ");
    tablet.get("/practice").says("positions from your games").says("1 solved. 1 that you missed");
    tablet.get("/stats").says("5 won, 2 lost, 0 drawn").says("last games: 30, 44, 30 and 18");
    let accuracy = tablet.texts("details td:last-child");
    assert!(accuracy.len() == 7 && accuracy.iter().all(|it| it.ends_with('%')), "{accuracy:?}");

    let games = tablet.get("/games").says("Zoë against Bo").texts(".game-list li");
    let marked = |mark: &str| games.iter().filter(|game| game.contains(mark)).count();
    assert_eq!((games.len(), marked("with help"), marked("from a set position")), (15, 6, 2));
    tablet.get("/games/13/review").says("Black won 13–0").says("White played f5");

    tablet.get("/players").says("Safari, iPad (this one)").says("Firefox, Android").press("Bo");
    assert_eq!(
        tablet.says("Black to move").attributes(".board [data-value]", "data-square"),
        tablet.legal_moves()
    );
    assert_eq!(Visitor::with_cookie(&server, "b").get("/").text(".who"), "Ann · switch");
    Visitor::with_cookie(&server, "c").get("/").says("You played d3");
}

#[test]
fn a_households_format_5_database_opens_whole() {
    let server = serving("format-5");
    let mut ann = Visitor::with_cookie(&server, "a");
    let games = ann.get("/games").texts(".game-list li");
    assert!(
        games.len() == 18
            && games[0].contains("Zoë against Kai · 3 moves · Paris Open · 9 Mar 2024"),
        "{games:?}"
    );
    assert_eq!(ann.scores("handicaps"), ["Gran 2 corners for you 1 game 1 lost"]);
    ann.says("1 of 15 opponents beaten")
        .says("5 won, 3 lost, 0 drawn")
        .get("/learn")
        .says("1 of 5 solved");

    let puzzles = server.sql("SELECT json_array(id, successes, due_at) FROM puzzles");
    wait_until("every review is made again", || server.count("reviews_due") == 0);
    let after = server.sql("SELECT json_array(id, successes, due_at) FROM puzzles");
    assert!(puzzles.iter().all(|puzzle| after.contains(puzzle)), "{puzzles:?} became {after:?}");
    ann.get("/practice")
        .says("Your puzzle rating is 300, and you have solved 1 puzzle")
        .says("1 that you missed");
}

#[test]
fn an_upgrade_keeps_every_child_row_and_never_reuses_a_games_number() {
    let mut server = Server::on_released("format-1-household");
    assert_eq!(
        ["reviews", "puzzles WHERE id <= 14", "histories"].map(|it| server.count(it)),
        [9, 14, 21]
    );
    assert_eq!(server.count("pragma_foreign_key_check"), 0);

    server.kill();
    let (database, copy) = (server.database(), server.folder.path().join("reversi.db.format-1"));
    output_of(&mut on(&database, &["restore", copy.to_str().unwrap()]));
    server.sql("DELETE FROM games WHERE id = 21");
    server.restart();
    assert_eq!(Api::with_token(&server, "bot").ok("/games", json!({"level": "easy"}))["id"], "22");
}

/// Kills the upgrade later and later after its safety copy appears, until it has had time to end.
#[test]
fn an_upgrade_that_is_killed_part_way_leaves_a_database_that_opens_whole() {
    let mut original = Server::start();
    original.kill();
    original.sql("PRAGMA journal_mode = DELETE");
    fs::copy("tests/released/format-1-household.db", original.database()).unwrap();
    // One more player's games, so that the upgrade takes long enough to be caught.
    original.sql(
        "INSERT INTO players (id, created_at) VALUES (5, 0);
         WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
         INSERT INTO games (player_id, origin, moves, given_moves, dial, seed, helped, created_at, updated_at, moved, lead)
         SELECT 5, 'imported', 'f5d6', 2, 0, 0, 0, 0, 0, 0, 0 FROM n",
    );
    let mut cut_short = 0;
    for wait in (0..8).map(|step| Duration::from_micros(500 << (2 * step))) {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(original.database(), folder.path().join("reversi.db")).unwrap();
        let mut command = reversi();
        command
            .args(["--listen", "127.0.0.1:0", "--log", "off", "--db", "reversi.db"])
            .current_dir(&folder);
        let mut upgrade = command.stdout(Stdio::null()).spawn().unwrap();
        wait_until("the copy is made", || folder.path().join("reversi.db.format-1").exists());
        thread::sleep(wait);
        upgrade.kill().and_then(|()| upgrade.wait()).unwrap();

        let server = Server::in_folder(reversi(), folder);
        assert_holds(&server, "format-1-household");
        assert_eq!(["games", "puzzles WHERE id <= 14"].map(|it| server.count(it)), [2021, 14]);
        // A second copy is made only if the first run left an older format behind.
        let names = fs::read_dir(&server.folder).unwrap().map(|it| it.unwrap().file_name());
        if names.filter(|it| it.to_string_lossy().contains(".format-")).count() == 1 {
            break;
        }
        cut_short += 1;
    }
    assert!(cut_short > 0);
}
