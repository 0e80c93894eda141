//! Studies, and the variations that the analysis board keeps until they become one.

use crate::support::*;

const ANNOTATED: &str =
    "[Event \"Tiger\"]\n1. f5 d6 (1... f6 {The <b>diagonal</b>} 2. e6) 2. c3 {Main} *";

fn other_lines(page: &Visitor) -> Vec<String> {
    page.texts(".other-lines a")
}

#[test]
fn a_variation_neither_takes_the_games_place_nor_is_lost_on_saving_or_cancelling() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get(&format!("/analysis?moves={SHORTEST_GAME}&at=3")).press("d6");
    let sheet = ann.clone().follow("Print a score sheet").text(".written");
    assert!(sheet.ends_with("c5"), "the sheet is of the game: {sheet}");
    let cancelled = ann.clone().follow("Save to Games").follow("Cancel").text("main");
    assert_eq!(cancelled, ann.text("main"));

    ann.follow("Save to Games").submit("Save", &[("black", "Zoë")]).says("Zoë won 13–0");
    assert_eq!(server.sql("SELECT moves FROM games"), [SHORTEST_GAME]);
    assert_eq!(other_lines(&ann), ["4. d6"]);
}

#[test]
fn moves_entered_after_a_slip_survive_a_tap_on_an_earlier_move() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/analysis")
        .play("f5f6e6")
        .follow("Back")
        .follow("Back")
        .play("d6c3d3c4")
        .follow("1. f5");
    assert!(ann.text(".viewer-game").contains("c4"));
    ann.press("f4").follow("Save to Games").press("Save");
    assert_eq!(server.sql("SELECT moves FROM games"), ["f5d6c3d3c4"]);
}

#[test]
fn a_study_saves_each_move_and_note_and_a_deletion_can_be_undone() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/analysis?moves=f5d6c3").press("Keep as a study").follow("1. f5").play("f6e6");
    ann.follow("Add a note")
        .submit("Save", &[("note", "</p> {a} \\ b\r\nc")])
        .says("</p> {a} \\ b c");
    ann.press("Make this the main line");
    assert_eq!(other_lines(ann.get("/studies/1")), ["2. d6 c3"]);

    ann.follow("2. f6").press("Delete f6 and what follows");
    assert_eq!(ann.get("/studies/1").moves(), ["1. f5", "2. d6", "3. c3"]);
    ann.press("Undo the last deletion").get("/studies/1").follow("3. e6").says("</p> {a} \\ b c");
    assert_eq!(Visitor::new(&server).get("/studies/1").status, 404);
}

#[test]
fn a_stale_tab_loses_nothing_and_a_double_click_is_no_error() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let (mut twice, mut stale) = (ann.get("/studies").press("New study").clone(), ann.clone());
    let mut note = ann.clone().follow("Add a note").clone();
    ann.press("f5");
    assert!(twice.press("f5").texts(".banner").is_empty());

    stale.press("d3").says("had changed since").press("Add this line to the study");
    assert_eq!(other_lines(ann.get("/studies/1")), ["1. d3"]);
    assert_eq!(note.submit("Save", &[("note", "Mine")]).text("textarea"), "Mine");
    note.submit("Save", &[("note", "Mine")]).says("Mine");
    assert_eq!((note.status, server.count("studies")), (200, 1));
}

#[test]
fn a_study_is_named_and_dated_and_its_pgn_imports_unchanged() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.upload_to("/studies/import", ANNOTATED, &[]).follow("2. f6").says("The <b>diagonal</b>");
    let details = [("title", "Bo's \"best\""), ("black", "Zoë"), ("date", "2024-03")];
    let mut stale = ann.follow("Title, names").clone();
    ann.submit("Save", &details);
    stale.submit("Save", &[("white", "Kai")]).says("Bo's \"best\"").says("Zoë").says("Kai");
    let record = ann.get("/studies/1/record").body.clone();

    let api = Api::new_player(&server);
    let id = api.send("/studies", record.clone()).1["id"].as_str().unwrap().to_owned();
    let again =
        api.request("GET", &format!("/studies/{id}/record")).send().unwrap().text().unwrap();
    assert_eq!((again, &api.get("/studies")["studies"][0]["moves"]), (record, &5.into()));
    assert_eq!([&id, &id, "1"].map(|id| api.delete(&format!("/studies/{id}"))), [204, 404, 404]);
}

#[test]
fn a_game_imported_with_comments_keeps_them_in_a_study() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.import("(;GM[2];B[fe]C[First](;W[df];B[cc])(;W[ff]))", b"").says("kept as a study");
    assert_eq!(other_lines(ann.get("/studies/1").follow("1. f5").says("First")), ["2. f6"]);
    ann.import(&ANNOTATED.replace("f5", "F5 ").repeat(2), b"").says("import it as a study");
}

#[test]
fn download_all_and_deleting_a_player_cover_studies() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.upload_to("/studies/import", ANNOTATED, &[])
        .get("/analysis?moves=f5f4")
        .press("Keep as a study");
    let part = ann.get("/players").follow("Download all").attributes("main a", "href").pop();
    let all = ann.get(&part.unwrap()).body.clone();
    let mut bo = Visitor::new(&server);
    bo.upload_to("/studies/import", "", &[all.as_bytes()]).says("2 studies are saved");
    assert_eq!(bo.get("/studies/download").body, all);

    ann.get("/players/delete").press("Delete everything");
    assert_eq!(server.count("studies"), 2);
}
