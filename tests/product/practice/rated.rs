//! The bank and its rating, through the pages and the API.

use std::thread;

use serde_json::{Value, json};

use crate::support::*;

const BANK: &str = include_str!("../../../src/practice/bank/puzzles.txt");

/// The id and the solution of a puzzle that asks for three moves.
fn long_puzzle() -> (&'static str, &'static str) {
    let fields = BANK.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    let long = fields.filter(|it| it[4].len() == 10).map(|it| (it[0], it[4])).next();
    long.unwrap()
}

/// The bank's next move for the puzzle on show.
fn answer(page: &Visitor) -> String {
    let id = page.attributes(".play form", "action")[0].rsplit('/').next().unwrap().to_owned();
    let line = BANK.lines().find(|line| line.starts_with(&format!("{id} "))).unwrap();
    let played = page.attributes(".play [name=moves]", "value").concat().len();
    line.split(' ').nth(4).unwrap()[played..][..2].to_owned()
}

fn solve(page: &mut Visitor) -> &mut Visitor {
    while !page.legal_moves().is_empty() {
        page.press(&answer(page));
    }
    assert!(page.text("title").starts_with("Solved"), "{}", page.text("main"));
    page
}

fn miss(page: &mut Visitor) -> &mut Visitor {
    let right = answer(page);
    page.press(&page.legal_moves().into_iter().find(|it| *it != right).unwrap())
}

fn rating(page: &Visitor) -> i32 {
    page.text(".level").split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_rating_rises_and_falls_once_for_each_puzzle_whatever_is_pressed_again() {
    let mut server = Server::start();
    let mut ann = Visitor::new(&server);
    let first = ann.get("/practice").follow("Solve it").clone();
    assert_eq!((rating(&first), server.count("players")), (600, 0), "looking is free");
    let risen = rating(solve(&mut ann).says("Why it works"));
    assert!(risen > 600);
    assert_eq!(rating(solve(&mut first.clone())), risen);
    assert_eq!(rating(miss(&mut first.clone()).says("only the first try counts")), risen);

    let second = ann.follow("Next puzzle").clone();
    assert_ne!(second.path, first.path);
    let fallen = rating(miss(&mut ann).says("Why not"));
    assert!(fallen < risen);
    assert_eq!(rating(solve(ann.follow("Try again"))), fallen);
    assert!(rating(ann.follow("Next puzzle").press_starting("Show the answer")) < fallen);
    assert_eq!(ann.attributes(".dots a", "class"), ["solved", "missed", "missed"]);

    let last = rating(&ann);
    server.restart();
    ann.origin.clone_from(&server.origin);
    ann.get("/practice").says(&format!("rating is {last}, and you have solved 1 puzzle."));
}

#[test]
fn a_solved_puzzle_marks_only_what_is_said_of_its_last_move() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    // These are endgames, which are played on after the move that is explained.
    for id in [2989, 171, 1110] {
        let (page, mut moves) = (ann.get(&format!("/practice/puzzles/{id}")), Vec::new());
        while !page.legal_moves().is_empty() {
            moves.push(super::answer(page));
            page.press(moves.last().unwrap());
        }
        let said = page.says("Why it works").texts(".why").pop().unwrap();
        let is_of_last = said.contains(moves.last().unwrap().as_str());
        assert!(is_of_last || page.texts(".play .highlighted").is_empty(), "{id}: {said}");
    }
}

#[test]
fn presses_that_arrive_together_are_rated_once() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.press("f5").get("/practice").follow("Solve it");
    thread::scope(|scope| {
        for mut tab in vec![ann.clone(); 6] {
            scope.spawn(move || assert_eq!(miss(&mut tab).status, 200));
        }
    });
    assert_eq!(server.count("rated_attempts"), 1);
}

#[test]
fn a_puzzle_of_several_moves_survives_reload_and_is_retried_from_the_slip() {
    let server = Server::start();
    let (id, line) = long_puzzle();
    let mut ann = Visitor::at(&server.origin, &format!("/practice/puzzles/{id}"));
    ann.press(&line[..2]).reload().says(&format!("Right! Computer played {}", &line[2..4]));
    assert_eq!(server.count("rated_attempts"), 0);
    let choices = ann.legal_moves();
    assert_eq!(miss(&mut ann).follow("Try again").legal_moves(), choices);
    ann.press(&line[4..6]).press(&line[8..]).says("solves it");
    assert_eq!(server.count("rated_attempts WHERE NOT solved"), 1);

    for (query, status) in
        [("moves=f5x", 400), ("answer=z9", 400), ("theme=luck", 400), ("moves=d4", 422)]
    {
        assert_eq!(ann.get(&format!("/practice/puzzles/{id}?{query}")).status, status, "{query}");
    }
    assert_eq!(ann.get("/practice/puzzles/0").status, 404);
}

#[test]
fn a_theme_is_kept_from_puzzle_to_puzzle_and_the_weakest_is_offered() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    assert!(!ann.get("/practice").text("main").contains("weakest"));
    ann.get("/practice/puzzles/next?theme=corner");
    for _ in 0..4 {
        let id = ann.path.split(['/', '?']).nth(3).unwrap().to_owned();
        let line = BANK.lines().find(|line| line.starts_with(&format!("{id} "))).unwrap();
        assert!(line.split(' ').any(|field| field == "corner"), "{line}");
        miss(&mut ann).follow("Next puzzle");
    }
    ann.get("/practice").says("0 of 4 solved").follow("Train your weakest");
    assert!(ann.path.ends_with("theme=corner"), "{}", ann.path);
}

#[test]
fn the_puzzle_of_the_day_is_the_same_for_everyone() {
    let server = Server::start();
    let [mut ann, mut bo] = [(); 2].map(|()| Visitor::new(&server));
    solve(bo.get("/practice").follow("Solve it"));
    let paths = [&mut ann, &mut bo].map(|it| it.get("/practice").follow("Try it").path.clone());
    assert_eq!(paths[0], paths[1]);
    solve(&mut ann).get("/practice").says("You solved it.");
    bo.get("/practice").says("Everyone here gets the same one.");
}

#[test]
fn a_person_solves_a_puzzle_move_by_move() {
    let server = Server::start();
    let (id, line) = long_puzzle();
    let mut page = Visitor::new(&server);
    page.get(&format!("/practice/puzzles/{id}")).press(&line[..2]);
    assert_eq!(answer(&page), line[4..6]);
    assert!(rating(solve(&mut page)) > 600);
}

#[test]
fn a_program_solves_a_puzzle_move_by_move() {
    let server = Server::start();
    let api = Api::new_player(&server);
    let (id, line) = long_puzzle();
    let play = |square: &str| api.post(&format!("/puzzles/{id}/moves"), json!({"move": square}));
    assert_eq!(play("d4").1["code"], "illegal_move");
    for at in [0, 4] {
        let (_, marked) = play(&line[at..at + 2]);
        assert_eq!([&marked["right"], &marked["done"]], [true, false]);
        assert_eq!(marked["player_rating"], 600);
    }
    let (_, marked) = play(&line[8..].to_uppercase());
    assert_eq!([&marked["right"], &marked["done"]], [true, true]);
    assert!(marked["player_rating"].as_i64() > Some(600));
    assert_eq!((play(&line[8..]).0, server.count("open_attempts")), (409, 0));
}

#[test]
fn a_programs_wrong_move_ends_its_attempt_and_brings_another_puzzle() {
    let server = Server::start();
    let api = Api::new_player(&server);
    let puzzle = api.get("/puzzles/next?theme=corner");
    assert_eq!(api.get("/puzzles/next?theme=corner"), puzzle);
    assert!(puzzle["themes"].as_array().unwrap().contains(&json!("corner")));

    let id = puzzle["id"].as_str().unwrap();
    let right = answer(&Visitor::at(&server.origin, &format!("/practice/puzzles/{id}")));
    let moves = puzzle["position"]["legal_moves"].as_array().unwrap();
    let wrong = json!({"move": moves.iter().find(|it| **it != right)});
    let marked = api.ok(&format!("/puzzles/{id}/moves"), wrong);
    assert_eq!([&marked["right"], &marked["done"]], [false, true]);
    assert!(marked["player_rating"].as_i64() < Some(600));
    assert_eq!(
        api.post(&format!("/puzzles/{id}/moves"), json!({"move": right})).1["code"],
        "puzzle_over"
    );
    assert_ne!(api.get("/puzzles/next?theme=corner")["id"], id);

    let code =
        |api: &Api, path| -> Value { Api::answer(api.request("GET", path)).1["code"].take() };
    assert_eq!(code(&api, "/puzzles/next?theme=luck"), "bad_value");
    assert_eq!(code(&Api::anonymous(&server), "/puzzles/next"), "unauthorized");
    assert_eq!(api.post("/puzzles/x/moves", json!({"move": "f5"})).0, 404);
}
