//! Games for two, and handicaps.

use serde_json::json;

use crate::support::*;

/// Ann and Bo share a tablet, and Ann is at it.
fn tablet(server: &Server) -> Visitor {
    let mut tablet = Visitor::new(server);
    tablet.get("/players").submit("Save", &[("name", "Ann")]).submit("Add", &[("name", "Bo")]);
    tablet.switch_to("Ann").clone()
}

/// Ann takes Black against Bo, and wins 13-0.
fn ann_beats_bo(tablet: &mut Visitor) -> &mut Visitor {
    tablet.new_game(&[("level", "player-2")]).play(SHORTEST_GAME)
}

#[test]
fn a_game_between_two_players_is_in_both_histories_and_their_score() {
    let server = Server::start();
    let mut tablet = tablet(&server);
    tablet.new_game(&[("level", "player-2"), ("color", "white")]).says("Bo to move, as Black");
    assert_eq!(tablet.press("f5").says("Bo played f5").text("h1"), "Bo 4 · Ann 1");
    tablet.follow("Resign").press("Bo resigns").says("Bo resigned, so Ann wins");
    tablet
        .press("Play again")
        .says("Bo to move")
        .play(SHORTEST_GAME)
        .says("Game over: Bo won 13–0");
    ann_beats_bo(tablet.new_game(&[("color", "black")])).says("Games won so far: Ann 2, Bo 1.");

    assert_eq!(tablet.scores("head-to-head"), ["Bo 3 games 2 won 1 lost best win +13"]);
    assert_eq!(
        tablet.switch_to("Bo").scores("head-to-head"),
        ["Ann 3 games 1 won 2 lost best win +13"]
    );
    let results = tablet.get("/games").says("Ann against Bo").texts(".rows strong");
    assert_eq!(results, ["Ann won 13–0", "Bo won 13–0", "Ann won by resignation"]);
    assert!(tablet.follow("Download all").body.contains("[Black \"Ann\"]\n[White \"Bo\"]"));
    assert!(tablet.get("/").moves().is_empty(), "Bo's own board is as it was");
}

#[test]
fn each_player_gets_the_puzzles_from_their_own_moves_and_a_guest_gets_none() {
    let server = Server::start();
    let mut tablet = tablet(&server);
    let sides = |player| {
        server.sql(&format!(
            "SELECT DISTINCT substr(position, 66) FROM puzzles WHERE player_id = {player}"
        ))
    };
    tablet.new_game(&[("level", "player-2")]);
    for _ in 0..14 {
        tablet.step();
    }
    tablet.follow("Resign").press("Ann resigns").follow("Review").says("Ann: ").says("Bo: ");
    assert_eq!([sides(1), sides(2)], [["X"], ["O"]]);

    server.sql("DELETE FROM puzzles");
    tablet.new_game(&[("level", "two"), ("guest", "bo")]).says("A player here is called bo");
    tablet.new_game(&[("level", "two"), ("guest", "Gran")]).play(SHORTEST_GAME).follow("Review");
    tablet.says("Gran played f5");
    assert!(!sides(1).contains(&"O".to_owned()) && sides(2).is_empty());
    tablet.new_game(&[("guest", "gran")]).play(SHORTEST_GAME).says("Ann 2, gran 0");
}

#[test]
fn help_belongs_to_the_seat_that_took_it() {
    let server = Server::start();
    let mut tablet = tablet(&server);
    tablet.new_game(&[("level", "player-2")]).press("e6").press("Hint").play(&SHORTEST_GAME[2..]);
    tablet.follow("Undo").says("Ann won with no help").get("/games").says("Bo had help");
    assert_eq!(server.sql("SELECT color FROM seats WHERE helped"), ["white"]);
}

#[test]
fn deleting_a_copy_or_a_player_leaves_the_other_players() {
    let server = Server::start();
    let mut tablet = tablet(&server);
    ann_beats_bo(ann_beats_bo(&mut tablet)).follow("Review");
    tablet
        .get("/games/1/delete")
        .says("Ann won 13–0")
        .says("Any copy that Bo has")
        .press("Delete the game");
    assert_eq!(
        (tablet.texts(".rows li").len(), tablet.get("/games/1").says("Bo’s").status),
        (1, 409)
    );
    assert_eq!(tablet.scores("head-to-head"), ["Bo 1 game 1 won best win +13"]);
    assert_eq!(tablet.switch_to("Bo").scores("head-to-head"), ["Ann 2 games 2 lost"]);

    tablet.switch_to("Ann").get("/players/delete").press("Delete everything");
    assert_eq!(tablet.get("/games").texts(".rows strong"), ["Guest won 13–0"; 2]);
    assert_eq!(tablet.scores("head-to-head"), ["Deleted players 2 games 2 lost"]);
    tablet.get("/games/2/review").says("Bo played f5").get("/practice").says("waiting. Can you");
    tablet.get("/players/delete").press("Delete everything");
    assert_eq!(["games", "seats", "reviews", "puzzles"].map(|it| server.count(it)), [0; 4]);
}

#[test]
fn a_game_between_two_players_is_played_only_where_both_are() {
    let server = Server::start();
    let mut tablet = tablet(&server);
    tablet.new_game(&[("level", "player-2")]).press("f5");
    let code = tablet.get("/players").press("Get a code").text("#code");
    let mut phone = Visitor::new(&server);
    phone
        .post("/link", &[("code", &code)])
        .says("played where you both are")
        .says("Ann against Bo");
    phone
        .post("/move", &[("game", "1"), ("revision", "1"), ("move", "d6")])
        .says("Bo is not on this browser");
    phone.post("/settings/overlays", &[("values", "on")]).post("/settings/overlays", &[]);
    assert_eq!(server.count("seats WHERE helped"), 0);
    assert_eq!(phone.post("/new", &[("level", "player-2"), ("replaces", "1")]).status, 409);

    let token = tablet.get("/settings").press("Issue a token").attributes("#token", "value");
    let api = Api::with_token(&server, &token[0]);
    assert_eq!(api.act(&api.get("/games/1"), "resign", json!({})).1["code"], "read_only");
    assert_eq!(tablet.get("/").press("d6").moves().len(), 2);
}

#[test]
fn a_handicap_game_is_played_counted_apart_and_reviewed() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.new_game(&[("level", "adaptive"), ("color", "white"), ("handicap", "3")])
        .says("You are White");
    let corners = |visitor: &Visitor, color| {
        let discs = visitor.attributes(&format!("[data-disc={color}]"), "data-square");
        ["a1", "h8", "h1", "a8"]
            .into_iter()
            .filter(|it| discs.contains(&(*it).into()))
            .collect::<Vec<_>>()
    };
    assert_eq!((corners(&ann, "white"), corners(&ann, "black")), (vec!["a1", "h8", "h1"], vec![]));
    ann.step().step().follow("Resign").press("Resign").follow("Review").says("accuracy");
    assert_eq!(ann.get("/").press("Play again").texts("[data-disc]").len(), 8);
    ann.new_game(&[("level", "easy"), ("color", "black"), ("handicap", "-1")]).step();
    assert_eq!(corners(&ann, "white"), ["a1"]);

    ann.get("/games").says("3 corners for you").says("1 corner for the computer");
    assert_eq!(ann.scores("handicaps")[0], "Match me 3 corners for you 1 game 1 lost");
    assert!(ann.scores("levels").is_empty());
    ann.get("/new?level=adaptive").says("Now at 30");
    assert_eq!(ann.post("/new", &[("handicap", "5")]).says("“handicap”").status, 400);
}

#[test]
fn a_corner_is_offered_after_three_wins_in_a_row() {
    let server = Server::start();
    let mut tablet = tablet(&server);
    ann_beats_bo(&mut tablet).press("Play again").play(SHORTEST_GAME);
    assert!(tablet.texts(".offer").is_empty());
    tablet.new_game(&[("level", "easy")]).press("f5").get("/resign").press("Resign");
    ann_beats_bo(&mut tablet).press("Give Bo a corner");
    assert_eq!(tablet.text("h1"), "Ann 2 · Bo 3");
    tablet.press("f5").follow("Resign").press("Ann resigns").says("at this handicap: Ann 0, Bo 1");
    assert_eq!(tablet.scores("head-to-head"), ["Bo 3 games 3 won best win +13"]);
    assert_eq!(tablet.switch_to("Bo").scores("handicaps"), ["Ann 1 corner for you 1 game 1 won"]);
}
