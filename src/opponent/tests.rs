use super::*;
use crate::{
    engine::StopFlag,
    rules::{
        SquareSet,
        testing::{plain_solve, random_game},
    },
};

#[test]
fn easy_takes_a_corner_and_otherwise_the_most_flips() {
    let game = random_game(11, 0);
    for board in (0..game.len()).map(|index| game.position_at(index).board()) {
        let rank = |square| (SquareSet::CORNERS.contains(square), board.flips(square).len());
        let chosen = Opponent::new(Level::Easy, 1).choose(board, &StopFlag::default());
        assert_eq!(chosen.map(rank), board.moves().into_iter().map(rank).max());
    }
}

#[test]
fn hard_finishes_perfectly() {
    for board in (0..10).map(|seed| random_game(seed, 12).position().board()) {
        let chosen = Opponent::new(Level::Hard, 1).choose(board, &StopFlag::default()).unwrap();
        assert_eq!(-plain_solve(board.play(chosen)), plain_solve(board));
    }
}

#[test]
fn the_dial_stays_within_its_ends() {
    assert_eq!(Dial::after([Lesson::TooWeak; 30]), Dial::new(100));
    assert_eq!(Dial::after([Lesson::TooStrong; 30]), Dial::new(0));
    assert_eq!(Dial::after([Lesson::TooWeak, Lesson::TooStrong]), Dial::default());
}
