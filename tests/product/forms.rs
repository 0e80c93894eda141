//! What holds for every form, tried on every form.

use std::{collections::BTreeSet, fs, sync::LazyLock};

use crate::support::*;

/// Each form as Ann meets it: the presses and links that lead to it, and then its own button.
const FORMS: &[(&str, &[&str], &str)] = &[
    ("/", &[], "Resume"),
    ("/games", &[], "Resume"),
    ("/", &["Resume"], "first square"),
    ("/", &["Resume"], "Undo"),
    ("/", &["Resume"], "Hint"),
    ("/", &["Resume"], "Pause"),
    ("/", &["Resume"], "Apply"),
    ("/settings", &["a blunder"], "Take it back"),
    ("/resign", &[], "Resign"),
    ("/resign", &["Resign"], "Play again"),
    ("/new?random_opening=on", &[], "Start the game"),
    ("/games/2/delete", &[], "Delete the game"),
    ("/import", &[], "one game"),
    ("/import", &["two games"], "Import the ticked games"),
    ("/import", &["two games"], "Import both games"),
    ("/stats/reset", &[], "Reset the statistics"),
    ("/settings", &[], "Save"),
    ("/settings", &[], "English"),
    ("/settings/token/replace", &[], "Replace the token"),
    ("/settings/token/revoke", &[], "Revoke the token"),
    ("/settings/token/revoke", &["Revoke the token"], "Issue a token"),
    ("/players", &[], "Save"),
    ("/players", &[], "Get a code"),
    ("/players/sign-out?link=1", &[], "Sign out"),
    ("/players/sign-out?link=2", &[], "Sign out"),
    ("/players/delete", &[], "Delete everything"),
    ("/practice/mistakes/3", &[], "first square"),
    ("/practice/puzzles/today", &[], "first square"),
    ("/practice/puzzles/today", &[], "Show the answer (it counts as a miss, and costs rating)"),
    ("/practice", &[], "Practise now"),
    ("/practice", &["Practise now"], "first square"),
    ("/new?minutes=1", &["Start the game", "first square"], "its clock"),
    ("/import", &["named game"], "Zoë"),
    ("/import", &["named game"], "The first 8 moves were given (XOT)"),
    ("/import", &["named game", "a list of names"], "This is me"),
    ("/games/delete?against=hard", &[], "Delete 2 games"),
    ("/studies", &[], "one study"),
    ("/studies", &["one study", "a deletion"], "Delete this study"),
    ("/studies", &["one study", "a drill"], "first square"),
    ("/collections", &[], "one collection"),
    ("/collections", &["one collection", "its deletion"], "Delete the collection"),
];

/// These change who is at the browser, and so belong to no one player.
const BROWSERS_FORMS: [(&str, &[&str], &str); 3] = [
    ("/players", &[], "Bo"),
    ("/players", &[], "Add"),
    ("/players", &["Bo", "own code"], "Continue"),
];

/// A server with a released household. Its reviews are left out, since each of the many servers here
/// would otherwise spend its life making them again.
fn household() -> Server {
    static UPGRADED: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut server = Server::on_released("format-1-household");
        server.kill();
        server.sql("DELETE FROM reviews; DELETE FROM reviews_due");
        fs::read(server.database()).unwrap()
    });
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("reversi.db"), &*UPGRADED).unwrap();
    Server::in_folder(reversi(), folder)
}

fn press<'a>(tab: &'a mut Visitor, button: &str) -> &'a mut Visitor {
    match button {
        "first square" => tab.step(),
        "a blunder" => {
            let start = [("level", "easy"), ("color", "black"), ("moves", "f5d6c3d3c4f4c5b3")];
            tab.submit("Save", &[("stop_at_blunders", "on")]).post("/new", &start);
            tab.press("Start the game").press("b2")
        }
        "one game" => tab.import("f5d6c3", b""),
        "two games" => tab.import("f5d6c3\nf5f6e6", b""),
        "Import the ticked games" => {
            tab.submit(button, &[("record", &tab.attributes("[name=record]", "value")[1])])
        }
        "named game" => tab.import(&pgn("Zoë", "Kai", "2024.01.01", SHORTEST_GAME, "1-0"), b""),
        "a list of names" => tab.get("/games/mine"),
        "one study" => tab.upload_to("/studies/import", "f5d6", &[]),
        "a deletion" => tab.get("/studies/1/delete"),
        "a drill" => tab
            .follow("Title")
            .submit("Save", &[("repertoire", "black")])
            .get("/studies/1/drill?line="),
        "one collection" => tab.upload_to("/collections", "Club", &[b"f5d6"]),
        "its deletion" => tab.get("/collections/1/delete"),
        "its clock" => {
            let [game, revision] = ["game", "revision"]
                .map(|it| tab.attributes(&format!("#clock [name={it}]"), "value").remove(0));
            tab.post("/clock", &[("game", &game), ("revision", &revision)])
        }
        "own code" => {
            let code = tab.get("/players").press("Get a code").text("#code");
            tab.switch_to("Ann").get(&format!("/link?code={code}"))
        }
        "Add" => tab.submit(button, &[("name", "Cy")]),
        _ => tab.press(button),
    }
}

fn open_at(server: &Server, path: &str, way: &[&str]) -> Visitor {
    let mut tab = Visitor::with_cookie(server, "a");
    way.iter().fold(tab.get(path), |tab, button| press(tab, button)).clone()
}

/// All that people could notice of what is stored. Reviews come and go by themselves.
fn everything(server: &Server) -> Vec<String> {
    server.sql(
        "SELECT json_array(id, name, settings, current_game_id, hex(api_token_hash)) FROM players
         UNION ALL SELECT json_array(id, moves, resigned, revision, paused, hint) FROM games
         UNION ALL SELECT json_array(game_id, color, player_id, helped, was_lost, cleared) FROM seats
         UNION ALL SELECT json_array(player_id, game_id) FROM histories
         UNION ALL SELECT json_array(id, player_id, rank() OVER (PARTITION BY cookie_hash ORDER BY choice)) FROM browser_players
         UNION ALL SELECT json_array(player_id, hex(code_hash)) FROM link_codes
         UNION ALL SELECT json_array(id, due_at / 1000) FROM puzzles WHERE id = 3
         UNION ALL SELECT json_array(id, revision) FROM studies
         UNION ALL SELECT json_array(study_id, position, successes) FROM drills
         UNION ALL SELECT json_array(id, name, games) FROM collections
         UNION ALL SELECT json_array(player_id, bank_id, rating) FROM rated_attempts",
    )
}

#[test]
fn every_route_that_takes_a_form_is_tried_here() {
    let mut posted = BTreeSet::new();
    for (path, way, button) in FORMS.iter().copied().chain(BROWSERS_FORMS) {
        let server = household();
        let mut tab = open_at(&server, path, way);
        let forms = tab.texts("form[method=post]").len();
        assert_eq!(
            tab.texts("form[method=post] > [name=page_of][value='1']").len(),
            forms,
            "{path}"
        );
        posted.insert(press(&mut tab, button).last_post.clone());
    }
    // The analysis board's forms and the course's are tried with their own pages.
    let areas = fs::read_dir("src/web/pages").unwrap().map(|it| it.unwrap().path());
    let areas = areas.filter(|area| !area.ends_with("analysis") && !area.ends_with("learn"));
    let routers = areas.filter_map(|area| fs::read_to_string(area.join("mod.rs")).ok());
    let routes: usize = routers.map(|router| router.matches(".form(").count()).sum();
    assert_eq!(posted.len(), routes, "{posted:?}");
}

#[test]
fn a_page_of_one_player_does_nothing_for_the_next_and_says_whose_it_was() {
    for &(path, way, button) in FORMS {
        let server = household();
        let mut left_open = open_at(&server, path, way);
        open_at(&server, "/players", &["Bo"]);
        let before = everything(&server);
        assert_eq!(
            press(&mut left_open, button).says("That page was Ann’s").status,
            409,
            "{button}"
        );
        assert_eq!(everything(&server), before, "{button}");
        assert_eq!(left_open.press("Switch back to Ann").text(".who"), "Ann · switch");
    }
}

#[test]
fn a_post_that_names_no_player_changes_nothing() {
    let server = household();
    let mut ann = open_at(&server, "/players", &[]);
    let before = everything(&server);
    assert_eq!(ann.post_exactly("/stats/reset", &[("sure", "on")]).says("page_of").status, 400);
    assert_eq!(everything(&server), before);
}

#[test]
fn a_link_that_acts_for_a_player_is_theirs_alone() {
    let server = household();
    let links = [
        ("/games", "Download all"),
        ("/games", "Import"),
        ("/games/2", "Download PGN"),
        ("/games/2", "Delete"),
        ("/", "New game"),
        ("/stats", "Reset"),
        ("/settings", "Revoke"),
        ("/players", "Sign out"),
        ("/players", "Delete this player"),
    ];
    let tabs = links.map(|(path, link)| (open_at(&server, path, &[]), link));
    let mut chooser = open_at(&server, "/import", &["two games"]);
    open_at(&server, "/players", &["Bo"]);
    chooser.press("Search").says("That page was Ann’s");
    for (mut tab, link) in tabs {
        assert_eq!(tab.follow(link).says("That page was Ann’s").status, 409);
    }
}

#[test]
fn a_second_press_changes_nothing_more_and_is_no_error() {
    for (path, way, button) in FORMS.iter().copied().chain(BROWSERS_FORMS) {
        let server = household();
        let [mut first, mut second] = [(); 2].map({
            let tab = open_at(&server, path, way);
            move |()| tab.clone()
        });
        assert_eq!(press(&mut first, button).status, 200, "{button}");
        let after_one = everything(&server);
        assert_eq!(press(&mut second, button).status, 200, "{button}");
        assert_eq!(everything(&server), after_one, "{button}");
        assert_eq!((&second.path, second.text("#status")), (&first.path, first.text("#status")));
    }
}

#[test]
fn what_a_post_did_is_said_once() {
    for (path, way, button, words) in [
        ("/", &["Resume"][..], "Undo", "Taken back."),
        ("/games/2/delete", &[], "Delete the game", "The game is deleted."),
        ("/import", &[], "one game", "The game is saved."),
        ("/stats/reset", &[], "Reset the statistics", "Your statistics are reset."),
        ("/settings", &[], "Save", "Your settings are saved."),
        ("/settings/token/revoke", &[], "Revoke the token", "The token is revoked."),
        ("/players", &[], "Save", "Your name and face are saved."),
        ("/players/sign-out?link=1", &[], "Sign out", "Ann is signed out of this browser."),
        ("/players/sign-out?link=2", &[], "Sign out", "That browser is signed out."),
        ("/players/delete", &[], "Delete everything", "Ann is deleted."),
    ] {
        let server = household();
        let mut tab = open_at(&server, path, way);
        assert!(
            !press(&mut tab, button).says(words).reload().text("main").contains(words),
            "{words}"
        );
    }
}

#[test]
fn a_stale_form_on_the_board_says_that_it_did_nothing() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let board = ann.press("f5").clone();
    let mut resign = ann.clone();
    resign.follow("Resign");
    let moves = ann.step().step().moves();
    for (mut tab, button) in ["Undo", "Hint", "Pause"]
        .map(|it| (board.clone(), it))
        .into_iter()
        .chain([(resign, "Resign")])
    {
        assert_eq!(tab.press(button).says("out of date, so nothing was changed").moves(), moves);
    }
}

#[test]
fn an_old_paused_page_does_not_take_the_board_from_a_newer_game() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let mut paused = ann.press("f5").press("Pause").clone();
    ann.new_game(&[("level", "hard")]);
    assert_eq!(paused.press("Resume").says("out of date").text(".level"), "Hard");

    let mut old_list = ann.get("/games").clone();
    ann.press("Resume").get("/resign").press("Resign").new_game(&[("level", "medium")]);
    assert_eq!(old_list.press("Resume").says("out of date").text(".level"), "Medium");
}

#[test]
fn a_secret_and_the_import_chooser_survive_a_reload() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let token = ann.get("/settings").press("Issue a token").attributes("#token", "value");
    assert_eq!(ann.reload().attributes("#token", "value"), token);
    Api::with_token(&server, &token[0]).get("/games");

    let code = ann.get("/players").press("Get a code").text("#code");
    assert_eq!(ann.reload().text("#code"), code);
    let mut phone = Visitor::new(&server);
    phone.get("/link").submit("Continue", &[("code", &code)]);
    ann.reload().says("has been used");
    assert!(phone.get("/settings/token").says("cannot be shown").texts("input#token").is_empty());

    let chooser = ann.import("f5d6c3\nf5f6e6", b"").path.clone();
    ann.press("Import both games").get(&chooser).says("holds 2 games");
    assert_eq!(phone.get(&chooser).says("no longer here").status, 410);
}

#[test]
fn an_old_page_neither_revives_a_token_nor_revokes_a_newer_one() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let mut old_page = ann.press("f5").get("/settings").clone();
    let revoked = ann.press("Issue a token").attributes("#token", "value");
    ann.get("/settings").follow("Revoke").says("stops working").press("Revoke the token");
    assert_ne!(old_page.press("Issue a token").attributes("#token", "value"), revoked);

    let mut old_question = ann.get("/settings/token/revoke").clone();
    let newer =
        ann.get("/settings/token/replace").press("Replace the token").attributes("#token", "value");
    old_question.press("Revoke the token").says("was not revoked");
    Api::with_token(&server, &newer[0]).get("/games");
}

#[test]
fn a_newcomers_page_belongs_to_the_player_that_it_made_and_to_no_other() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    let first_page = tablet.clone();
    tablet.get("/players").submit("Save", &[("name", "Ann")]);
    let anns_board = tablet.get("/").clone();
    tablet.get("/players").submit("Add", &[("name", "Bo")]);
    anns_board.clone().press("f5").says("That page was Ann’s");
    assert_eq!(first_page.clone().press("f5").says("before this player came").status, 409);
    assert_eq!(server.count("games"), 0);
    tablet.get("/players").press("Ann");
    first_page.clone().press("f5").says("You played f5");
}

#[test]
fn a_signed_out_browser_saves_nothing_and_says_whose_page_it_shows() {
    let server = household();
    let mut phone = Visitor::with_cookie(&server, "b");
    phone.get("/").press("Resume");
    open_at(&server, "/players/sign-out?link=2", &["Sign out"]);
    let before = everything(&server);
    phone.step().says("That page was Ann’s").says("has been signed out");
    assert_eq!(everything(&server), before);
    assert!(!Visitor::new(&server).get("/?player=1").says("another player’s").body.contains("Ann"));
}
