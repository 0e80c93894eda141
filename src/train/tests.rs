use std::{fs, sync::LazyLock};

use indicatif::ProgressBar;

use super::{recipe::Generation, self_play::Teacher, *};
use crate::{
    engine::{Engine, Engines, Memory, book::Book},
    opponent::balanced_opening,
    rules::{Game, testing::game},
};

/// Finding these takes longer than most of the matches, so they are found once.
static OPENINGS: LazyLock<Vec<Game>> =
    LazyLock::new(|| (0..10).map(|seed| balanced_opening(seed, &Engines::default())).collect());

fn points(first: &str, second: &str, warm_up: usize, games: usize) -> f64 {
    let mut sides = [Contestant::named(first, 1).unwrap(), Contestant::named(second, 2).unwrap()];
    play_match(&mut sides, &OPENINGS, warm_up, games, &ProgressBar::hidden()).unwrap().points()
}

#[test]
fn each_rung_of_the_ladder_beats_the_one_below() {
    assert!((0.35..=0.6).contains(&points("random", "beginner", 0, 400)));
    assert!((0.75..=0.9).contains(&points("easy", "random", 0, 400)));
    assert!(points("medium", "easy", 0, 40) >= 0.85);
    assert!(points("hard", "medium", 0, 20) >= 0.85);
    assert!(points("elephant", "hard", 0, 10) >= 0.8);
    assert!(points("dial:0", "random", 0, 60) < 0.4);
    assert!(points("dial:100", "hard", 0, 40) > 0.5);
}

#[test]
fn match_me_keeps_pace_with_every_player() {
    for player in ["random", "easy", "medium", "hard"] {
        let share = points(player, "adaptive", 10, 100);
        assert!((0.35..=0.65).contains(&share), "{player}: {share}");
    }
}

#[test]
#[ignore = "needs GRhino"]
fn a_match_is_played_against_a_real_gtp_engine() {
    assert!(points("hard", "gtp:/usr/games/gtp-rhino --level=1 --book=0", 0, 10) >= 0.7);
}

#[test]
fn training_learns_and_a_resumed_run_gives_the_same_weights() {
    let folder = tempfile::tempdir().unwrap();
    let teacher = Teacher { depth: 1, solves_from: 7, hindsight: 90 };
    let recipe =
        [Generation { teacher, batches: 6, window: 1, epochs: 2, rate: 0.2, calibration: 5 }];
    let run = Run {
        folder: folder.path(),
        recipe: &recipe,
        games_per_batch: 200,
        threads: 2,
        progress: &|_| ProgressBar::hidden(),
    };
    let path = run.complete().unwrap();

    let unseen = sample::read(&folder.path().join("games-01-0000.bin")).unwrap();
    let error = |path: &_| {
        fit::error(
            &Engine::with_network(Memory::Small, recipe::load_network(path).unwrap()),
            &unseen,
        )
    };
    assert!(error(&path) < 0.95 * error(&folder.path().join("weights-00.bin")));

    let weights = fs::read(&path).unwrap();
    fs::remove_file(path)
        .and_then(|()| fs::remove_file(folder.path().join("games-01-0003.bin")))
        .unwrap();
    assert!(fs::read(run.complete().unwrap()).unwrap() == weights);
}

#[test]
fn the_book_holds_every_named_opening() {
    for (name, moves) in crate::coach::OPENING_NAMES {
        assert!(Book::EMBEDDED.scores(game(moves).position().board()).is_some(), "{name}");
    }
}

#[test]
fn a_book_grown_in_two_goes_is_the_same_and_backs_up_its_values() {
    let (folder, named) = (tempfile::tempdir().unwrap(), [game("f5f6e6f4g5")]);
    let grow = |name: &str, boards| {
        let file = folder.path().join(name);
        let growth = Growth { file: &file, named: &named, boards, depth: 5 };
        growth.complete(&ProgressBar::hidden()).map(|()| fs::read(&file).unwrap())
    };
    let (part, whole) = (grow("resumed", 10).unwrap(), grow("whole", 25).unwrap());
    assert!(part.len() < whole.len() && grow("resumed", 25).unwrap() == whole);

    let book = Book(whole.as_chunks().0);
    for board in (0..=5).map(|ply| named[0].position_at(ply).board()) {
        assert_eq!(book.value(board), Some(book.scores(board).unwrap()[0].1));
    }

    let notes = folder.path().join("notes");
    fs::write(&notes, "My notes").unwrap();
    assert!(grow("notes", 1).unwrap_err().to_string().ends_with("is not an opening book"));
    assert_eq!(fs::read(notes).unwrap(), b"My notes");
}
