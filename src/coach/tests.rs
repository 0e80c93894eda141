use super::{
    review::{EXACT_EMPTIES, Judgement, Review, Verdict},
    *,
};
use crate::{
    engine::{Engine, Engines, Limits, Memory, Score, ScoredMove},
    rules::{
        Board, Color, Game, Position, Square, SquareSet, Symmetry,
        testing::{game, plain_solve, random_game, sample_step, tournament_games},
    },
};

fn is_corner(square: Square) -> bool {
    ["a1", "h1", "a8", "h8"].contains(&square.to_string().as_str())
}

fn distances(one: Square, other: Square) -> (u8, u8) {
    (one.row().abs_diff(other.row()), one.column().abs_diff(other.column()))
}

/// The discs of the side that has just moved which touch an empty square.
fn exposed(after: Board) -> u8 {
    let touches = |one, other| matches!(distances(one, other), (..=1, ..=1));
    let is_exposed = |&disc: &Square| after.empty_squares().into_iter().any(|it| touches(disc, it));
    SquareSet(after.opponent).into_iter().filter(is_exposed).collect::<SquareSet>().len()
}

/// For the first eight moves of a line: whether the first mover made it, and the board after it.
fn walk(mut board: Board, line: &[Square]) -> Vec<(bool, Square, Board)> {
    let mut is_own = true;
    let step = |&square: &Square| {
        if board.moves().is_empty() {
            (board, is_own) = (board.pass(), !is_own);
        }
        assert!(board.moves().contains(square));
        (board, is_own) = (board.play(square), !is_own);
        (!is_own, square, board)
    };
    line.iter().take(8).map(step).collect()
}

/// Checks a reason against raw bitboards, without the code that found it. Returns whether there was one.
fn assert_reason_is_true(position: Position, ply: &Judgement) -> bool {
    let (played, best) =
        (walk(position.board(), &ply.played.line), walk(position.board(), &ply.best.line));
    let corners = |line: &[(bool, Square, Board)], own| -> Vec<_> {
        line.iter().filter(|it| it.0 == own && is_corner(it.1)).map(|it| it.1).collect()
    };
    let Some(reason) = Reason::find(position, &ply.played, &ply.best) else { return false };
    let holds = match reason {
        Reason::GaveCorner(corner) => {
            is_corner(corner)
                && played[0].2.moves().contains(corner)
                && !best[0].2.moves().contains(corner)
        }
        Reason::MissedCorner(corner) => {
            is_corner(corner) && ply.best.square == corner && corners(&played, true).is_empty()
        }
        Reason::LosesAtOnce(reply) => played[1].1 == reply && played[1].2.mover == 0,
        Reason::MissedPass => best[0].2.moves().is_empty() && !best[0].2.pass().moves().is_empty(),
        Reason::LosesCornerLater(corner) => {
            corners(&played, false).contains(&corner) && corners(&best, false).is_empty()
        }
        Reason::FewerOwnMoves { played: few, better } => {
            !played[1].0
                && !best[1].0
                && few < better
                && (played[1].2.moves().len(), best[1].2.moves().len()) == (few, better)
        }
        Reason::MoreReplies { played: many, better } => {
            many > better && (played[0].2.moves().len(), best[0].2.moves().len()) == (many, better)
        }
        Reason::LosesLastMove => [(&played, false), (&best, true)].iter().all(|&(line, own)| {
            let &(is_own, _, end) = line.last().unwrap();
            is_own == own && end.moves().is_empty() && end.pass().moves().is_empty()
        }),
        Reason::BesideEmptyCorner(corner) => {
            is_corner(corner)
                && played[0].2.empty_squares().contains(corner)
                && distances(corner, ply.played.square) == (1, 1)
        }
        Reason::MoreExposed { played: many, better } => {
            many > better && (exposed(played[0].2), exposed(best[0].2)) == (many, better)
        }
    };
    assert!(holds, "{reason:?} for {ply:?}");
    true
}

/// Returns how many reasons were checked.
fn assert_review_is_true(game: &Game) -> usize {
    let review = Review::of(game, &Engines::default());
    assert_eq!(review.plies.len(), game.len());
    let mut reasons = 0;
    let mut solver = Engine::new(Memory::Medium);
    let mut solve = |position: Position, color: Color| match solver
        .best_move(position.board(), &Limits::default())
        .best()
    {
        Some(best) if position.turn() == Some(color) => best.score,
        Some(best) => -best.score,
        None => Score::exact(position.board_for(color).final_score()),
    };
    for (index, ply) in review.plies.iter().enumerate() {
        let position = game.position_at(index);
        assert!(ply.loss() >= 0.0 && ply.played.square == game.plies()[index].square);
        assert!(ply.is_exact() || position.empty_squares().len() > EXACT_EMPTIES);
        if ply.is_exact() {
            assert_eq!(ply.best.score, solve(position, ply.color));
            assert_eq!(ply.played.score, solve(game.position_at(index + 1), ply.color));
        }
        reasons += usize::from(ply.loss() > 0.0 && assert_reason_is_true(position, ply));
    }
    reasons
}

#[test]
fn reviews_of_random_games_are_true() {
    assert!((0..2).map(|seed| assert_review_is_true(&random_game(seed, 0))).sum::<usize>() > 20);
}

#[test]
#[ignore = "needs reference data"]
fn reference_reviews_of_tournament_games_are_true() {
    let games = tournament_games().into_iter().step_by(14).take(200).step_by(sample_step());
    let reasons: usize = games.map(|(game, ..)| assert_review_is_true(&game)).sum();
    println!("{reasons} reasons checked");
    assert!(reasons > 20);
}

fn judgement(best: i8, played: i8) -> Judgement {
    let scored = |score| ScoredMove {
        square: "a1".parse().unwrap(),
        score: Score::Exact(score),
        line: Vec::new(),
    };
    Judgement { color: Color::Black, forced: false, played: scored(played), best: scored(best) }
}

#[test]
fn throwing_away_a_win_outranks_a_bigger_loss_in_a_decided_game() {
    let plies = vec![
        judgement(-10, -50),
        judgement(4, 4),
        judgement(2, -2),
        judgement(0, -2),
        judgement(60, 50),
    ];
    let verdicts: Vec<_> = plies.iter().map(Judgement::verdict).collect();
    assert_eq!(
        verdicts,
        [Verdict::Blunder, Verdict::Best, Verdict::Mistake, Verdict::Mistake, Verdict::Mistake]
    );
    assert_eq!(Review { plies }.moments(|_, _| true), [2, 3, 0]);
}

#[test]
fn every_first_move_is_best() {
    for first in ["d3", "c4", "f5", "e6"] {
        assert_eq!(Review::of(&game(first), &Engines::default()).plies[0].verdict(), Verdict::Best);
    }
}

#[test]
fn accuracy_halves_for_every_six_discs_and_leaves_out_forced_moves() {
    let review = Review {
        plies: vec![
            judgement(0, 0),
            judgement(6, 0),
            Judgement { forced: true, ..judgement(0, 0) },
        ],
    };
    assert_eq!(
        (review.accuracy(Color::Black, 0), review.accuracy(Color::White, 0)),
        (Some(75.0), None)
    );
}

#[test]
fn every_hint_tells_the_truth() {
    let games = [7, 8, 9].map(|seed| random_game(seed, 0));
    let boards =
        games.iter().flat_map(|it| (0..it.len()).map(|index| it.position_at(index).board()));
    let takes_corner = |board: Board| board.moves().into_iter().any(is_corner);
    for board in boards {
        let Hint { square, merit } = Hint::find(board, &Engines::default()).unwrap();
        let after = board.play(square);
        let mut others =
            (board.moves() & !SquareSet::from(square)).into_iter().map(|it| board.play(it).moves());
        let holds = match merit {
            Merit::OnlyMove => others.count() == 0,
            Merit::AllAlike => board == Position::START.board(),
            Merit::Corner => is_corner(square),
            Merit::ForcesPass => after.moves().is_empty(),
            Merit::OnlySafeMove => others.all(|replies| replies.into_iter().any(is_corner)),
            Merit::FewestReplies(count) => {
                after.moves().len() == count && others.all(|it| it.len() >= count)
            }
            Merit::ProvenWin => board.empties() > 14 || plain_solve(after) < 0,
            Merit::ProvenDraw | Merit::SmallestLoss => {
                board.empties() > 14 || plain_solve(after) == -plain_solve(board)
            }
            Merit::Quiet => (board.flips(square).neighbours() & after.empty_squares()).is_empty(),
            Merit::Secures(discs) => u32::from(discs) <= after.opponent.count_ones(),
            Merit::GuardsCorner(corner) => {
                is_corner(corner) && board.pass().moves().contains(corner) && !takes_corner(after)
            }
            Merit::LeastExposed => {
                board.moves().into_iter().all(|it| exposed(board.play(it)) >= exposed(after))
            }
            Merit::FewerReplies { replies, worst, most } => {
                (after.moves().len(), board.play(worst).moves().len()) == (replies, most)
                    && replies < most
            }
            Merit::AvoidsGift(gift) => takes_corner(board.play(gift)) && !takes_corner(after),
            Merit::Outlook(lead) => lead.abs() <= 64,
        };
        assert!(board.moves().contains(square) && holds, "{merit:?}");
    }
}

#[test]
fn every_opening_is_named_under_every_symmetry_of_the_start() {
    let start = Position::START.board();
    for symmetry in Symmetry::ALL.into_iter().filter(|it| it.board(start) == start) {
        for &(name, moves) in opening_names::NAMES {
            let turned = game(moves)
                .plies()
                .iter()
                .flat_map(|ply| symmetry.squares(ply.square.into()))
                .map(String::from)
                .collect::<String>();
            assert_eq!(opening_name(&game(&turned)), Some(name));
        }
    }
    assert_eq!(opening_name(&game("f5d6c4d3c3")), Some("Tiger"), "another move order");
}
