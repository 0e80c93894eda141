//! Match me's dial, through the pages.

use crate::support::*;

/// Black has handed White a corner.
const LOST_FOR_BLACK: &str = "c4c5d6c3b4a5a3c6b2a1";

fn dial(visitor: &mut Visitor) -> String {
    let about = visitor.get("/new?level=adaptive").text(".featured");
    about.split("Now at ").nth(1).unwrap().split(' ').next().unwrap().to_owned()
}

/// Starts a game, and puts `moves` on its board.
fn start_at<'a>(server: &Server, visitor: &'a mut Visitor, moves: &str) -> &'a mut Visitor {
    let game = visitor.new_game(&[("level", "adaptive")]).press("f5").game_id();
    server.sql(&format!("UPDATE games SET moves = '{moves}' WHERE id = {game}"));
    visitor.get("/")
}

#[test]
fn the_dial_falls_for_resigning_or_leaving_a_lost_game_but_not_an_even_one() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    start_at(&server, &mut ann, "f5d6").new_game(&[]).says("Match me 30");
    ann.press("f5").follow("Resign").press("Resign");
    assert_eq!(dial(&mut ann), "16");
    start_at(&server, &mut ann, LOST_FOR_BLACK).new_game(&[]).says("Match me 2");
}

#[test]
fn a_game_that_was_left_while_behind_and_then_won_raises_the_dial() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    start_at(&server, &mut ann, LOST_FOR_BLACK).new_game(&[("level", "easy")]);
    assert_eq!(dial(&mut ann), "16");
    server.sql(&format!("UPDATE games SET moves = '{}' WHERE id = 1", &SHORTEST_GAME[..16]));
    ann.get("/games/1").press("Resume").press("c5").says("you won");
    assert_eq!(dial(&mut ann), "44");
}

#[test]
fn no_undo_erases_a_loss_and_none_brings_one_back_after_a_reset() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    start_at(&server, &mut ann, "f5d6")
        .follow("Resign")
        .press("Resign")
        .press("Undo")
        .press("Undo");
    assert_eq!((ann.moves().len(), dial(&mut ann)), (0, "16".into()));
    assert_eq!(ann.get("/games").texts(".rows li").len(), 1, "and the game stays in sight");
    ann.get("/stats").follow("Reset").press("Reset the statistics");
    assert_eq!(dial(ann.get("/").press("f5")), "30");

    ann.get("/resign").press("Resign").get("/stats/reset").press("Reset the statistics");
    ann.get("/").press("Undo").get("/stats").says("no results here yet");
    assert_eq!(dial(ann.get("/").step()), "30");
}

#[test]
fn undoing_a_win_with_no_help_asks_first_and_names_the_game() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    start_at(&server, &mut ann, &SHORTEST_GAME[..16]).press("c5");
    assert!(ann.texts("button#undo").is_empty());
    ann.follow("Undo").says("You won 13–0").says("takes that win away").says("Match me also");
    assert_eq!(dial(&mut ann.clone()), "44");
    ann.press("Undo anyway").says("Taken back").press("c5").press("Undo").says("Taken back");
    assert_eq!(dial(&mut ann), "30");
}
