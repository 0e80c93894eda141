use std::time::Duration;

use super::{
    Attempt, Goal, Puzzle, Schedule, Status,
    bank::{Bank, BankId},
};
use crate::{
    coach::Assessment,
    engine::Engines,
    play::Time,
    rules::{IllegalMove, Position, Square, SquareSet, testing::random_game},
};

fn assess(attempt: &Attempt) -> Assessment {
    Assessment::of(attempt.position().board(), &Engines::default())
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn a_rule_exercise_forgives_a_square_that_is_no_move_and_ignores_the_coach() {
    let goal = Goal::OneOf(SquareSet::from(square("f5")));
    for (answer, status) in [("f5", Status::Solved), ("d3", Status::Missed)] {
        let mut attempt = Attempt::begin(Puzzle { start: Position::START, goal });
        attempt.answer(square("a1"), assess(&attempt));
        assert_eq!(attempt.refused(), Some(IllegalMove::BracketsNothing(square("a1"))));
        assert_eq!(attempt.credit(), Status::Open);

        attempt.answer(square(answer), assess(&attempt));
        assert_eq!((attempt.status(), attempt.refused()), (status, None));
        assert!(!attempt.awaits_reply());
    }
}

#[test]
fn the_move_that_is_shown_is_accepted_in_any_position() {
    for (seed, empties) in (1..).zip([54, 40, 26, 12]) {
        let start = random_game(seed, empties).position();
        let puzzle = Puzzle { start, goal: Goal::PlayWell { moves: 3 } };
        let attempt = Attempt::solving(puzzle, &Engines::default());
        assert_eq!((attempt.status(), attempt.answers().len()), (Status::Solved, 3));
    }
}

#[test]
fn a_miss_is_refuted_by_the_line_that_the_coach_gives_for_it() {
    let start = random_game(3, 36).position();
    let mut attempt = Attempt::begin(Puzzle { start, goal: Goal::PlayWell { moves: 2 } });
    let worst = assess(&attempt).moves().last().unwrap().clone();
    attempt.answer(worst.square, assess(&attempt));
    assert!(attempt.status() == Status::Missed && attempt.awaits_reply());

    attempt.reply(&assess(&attempt)).unwrap();
    assert_eq!(attempt.game().plies()[1].square, worst.line[1]);
}

#[test]
fn a_miss_that_is_said_to_give_a_corner_is_answered_with_that_corner() {
    let mut attempt = Attempt::begin(Bank::embedded().get(BankId(2989)).unwrap().puzzle());
    // The engine is in no hurry to take h1.
    assert_ne!(assess(&attempt).of_move(square("h4")).unwrap().line[1], square("h1"));
    attempt.answer(square("h4"), assess(&attempt));
    attempt.reply(&assess(&attempt)).unwrap();
    assert_eq!(attempt.game().plies()[1].square, square("h1"));
}

#[test]
fn a_solved_mistake_returns_after_1_3_7_and_21_days_and_a_missed_one_after_an_hour() {
    let mut now = Time(1_900_000_000);
    let mut schedule = Schedule { successes: 0, due_at: Some(now) };
    for days in [1, 3, 7, 21] {
        schedule = schedule.after(true, now);
        now = now + Duration::from_hours(24 * days);
        let too_soon = Time(now.0 - 1);
        assert!(schedule.is_due(now) && !schedule.is_due(too_soon), "{days} days");
        assert_eq!(schedule.after(false, too_soon), schedule, "an early answer does not count");
    }
    assert_eq!(schedule.after(true, now).due_at, None);
    assert_eq!(
        schedule.after(false, now),
        Schedule { successes: 0, due_at: Some(Time(now.0 + 3600)) }
    );
}
