//! Keeping Games tidy: no game twice, bad games left out, and an import taken back.

use crate::support::*;

fn club(count: usize) -> String {
    (0..count)
        .map(|number| {
            pgn(
                &format!("Player {number}"),
                &format!("Rival {number}"),
                "2024.03.09",
                "f5d6c3",
                "1-0",
            )
        })
        .collect()
}

#[test]
fn an_import_is_taken_back_and_found_games_are_deleted_together() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5").import(&club(30), b"").press("Import all 30 games");
    ann.get("/games?words=rival+29").follow("Delete all the games").press("Delete the game");
    let mut twice = ann.get("/games").follow("Take back").says("Delete 29 games?").clone();
    ann.press("Delete 29 games").says("29 games are deleted");
    twice.press("Delete 29 games").says("nothing left to delete");
    assert_eq!(server.count("games"), 1);
}

#[test]
fn the_chooser_keeps_ticks_across_pages_and_searches_and_its_search_when_none_is_ticked() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.import(&club(60), b"")
        .submit("Search", &[("words", "7 player")])
        .press("Import the ticked games");
    assert_eq!(ann.says("No game was ticked").attributes("#search", "value"), ["7 player"]);
    ann.submit("Search", &[("record", "7"), ("words", "f5 d6")])
        .submit("Later in the list", &[("record", "3")]);
    ann.says("1 more game is ticked").submit("Import the ticked games", &[("record", "55")]);
    assert_eq!(server.count("games"), 2);
}

#[test]
fn the_chooser_keeps_who_you_are_through_a_search_even_if_you_are_nobody() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    for me in ["Player 1", ""] {
        ann.import(&club(3), b"");
        let mut fields = vec![("words", "rival 2"), ("me", me)];
        let upload = ann.attributes("[name=upload]", "value").remove(0);
        fields.push(("upload", &upload));
        assert_eq!(
            ann.post("/import/choice", &fields).attributes("[name=me][checked]", "value"),
            [me]
        );
    }
}

#[test]
fn ones_own_download_adds_nothing_in_any_format_even_after_a_change_of_name() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/players").submit("Save", &[("name", "Ann")]).get("/").lose();
    let records = ["pgn", "ggf", "txt"]
        .map(|it| ann.get(&format!("/games/1/record?format={it}")).body.clone());
    ann.get("/players").submit("Save", &[("name", "Annie")]);
    for record in records {
        ann.import(&record, b"").says("not there twice");
    }
    assert_eq!(server.count("games"), 1);
}

#[test]
fn two_games_with_the_same_moves_are_both_kept_and_a_repeat_is_called_one() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.import(&(club(2) + &club(1)), b"").press("Import all 3 games");
    assert!(
        !ann.says("2 games are imported").says("holds it twice").text("main").contains("already")
    );
}

#[test]
#[ignore = "needs the reference data"]
fn every_game_of_a_wthor_file_is_kept_once_however_often_it_is_imported() {
    let server = Server::start();
    let (api, file) = (Api::new_player(&server), reference("WTH_2024.wtb"));
    let games = (file.len() - 16) / 68;
    assert_eq!(api.send("/games/import", file.clone()).1["imported"], games);
    assert_eq!(api.send("/games/import", file).1["skipped"], games);
}

#[test]
fn bad_games_are_left_out_and_listed_with_their_file_and_cause() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let file = club(2) + &pgn("Bo", "Kai", "2024.03.09", "f5a1", "1-0");
    ann.import("", file.as_bytes()).says("1 game could not be read");
    assert!(
        ann.text("#left-out li").starts_with("games The fault is in game 3, move 2. A disc on a1"),
        "{}",
        ann.text("#left-out li")
    );
    ann.press("Import both games").says("2 games are imported");
    assert_eq!(Api::anonymous(&server).send("/records", file).0, 422);
}

#[test]
fn a_large_file_of_other_peoples_games_is_offered_as_a_collection() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.import("", club(200).as_bytes()).press("Add them to the explorer").says("holds 200 games");
    assert_eq!(server.count("games"), 0);
}

#[test]
fn a_game_with_no_date_shows_none_and_an_empty_download_says_so() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/players")
        .submit("Save", &[("name", "Ann")])
        .follow("Download all")
        .says("no games or studies");
    let year = &server.sql("SELECT strftime('%Y')")[0];
    assert!(!ann.import("f5d6", b"").get("/games").text(".game-list").contains(year));
}
