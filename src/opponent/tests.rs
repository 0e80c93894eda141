use std::{collections::HashSet, time::Duration};

use super::*;
use crate::{
    engine::{
        Engines,
        book::{self, Book},
    },
    patterns::Move,
    rules::{
        Color, Game, Position, SquareSet,
        testing::{plain_solve, random_game},
    },
};

#[test]
fn easy_takes_a_corner_and_otherwise_the_most_flips() {
    let game = random_game(11, 0);
    for board in (0..game.len()).map(|index| game.position_at(index).board()) {
        let rank = |square| (SquareSet::CORNERS.contains(square), board.flips(square).len());
        let chosen = Opponent::new(Level::Easy, 1).choose(board, &Engines::default());
        assert_eq!(chosen.map(rank), board.moves().into_iter().map(rank).max());
    }
}

#[test]
fn hard_finishes_perfectly() {
    for board in (0..10).map(|seed| random_game(seed, 12).position().board()) {
        let chosen = Opponent::new(Level::Hard, 1).choose(board, &Engines::default()).unwrap();
        assert_eq!(-plain_solve(board.play(chosen)), plain_solve(board));
    }
}

#[test]
fn expert_opens_from_the_book_without_searching_and_in_many_ways() {
    let opening = |seed| {
        // With no time to think, only the book can keep a move within a disc of its best.
        let expert = Opponent { time: Duration::ZERO, ..Opponent::new(Level::Expert, seed) };
        (0..8).fold(Position::START.board(), |board, _| {
            let square = expert.choose(board, &Engines::default()).unwrap();
            let scores = Book::EMBEDDED.scores(board).unwrap();
            let (_, score) = scores.iter().find(|it| it.0 == square).unwrap();
            assert!(scores[0].1.discs() - score.discs() <= 1.0);
            board.play(square)
        })
    };
    let distinct: HashSet<_> = (0..50).map(opening).map(book::key).collect();
    assert!(distinct.len() >= 5, "{}", distinct.len());
}

#[test]
fn the_dial_stays_within_its_ends() {
    assert_eq!(Dial::after([DialChange::Up; 30]), Dial::new(100));
    assert_eq!(Dial::after([DialChange::Down; 30]), Dial::new(0));
    assert_eq!(Dial::after([DialChange::Up, DialChange::Down]), Dial::default());
}

#[test]
fn the_ladder_holds_every_fixed_level_once_and_only_rises() {
    let rungs: HashSet<_> = LADDER.iter().map(|rung| rung.level).chain([Level::Adaptive]).collect();
    assert_eq!((rungs, LADDER.len() + 1), (Level::ALL.into(), Level::ALL.len()));
    assert!(LADDER.is_sorted_by(|lower, higher| lower.rating < higher.rating));
}

#[test]
fn no_game_below_expert_can_be_played_twice() {
    for Rung { level, .. } in LADDER.into_iter().filter(|it| it.level != Level::Expert) {
        // Black always answers a position in the same way, as one who has learnt a line does.
        let game = |seed| {
            let sides = [Opponent::new(Level::Medium, 0), Opponent::new(level, seed)];
            let mut game = Game::default();
            while let Some(turn) = game.position().turn() {
                let side = sides[usize::from(turn == Color::White)];
                game.play(side.choose(game.position().board(), &Engines::default()).unwrap())
                    .unwrap();
            }
            game.transcript()
        };
        let distinct: HashSet<_> = (0..10).map(game).collect();
        assert!(distinct.len() >= 8, "{level}: {}", distinct.len());
    }
}

/// The line that describes an animal must be true of it.
#[test]
fn each_animal_gives_in_to_its_habit_more_than_it_would_by_judgement() {
    let games = (0..12).map(|seed| random_game(seed, 0));
    let positions =
        Vec::from_iter(games.flat_map(|it| (0..it.len()).map(move |ply| it.position_at(ply))));
    for level in Level::ALL {
        let Style::Animal(animal) = level.profile().style else { continue };
        let (habit, _) = animal.habits[0];
        let lapses = |animal: Animal| -> i32 {
            let mut rng = fastrand::Rng::with_seed(1);
            let lapse = |&position: &Position| {
                let square = animal.choose(position.board(), &mut rng, &Engines::default());
                habit(&Move::new(position, square.unwrap()).unwrap())
            };
            positions.iter().map(lapse).sum()
        };
        let (with_habit, cured) =
            (lapses(animal), lapses(Animal { habits: &animal.habits[1..], ..animal }));
        assert!(with_habit > cured, "{level}: {with_habit} against {cured}");
    }
}
