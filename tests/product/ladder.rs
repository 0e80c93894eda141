//! The ladder: its list, its tiles, its stars, and where a result leads.

use serde_json::json;

use crate::support::*;

fn stars(visitor: &mut Visitor, path: &str) -> Vec<String> {
    let tiles = visitor.get(path).texts(".tile");
    tiles
        .iter()
        .filter(|it| it.ends_with('★'))
        .filter_map(|it| Some(it.split_once(' ')?.0.into()))
        .collect()
}

#[test]
fn every_listed_level_plays_and_the_released_ones_stay_first_in_the_statistics() {
    let server = Server::start();
    let api = Api::new_player(&server);
    let listed = Api::anonymous(&server).get("/levels");
    let rungs = listed["levels"].as_array().unwrap();
    assert_eq!(rungs[0], json!({"level": "beginner", "name": "Beginner", "rating": 100}));
    assert!(rungs.is_sorted_by_key(|rung| rung["rating"].as_u64()));
    for level in rungs.iter().map(|rung| &rung["level"]) {
        assert_eq!(api.ok("/move", json!({"level": level, "moves": "f5"}))["color"], "white");
        assert_eq!(&api.step(&api.ok("/games", json!({"level": level})))["level"], level);
    }

    let stats = api.get("/stats");
    let stats = stats["levels"].as_array().unwrap();
    let names: Vec<_> = stats.iter().map(|it| &it["level"]).collect();
    assert_eq!(names[..6], ["beginner", "easy", "medium", "hard", "expert", "adaptive"]);
    assert_eq!(stats.iter().filter(|it| it["played"] == 1).count(), rungs.len());
}

#[test]
fn one_tap_starts_a_game_and_each_weakness_leads_to_a_lesson() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let mut second_tap = ann.get("/new").clone();
    assert!(ann.texts("details[open]").is_empty());
    assert_eq!(
        ann.submit("Crab 1590", &[("color", "white")]).says("You are White").text(".level"),
        "Crab"
    );
    second_tap.submit("Crab 1590", &[("color", "white")]);
    assert_eq!(server.count("games"), 1);

    assert_eq!(ann.get("/new").text(".featured h2"), "Crab");
    assert_eq!(ann.texts("details[open]").len(), 1, "the colour that carries over is on show");
    assert_eq!(ann.attributes(".featured a", "href"), ["/learn/wedge"]);
    ann.get("/new").press("Give the guest a name").submit("Start the game", &[("guest", "Bo")]);
    assert_eq!(ann.says("Bo").get("/new").attributes("#guest", "value"), ["Bo"]);
}

#[test]
fn only_an_even_win_with_no_help_earns_a_star_and_the_next_rung() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    assert!(
        ann.new_game(&[("level", "fox")]).win(&server, &["Hint"]).texts(".next-step").is_empty()
    );
    assert!(
        ann.new_game(&[("level", "adaptive")]).win(&server, &[]).texts(".next-step").is_empty()
    );
    server.sql("UPDATE seats SET against = 'owl', handicap = 1 WHERE against = 'adaptive'");
    assert!(stars(&mut ann, "/new").is_empty());

    ann.new_game(&[("level", "easy")]).win(&server, &[]).says("You beat Easy with no help");
    let mut second_tap = ann.clone();
    assert_eq!(ann.press("Play Puppy").text(".level"), "Puppy");
    assert_eq!(second_tap.press("Play Puppy").game_id(), ann.game_id());
    ann.new_game(&[("level", "expert")]).win(&server, &[]).says("no stronger opponent left");
    for page in ["/new", "/stats"] {
        assert_eq!(stars(&mut ann, page), ["Easy", "Expert"]);
    }
    assert_eq!(ann.texts("#levels h3 > span"), ["Easy", "Fox", "Expert"]);
    ann.get("/stats/reset").press("Reset the statistics");
    assert!(stars(&mut ann, "/new").is_empty());
}

#[test]
fn a_run_of_losses_offers_a_lower_rung_match_me_and_a_lesson() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    assert!(ann.new_game(&[("level", "tortoise")]).lose().texts(".next-step").is_empty());
    ann.press("Play again").lose().says("Tortoise is a tough one");
    assert_eq!(ann.texts(".next-step button")[0], "Play Medium");
    assert_eq!(ann.attributes(".next-step a", "href"), ["/learn/frontier"]);
    assert_eq!(ann.press("Play Medium").text(".level"), "Medium");

    ann.new_game(&[("level", "beginner")]).lose().press("Play again").lose();
    assert_eq!(ann.texts(".next-step button")[0], "Play Match me");
}
