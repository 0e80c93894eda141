use std::{num::NonZero, thread, time::Duration};

use proptest::prelude::*;

use super::{
    batch::{Candidate, Priority},
    candidates::Candidates,
    kernel::{Cpu, Kernel, with_kernel},
    network::Network,
    *,
};
use crate::{
    notation::read_problems,
    rules::{
        Board, Square, Symmetry,
        testing::{any_board, plain_solve, random_game, reference_data, seeded},
    },
};

fn on_every_kernel() -> impl Iterator<Item = Engine> {
    Cpu::supported().map(move |cpu| {
        let mut engine = Engine::new(Memory::Small);
        engine.cpu = cpu;
        engine
    })
}

fn board(seed: u64, empties: u8) -> Board {
    random_game(seed, empties).position().board()
}

#[derive(Clone, Copy)]
struct FewestReplies;

impl Priority for FewestReplies {
    fn of(self, candidate: Candidate) -> i32 {
        -i32::from(candidate.replies.len())
    }
}

/// Checks each move's score against plain minimax, and that its line achieves that score.
fn assert_solved(board: Board, analysis: &Analysis) {
    for scored in &analysis.moves {
        let truth = -plain_solve(board.play(scored.square));
        assert_eq!(scored.score, Score::exact(truth));
        let (mut end, mut sign) = (board, 1);
        for &square in &scored.line {
            if end.moves().is_empty() {
                (end, sign) = (end.pass(), -sign);
            }
            assert!(end.moves().contains(square));
            (end, sign) = (end.play(square), -sign);
        }
        assert_eq!(sign * plain_solve(end), truth);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_kernel_computes_what_the_portable_code_does(board in any_board()) {
        let portable = on_every_kernel().next().unwrap().evaluate(board);
        for engine in on_every_kernel() {
            prop_assert_eq!(engine.evaluate(board), portable);
            prop_assert_eq!(with_kernel!(engine.cpu, kernel => kernel.moves(board)), board.moves());
            for square in board.empty_squares() {
                prop_assert_eq!(with_kernel!(engine.cpu, kernel => kernel.flips(board, square)), board.flips(square));
            }
        }
    }

    #[test]
    fn every_kernel_hands_out_each_move_once_and_in_order(board in any_board()) {
        let outcome = |square: Square| (square.into(), board.play(square), board.play(square).moves());
        let mut expected: Vec<_> = board.moves().into_iter().map(outcome).collect();
        expected.sort_by_key(|(.., replies)| replies.len());
        for cpu in Cpu::supported() {
            let mut list = Candidates::default();
            with_kernel!(cpu, kernel => list.fill(kernel, board, board.moves(), FewestReplies));
            let taken = std::iter::from_fn(|| list.take_best()).map(|it| (it.played, it.after, it.replies));
            prop_assert_eq!(&taken.collect::<Vec<_>>(), &expected);
        }
    }

    #[test]
    fn following_a_game_changes_no_evaluation(seed: u64) {
        let (engine, mut evaluator) = (Engine::new(Memory::Small), evaluator::Evaluator::new());
        for ply in random_game(seed, 0).plies() {
            for board in [ply.after.board(), ply.after.board().pass(), ply.after.board()] {
                let value = with_kernel!(engine.cpu, kernel => evaluator.evaluate(kernel, &engine.network, board));
                prop_assert_eq!(value.0, engine.evaluate(board).value());
                evaluator.follow(&engine.network, board);
            }
        }
    }

    #[test]
    fn the_evaluation_is_the_same_from_every_side(board in any_board()) {
        let engine = Engine::new(Memory::Small);
        for symmetry in Symmetry::ALL {
            prop_assert_eq!(engine.evaluate(symmetry.board(board)), engine.evaluate(board));
        }
    }

    #[test]
    fn the_solver_agrees_with_plain_minimax(seed: u64, empties in 1..=9_u8, colors: u64, made_up: bool) {
        let played = board(seed, empties);
        let discs = played.mover | played.opponent;
        let is_late = played.empties() <= empties;
        let board = if made_up && is_late { Board { mover: discs & colors, opponent: discs & !colors } } else { played };
        let analysis = Engine::new(Memory::Small).analyse(board, &Limits::default());
        prop_assert_eq!(analysis.moves.len(), usize::from(board.moves().len()));
        assert_solved(board, &analysis);
    }
}

#[test]
fn deeper_solves_are_exact_for_every_move_and_symmetry() {
    for seed in 0..3 {
        let board = board(seed, 14);
        let all = Engine::new(Memory::Small).analyse(board, &Limits::default());
        assert_solved(board, &all);
        for symmetry in Symmetry::ALL {
            let best =
                Engine::new(Memory::Small).best_move(symmetry.board(board), &Limits::default());
            assert_eq!(best.moves[0].score, all.moves[0].score);
        }
    }
}

/// Only a change to the search or the weights may change these numbers.
#[test]
fn the_search_keeps_its_signature() {
    let nodes = [(50, 10), (36, 10), (24, 10), (20, 20), (14, 14)].map(|(empties, depth)| {
        Engine::new(Memory::Small).best_move(board(1, empties), &Limits::depth(depth)).nodes
    });
    assert_eq!(nodes, [11_447, 23_841, 7_766, 3_702_252, 43_143]);
}

#[test]
fn a_node_budget_gives_the_same_search_on_every_kernel() {
    for empties in [50, 35, 22, 15] {
        let search =
            |mut engine: Engine| engine.best_move(board(1, empties), &Limits::nodes(100_000));
        let expected = search(Engine::new(Memory::Small));
        assert!(on_every_kernel().all(|engine| search(engine) == expected));
    }
}

fn cores(count: usize) -> Cores {
    Cores::new(NonZero::new(count).unwrap())
}

#[test]
fn any_number_of_threads_proves_the_same_scores() {
    let scores = |analysis: Analysis| {
        let mut scores: Vec<_> = analysis.moves.iter().map(|it| (it.square, it.score)).collect();
        scores.sort_by_key(|(square, _)| square.index());
        scores
    };
    for (seed, threads) in [(0, 2), (2, 3), (3, 8)] {
        let solve =
            |mut engine: Engine| scores(engine.analyse(board(seed, 17), &Limits::default()));
        let helped = Engine::new(Memory::Small).helped_by(&cores(threads));
        assert_eq!(solve(helped), solve(Engine::new(Memory::Small)));
    }
}

#[test]
fn a_search_stays_on_one_thread_under_a_node_budget_or_when_no_core_is_idle() {
    let cores = cores(2);
    let is_alone = |limits: Limits| {
        let search = |mut engine: Engine| engine.best_move(board(1, 40), &limits);
        search(Engine::new(Memory::Small).helped_by(&cores)) == search(Engine::new(Memory::Small))
    };
    let _own = cores.occupy();
    assert!(is_alone(Limits::nodes(100_000)));
    let _other = cores.occupy();
    assert!(is_alone(Limits::depth(12)));
}

#[test]
fn a_helper_takes_an_idle_core_gives_it_up_and_comes_back() {
    let (cores, stop) = (cores(2), StopFlag::default());
    let reaches = |busy| {
        (0..20_000).any(|_| {
            thread::sleep(Duration::from_millis(1));
            cores.busy() == busy
        })
    };
    let _own = cores.occupy();
    let steps = thread::scope(|scope| {
        let mut engine = Engines::new(stop.clone(), &cores).parallel(Memory::Small);
        scope.spawn(move || engine.best_move(board(1, 50), &Limits::default()));
        let (took, turn) = (reaches(2), cores.occupy());
        let gave_up = reaches(2);
        drop(turn);
        let came_back = reaches(2);
        stop.raise();
        [took, gave_up, came_back]
    });
    assert_eq!((steps, cores.busy()), ([true; 3], 1));
}

#[test]
fn a_lasting_engine_remembers_the_last_job_and_is_not_stopped_with_it() {
    let shared = Engines::default().keeping_at_most(Memory::Modest);
    let job = |memory| {
        let stop = StopFlag::default();
        let engines = shared.for_one_of(1, std::sync::Arc::new(stop.clone()));
        let analysis = engines
            .with_lasting(memory, |engine| engine.best_move(board(1, 40), &Limits::depth(10)));
        stop.raise();
        analysis
    };
    let (first, again) = (job(Memory::Modest), job(Memory::Modest));
    assert!(again.depth == 10 && again.nodes < first.nodes / 2);
    assert_eq!(job(Memory::Medium), job(Memory::Medium), "too large to be kept");
}

#[test]
fn a_search_cut_short_anywhere_claims_only_what_it_proved() {
    let board = board(3, 17);
    let truth = Engine::new(Memory::Small).analyse(board, &Limits::default());
    for nodes in (0..12).map(|step| truth.nodes >> step) {
        let mut engine = Engine::new(Memory::Small);
        let best = engine.best_move(board, &Limits::nodes(nodes)).moves.remove(0);
        assert!(!best.score.is_exact() || best.score == truth.moves[0].score);
        for scored in engine.analyse(board, &Limits::nodes(nodes)).moves {
            let proven = truth.moves.iter().find(|it| it.square == scored.square).unwrap();
            assert!(!scored.score.is_exact() || scored.score == proven.score);
        }
    }
}

#[test]
fn a_survey_scores_the_good_moves_as_a_solve_does_for_less_and_proves_nothing() {
    let search = || Engine::new(Memory::Modest);
    let [survey, solve] = [Engine::survey, Engine::analyse]
        .map(|of| of(&mut search(), board(2, 19), &Limits::default()));
    assert!(survey.moves.len() == solve.moves.len() && survey.nodes < solve.nodes);
    assert!(survey.moves.iter().all(|it| !it.score.is_exact()));
    let best = solve.moves[0].score.value();
    for proven in solve.moves.iter().filter(|it| best - it.score.value() <= 2 * DISC) {
        let estimate = survey.moves.iter().find(|it| it.square == proven.square).unwrap();
        assert_eq!(estimate.score.value(), proven.score.value());
    }
}

#[test]
fn every_limit_ends_a_search_with_a_legal_move() {
    let (board, stop) = (board(2, 45), StopFlag::default());
    stop.raise();
    let (free, called_off) = (Engines::default(), Engines::new(stop, &cores(1)));
    for (engines, limits) in [
        (&free, Limits::depth(3)),
        (&free, Limits::nodes(0)),
        (&free, Limits::time(Duration::ZERO)),
        (&called_off, Limits::default()),
    ] {
        let analysis = engines.repeatable(Memory::Small).best_move(board, &limits);
        assert!(
            board.moves().contains(analysis.moves[0].square) && !analysis.moves[0].score.is_exact()
        );
        assert!(analysis.nodes < 5000);
    }
}

#[test]
fn comparing_keeps_to_its_budget_even_when_the_best_move_is_quickly_proven() {
    // Black wipes White out with c5, and any other move leaves a whole game to search.
    let board = crate::rules::testing::game("e6f4e3f6g5d6e7f5").position().board();
    for other in board.moves() {
        let analysis = Engine::new(Memory::Small).compare(board, other, &Limits::nodes(50_000));
        assert!(analysis.nodes < 55_000 && analysis.moves.iter().any(|it| it.square == other));
        assert_eq!(analysis.moves[0].score.whole_discs(), 64);
    }
}

#[test]
fn the_weights_fit_in_six_megabytes_and_other_files_are_refused() {
    let bytes = include_bytes!("weights.bin");
    assert!(bytes.len() <= 6_000_000 && Network::from_bytes(bytes).is_ok());
    assert!(
        Network::from_bytes(&bytes[1..]).is_err()
            && Network::from_bytes(&vec![0; bytes.len()]).is_err()
    );
}

#[test]
fn the_book_is_small_and_the_same_from_every_side() {
    let book = book::Book::EMBEDDED;
    assert!(size_of_val(book.0) < 300_000 && book.0.is_sorted());
    let board = crate::rules::testing::game("f5d6c3d3c4").position().board();
    let moves = book.scores(board).unwrap();
    assert_eq!(moves.len(), usize::from(board.moves().len()));
    assert_eq!(book.value(board), Some(moves[0].1));
    for symmetry in Symmetry::ALL {
        let image = book.scores(symmetry.board(board)).unwrap();
        assert!(
            moves.iter().all(|&(square, score)| image.contains(&(symmetry.square(square), score)))
        );
    }
    assert_eq!(book.analyse(self::board(1, 30)), None);
}

#[test]
fn the_books_best_line_is_level_for_both_sides() {
    let best = |board| book::Book::EMBEDDED.analyse(board).unwrap().moves.remove(0);
    let mut board = crate::rules::Position::START.board();
    assert!(book::Book::EMBEDDED.value(board).unwrap().discs().abs() < 2.0, "it has drifted far");
    for square in best(board).line {
        assert_eq!(best(board).score, Score::estimate(0));
        board = board.play(square);
    }
}

fn assert_published_scores(files: &[(&str, usize)], every: usize, cores: &Cores) {
    let _own = cores.occupy();
    for &(file, count) in files {
        let problems = read_problems(&reference_data(file)).unwrap();
        for problem in problems[..count].iter().step_by(every) {
            let best = Engine::new(Memory::Large)
                .helped_by(cores)
                .best_move(problem.board, &Limits::default())
                .moves
                .remove(0);
            assert_eq!(best.score, Score::exact(problem.answers[0].1), "{file}");
            assert!(problem.answers.contains(&(best.square, problem.answers[0].1)), "{file}");
        }
    }
}

#[test]
#[ignore = "needs reference data"]
fn reference_problems_are_solved() {
    let files = [
        ("fforum-1-19.obf", 19),
        ("fforum-20-39.obf", 20),
        ("fforum-40-59.obf", 10),
        ("hard-20.obf", 276),
    ];
    assert_published_scores(&files, crate::rules::testing::sample_step(), &cores(1));
}

#[test]
#[ignore = "needs reference data"]
fn reference_problems_are_solved_again_and_again_on_several_threads() {
    let every = crate::rules::testing::sample_step();
    for threads in (2..=5).cycle().take(20).step_by(every) {
        let files = [("fforum-1-19.obf", 19), ("fforum-20-39.obf", 20)];
        assert_published_scores(&files, every, &cores(threads));
    }
}
