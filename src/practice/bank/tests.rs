use std::collections::HashSet;

use fastrand::Rng;
use jiff::{ToSpan, civil::date, tz::TimeZone};

use super::{Bank, Entry};
use crate::{
    coach::Concept,
    engine::Engines,
    opponent::{Level, Opponent},
    play::Time,
    practice::{Attempt, PuzzleHistory, RatedAttempt, Status},
    rules::{Symmetry, testing::sample_step},
};

fn entries() -> &'static [Entry] {
    Bank::embedded().entries()
}

#[test]
fn the_bank_is_small_and_reads_back_as_it_was_written() {
    let text = include_str!("puzzles.txt");
    assert!(text.len() < 300_000);
    assert!(text.lines().eq(entries().iter().map(Entry::to_string)));
    for bad in ["", "7 810000000 1008000000 X a1 500", "7 810000000 1008000000 X f5 500 luck"] {
        assert!(bad.parse::<Entry>().is_err(), "{bad}");
    }
}

#[test]
fn the_bank_covers_every_stage_and_strength_and_repeats_nothing() {
    let boards = entries().iter().map(|it| Symmetry::canonical(it.solution.start().board()).0);
    assert!(entries().len() >= 3000 && boards.collect::<HashSet<_>>().len() == entries().len());
    for empties in [0..10, 10..20, 20..30, 30..40, 40..60] {
        let is_in = |it: &&Entry| empties.contains(&it.solution.start().empty_squares().len());
        assert!(entries().iter().filter(is_in).count() >= 300, "{empties:?}");
    }
    for ratings in [0..500, 500..1000, 1000..1500, 1500..3000] {
        let count = entries().iter().filter(|it| ratings.contains(&it.rating)).count();
        assert!(count >= 200, "{ratings:?}");
    }
    assert_eq!(Vec::from_iter(Bank::embedded().themes()), Concept::ALL);
}

/// A failure here means that the coach has changed: run `reversi puzzles grade`.
#[test]
fn every_move_that_the_bank_recommends_is_accepted_and_its_first_has_no_rival() {
    for entry in entries().iter().step_by(sample_step()) {
        let attempt = Attempt::solving(entry.puzzle(), &Engines::default());
        assert_eq!(attempt.status(), Status::Solved, "{entry}");
        assert_eq!(attempt.game().truncated(entry.solution.len()), entry.solution, "{entry}");

        let (first, goal) = (&attempt.answers()[0], entry.puzzle().goal);
        let moves = first.position.legal_moves().into_iter();
        let right = moves.filter(|&it| goal.accepts(it, first.position, &first.assessment));
        assert_eq!(right.count(), 1, "{entry}");
    }
}

/// Does `count` puzzles, each as it is offered.
fn practise(count: usize, seed: u64, mut solves: impl FnMut(&Entry) -> bool) -> PuzzleHistory {
    let mut history = PuzzleHistory::default();
    for _ in 0..count {
        let entry = history.next(entries().iter(), seed).unwrap();
        assert!(history.find(entry.id).is_none());
        let is_solved = solves(entry);
        let rating = history.rating().after(entry.rating, is_solved);
        history.0.push(RatedAttempt { puzzle: entry.id, is_solved, rating });
    }
    history
}

/// The solvers are levels of the ladder, with other seeds than those that rated the puzzles.
#[test]
fn solvers_of_three_strengths_are_rated_in_order_within_30_puzzles() {
    for seed in 100..110 {
        let ratings = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
            let solves = |entry: &Entry| {
                let (game, solver) = (&entry.solution, entry.puzzle().solver());
                game.plies().iter().enumerate().filter(|(_, ply)| ply.color == solver).all(
                    |(index, ply)| {
                        let board = game.position_at(index).board();
                        Opponent::new(level, seed).choose(board, &Engines::default())
                            == Some(ply.square)
                    },
                )
            };
            practise(30, seed, solves).rating().rounded()
        });
        assert!(ratings.is_sorted(), "{ratings:?}");
    }
}

#[test]
fn puzzles_keep_pace_with_a_player_whose_weak_theme_is_found() {
    let mut rng = Rng::with_seed(1);
    let history = practise(300, 1, |entry| {
        let strength = if entry.themes.contains(&Concept::Corner) { 600.0 } else { 1400.0 };
        rng.f64() < 1.0 / (1.0 + 10_f64.powf((f64::from(entry.rating) - strength) / 400.0))
    });
    assert!((170..230).contains(&history.solved()), "{}", history.solved());
    assert_eq!(history.weakest_theme(Bank::embedded()), Some(Concept::Corner));
    assert_eq!(practise(30, 1, |_| true).weakest_theme(Bank::embedded()), None);
}

#[test]
fn no_puzzle_is_the_puzzle_of_the_day_twice_in_a_year() {
    let days = date(2030, 1, 1).series(1.day()).take(365);
    let puzzles: HashSet<_> =
        days.map(|day| Bank::embedded().of_the_day(day).unwrap().id).collect();
    assert_eq!(puzzles.len(), 365);
}

#[test]
fn the_puzzle_of_the_day_changes_at_the_servers_midnight() {
    let [midnight, next_midnight] = [1, 2].map(|day| {
        date(2030, 1, day).to_zoned_datetime(TimeZone::system()).unwrap().timestamp().as_second()
    });
    let [before, first, last] = [midnight - 1, midnight, next_midnight - 1]
        .map(|second| Bank::embedded().of_the_day(Time(second).date()).unwrap().id);
    assert!(before != first && first == last);
}
