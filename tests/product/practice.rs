//! Puzzles, through the pages.

use crate::support::*;

#[test]
fn a_missed_puzzle_returns_later_and_a_solved_one_does_not() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.new_game(&[("level", "hard")]).play_to_the_end().says("you lost");
    ann.follow("Review").follow("Practise");
    let answer =
        |column: &str| server.sql(&format!("SELECT {column} FROM puzzles WHERE id = 1")).remove(0);
    ann.press(&answer("played")).says("will return later").says("Why not");
    ann.follow("Try again").press(&answer("better")).says("Right!");
    ann.get("/practice").says("0 solved. 1 that you missed");

    server.sql("UPDATE puzzles SET due_at = 1 WHERE id = 1");
    ann.get("/practice")
        .follow("Start")
        .press(&answer("better"))
        .get("/practice")
        .says("1 solved.");
}

#[test]
fn an_endgame_puzzle_is_won_by_one_move_and_lost_by_the_others() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    for empties in ["3", "7", "12"] {
        ann.get("/practice").follow(empties).says("Win from here");
        assert_eq!((64 - ann.texts("[data-disc]").len()).to_string(), empties);
        let mut choices = Vec::new();
        while !ann.legal_moves().is_empty() {
            let tries =
                ann.legal_moves().into_iter().map(|square| ann.clone().press(&square).clone());
            let good: Vec<_> =
                tries.filter(|page| !page.text(".status").contains("lets the win go")).collect();
            choices.push(good.len());
            ann = good[0].clone();
        }
        ann.says("Solved: you won");
        assert_eq!(choices[0], 1);
    }
    let start = "---------------------------OX------XO---------------------------+X";
    assert_eq!(ann.get(&format!("/practice/endgame?start={start}")).status, 404);
}
