//! A corner can be worth giving for another corner, a wedge, the last move in a region, or moves.

use std::ops::RangeInclusive;

use crate::{
    coach::{Finding, Idea, Line, Rank, Sentence, Stake, Statement, only},
    patterns::{
        Move, edge_opened_by_wedge, is_corner, open_corners, region_of, safe_moves, wedged_between,
    },
};

pub const IDEA: Idea =
    Idea { lesson: "unbalanced-edge", stake: Stake::Squeeze, compare, praise, measure: None };

/// One free move does not pay for a corner, and a longer list is too long to read.
const FREE_MOVES: RangeInclusive<u8> = 2..=5;

fn compare(worse: &Line, better: &Line) -> Option<Finding> {
    only(better, worse, praise)
}

/// If the engine takes the corner, its own sequel is the one to show. Otherwise any answer will do.
fn praise(line: &Line) -> Option<Finding> {
    let expected = line.answer().filter(|it| is_corner(it.square)).zip(line.follow_up());
    if let Some((taken, after)) = expected {
        return pays(line, taken, after).or_else(|| keeps_free_moves(line, taken, after));
    }
    let offers = line.all_replies().filter(|it| is_corner(it.square));
    let sequels =
        offers.flat_map(|taken| Vec::from_iter(taken.all_replies().map(|it| (taken, it))));
    sequels.filter_map(|(taken, after)| pays(line, &taken, &after)).max_by_key(|it| it.rank)
}

/// After the corner and the move that follows it, the mover has safe moves that will keep.
fn keeps_free_moves(line: &Line, taken: &Move, after: &Move) -> Option<Finding> {
    let squares = safe_moves(after.after, line.side) & !after.replies();
    let (corner, next) = (taken.square, after.square);
    let merit =
        Statement::new(line, Sentence::GivesCornerForFreeMoves { corner, next, squares }, squares);
    (line.opened().contains(corner) && FREE_MOVES.contains(&squares.len()))
        .then(|| Finding::merit(Rank::Cause, merit.then(corner).then(next)).excusing_risk())
}

/// What the move `after` gets back for the corner that `answer` takes.
fn pays(line: &Line, answer: &Move, after: &Move) -> Option<Finding> {
    let (corner, next) = (answer.square, after.square);
    let region = region_of(line.before, corner);
    let (rank, sentence) = if open_corners(line.before, answer.side).contains(corner) {
        return None;
    } else if is_corner(next) && !open_corners(line.before, line.side).contains(next) {
        (Rank::Tactic, Sentence::GivesCornerForCorner { corner, next })
    } else if edge_opened_by_wedge(after).is_some_and(|it| it.squares().contains(corner)) {
        (Rank::Tactic, Sentence::GivesCornerForWedge { corner, next })
    } else if region.contains(next) && !region.meets(after.after.empty_squares()) {
        (Rank::Shape, Sentence::GivesCornerForLastMove { corner, next })
    } else if safe_moves(after.after, answer.side).is_empty() && !after.replies().is_empty() {
        (Rank::Shape, Sentence::GivesCornerForTempo { corner, next })
    } else if wedged_between(after).is_some_and(|beside| beside.contains(corner)) {
        (Rank::Shape, Sentence::GivesCornerForFoothold { corner, next })
    } else {
        return None;
    };
    let merit = Statement::new(line, sentence, corner).then(corner).then(next);
    Some(Finding::merit(rank, merit).excusing_risk())
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: &Sentence, it: &Evidence) -> Option<bool> {
        let played = &it.played;

        Some(match *said {
            Sentence::GivesCornerForCorner { corner, next } => {
                it.gives(corner) && is_corner(it.follow_up(corner, next).square)
            }
            Sentence::GivesCornerForWedge { corner, next } => {
                let wedge = it.follow_up(corner, next);
                it.gives(corner)
                    && is_wedge(wedge)
                    && wedge.after.moves(it.mover).into_iter().any(is_corner)
            }
            Sentence::GivesCornerForLastMove { corner, next } => {
                it.gives(corner)
                    && played
                        .before
                        .region(corner)
                        .iter()
                        .all(|&square| it.follow_up(corner, next).after.at(square).is_some())
            }
            Sentence::GivesCornerForFoothold { corner, next } => {
                it.gives(corner) && is_wedge(it.follow_up(corner, next))
            }
            Sentence::GivesCornerForFreeMoves { corner, next, squares } => {
                let after = it.follow_up(corner, next).after;
                let is_free = |at| after.can_play(it.mover, at) && !after.can_play(it.other, at);
                it.gives(corner) && squares.into_iter().all(is_free)
            }
            Sentence::GivesCornerForTempo { corner, next } => {
                it.gives(corner) && it.follow_up(corner, next).safe_replies().is_empty()
            }
            _ => return None,
        })
    }

    #[test]
    fn a_corner_buys_the_last_move_in_its_region() {
        let board = "
            . . . X X X . .
            . . X X X X . O
            O O X X O X O O
            O O O X X X X O
            O O O X O O O O
            O X O O O X O O
            . X O O O O . .
            X O X . O . . .";
        example(
            Concept::CornerSacrifice,
            board,
            "d8f8h7h8g2c1b1h1g1a1g8a7",
            "g2h1g1c1b1a1d8g7a2a7b2f8",
        )
        .says("GivesCornerForLastMove { corner: h1, next: g1 }");
    }
}
