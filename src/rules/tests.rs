use proptest::prelude::*;

use super::{testing::*, *};

const LEAF_COUNTS: [u64; 12] =
    [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800, 1939886636];

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The rule as a person would apply it: walk each direction, one square at a time.
fn plain_flips(board: Board, from: Square) -> SquareSet {
    let mut flips = Vec::new();
    for (across, down) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let step = |at: Square| {
            Square::at(at.column().wrapping_add_signed(across), at.row().wrapping_add_signed(down))
        };
        let mut run = Vec::new();
        let mut next = step(from);
        while let Some(at) = next.filter(|&at| SquareSet(board.opponent).contains(at)) {
            run.push(at);
            next = step(at);
        }
        if next.is_some_and(|at| SquareSet(board.mover).contains(at)) {
            flips.extend(run);
        }
    }
    flips.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn bitboards_agree_with_the_plain_rule(board in any_board()) {
        for square in Square::all() {
            let empty = board.empty_squares().contains(square);
            let flips = plain_flips(board, square);
            prop_assert_eq!(board.moves().contains(square), empty && !flips.is_empty());
            prop_assert!(!empty || board.flips(square) == flips);
        }
    }

    #[test]
    fn moves_turn_with_the_board(board in any_board()) {
        for symmetry in Symmetry::ALL {
            prop_assert_eq!(symmetry.board(board).moves(), symmetry.squares(board.moves()));
        }
    }

    #[test]
    fn a_stable_disc_never_flips(seed: u64) {
        let mut stable = SquareSet::EMPTY;
        for ply in random_game(seed, 0).plies() {
            prop_assert!((ply.flipped & stable).is_empty());
            stable = stable | ply.after.stable();
        }
    }
}

#[test]
fn leaf_counts_match_the_published_ones() {
    for (depth, leaves) in (1..=9).zip(LEAF_COUNTS) {
        assert_eq!(Position::START.board().perft(depth), leaves);
    }
}

#[test]
#[ignore = "long"]
fn reference_leaf_counts_match_to_depth_twelve() {
    for (depth, leaves) in (1..).zip(LEAF_COUNTS).skip(9) {
        assert_eq!(Position::START.board().perft(depth), leaves);
    }
}

#[test]
#[ignore = "needs reference data"]
fn reference_tournament_games_replay_to_their_counts() {
    let games = tournament_games();
    for (game, black, white) in &games {
        let end = game.position();
        assert_eq!(end.turn(), None);
        assert_eq!((end.count(Color::Black), end.count(Color::White)), (*black, *white));
    }
    let with_a_pass = games.iter().filter(|(game, ..)| game.plies().iter().any(Ply::forces_pass));
    assert_eq!((games.len(), with_a_pass.count()), (2891, 1846));
}

#[test]
fn an_illegal_move_says_why() {
    assert_eq!(Position::START.play(square("d4")), Err(IllegalMove::Taken(square("d4"))));
    assert_eq!(Position::START.play(square("a1")), Err(IllegalMove::BracketsNothing(square("a1"))));
}

#[test]
fn a_side_with_no_move_passes() {
    let game = game("d3c3b3b2f5a3a1c1");
    assert!(game.plies()[7].forces_pass());
    assert_eq!(game.position().turn(), Some(Color::White));
}

#[test]
fn empty_squares_go_to_nobody_in_the_result_and_to_the_winner_in_the_score() {
    let end = game("e6f4e3f6g5d6e7f5c5").position();
    assert_eq!((end.outcome(), end.count(Color::Black)), (Some(Outcome::Black), 13));
    assert_eq!(end.board_for(Color::White).final_score(), -64);
}

#[test]
fn stability_spreads_from_a_corner_and_stops_at_a_gap() {
    let board = Board { mover: 0b1011 | (0b11 << 8), opponent: 0 };
    assert_eq!(stable_discs(board), ["a1", "b1", "a2"].map(square).into_iter().collect());
}

#[test]
fn squares_read_in_any_case_and_only_on_the_board() {
    assert_eq!(square("H8").to_string(), "h8");
    for text in ["", "a0", "a9", "i1", "a11", "é"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}
