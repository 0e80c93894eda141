//! Holds every hint and reason in whole games to the plain rules.

use std::collections::BTreeSet;

use super::{
    evidence::Evidence,
    plain::{Grid, is_corner},
};
use crate::{
    coach::{Assessment, BrokenRule, Concept, Hint, Judgement, Point, Reason},
    engine::{Engines, Score},
    rules::{
        Game, Position, Square, Symmetry,
        testing::{game, plain_solve, reference_games, sample_step},
    },
};

fn assert_true(position: Position, assessment: &Assessment, reason: Reason) -> Concept {
    let [worse, better] = <[_; 2]>::from(reason.moves).map(|it| assessment.of_move(it).unwrap());
    assert!(worse.score.value() < better.score.value());
    Evidence::of(position, &worse.line, &better.line, reason.finding).assert_true(reason.concept());
    reason.concept()
}

fn assert_hint_is_true(position: Position, assessment: &Assessment) {
    let hint = Hint::of(position, assessment, &Engines::default()).unwrap();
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
    let point_holds = match hint.point {
        Point::OnlyMove => now.moves(mover).len() == 1,
        Point::AllAlike => now
            .moves(mover)
            .into_iter()
            .all(|it| Symmetry::images(board).contains(&position.board().play(it))),
        Point::AnyWillDo => {
            assessment.moves().iter().all(|it| score.discs() - it.score.discs() <= 2.0)
        }
        Point::Idea(reason) => reason.moves.1 == hint.square,
        Point::Resistance(reason) => {
            score.value() < 0 && reason.is_none_or(|it| it.moves.1 == hint.square)
        }
        Point::Calculation(claimed) => {
            claimed == score && (!score.is_exact() || score.value() >= 0)
        }
        Point::Trap { slips, replies } => {
            let is_slip = |&reply: &Square| plain_solve(board.play(reply)) >= 0;
            score.value() < 0
                && after.moves(other).len() == usize::from(replies)
                && (!is_solvable
                    || after.moves(other).into_iter().filter(is_slip).count() == usize::from(slips))
        }
    };
    let opens_corner = |square| now.play(mover, square).moves(other).into_iter().any(is_corner);
    let all_open = now.moves(mover).into_iter().all(opens_corner);
    let warning_holds = match hint.broken_rule {
        Some(BrokenRule::CornerGoesAnyway(corner)) => {
            is_corner(corner) && after.can_play(other, corner) && all_open
        }
        Some(BrokenRule::GivesCorner(corner)) => {
            is_corner(corner) && after.can_play(other, corner) && !all_open
        }
        Some(BrokenRule::SafeXSquare(corner)) => {
            now.x_square_corner(hint.square) == Some(corner) && !after.can_play(other, corner)
        }
        None => !opens_corner(hint.square) && now.x_square_corner(hint.square).is_none(),
    };
    assert!(point_holds && warning_holds, "{hint:?} in {position:?}");
    hint.reason().map(|reason| assert_true(position, assessment, reason));
}

/// Checks each position's hint, and every idea that is held against any of its moves.
fn assert_all_true(games: impl Iterator<Item = Game>) -> (usize, BTreeSet<Concept>) {
    let (mut reasons, mut concepts) = (0, BTreeSet::new());
    for position in games.flat_map(|game| (0..game.len()).map(move |index| game.position_at(index)))
    {
        let assessment = Assessment::of(position.board(), &Engines::default());
        assert_hint_is_true(position, &assessment);
        let judgements = position
            .legal_moves()
            .into_iter()
            .filter_map(|it| Judgement::of(&assessment, position, it));
        for reason in judgements.flat_map(|it| Reason::all_between(position, &it.played, &it.best))
        {
            concepts.insert(assert_true(position, &assessment, reason));
            reasons += 1;
        }
    }
    (reasons, concepts)
}

#[test]
fn every_claim_about_a_learners_game_is_true() {
    // Medium played both sides.
    let game = game(
        "c4e3f6c5f4f5g6f3d3g5e6c2d2d6h5c6e2c3b1d1e1c1b5a1b2f1e7d7b6f2g4e8f8a2f7g8c8g3h3h4\
         g2h1g1h2h6h7g7h8d8c7b7a6a8b8a7a5b4b3a4",
    );
    let (reasons, concepts) = assert_all_true([game].into_iter());
    assert!(reasons > 300 && concepts.len() >= 15, "{reasons} reasons, of {concepts:?}");
}

#[test]
#[ignore = "needs reference data"]
fn reference_claims_about_200_games_are_true() {
    let files = [("online-games.txt", 5), ("tournament-games.txt", 28)];
    let games = files
        .into_iter()
        .flat_map(|(file, step)| reference_games(file).into_iter().step_by(step).take(100));
    let (reasons, concepts) = assert_all_true(games.step_by(sample_step()).map(|(game, ..)| game));
    println!("{reasons} reasons checked, of {} ideas", concepts.len());
    assert!(concepts.len() >= Concept::ALL.len() - 1);
}
