//! There is one assessment of a position, and it is the same everywhere.

use crate::{
    coach::{
        Assessment, EXACT_EMPTIES, Hint, Judgement, Verdict,
        review::Review,
        tests::{assess, square},
    },
    engine::{Engine, Engines, Limits, Memory, Score},
    rules::{
        Board, Position, Symmetry,
        testing::{game, random_game},
    },
};

#[test]
fn all_eight_images_have_the_same_values_and_lines() {
    for moves in [0, 1, 9, 25, 48] {
        let board = random_game(3, 0).position_at(moves).board();
        let assessment = Assessment::of(board, &Engines::default());
        for symmetry in Symmetry::ALL {
            let image = Assessment::of(symmetry.board(board), &Engines::default());
            for scored in assessment.turned(symmetry).moves() {
                assert_eq!(image.of_move(scored.square).unwrap().score, scored.score);
                assert!(moves < 2 || image.of_move(scored.square) == Some(scored));
            }
        }
    }
}

#[test]
fn mirror_images_of_a_move_are_worth_the_same() {
    // The start is in the book, and the start with two corners is not.
    let start = Position::START.board();
    for board in [start, Board { mover: start.mover | 1 | 1 << 63, ..start }] {
        let assessment = Assessment::of(board, &Engines::default());
        assert_eq!(assessment.moves().len(), 4);
        assert!(assessment.moves().iter().all(|it| it.score == assessment.moves()[0].score));
    }
}

#[test]
fn a_main_opening_is_no_mistake() {
    let position = game("f5").position();
    for reply in ["d6", "f6"] {
        let judgement = Judgement::of(&assess(position), position, square(reply)).unwrap();
        assert!(judgement.is_right(), "{judgement:?}");
    }
}

#[test]
fn a_game_of_hints_is_reviewed_as_perfect_and_ends_as_the_solver_says() {
    let mut game = random_game(4, 24);
    let given = game.len();
    while let Some(hint) = Hint::of(game.position(), &assess(game.position())) {
        game.play(hint.square).unwrap();
    }
    let review = Review::of(&game, given, &Engines::default());
    assert!(review.plies.iter().all(|ply| ply.verdict() <= Verdict::Best));
    let (index, ply) = review.plies.iter().enumerate().find(|it| it.1.is_exact()).unwrap();
    let board = game.position_at(index).board();
    assert_eq!(board.empties(), EXACT_EMPTIES);
    let solved = Engine::new(Memory::Medium).best_move(board, &Limits::default());
    assert_eq!(ply.played.score, solved.moves[0].score);
    assert_eq!(ply.played.score, Score::exact(game.position().board_for(ply.color).final_score()));
}

#[test]
fn the_version_changes_with_the_assessment() {
    let game = random_game(5, 0);
    let values = [10, 20, 30, 40].map(|moves| {
        let assessment = assess(game.position_at(moves));
        assessment.moves().iter().map(|it| it.score.value()).sum::<i32>()
    });
    assert_eq!(
        (Review::VERSION, values),
        (6, [775, -3759, -12904, 1021]),
        "kept reviews are now out of date"
    );
}
