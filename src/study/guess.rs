//! Guess the move: going through a game for one side, and choosing each move before seeing it.

use crate::{coach::Judgement, play::Table, rules::Color};

/// The indices of the moves at which `side` had a choice.
pub fn turns_to_guess(table: &Table, side: Color) -> Vec<usize> {
    let game = &table.game;
    let had_choice = |&index: &usize| {
        game.plies()[index].color == side && game.position_at(index).legal_moves().len() > 1
    };
    (table.first_own_move()..game.len()).filter(had_choice).collect()
}

/// One guess beside the move that the game took.
pub struct Guess {
    pub guessed: Judgement,
    pub played: Judgement,
}

impl Guess {
    pub fn is_match(&self) -> bool {
        self.guessed.played.square == self.played.played.square
    }
}
