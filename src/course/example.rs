//! A lesson's example: one board, and lines from it to step through.

use serde::Deserialize;

use super::{fact::Fact, setup};
use crate::rules::{Game, IllegalMove, Position, Square};

#[derive(Debug, Deserialize)]
#[serde(try_from = "Script")]
pub struct Example {
    /// The board itself, and then each move of each line.
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub struct Step {
    pub game: Game,
    pub facts: Vec<Fact>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    #[serde(deserialize_with = "setup::board")]
    board: Position,
    say: Vec<Fact>,
    /// Each line begins at the board. The last is the right play, and any others are mistakes.
    lines: Vec<Vec<Move>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Move {
    play: Square,
    say: Vec<Fact>,
}

impl TryFrom<Script> for Example {
    type Error = IllegalMove;

    fn try_from(Script { board, say, lines }: Script) -> Result<Self, IllegalMove> {
        let mut steps = vec![Step { game: Game::starting_at(board), facts: say }];
        for line in lines {
            let mut game = Game::starting_at(board);
            for Move { play, say } in line {
                game.play(play)?;
                steps.push(Step { game: game.clone(), facts: say });
            }
        }
        Ok(Self { steps })
    }
}
