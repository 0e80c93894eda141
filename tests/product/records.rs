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
    ann.play_to_the_end().get("/stats").says("nothing to count");
}

#[test]
fn a_file_of_many_games_offers_a_choice() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let text = format!("\u{feff}[Black \"A\"]\r\n1. F5 *\r\n[White \"Bö\"]\r\n{SHORTEST_GAME}\r\n");
    let file: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let choice =
        ann.import("", &file).says("holds 2 games").attributes("option", "value").remove(1);
    assert_eq!(server.count("games"), 0);
    ann.submit("Import this game", &[("record", &choice)]).says("Bö 0").says("Black won 13–0");
}

#[test]
fn a_bad_record_keeps_its_text_and_imports_nothing() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let text = "</textarea> notes f5d6c3 f5f6e6a1".replace("3 f", "3\nf");
    ann.import(&text, b"").says("game 2, move 4. a1 brackets nothing");
    assert_eq!((ann.status, ann.text("textarea")), (422, text.replace('\n', " ")));
    assert_eq!(ann.import("", &vec![b' '; 17 << 20]).says("limit of 16 MiB").status, 413);
    assert_eq!(server.count("games"), 0);
}

#[test]
fn names_stay_text_in_pages_headers_and_records() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let name = "<script>\"];B[a1]";
    ann.import("(;GM[2]PB[<script>\"\\];B[a1\\]];B[fe])", b"").says(name);
    for page in ["/games/1", "/games", "/games/1/review"] {
        assert!(ann.get(page).says(name).texts("script").is_empty());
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
