//! Several people on one browser, and one person on several.

use crate::support::*;

fn code_from(visitor: &mut Visitor) -> String {
    visitor.get("/players").press("Get a code").text("#code")
}

#[test]
fn named_players_share_a_browser_and_nothing_else() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    assert!(tablet.press("f5").texts(".who").is_empty());
    assert!(tablet.get("/players").texts("#another").is_empty(), "the first is named first");
    tablet.submit("Save", &[("name", "Ann")]).submit("Add", &[("name", "<i>Bo")]);
    assert_eq!((tablet.text(".who"), tablet.moves().len()), ("<i>Bo · switch".into(), 0));
    tablet.get("/players").submit("Save", &[("name", "ann")]).says("already called");
    tablet.get("/players").submit("Add", &[("name", "ANN")]).says("already called");
    tablet.get("/settings").submit("Save", &[("board", "blue")]);
    tablet.get("/players").press("Ann").says("You played f5");
    assert!(tablet.body.contains("felt-green"));
}

#[test]
fn a_page_left_open_by_one_player_changes_nothing_of_the_next() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet.press("f5").get("/players").submit("Save", &[("name", "Zoë")]);
    tablet.get("/settings").press("Issue a token");
    let left_open = [
        ("/", "Apply"),
        ("/settings", "Save"),
        ("/settings", "Issue a token"),
        ("/settings", "Revoke the token"),
        ("/players", "Save"),
        ("/players", "Get a code"),
        ("/stats/reset", "Reset the statistics"),
    ]
    .map(|(path, button)| (tablet.get(path).clone(), button));
    tablet.get("/players").submit("Add", &[("name", "Bo")]).press("d3");
    tablet.get("/players").submit("Add", &[("name", "ZOË")]).says("already called");

    for (mut tab, button) in left_open {
        assert_eq!(tab.press(button).says("another player’s").status, 409);
    }
    let untouched = "players WHERE name = 'Bo' AND settings = '{}' AND api_token_hash IS NULL";
    assert_eq!((server.count(untouched), server.count("link_codes")), (1, 0));
    assert_eq!(tablet.results("Easy")[0], "1");
}

#[test]
fn a_code_carries_a_player_once_and_the_browser_can_be_signed_out() {
    let server = Server::start();
    let (mut phone, mut laptop) = (Visitor::new(&server), Visitor::new(&server));
    let code = code_from(phone.press("f5"));
    laptop
        .press("d3")
        .get(&format!("/link?code={}", code.to_lowercase()))
        .press("Continue")
        .says("You played f5");
    laptop.post("/link", &[("code", &code)]).says("You played f5");
    Visitor::new(&server).get("/link").submit("Continue", &[("code", &code)]).says("already used");

    let link =
        phone.get("/players").says("Linked browsers").attributes("[name=link]", "value").remove(1);
    phone.submit("Sign out", &[("link", &link)]);
    laptop.get("/").says("You played d3");
}

#[test]
fn codes_expire_and_guesses_are_limited() {
    let server = Server::start();
    let code = code_from(&mut Visitor::new(&server));
    server.sql("UPDATE link_codes SET expires_at = expires_at - 600");
    let statuses: Vec<_> =
        (0..11).map(|_| Visitor::new(&server).post("/link", &[("code", &code)]).status).collect();
    assert_eq!(statuses, [[422; 10].as_slice(), &[429]].concat());
}

#[test]
fn the_host_recovers_a_player_whose_cookie_is_lost() {
    let server = Server::start();
    Visitor::new(&server).press("f5").get("/players").submit("Save", &[("name", "Gran")]);
    let run = |arguments: &[&str]| {
        String::from_utf8(
            reversi().args(arguments).arg("--db").arg(server.database()).output().unwrap().stdout,
        )
        .unwrap()
    };
    assert!(run(&["players"]).contains("Gran"));
    Visitor::new(&server).post("/link", &[("code", &run(&["code", "gran"]))]).says("You played f5");
}

#[test]
fn two_people_play_on_one_board_and_review_it() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet
        .new_game(&[("level", "two")])
        .press("f5")
        .says("White to move")
        .press("Undo")
        .says("Black to move");
    for index in (0..SHORTEST_GAME.len()).step_by(2) {
        tablet.press(&SHORTEST_GAME[index..index + 2]);
    }
    tablet.says("Game over: Black won 13–0").follow("Review").says("White played f5");
    tablet.get("/stats").says("nothing to count");
}

#[test]
fn a_player_downloads_their_games_and_deletes_only_themselves() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet.press("f5").post("/players", &[("name", "Bo")]).press("d3").new_game(&[]).press("c4");
    let games = tablet.get("/players").follow("Download all").body.clone();
    assert!(games.matches("[Black \"Bo\"]").count() == 2 && !games.contains("1. F5"));

    let mut second_click = tablet.get("/players/delete").clone();
    tablet.press("Delete everything");
    second_click.press("Delete everything").get("/").says("You played f5");
    assert_eq!((server.count("players"), server.count("games")), (1, 1));
}
