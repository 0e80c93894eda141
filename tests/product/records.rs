//! Records in and out, through the pages and the API.

use serde_json::json;

use crate::support::*;

#[test]
fn an_imported_game_is_replayed_shared_and_played_on_but_not_counted() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.import("[Black \"Zoë\"]\n1. F5 D6 2. C3 D3 3. C4 *", b"")
        .says("Zoë 6")
        .says("Tiger")
        .follow("Back");
    let link = ann.attributes("#link", "value").remove(0);
    assert_eq!(link, format!("{}/position?moves=f5d6c3d3", server.origin));
    assert!(
        !Visitor::new(&server)
            .get(&link[server.origin.len()..])
            .says("Move 4 of 4")
            .body
            .contains("Zoë")
    );

    ann.follow("Play on from here").submit("Start the game", &[("level", "medium")]);
    assert_eq!(ann.step().moves().len(), 6);
    assert!(
        ann.press("Undo").texts("#undo[disabled]").len() == 1,
        "the given moves are not the person's"
    );
    ann.play_to_the_end().get("/stats").says("no results here yet");
}

#[test]
fn a_file_of_many_games_offers_a_choice() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let text = format!("\u{feff}[Black \"A\"]\r\n1. F5 *\r\n[White \"Bö\"]\r\n{SHORTEST_GAME}\r\n");
    let file: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let choice =
        ann.import("", &file).says("holds 2 games").attributes("[name=record]", "value").remove(1);
    assert_eq!(server.count("games"), 0);
    ann.press("Import the ticked games").says("No game was ticked");
    ann.submit("Import the ticked games", &[("record", &choice)])
        .says("Bö 0")
        .says("Black won 13–0");
}

#[test]
fn a_bad_record_keeps_its_text_and_imports_nothing() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let text = "</textarea> notes\nf5f6e6a1".to_owned();
    ann.import(&text, b"").says("ove 4. A disc on a1 would flip nothing");
    assert_eq!((ann.status, ann.text("textarea")), (422, text.replace('\n', " ")));
    assert_eq!(ann.import("", &vec![b' '; 17 << 20]).says("limit of 16 MiB").status, 413);
    assert_eq!(ann.texts("textarea").len(), 1, "it comes back to the form");
    assert_eq!(server.count("games"), 0);
}

#[test]
fn names_stay_text_in_pages_headers_and_records() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let name = "<script>\"];B[a1]";
    ann.import("(;GM[2]PB[<script>\"\\];B[a1\\]];B[fe])", b"").says(name);
    for page in ["/games/1", "/games", "/games/1/review"] {
        assert!(ann.get(page).says(name).texts("main script").is_empty());
    }
    for format in ["txt", "pgn", "ggf"] {
        ann.get(&format!("/games/1/record?format={format}"));
        assert_eq!(
            ann.headers["content-disposition"],
            format!("attachment; filename=\"reversi-1.{format}\"")
        );
        let (_, read) =
            Api::answer(Api::anonymous(&server).request("POST", "/records").body(ann.body.clone()));
        assert_eq!(read["games"][0]["moves"], "f5");
        assert!(format != "pgn" || read["games"][0]["black"] == json!(name));
    }
}

#[test]
fn the_api_takes_records_up_to_its_limits() {
    let server = Server::start();
    let api = Api::anonymous(&server);
    let read = |text: String| Api::answer(api.request("POST", "/records").body(text));
    assert_eq!(read("f5d6\n".repeat(50_000)).1["games"].as_array().unwrap().len(), 50_000);
    assert_eq!(read("f5d6\n".repeat(50_001)).0, 413);
    assert_eq!(read(format!("f5{}", " ".repeat((16 << 20) - 2))).0, 200);
    assert_eq!(read(format!("f5{}", " ".repeat((16 << 20) - 1))).0, 413);
}

/// A PGN file of `count` different games, played in two clubs by turns.
fn tournament(count: usize) -> String {
    let game = |number: usize| {
        let club = ["North", "South"][number % 2];
        format!(
            "[Event \"{club} Club\"]\n[Date \"2024.03.09\"]\n[Black \"Player {number}\"]\n[White \"Zoë\"]\n[Result \"1-0\"]\n1. f5 d6 2. c3 1-0\n\n"
        )
    };
    (0..count).map(game).collect()
}

#[test]
fn a_file_is_searched_and_imported_in_part_and_then_whole_without_duplicates() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let chooser = ann.import("", tournament(120).as_bytes()).says("holds 120 games").clone();
    assert_eq!(ann.press_starting("Later").press_starting("Later").texts(".ticks label").len(), 20);
    ann.submit("Search", &[("words", "nobody")]).says("None of them matches");
    ann.submit("Search", &[("words", "SOUTH zoë 2024 f5d6")]).press("Import those 60 games");
    ann.says("60 games are imported.").says("You resigned").says("South Club · 9 Mar 2024");

    chooser.clone().press("Import all 120 games").says("60 games are imported. 60 were left out");
    chooser.clone().press("Import all 120 games").says("All 120 are among your games");
    assert_eq!(server.count("games"), 120);
    let mut stale = chooser;
    stale.submit("Import the ticked games", &[("record", "120")]).says("“ticked”");
    assert_eq!(stale.status, 400);
}

#[test]
fn an_import_that_fails_part_way_says_how_far_it_got_and_is_finished_by_another_press() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.import("", tournament(250).as_bytes());
    server.sql(
        "CREATE TRIGGER fail BEFORE INSERT ON seats WHEN new.guest_name = 'Player 230'
         BEGIN SELECT raise(ABORT, 'the disk failed'); END",
    );
    ann.press("Import all 250 games").says("stopped part way. 200 games were imported.");
    assert_eq!((ann.status, server.count("games")), (500, 200));
    server.sql("DROP TRIGGER fail");
    ann.press("Import all 250 games").says("50 games are imported. 200 were left out");

    let all = &ann.follow("Download all").body;
    let blacks = all.lines().filter(|line| line.starts_with("[Black "));
    assert!(blacks.eq((0..250).map(|number| format!("[Black \"Player {number}\"]"))));
}

#[test]
fn names_dates_and_resignations_survive_download_and_import() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5").get("/resign").press("Resign").new_game(&[("handicap", "2")]).step();
    let ticked = ann.import(&tournament(2), b"").attributes("[name=record]", "value").remove(1);
    ann.submit("Import the ticked games", &[("record", &ticked), ("me", "")])
        .says("won by resignation");
    let all = ann.get("/games").follow("Download all").body.clone();
    ann.get("/")
        .import("", all.as_bytes())
        .press("Import all 3 games")
        .says("All 3 are among your games");

    let mut bo = Visitor::new(&server);
    let again = bo.import("", all.as_bytes()).press("Import all 3 games").follow("Download all");
    assert_eq!(again.body, all);
    let (_, read) = Api::answer(Api::anonymous(&server).request("POST", "/records").body(all));
    let facts = ["black", "event", "date", "resigned"].map(|fact| read["games"][2][fact].clone());
    assert_eq!(facts, ["Player 1", "South Club", "2024-03-09", "white"]);
}

#[test]
fn wthor_takes_its_names_from_the_files_that_come_with_it() {
    let header =
        |games: u8, names: u8| [20, 24, 1, 1, games, 0, 0, 0, names, 0, 0xe8, 7, 8, 0, 0, 0];
    let mut games = [&header(1, 0)[..], &[0, 0, 1, 0, 2, 0, 0, 0, 56, 64]].concat();
    games.resize(16 + 68, 0);
    let names = [
        &header(0, 3)[..],
        ["???", "Ann", "Bo"].map(|it| format!("{it:\0<20}")).concat().as_bytes(),
    ]
    .concat();
    let server = Server::start();
    Visitor::new(&server).upload("", &[&names, &games]).says("Ann against Bo · 2 moves · 2024");
}

#[test]
#[ignore = "imports and downloads 18 MiB"]
fn a_history_too_long_for_one_file_comes_in_parts_that_each_import() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let long = "🁢".repeat(90);
    for half in ["first", "second"] {
        let file = tournament(8000)
            .replace("Player", &format!("{half} {}", &long[..320]))
            .replace("Zoë", &long)
            .replace("Club", &long);
        ann.import("", file.as_bytes()).submit("Import all 8000 games", &[("me", "")]);
    }
    let parts = ann.follow("Download all").attributes("main a", "href");
    let mut bo = Visitor::new(&server);
    for part in &parts {
        bo.import("", ann.get(part).body.as_bytes());
        bo.submit(&bo.text("[name=all]"), &[("me", "")]);
    }
    assert_eq!(
        (parts.len(), server.count("histories WHERE player_id = 2")),
        (2, server.count("histories WHERE player_id = 1"))
    );
}
