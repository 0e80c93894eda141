//! Games from elsewhere that a player claims, the insights that they give, and the round of practice.

use serde_json::json;

use crate::support::*;

/// Black's last move is an X-square that gives up the corner.
const TIGER_BLUNDER: &str = "f5d6c3d3c4f4c5b3b2";

/// Zoë resigns `count` games as Black after the same blunder, and wins one as White.
fn her_games(count: usize) -> String {
    let lost = |day| {
        pgn("Zoë", &format!("Rival {day}"), &format!("2024.03.{day:02}"), TIGER_BLUNDER, "0-1")
    };
    (1..=count).map(lost).chain([pgn("Kai", "Zoë", "2024.04.01", "f5f6e6f4g7", "0-1")]).collect()
}

fn wait_for_reviews(server: &Server, count: usize) {
    wait_until("the games are reviewed", || {
        server.count("reviews") == count && server.count("reviews_due") == 0
    });
}

fn with_her_games(server: &Server, count: usize) -> Visitor {
    let mut zoe = Visitor::new(server);
    zoe.import("", her_games(count).as_bytes()).press_starting(if count == 1 {
        "Import both"
    } else {
        "Import all"
    });
    wait_for_reviews(server, count + 1);
    zoe
}

#[test]
fn claimed_games_are_won_and_lost_by_you_and_leave_the_ladder_alone() {
    let server = Server::start();
    let mut zoe = Visitor::new(&server);
    zoe.import("", her_games(2).as_bytes()).says("Which player is you?");
    assert_eq!(zoe.attributes("[name=me][checked]", "value"), ["Zoë"]);
    zoe.press("Import all 3 games").says("3 games now count as yours");
    assert_eq!(
        zoe.texts(".game-list strong"),
        ["You won by resignation", "You resigned", "You resigned"]
    );
    for (filter, found) in
        [("result=lost", 2), ("color=white", 1), ("whose=claimed", 3), ("whose=here", 0)]
    {
        assert_eq!(
            zoe.get(&format!("/games?{filter}")).texts(".game-list li").len(),
            found,
            "{filter}"
        );
    }

    wait_for_reviews(&server, 3);
    assert!(
        zoe.get("/games/1/review").texts(".moment h3").iter().all(|it| it.contains("ou played"))
    );
    assert!(server.count("puzzles") > 0);
    assert!(zoe.scores("levels").is_empty() && zoe.scores("head-to-head").is_empty());
    zoe.says("After 2 more reviewed games");

    // The name is remembered, even where it is not the commonest.
    let club = pgn("Kai", "Bo", "2025.01.01", "f5d6", "1-0")
        + &pgn("Kai", "ZOË", "2025.01.02", "f5f6", "1-0");
    assert_eq!(zoe.import(&club, b"").attributes("[name=me][checked]", "value"), ["ZOË"]);
}

#[test]
fn games_are_claimed_and_released_later_singly_or_by_name() {
    let server = Server::start();
    let mut zoe = Visitor::new(&server);
    let own = |zoe: &mut Visitor| zoe.get("/games?whose=claimed").texts(".game-list li").len();
    zoe.import("", her_games(2).as_bytes()).submit("Import all 3 games", &[("me", "")]);
    assert_eq!((own(&mut zoe), server.count("reviews_due") + server.count("reviews")), (0, 0));

    zoe.get("/games/1").press("Rival 1").press("This is not my game");
    assert_eq!(server.count("own_names"), 0, "a slip is not remembered");
    zoe.press("Zoë").says("You resigned");
    let mut twice = zoe.follow("Games").follow("Which imported games are mine?").clone();
    zoe.press("This is me");
    twice.press("This is me").says("No more of your imported games");
    assert_eq!(own(&mut zoe), 3);
    wait_for_reviews(&server, 3);

    zoe.get("/games/3").press("This is not my game").says("Zoë won");
    zoe.get("/games/mine").press("Not me").says("2 games no longer count");
    assert_eq!((own(&mut zoe), server.count("puzzles")), (0, 0));
}

#[test]
fn stats_opens_with_the_phase_the_opening_and_the_habit_and_each_row_opens_its_games() {
    let server = Server::start();
    let mut zoe = with_her_games(&server, 6);
    let sentences = zoe.get("/stats").texts("#insights li");
    assert!(sentences[0].starts_with("You lose most in the opening"), "{sentences:?}");
    assert!(
        sentences[1].contains("at least 4 more games"),
        "one opening is no comparison: {sentences:?}"
    );
    assert!(sentences[2].contains("X-square"), "{sentences:?}");
    assert!(zoe.text("#colors").contains("Needs 4 more reviewed games"));
    for link in zoe.attributes(".costs a", "href") {
        assert_eq!(zoe.clone().get(&link).status, 200, "{link}");
    }
    assert_eq!(zoe.clone().follow("Tiger, as Black").texts(".game-list li").len(), 6);

    zoe.get("/stats/reset").press("Reset the statistics").says("After 5 more reviewed games");
}

#[test]
fn reviews_go_on_after_a_restart_and_outdated_ones_are_made_again() {
    let mut server = Server::start();
    with_her_games(&server, 2);
    server.kill();
    server.sql("UPDATE reviews SET version = 0 WHERE game_id = 1; DELETE FROM reviews WHERE game_id = 2; INSERT INTO reviews_due VALUES (2, 1, NULL)");
    server.restart();
    wait_until("both are reviewed", || server.count("reviews WHERE version > 0") == 3);
}

#[test]
fn given_moves_are_not_graded_whether_the_record_or_the_player_says_so() {
    let server = Server::start();
    let mut zoe = Visitor::new(&server);
    let given = |zoe: &mut Visitor| {
        zoe.follow("Review").texts(".facts td").iter().filter(|it| *it == "Given").count()
    };
    assert_eq!(given(zoe.import(&format!("[Variant \"xot\"]\n{SHORTEST_GAME}"), b"")), 8);
    assert_eq!(given(zoe.import(TIGER_BLUNDER, b"")), 0);
    assert_eq!(given(zoe.get("/games/2").press("The first 8 moves were given (XOT)")), 8);
    assert_eq!(given(zoe.get("/games/2").press("The first 8 moves were not given")), 0);
    assert_eq!(given(zoe.import(&format!("[Variant \"xot\"]\n{TIGER_BLUNDER}"), b"")), 8);
    assert_eq!(server.count("games"), 2);
}

#[test]
fn an_import_does_not_mark_a_game_that_its_player_could_not_mark() {
    let server = Server::start();
    let mut zoe = Visitor::new(&server);
    zoe.import(SHORTEST_GAME, b"");
    server.sql("UPDATE games SET origin = 'played', given_moves = 2");
    zoe.import(&format!("[Variant \"xot\"]\n{SHORTEST_GAME}"), b"");
    assert_eq!((server.count("games"), server.count("games WHERE record_given > 0")), (1, 0));
}

#[test]
fn a_game_played_on_from_a_position_counts_nowhere() {
    let server = Server::start();
    let api = Api::new_player(&server);
    for start in [json!({"level": "easy", "moves": "f5d6"}), json!({"level": "easy"})] {
        api.act(&api.step(&api.ok("/games", start)), "resign", json!({}));
    }
    wait_for_reviews(&server, 2);
    assert_eq!(api.get("/insights")["games"], 1);
}

#[test]
fn a_program_imports_and_claims_games_and_reads_the_insights() {
    let server = Server::start();
    let api = Api::new_player(&server);
    let (_, counts) =
        api.send("/games/import?as=zo%C3%AB", her_games(2) + "[Black \"Bo\"]\nf5a1 *");
    assert_eq!(["imported", "skipped", "claimed"].map(|it| counts[it].clone()), [3, 1, 3]);
    assert_eq!(api.send("/games/import", her_games(2)).1["skipped"], 3);
    wait_for_reviews(&server, 3);
    let insights = api.get("/insights");
    assert_eq!(insights["colors"][0], json!({"color": "black", "won": 0, "drawn": 0, "lost": 2}));
    assert_eq!(
        (&insights["reviewed"], &insights["openings"][0]["opening"]),
        (&json!(3), &json!("Tiger"))
    );
}

#[test]
fn a_round_runs_from_own_mistakes_to_an_endgame_and_says_how_it_went() {
    let server = Server::start();
    let mut zoe = with_her_games(&server, 5);
    let mut left_open = zoe.get("/stats").press("Practise now").says("1 of").clone();
    let mut headings = Vec::new();
    while zoe.texts(".graduation").is_empty() {
        headings.push(zoe.text("h1"));
        let onward = zoe.press_starting("Show the answer").attributes(".onward a", "href").pop();
        zoe.get(&onward.unwrap());
    }
    assert!(
        headings[0].contains("better move") && headings.last().unwrap().contains("Win from here"),
        "{headings:?}"
    );
    zoe.says(&format!("You solved 0 of {}", headings.len())).says("rating went from");
    zoe.press("Another round");
    left_open.step().says("That round is over");
}

#[test]
fn a_review_asks_for_its_moments_before_showing_them_and_leads_to_the_next_game() {
    let server = Server::start();
    let mut zoe = with_her_games(&server, 1);
    assert_eq!(zoe.get("/games/2/review").follow("Next game").path, "/games/1/review");
    assert!(zoe.follow("Find the better move").texts(".suggested").is_empty());
    let better = zoe.clone().press("Show the answer").shown_answer();
    zoe.press(&better).says("Right!");
}
