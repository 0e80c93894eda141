//! A tempo is a safe move, usually on an edge, that makes the other side open the position.

use crate::{
    coach::{Comparison, Family, Finding, Idea, Sentence},
    patterns::{is_free_move, is_waiting_move, opens_safe_reply, safe_moves},
};

pub const IDEA: Idea =
    Idea { lesson: "tempo", family: Some((Family::Moves, 1)), worth: [5.3, 6.0, 12.4], find };

const FEWEST_EMPTIES: u8 = 12;

fn find(comparison: &Comparison) -> Option<Finding> {
    if comparison.empties() < FEWEST_EMPTIES || comparison.stable_gain() < 0 {
        return None;
    }
    gained(comparison).or_else(|| spent(comparison))
}

fn gained(comparison: &Comparison) -> Option<Finding> {
    let ((worse, better), other) = (comparison.squares(), !comparison.mover);
    let holds = is_waiting_move(comparison.better.first())
        && opens_safe_reply(comparison.worse.first())
        && comparison.gain(safe_moves) >= 0.5;
    holds.then(|| Finding::new(Sentence::GainsTempo { better, worse, other }, better, 2))
}

fn spent(comparison: &Comparison) -> Option<Finding> {
    let ((worse, _), side, other) = (comparison.squares(), comparison.mover, !comparison.mover);
    let holds = is_free_move(comparison.worse.first())
        && !comparison.better.offers(other, worse)
        && comparison.better.by(side).nth(1)?.before.legal_moves().contains(worse)
        && comparison.gain(safe_moves) >= 1.0
        && comparison.is_clear_gain();
    holds.then(|| {
        Finding::new(Sentence::SpendsFreeMove { worse, side, other }, worse, 2).of_worse_alone()
    })
}

#[cfg(test)]
pub mod tests {
    use crate::coach::tests::*;

    pub fn is_true(said: Sentence, it: &Evidence) -> bool {
        let opens_safe = |step: Move| {
            step.after.safe_moves(!step.side).iter().any(|reply| step.opened().contains(reply))
        };
        match said {
            Sentence::GainsTempo { better, .. } => {
                is_on_edge(better) && !opens_safe(it.better[0]) && opens_safe(it.worse[0])
            }
            Sentence::SpendsFreeMove { worse, side, other } => {
                let own_turns = it.better.iter().filter(|step| step.side == side);
                !opens_safe(it.worse[0])
                    && !it.now.can_play(other, worse)
                    && !can_soon(&it.better, other, worse)
                    && own_turns.take(2).all(|step| step.before.can_play(side, worse))
            }
            _ => false,
        }
    }

    #[test]
    fn an_edge_move_opens_nothing_safe() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . X . . X . .
            . . . X X X . .
            . . O X X X X X
            . O O O X X O O
            . . . O O O . .
            . . . O . . . .";
        example(Concept::Tempo, board, "f8h4e8g8c8b8c7g4", "h7c4f8d3e3c2e8g8")
            .says("GainsTempo, better: h7");
    }

    #[test]
    fn a_free_move_is_played_too_soon() {
        let board = "
            . . . . . . . .
            X . . . O X . .
            X X O O O . X X
            X O O O O O O O
            X X X X X X O O
            X X O O O X . O
            . . . O X X . .
            . . . . . . . .";
        example(Concept::Tempo, board, "c8h2c7g6c2d2d1e1", "h7d8c8e8g6b8f1d2")
            .says("SpendsFreeMove, worse: c8");
    }
}
