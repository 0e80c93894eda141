//! The engine proves each exercise, and the rules prove each caption.

use super::{exercise::Exercise, *};
use crate::{
    coach::{Assessment, Concept, Judgement},
    engine::{Engine, Engines, Limits, Memory},
    practice::{Attempt, Goal, Status},
    rules::{Color, Game, Position, Square, SquareSet},
};

/// By how many discs an answer must beat every other move: twice what the coach counts as noise.
const MARGIN: f64 = 4.0;
/// Several times the work of an assessment.
const SECOND_OPINION_NODES: u64 = 300_000;

fn place(name: &str) -> ExerciseId {
    ExerciseId::named(name).unwrap()
}

fn after(board: Position, square: Square) -> Game {
    let mut game = Game::starting_at(board);
    game.play(square).unwrap();
    game
}

fn untrue(facts: &[Fact], game: &Game) -> Vec<Fact> {
    facts.iter().copied().filter(|fact| fact.evidence(game).is_none()).collect()
}

/// Fails with every complaint at once, which is what an author wants.
fn assert_none(complaints: impl IntoIterator<Item = String>) {
    let complaints = Vec::from_iter(complaints);
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn the_course_runs_stage_by_stage_and_teaches_every_idea() {
    assert!(LESSONS.is_sorted_by_key(|lesson| lesson.stage));
    for (number, lesson) in (1..).zip(LESSONS.iter()) {
        assert_eq!(Lesson::named(lesson.name).unwrap().number(), number);
        assert!(lesson.exercises.len() >= 4 && lesson.example.steps.len() >= 2, "{}", lesson.name);
    }
    for concept in Concept::ALL {
        assert!(Lesson::named(concept.into()).is_some(), "{concept} names no lesson");
    }
    assert!(ExerciseId::all().all(|place| place.exercise().board.turn() == Some(Color::Black)));
}

#[test]
fn every_caption_of_every_example_is_true() {
    let steps = LESSONS.iter().flat_map(|it| it.example.steps.iter().map(|step| (it.name, step)));
    assert_none(steps.flat_map(|(name, Step { game, facts })| {
        let complain = move |fact| format!("{name}, after {}: {fact:?}", game.transcript());
        untrue(facts, game).into_iter().map(complain)
    }));
}

#[test]
fn examples_recommend_a_right_move_and_warn_of_wrong_ones() {
    let mut complaints = Vec::new();
    for lesson in LESSONS.iter().filter(|lesson| lesson.stage != Stage::Rules) {
        let start = lesson.example.steps[0].game.start();
        let assessment = Assessment::of(start.board(), &Engines::default());
        let firsts = lesson.example.steps.iter().filter(|step| step.game.len() == 1);
        for (from_last, step) in firsts.rev().enumerate() {
            let square = step.game.plies()[0].square;
            if Judgement::of(&assessment, start, square).unwrap().is_right() != (from_last == 0) {
                complaints.push(format!("{}: {square}", lesson.name));
            }
        }
    }
    assert_none(complaints);
}

#[test]
fn where_the_rules_mark_every_move_is_explained_or_refuted() {
    let mut complaints = Vec::new();
    for place in ExerciseId::all() {
        let Exercise { board, task, why, .. } = place.exercise();
        let Goal::OneOf(right) = place.exercise().puzzle().goal else { continue };
        let is_open = matches!(task, Task::AnyMove | Task::AnyUnmarkedMove);
        assert!(is_open || right.len() == 1 && right != board.legal_moves(), "{place}");
        for square in board.legal_moves() {
            let facts = if right.contains(square) { why } else { &task.refutation()[..1] };
            let untrue = untrue(facts, &after(*board, square));
            complaints.extend(untrue.iter().map(|it| format!("{place}, {square}: {it:?}")));
        }
    }
    assert_none(complaints);
}

/// What is wrong with an exercise that the coach marks.
fn faults(exercise: &Exercise) -> Vec<String> {
    let attempt = Attempt::solving(exercise.puzzle(), &Engines::default());
    assert_eq!(attempt.status(), Status::Solved);
    let game = attempt.game();
    let untrue = [untrue(&exercise.why, &game.truncated(1)), untrue(&exercise.finally, game)];
    let mut faults: Vec<_> = untrue.concat().iter().map(|fact| format!("{fact:?}")).collect();

    // After the first move of an ending, any move that wins will do.
    let is_ending = exercise.puzzle().goal == Goal::Win;
    for answer in attempt.answers().iter().take(if is_ending { 1 } else { usize::MAX }) {
        let limits = Limits { enough_nodes: Some(SECOND_OPINION_NODES), ..Limits::default() };
        let deeper = Engine::new(Memory::Modest).analyse(answer.position.board(), &limits);
        for moves in [answer.assessment.moves(), &deeper.moves] {
            let [best, second] = [&moves[0], &moves[1]].map(|it| it.score.discs());
            let is_clear = if is_ending { second <= 0.0 } else { best - second >= MARGIN };
            if moves[0].square != answer.ply.square || !is_clear {
                faults.push(format!("{} scores {best}, and another {second}", moves[0].square));
            }
        }
    }
    faults.iter().map(|fault| format!("in {}, {fault}", game.transcript())).collect()
}

#[test]
fn where_the_coach_marks_one_answer_is_clearly_best_for_the_reason_given() {
    let marked =
        ExerciseId::all().filter(|it| !matches!(it.exercise().puzzle().goal, Goal::OneOf(_)));
    assert_none(marked.flat_map(|place| {
        faults(place.exercise()).into_iter().map(move |fault| format!("{place}: {fault}"))
    }));
}

/// Otherwise a learner could do just what the lesson says, and be told that it is wrong.
#[test]
fn the_reason_for_an_answer_is_true_of_no_other_move() {
    let mut complaints = Vec::new();
    for place in ExerciseId::all() {
        let Exercise { board, why, .. } = place.exercise();
        let fits = |&square: &Square| untrue(why, &after(*board, square)).is_empty();
        let fitting = Vec::from_iter(board.legal_moves().into_iter().filter(fits));
        if fitting.len() != 1 && !matches!(place.exercise().puzzle().goal, Goal::OneOf(_)) {
            complaints.push(format!("{place}: {fitting:?}"));
        }
    }
    assert_none(complaints);
}

#[test]
fn evidence_is_the_squares_that_a_teacher_would_point_at() {
    for (lesson, step, fact, expected) in [
        ("rules", 1, Fact::Brackets, "d5"),
        ("directions", 1, Fact::NoChain, "e5"),
        ("stable", 2, Fact::Secures, "f7 g7 e8 f8 g8"),
        ("anchor-disc", 2, Fact::Denies("c4".parse().unwrap()), "e4"),
        ("wedge", 1, Fact::Wedge, "e1 g1"),
        ("unbalanced-edge", 0, Fact::UnbalancedEdge, "c8 d8 e8 f8 g8"),
        ("unbalanced-edge", 1, Fact::Sacrifice, "a8"),
        ("stoner-trap", 3, Fact::SpringsTrap, "h8"),
        ("parity", 0, Fact::OddRegion, "g1"),
    ] {
        let game = &Lesson::named(lesson).unwrap().example.steps[step].game;
        let expected: SquareSet = expected.split(' ').map(|it| it.parse().unwrap()).collect();
        assert_eq!(fact.evidence(game), Some(expected), "{lesson}");
        assert_eq!(fact.evidence(&Game::default()), None, "{lesson}");
    }
}

#[test]
fn the_course_goes_on_from_the_latest_lesson_and_comes_back_for_what_was_skipped() {
    let next =
        |solved: Vec<ExerciseId>| Progress::from_iter(solved).next().map(|it| it.to_string());
    assert_eq!(next(vec![]).unwrap(), "rules-1");
    assert_eq!(next(vec![place("rules-1"), place("wedge-2")]).unwrap(), "wedge-1");
    assert_eq!(next(Lesson::named("wedge").unwrap().places().collect()).unwrap(), "diagonal-1");
    let skipped = place("passes-3");
    assert_eq!(next(ExerciseId::all().filter(|&it| it != skipped).collect()).unwrap(), "passes-3");
    assert_eq!(next(ExerciseId::all().collect()), None);
}
