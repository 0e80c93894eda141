//! Several people on one browser, and one person on several.

use crate::support::*;

fn code_from(visitor: &mut Visitor) -> String {
    visitor.get("/players").press("Get a code").text("#code")
}

#[test]
fn adding_a_player_again_from_an_old_tab_leaves_their_settings() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    let mut left_open = tablet.get("/players").submit("Save", &[("name", "Ann")]).clone();
    tablet.submit("Add", &[("name", "Bo")]).get("/settings").submit("Save", &[("board", "blue")]);
    assert!(left_open.submit("Add", &[("name", "Bo")]).body.contains("felt-blue"));
}

#[test]
fn named_players_share_a_browser_and_nothing_else() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet
        .press("f5")
        .get("/players")
        .submit("Save", &[("name", "Ann")])
        .submit("Add", &[("name", "<i>Bo")]);
    assert_eq!((tablet.text(".who"), tablet.moves().len()), ("<i>Bo · switch".into(), 0));
    tablet.get("/players").submit("Save", &[("name", "ann")]).says("already called");
    tablet.get("/players").submit("Add", &[("name", "ANN")]).says("already called");
    tablet.get("/settings").submit("Save", &[("board", "blue")]);
    tablet.get("/players").press("Ann").says("You played f5");
    assert!(tablet.body.contains("felt-green"));
}

#[test]
fn no_two_players_on_a_browser_read_alike() {
    let server = Server::start();
    let (mut tablet, mut phone) = (Visitor::new(&server), Visitor::new(&server));
    tablet.get("/players").submit("Save", &[("name", "\u{200b}\u{3164}")]).says("can be seen");
    tablet.submit("Save", &[("name", "Zoë")]).submit("Add", &[("name", "Bo")]);
    tablet.get("/players").submit("Add", &[("name", "ZOE\u{308}")]).says("already called");

    tablet.submit("Add", &[("name", "bo")]).says("already called");

    let code = code_from(phone.get("/players").submit("Save", &[("name", "zoë")]));
    tablet.post("/link", &[("code", &code)]).says("already has that name");
    assert_eq!(tablet.submit("Continue", &[("name", "Zoë A")]).text(".who"), "zoë · switch");
    tablet.switch_to("Zoë A");
    phone.get("/players");
    phone.submit("Save", &[("name", "bo")]).says("already called");

    let mut laptop = Visitor::new(&server);
    let code = code_from(&mut Visitor::new(&server));
    laptop.press("f5").post("/link", &[("code", &code)]).get("/players");
    assert_eq!(
        laptop.texts("[action$=switch] button"),
        ["Unnamed player", "Unnamed player (2) (now)"]
    );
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

    server.sql("UPDATE browser_players SET linked_at = 43200, last_used_at = 129600");
    phone.get("/");
    wait_until("the use is noted", || {
        server.count("browser_players WHERE last_used_at > 129600") == 1
    });
    let dates = phone.get("/players").texts(".rows small");
    assert!(
        dates[0].matches("1970").count() == 1 && dates[1].starts_with("Last used 2 Jan 1970"),
        "{dates:?}"
    );
    let sign_out = phone.attributes(".rows a", "href").remove(1);
    phone.get(&sign_out).says("until it is given a new code").press("Sign out");
    laptop.get("/").says("You played d3");
}

#[test]
fn signing_a_browser_out_revokes_the_token_that_it_issued_and_no_other() {
    for (laptop_issues, status) in [(true, 401), (false, 200)] {
        let server = Server::start();
        let (mut phone, mut laptop) = (Visitor::new(&server), Visitor::new(&server));
        laptop.post("/link", &[("code", &code_from(&mut phone))]);
        let issuer = if laptop_issues { &mut laptop } else { &mut phone };
        let token = issuer.get("/settings").press("Issue a token").attributes("#token", "value");
        let sign_out = phone.get("/players").attributes(".rows a", "href").remove(1);
        phone.get(&sign_out).press("Sign out");
        assert_eq!(
            Api::answer(Api::with_token(&server, &token[0]).request("GET", "/games")).0,
            status
        );
    }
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
    let run = |arguments: &[&str]| output_of(&mut on(&server.database(), arguments));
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
    tablet
        .play(SHORTEST_GAME)
        .says("Game over: Black won 13–0")
        .follow("Review")
        .says("White played f5");
    assert_eq!(tablet.scores("head-to-head"), ["Guest 1 game 1 won with help"]);
}

#[test]
fn a_player_downloads_their_games_and_deletes_only_themselves() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet.press("f5").post("/players", &[("name", "Bo")]).press("d3").new_game(&[]).press("c4");
    let games = tablet.get("/players").follow("Download all").body.clone();
    assert!(games.matches("[Black \"Bo\"]").count() == 2 && !games.contains("1. f5"));

    let mut second_click = tablet.get("/players/delete").clone();
    tablet.says("Backups made before now still hold").press("Delete everything");
    second_click.press("Delete everything").get("/").says("You played f5");
    assert_eq!((server.count("players"), server.count("games")), (1, 1));
}
