//! The repertoire's drill, long endgames, and guess the move.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::*;

/// White answers f5 with d6, and then has a line for each of two moves.
fn with_repertoire(server: &Server) -> Visitor {
    let mut ann = Visitor::new(server);
    ann.upload_to(
        "/studies/import",
        "[Event \"Mine\"]\n1. f5 d6 {Across} 2. c3 (2. c5 f4) d3 *",
        &[],
    );
    ann.follow("Title, names").submit("Save", &[("repertoire", "white")]);
    ann
}

#[test]
fn a_drill_goes_through_every_branch_shows_the_note_after_a_miss_and_brings_it_back() {
    let server = Server::start();
    let mut ann = with_repertoire(&server);
    ann.get("/studies/1/drill?line=f5")
        .says("3 due")
        .press("f6")
        .says("Your line has d6")
        .says("Across");
    for (line, answer) in [("f5d6c3", "d3"), ("c4e3f4", "c5")] {
        ann.get(&format!("/studies/1/drill?line={line}"))
            .press(answer)
            .says("Right!")
            .says("in a day");
    }
    ann.get("/studies/1/drill").says("Nothing in that repertoire is due");

    server.sql("UPDATE drills SET due_at = 1");
    let first_moves: BTreeSet<_> =
        (0..60).map(|_| ann.get("/studies/1/drill").path.clone()).collect();
    assert_eq!(first_moves.len(), 4, "{first_moves:?}");
    let steps = ann.get("/practice").press("Practise now").attributes(".dots a", "href");
    assert!(
        steps.iter().any(|step| ann.get(step).text("main").contains("What does your line play?"))
    );
}

#[test]
fn a_review_says_where_the_game_left_the_repertoire_and_who_left_it() {
    let server = Server::start();
    let mut ann = with_repertoire(&server);
    for (moves, words) in [
        ("c4e3f6b4", "You left your repertoire at move 4: you played b4, and your line has e6"),
        ("f5d6c4d3", "Your opponent left your repertoire at move 3, with c4"),
    ] {
        ann.import(&pgn("Kai", "Ann", "2024.01.01", moves, "1-0"), b"");
        if !ann.texts(".claim").is_empty() {
            ann.press("Ann");
        }
        ann.follow("Review").says(words);
    }
}

#[test]
fn a_long_endgame_hides_its_value_and_stops_at_the_move_that_lets_the_win_go() {
    let server = Server::start();
    let (mut ann, api) = (Visitor::new(&server), Api::anonymous(&server));
    ann.get("/practice").follow("14").says("Keep the win to the end");
    assert_eq!((ann.texts(".play [data-disc]").len(), ann.texts("[data-value]").len()), (50, 0));
    let start = ann.attributes(".play [name=start]", "value").remove(0);
    for scored in api.ok("/hint", json!({"start": start}))["moves"].as_array().unwrap() {
        let status = ann.clone().press(scored["move"].as_str().unwrap()).text(".status");
        assert_eq!(
            status.contains("lets the win go"),
            scored["score"].as_f64() <= Some(0.0),
            "{scored}: {status}"
        );
    }
    ann.press("Show the answer").follow("Another").says("Keep the win");
    assert_ne!(ann.attributes(".play [name=start]", "value"), [start]);
}

#[test]
fn guessing_goes_through_one_sides_moves_and_is_scored() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.import(SHORTEST_GAME, b"").follow("Guess White’s moves").says("1 of 4");
    ann.press("f4")
        .says("f4, as in the game")
        .press("d6")
        .says("You chose d6, and the game went f6");
    ann.press("d6").press("f5").says("That was the last move").says("Moves as in the game: 3 of 4");
    assert_eq!(ann.get("/games/1/guess?side=white&guesses=a1").status, 422);
}
