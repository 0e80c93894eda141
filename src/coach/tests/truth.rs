//! Holds every hint and reason in whole games to the plain rules.

use std::collections::BTreeSet;

use super::{
    evidence::Evidence,
    plain::{Grid, is_corner},
};
use crate::{
    coach::{
        Assessment, Concept, Critique, Hint, Judgement, Line, Prospect, Reason, Sentence, Statement,
    },
    engine::{Engines, Score},
    rules::{
        Game, Position, Square, Symmetry,
        testing::{game, plain_solve, reference_games, sample_step},
    },
};

/// Whenever a recommended move is an X-square or gives a corner, a sentence must name the corner.
fn assert_risk_is_told<'a>(
    position: Position,
    square: Square,
    said: impl Iterator<Item = &'a Statement>,
) {
    let (now, mover) = (Grid::of(position), position.turn().unwrap());
    let mut corners = now.play(mover, square).moves(!mover);
    corners.retain(|&it| is_corner(it));
    let marks: Vec<_> = said.filter(|it| it.square() == square).flat_map(|it| it.marks).collect();
    let is_told = (corners.is_empty() || corners.iter().any(|corner| marks.contains(corner)))
        && now
            .x_square_corner(square)
            .is_none_or(|it| marks.contains(&it) || corners.contains(&it));
    assert!(is_told, "{square} in {position:?}");
}

/// The coach never passes over a corner that only the played move gives.
fn assert_gift_is_told(position: Position, critique: &Critique) {
    let (now, Judgement { color, played, best, .. }) = (Grid::of(position), critique.judgement);
    let is_given = |&corner: &Square| {
        let is_open = |grid: Grid| grid.can_play(!*color, corner);
        let [worse, better] = [played, best].map(|it| now.play(*color, it.square));
        is_corner(corner) && is_open(worse) && !is_open(now) && !is_open(better)
    };
    let gives = Square::all().any(|it| is_given(&it));
    let is_told =
        critique.statements().any(|it| format!("{:?}", it.sentence).contains("GivesCorner {"));
    assert!(is_told || !gives, "{} in {position:?}", played.square);
}

fn assert_hint_is_true(position: Position, assessment: &Assessment, hint: &Hint) {
    let (now, mover, other) = (Grid::of(position), hint.mover, !hint.mover);
    let (after, score) =
        (now.play(mover, hint.square), assessment.of_move(hint.square).unwrap().score);
    let board = position.board().play(hint.square);
    assert_eq!(score, assessment.best().unwrap().score);
    // The plain solver is too slow for more.
    let is_solvable = board.empties() <= 9;
    if is_solvable {
        assert_eq!(score, Score::exact(-plain_solve(board)));
    }
    let holds = match hint.prospect {
        Prospect::OnlyMove => now.moves(mover).len() == 1,
        Prospect::AllAlike => now
            .moves(mover)
            .into_iter()
            .all(|it| Symmetry::images(board).contains(&position.board().play(it))),
        Prospect::AnyWillDo => {
            assessment.moves().iter().all(|it| score.discs() - it.score.discs() <= 2.0)
        }
        Prospect::Resistance => score.value() < 0,
        Prospect::Score(claimed, answer) => {
            claimed == score
                && (!score.is_exact() || score.value() >= 0)
                && answer.is_none_or(|answer| after.can_play(other, answer))
        }
        Prospect::Trap { slips, replies } => {
            let (safe, is_slip) =
                (after.safe_moves(other), |it: &&Square| plain_solve(board.play(**it)) >= 0);
            score.value() < 0
                && safe.len() == usize::from(replies)
                && (!is_solvable || safe.iter().filter(is_slip).count() == usize::from(slips))
        }
    };
    assert!(holds && hint.candidates.contains(hint.square), "{hint:?} in {position:?}");
    hint.statements().for_each(|it| Evidence::assert_true(position, it));
    assert_risk_is_told(position, hint.square, hint.statements());
}

/// Checks the hint, and all that any idea can say for or against any move. Returns the reasons.
fn assert_all_true(position: Position) -> Vec<Reason> {
    let assessment = &Assessment::of(position.board(), &Engines::default());
    let hint = Hint::of(position, assessment).unwrap();
    let trap = Hint::with_any_trap(position, assessment, &Engines::default());
    for hint in trap.iter().chain([&hint]) {
        assert_hint_is_true(position, assessment, hint);
    }
    let best = Line::of(position, &assessment.best().unwrap().line).unwrap();
    let mut reasons = Reason::all(&best, |concept| concept.idea().praised(&best));
    for wrong in assessment.wrong_moves(position) {
        let judgement = Judgement::of(assessment, position, wrong.square).unwrap();
        let critique = Critique::of(position, &judgement);
        assert_risk_is_told(position, judgement.best.square, critique.statements());
        for statement in critique.statements() {
            Evidence::assert_true(position, statement);
            let (_, shown) = critique.illustration(statement.square());
            assert_eq!(statement.marks & shown, statement.marks);
        }
        assert_gift_is_told(position, &critique);
        let is_taken =
            critique.statements().any(|it| matches!(it.sentence, Sentence::TakesCorner { .. }));
        assert!(is_taken || !is_corner(judgement.best.square) || is_corner(wrong.square));
        reasons.extend(Reason::all_between(position, wrong, &judgement.best));
    }
    reasons.iter().flat_map(Reason::statements).for_each(|it| Evidence::assert_true(position, it));
    reasons
}

/// Returns how many reasons were checked, and of which ideas.
fn assert_games_true(games: impl Iterator<Item = Game>) -> (usize, BTreeSet<Concept>) {
    let positions =
        games.flat_map(|game| (0..game.len()).map(move |index| game.position_at(index)));
    let concepts: Vec<_> = positions.flat_map(assert_all_true).map(|it| it.concept).collect();
    (concepts.len(), concepts.into_iter().collect())
}

#[test]
fn a_claim_holds_against_every_reply_and_not_only_the_engines() {
    // In each, the engine's line suggests a claim that some other reply refutes.
    for moves in [
        "c4c5d6c3e6f6f5c6e7f3f7f4e3d3c7d7c8d8e8g8b6a7a5b5a4g6b4g7g5h6f8b8",
        "c4c3d3c5d6e3f5c6b6f6f4g6b5f3f2e6b4e2c2d7g5a3g4c7e1d2d1a4a6b3a5a7f7h3h4h5e7g3g2h1b2d8f8g1f1a1a2b1",
        "f5f6e6d6c3f4c6e3d7c8g3f3e8c7g5g4d2d8f7e2h4e7b8f8g8h6g6c1f2c5b4d3c4b3f1g7d1h5c2e1h8h7b1b6b5a5a3a4\
         a6b2a1a2b7a8a7g1h1h2",
        "e6f6f5d6c3f4c6e3f3d3g6e7f8h6g5h5e2d2g3g4h3h4h7c7",
    ] {
        assert_all_true(game(moves).position());
    }
}

#[test]
fn every_claim_about_a_learners_game_is_true() {
    // Medium played both sides.
    let game = game(
        "c4e3f6c5f4f5g6f3d3g5e6c2d2d6h5c6e2c3b1d1e1c1b5a1b2f1e7d7b6f2g4e8f8a2f7g8c8g3h3h4\
         g2h1g1h2h6h7g7h8d8c7b7a6a8b8a7a5b4b3a4",
    );
    let (reasons, concepts) = assert_games_true([game].into_iter());
    assert!(reasons > 300 && concepts.len() >= 15, "{reasons} reasons, of {concepts:?}");
}

#[test]
#[ignore = "needs reference data"]
fn reference_claims_about_200_games_are_true() {
    let files = [("online-games.txt", 5), ("tournament-games.txt", 28)];
    let games = files
        .into_iter()
        .flat_map(|(file, step)| reference_games(file).into_iter().step_by(step).take(100));
    let (reasons, concepts) =
        assert_games_true(games.step_by(sample_step()).map(|(game, ..)| game));
    println!("{reasons} reasons checked, of {} ideas", concepts.len());
    assert!(concepts.len() >= Concept::ALL.len() - 1);
}
