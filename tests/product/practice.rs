//! Puzzles: a player's own mistakes and endgames here, and the bank in `rated`.

mod rated;

use crate::support::*;

/// The best move of the position on show, which is what a puzzle from a mistake wants.
fn answer(page: &Visitor) -> String {
    let has = |square: &str, color| {
        !page.texts(&format!(".play [data-square={square}][data-disc={color}]")).is_empty()
    };
    let cell = |square: String| {
        if has(&square, "black") {
            'X'
        } else if has(&square, "white") {
            'O'
        } else {
            '-'
        }
    };
    let board: String =
        page.attributes(".play [data-square]", "data-square").into_iter().map(cell).collect();
    let asked = serde_json::json!({"board": board, "turn": page.attributes(".play .board", "data-turn")[0]});
    let (_, hint) =
        Api::answer(page.client.post(format!("{}/api/v1/hint", page.origin)).json(&asked));
    hint["move"].as_str().unwrap().to_owned()
}

/// Ann, at the first puzzle from a game that she has lost, and the move that she played there.
fn at_own_mistake(server: &Server) -> (Visitor, String) {
    let mut ann = Visitor::new(server);
    ann.new_game(&[("level", "medium")]);
    for _ in 0..7 {
        ann.step();
    }
    ann.follow("Resign").press("Resign").follow("Review");
    ann.get("/practice").follow("Start");
    (ann, server.sql("SELECT played FROM mistakes WHERE puzzle_id = 1").remove(0))
}

fn make_due(server: &Server) {
    server.sql("UPDATE puzzles SET due_at = 1 WHERE id = 1 AND due_at IS NOT NULL");
}

#[test]
fn a_wrong_answer_is_refuted_and_returns_later_whatever_is_tried_next() {
    let server = Server::start();
    let (mut ann, played) = at_own_mistake(&server);
    let (discs, better) = (ann.texts(".play [data-disc]").len(), answer(&ann));
    ann.press(&played).says("will return later").says("Why not").says("Computer played");
    assert!(ann.texts(".play [data-disc]").len() >= discs + 2 && ann.legal_moves().is_empty());
    assert_eq!(ann.clone().follow("Step through").status, 200);
    ann.follow("Try again").press(&better).says("Right!").says("Why it works");
    ann.get("/practice").says("1 that you missed");
}

#[test]
fn being_shown_the_answer_is_a_miss() {
    let server = Server::start();
    let (mut ann, _) = at_own_mistake(&server);
    let better = answer(&ann);
    assert!(
        ann.clone().get("/practice/mistakes/1?reveal=").texts(".suggested").is_empty(),
        "a link shows nothing"
    );
    ann.press("Show the answer").says(&format!("The answer is {better}."));
    ann.press(&better).says("Right!").get("/practice").says("1 that you missed");
}

#[test]
fn a_solved_puzzle_stays_solved_after_back_and_returns_at_growing_intervals() {
    let server = Server::start();
    let (unanswered, played) = at_own_mistake(&server);
    let better = answer(&unanswered);
    for words in ["in a day", "in 3 days", "in 7 days", "in 21 days", "will not return"] {
        make_due(&server);
        let mut solved = unanswered.clone();
        solved.press(&better).says(words);
        unanswered.clone().press(&played).says("Why not").get("/practice").says("1 solved.");
        solved.reload().says(words);
    }
}

#[test]
fn a_puzzle_lasts_as_long_as_any_game_in_which_the_mistake_was_made() {
    for (first, second) in [(1, 2), (2, 1)] {
        let server = Server::start();
        let (mut ann, played) = at_own_mistake(&server);
        let puzzle = ann.path.clone();
        let better = answer(&ann);
        ann.press(&better).follow("See the game").follow("Play on").press("Start the game");
        ann.press(&played).follow("Resign").press("Resign").follow("Review");
        assert_eq!(server.count("mistakes WHERE puzzle_id = 1"), 2);
        assert_eq!(server.count("puzzles WHERE id = 1 AND successes = 0"), 1, "it is due again");

        ann.get(&format!("/games/{first}/delete")).press("Delete the game");
        assert!(ann.get(&puzzle).follow("See the game").path.contains(&format!("/games/{second}")));
        ann.get(&format!("/games/{second}/delete")).press("Delete the game");
        assert_eq!((ann.get(&puzzle).status, server.count("puzzles")), (404, 0));
    }
}

#[test]
fn a_puzzle_goes_when_its_move_is_undone_and_no_sooner() {
    let server = Server::start();
    let (mut ann, _) = at_own_mistake(&server);
    let places = server.sql("SELECT '' || move_index FROM mistakes");
    let places: Vec<usize> = places.iter().map(|it| it.parse().unwrap()).collect();
    ann.get("/");
    while server.count("puzzles") > 0 {
        ann.press("Undo");
        let moves = server.sql("SELECT moves FROM games")[0].len() / 2;
        assert_eq!(server.count("puzzles"), places.iter().filter(|&&it| it < moves).count());
    }
}

#[test]
fn stored_puzzles_keep_their_numbers_their_moves_and_their_place_in_the_game() {
    let server = Server::on_released("format-1-household");
    let in_place =
        "mistakes JOIN games ON id = game_id WHERE substr(moves, 2 * move_index + 1, 2) = played";
    assert_eq!([server.count("puzzles"), server.count(in_place)], [14, 14]);
    let mut ann = Visitor::with_cookie(&server, "a");
    for id in server.sql("SELECT '' || id FROM puzzles WHERE player_id = 1") {
        let better = answer(ann.get(&format!("/practice/mistakes/{id}")));
        ann.press(&better).says("Right!");
    }
}

#[test]
fn an_endgame_puzzle_is_won_by_one_move_and_lost_by_the_others() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    for empties in ["3", "7", "12"] {
        ann.get("/practice").follow(empties).says("Win from here");
        assert_eq!((64 - ann.texts(".play [data-disc]").len()).to_string(), empties);
        let mut choices = Vec::new();
        while !ann.legal_moves().is_empty() {
            let tries =
                ann.legal_moves().into_iter().map(|square| ann.clone().press(&square).clone());
            let good: Vec<_> =
                tries.filter(|page| !page.text(".status").contains("lets the win go")).collect();
            choices.push(good.len());
            ann = good[0].clone();
        }
        ann.says("Solved: you won").says("Why it works");
        assert_eq!(choices[0], 1);
    }
    let start = "---------------------------OX------XO---------------------------+X";
    assert_eq!(ann.get(&format!("/practice/endgame?start={start}")).status, 404);
}
