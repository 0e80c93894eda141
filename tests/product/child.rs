//! What a child or a newcomer meets: gentle offers, short words, a face, and a way back in.

use crate::support::*;

#[test]
fn a_first_heavy_loss_offers_beginner_or_a_handicap() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5");
    // From here, the first legal square each time loses 6–58.
    server.sql("UPDATE games SET moves = 'f5f6c4f4e6b4g6d6'; UPDATE seats SET seed = 1 WHERE level NOT NULL");
    ann.get("/").play_to_the_end().says("you lost");
    assert_eq!(ann.texts(".next-step button")[0], "Play Beginner");
    assert_eq!(ann.press_starting("Start with 2 corners").texts("[data-disc=black]").len(), 4);
}

#[test]
fn a_rung_that_is_already_beaten_is_never_suggested() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.new_game(&[("level", "puppy")]).win(&server, &[]);
    assert!(
        !ann.new_game(&[("level", "easy")]).win(&server, &[]).text(".next-step").contains("Puppy")
    );
    ann.new_game(&[("level", "puppy")]).lose().press("Play again").lose();
    assert!(!ann.text(".next-step").contains("Play Easy"));
}

#[test]
fn a_player_is_added_in_one_step_with_a_face_and_the_family_is_shown_side_by_side() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet.new_game(&[("level", "easy")]).win(&server, &[]);
    tablet.follow("You").submit("Add", &[("name", "Bo"), ("face", "9")]).lose();
    assert_eq!(server.sql("SELECT name || face FROM players WHERE id = 2"), ["Bo9"]);
    let cards = tablet.follow("Bo").follow("The family").texts(".family li");
    assert!(cards[0].contains("1 of") && cards[0].contains("1 game, 1 won"), "{cards:?}");
    assert!(cards[1].starts_with("Bo 0 of") && cards[1].contains("1 game, 0 won"), "{cards:?}");
}

#[test]
fn someone_who_returns_to_a_finished_game_gets_a_card_and_a_newcomer_only_a_board() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    assert!(ann.texts(".welcome").is_empty() && ann.text("main").contains("Othello"));
    assert!(ann.new_game(&[("level", "easy")]).win(&server, &[]).texts(".welcome").is_empty());
    server.sql("UPDATE games SET updated_at = updated_at - 86400");
    ann.cookies.retain(|name, _| name == "reversi_browser");
    ann.get("/").says("Your next lesson").says("A puzzle for you");
    assert!(ann.press("Play Puppy").texts(".welcome").is_empty());
}

#[test]
fn below_medium_a_hint_and_a_review_are_short_and_the_rest_is_a_tap_away() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5").press("Hint").says("the square with the star").says("earns no star");
    assert!(ann.texts(".suggested").len() == 1 && ann.text("#coaching .why").len() < 80);
    assert!(!ann.press("Tell me more").step().press("Hint").text("main").contains("earns no star"));

    ann.win(&server, &[]).says("No star this time, because you had help").follow("Review");
    assert!(!ann.text("main").contains('%') && ann.texts(".moment").len() <= 1);
    ann.follow("The full review").says("accuracy");
}

#[test]
fn a_choice_is_kept_when_another_button_is_pressed_and_a_stale_tab_undoes_nothing() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let mut stale = ann.press("f5").get("/settings").clone();
    ann.submit("English", &[("board", "blue"), ("letters", "on")]);
    assert_eq!(
        stale.submit("Save", &[("motion", "on")]).attributes("body", "class"),
        ["felt-blue letters motion"]
    );

    ann.get("/new").submit("Give the guest a name", &[("color", "white"), ("handicap", "3")]);
    assert_eq!(
        ann.attributes("details[open] :is([checked], #handicap [selected])", "value"),
        ["white", "3"]
    );
}

#[test]
fn games_count_in_the_order_in_which_they_ended() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.new_game(&[("level", "tortoise")]).step();
    ann.new_game(&[("level", "tortoise")])
        .win(&server, &[])
        .new_game(&[("level", "tortoise")])
        .lose();
    ann.get("/games/1").press("Resume").lose().says("Tortoise is a tough one");
    assert_eq!(
        ann.get("/stats").attributes(".facts a", "href"),
        ["/games/2", "/games/3", "/games/1"]
    );
}

#[test]
fn a_star_outlives_its_game_and_a_resignation_before_any_move_is_a_result_everywhere() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.new_game(&[("level", "easy")])
        .win(&server, &[])
        .get("/games/1/delete")
        .says("star")
        .press("Delete the game");
    assert_eq!(ann.get("/new").texts(".tile").iter().filter(|it| it.ends_with('★')).count(), 1);
    ann.new_game(&[("level", "easy")]).get("/resign").press("Resign");
    assert_eq!(ann.get("/games?result=lost").texts(".game-list li").len(), 1);
    assert_eq!(ann.scores("levels"), ["Easy 1 game 1 lost"]);
}

#[test]
fn a_link_to_another_players_game_offers_to_switch_back() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet
        .press("f5")
        .get("/players")
        .submit("Save", &[("name", "Ann")])
        .submit("Add", &[("name", "Bo")]);
    assert!(!tablet.get("/games/1").text("main").contains("deleted"));
    tablet.press_starting("Switch").says("f5");
}

#[test]
fn a_code_is_read_in_full_width_characters() {
    let server = Server::start();
    let code = Visitor::new(&server).press("f5").get("/players").press("Get a code").text("#code");
    let wide: String = code
        .chars()
        .map(|it| {
            char::from_u32(u32::from(it) + 0xfee0).filter(|_| it != ' ').unwrap_or('\u{3000}')
        })
        .collect();
    Visitor::new(&server).post("/link", &[("code", &wide)]).says("You played f5");
}
