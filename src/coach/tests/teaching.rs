//! Positions on which a teacher's reason is known. The coach must give that one.

use crate::{
    coach::{Critique, Hint, Judgement, Statement, tests::assess},
    rules::testing::game,
};

const CONTESTED: &str =
    "e6f6f5f4e3d6c4f3g3c3c5c6g4d3e7d7g6f7f8e2c8c7e8g5h4h6h5h3f2e1d2d1b4d8c2b5b3";

/// Each statement as its move and the name of its sentence.
fn outline<'a>(statements: impl Iterator<Item = &'a Statement>) -> Vec<String> {
    let name = |it: &Statement| {
        let sentence = format!("{:?}", it.sentence);
        format!("{} {}", it.square(), sentence.split(' ').next().unwrap())
    };
    statements.map(name).collect()
}

fn critique_of_last_move(moves: &str) -> Vec<String> {
    let game = game(moves);
    let last = game.len() - 1;
    let position = game.position_at(last);
    let judgement = Judgement::of(&assess(position), position, game.plies()[last].square).unwrap();
    outline(Critique::of(position, &judgement).statements())
}

fn hint_after(moves: &str) -> Vec<String> {
    let position = game(moves).position();
    outline(Hint::of(position, &assess(position)).unwrap().statements())
}

#[test]
fn a_hole_is_filled_before_the_other_side_fills_it() {
    let said = critique_of_last_move("e6f6f5d6c5e3e7c7d7c6b5f4d3c2f3e8g5g4e2c3c4f2f8c8f7");
    assert_eq!(said, ["f7 LeavesEasyKeySquare", "d8 OpensLittle"]);
}

#[test]
fn of_two_best_moves_the_one_with_a_reason_is_recommended() {
    // The X-square g7 is as good as c1, for no reason that can be seen.
    assert_eq!(critique_of_last_move(CONTESTED), ["b3 LeavesEasyKeySquare", "c1 Waits"]);
}

#[test]
fn a_threat_to_an_edge_is_met_by_taking_the_edge() {
    let said = critique_of_last_move("f5d6c3d3c4f4c5b4b5c6f3e6a5b3d2c2e7a6d7b6e3");
    assert_eq!(said, ["e3 LosesEdge", "a7 TakesEdge"]);
}

#[test]
fn a_corner_is_given_up_on_purpose() {
    assert_eq!(hint_after(&format!("{CONTESTED}c1")), ["g7 GivesCornerForFreeMoves"]);
}

#[test]
fn a_hint_names_the_moves_that_it_takes_away() {
    assert_eq!(hint_after("f5d6c5f4e3d3f3e2c4c3f2g5c6d2g4h3d7"), ["b4 TakesMovesAway"]);
}
