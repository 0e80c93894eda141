//! Verdicts, moments, accuracy and habits, from scores that are made up.

use crate::{
    coach::{
        Concept, IdeaCost, Judgement, Trend, Verdict,
        review::Review,
        takeaway::{Slip, Takeaway},
        tests::square,
    },
    engine::{Engines, Score, ScoredMove},
    rules::{Color, Game, testing::game},
};

fn between(best: Score, played: Score) -> Judgement {
    let scored = |score| ScoredMove { square: square("a1"), score, line: Vec::new() };
    Judgement {
        color: Color::Black,
        played: scored(played),
        best: scored(best),
        runner_up: Some(played),
        is_played_out: false,
    }
}

fn review(scores: &[(i8, i8)]) -> Review {
    let plies =
        scores.iter().map(|&(best, played)| between(Score::Exact(best), Score::Exact(played)));
    Review { game: Game::default(), plies: plies.collect(), given: 0 }
}

#[test]
fn throwing_away_a_win_outranks_a_bigger_loss_in_a_decided_game() {
    let review = review(&[(-10, -50), (4, 4), (2, -2), (0, -2), (60, 50)]);
    let verdicts: Vec<_> = review.plies.iter().map(Judgement::verdict).collect();
    assert_eq!(
        verdicts,
        [Verdict::Blunder, Verdict::Best, Verdict::Mistake, Verdict::Mistake, Verdict::Mistake]
    );
    assert_eq!(review.moments(|_, _| true), [2, 0]);
}

#[test]
fn a_move_that_nothing_explains_is_shown_only_if_it_mattered_most_or_is_grave() {
    let review = review(&[(20, 10), (30, 22), (8, -30), (40, 10), (62, 40)]);
    assert_eq!(review.moments(|_, _| true), [2, 3]);
    assert_eq!(review.moments(|index, _| index < 2), [0]);
}

#[test]
fn a_move_is_right_if_it_loses_two_discs_at_most_and_keeps_the_result() {
    assert!(between(Score::estimate(64), Score::estimate(-60)).is_right());
    assert!(!between(Score::estimate(64), Score::estimate(-70)).is_right());
    let is_right = |(best, played)| between(Score::Exact(best), Score::Exact(played)).is_right();
    assert_eq!([(10, 8), (10, 6), (2, 0), (0, -2)].map(is_right), [true, false, false, false]);
    let win_to_draw = between(Score::estimate(128), Score::estimate(0));
    assert!(win_to_draw.is_right() && !Judgement { is_played_out: true, ..win_to_draw }.is_right());
}

#[test]
fn accuracy_halves_for_every_three_discs_a_move_and_a_thrashing_cannot_flatter_it() {
    assert_eq!(review(&[(0, 0), (0, -6)]).accuracy(Color::Black), Some(50.0));
    assert_eq!(review(&[(0, 0)]).accuracy(Color::White), None);
    // Thirty moves that end 60 behind score less than level play that loses three discs a move.
    let at_once = [[(0, -60)].as_slice(), &[(-60, -60); 29]].concat();
    let little_by_little = Vec::from_iter((0..30).map(|it| (-2 * it, -2 * it - 2)));
    let accuracy = |scores: Vec<_>| review(&scores).accuracy(Color::Black).map(f64::round);
    assert_eq!([at_once, little_by_little].map(accuracy), [Some(1.0), Some(43.0)]);
}

#[test]
fn given_moves_are_never_graded() {
    let game = game("d3c3b3b2b1a1");
    let [graded, given] = [0, 5].map(|given| Review::of(&game, given, &Engines::default()));
    assert_eq!(graded.reason(4).map(|it| it.concept), Some(Concept::Corner));
    assert!(graded.moments_to_show(&[Color::Black]).contains(&4));
    assert_eq!(
        (
            given.reason(4).map(|it| it.concept),
            given.takeaway(Color::Black),
            given.accuracy(Color::Black)
        ),
        (None, None, None)
    );
    assert_eq!(given.moments_to_show(&[Color::Black]), [0; 0]);
    assert_eq!(given.plies[4].played, graded.plies[4].played);
}

#[test]
fn a_takeaway_names_its_moves_and_agrees_with_the_whole_game() {
    let (small, large) =
        (between(Score::Exact(4), Score::Exact(-2)), between(Score::Exact(10), Score::Exact(-6)));
    let slip = |index, judgement, concept| Slip { index, judgement, concept: Some(concept) };
    let of = |game: &Game, side, slips: &[Slip]| {
        Takeaway::of(game, side, slips).map(|it| (it.concept, it.plies, it.passed_over))
    };
    // Black has the larger frontier throughout.
    let game = game("e6f4e3f6g5d6e7");
    let slips = [slip(2, &large, Concept::Frontier), slip(4, &small, Concept::Parity)];
    assert_eq!(of(&game, Color::Black, &slips), Some((Concept::Frontier, vec![2], None)));
    assert_eq!(of(&game, Color::White, &slips), Some((Concept::Parity, vec![4], None)));

    let slips = [
        slip(2, &small, Concept::Parity),
        slip(4, &small, Concept::Parity),
        slip(6, &small, Concept::Wedge),
    ];
    let passed_over = (Concept::KeySquare, vec![2, 4, 6], Some(square("a1")));
    assert_eq!(of(&game, Color::Black, &slips), Some(passed_over));
    let trifle = between(Score::Exact(50), Score::Exact(46));
    assert_eq!(of(&game, Color::Black, &[slip(2, &trifle, Concept::Parity)]), None);
}

#[test]
fn recent_games_show_each_ideas_cost_and_trend() {
    let later = vec![(Concept::Corner, 2.0), (Concept::Wedge, 9.0), (Concept::Parity, 4.0)];
    let earlier = vec![(Concept::Corner, 20.0), (Concept::Wedge, 1.0), (Concept::Parity, 4.0)];
    let games = [vec![later; 3], vec![earlier; 3]].concat();
    let costs: Vec<_> =
        IdeaCost::over(&games).iter().map(|it| (it.concept, it.discs_a_game, it.trend)).collect();
    let expected = [
        (Concept::Corner, 11.0, Some(Trend::Improving)),
        (Concept::Wedge, 5.0, Some(Trend::Worsening)),
        (Concept::Parity, 4.0, Some(Trend::Steady)),
    ];
    assert_eq!(costs, expected);
    assert!(IdeaCost::over(&games[1..]).iter().all(|it| it.trend.is_none()));
}
