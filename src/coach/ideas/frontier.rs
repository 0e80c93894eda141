//! Frontier: discs beside empty squares give moves to the other side, and a wall of them to that
//! side alone.

use crate::{
    coach::{
        claim::{Claim, Measure, Sighting},
        contrast::Contrast,
        geography::{frontier, walls},
        ideas::tally,
    },
    rules::Position,
};

const TELLING_GAIN: f64 = 0.75;
/// With few squares left, nearly every empty one can be reached anyway.
const FEWEST_EMPTIES: u8 = 14;

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let gain = -contrast.gain(frontier);
    if gain < TELLING_GAIN
        || contrast.empties() < FEWEST_EMPTIES
        || contrast.stable_gain() < 0
        || contrast.mobility_gain() < -2.5
    {
        return None;
    }
    let count = || {
        let widest =
            tally::widest(contrast, Measure::Frontier, 2, |_, step| step.side != contrast.mover)?;
        Some(tally::sighting(contrast, widest))
    };
    Some(new_wall(contrast).or_else(count)?.times(gain / 4.0))
}

fn new_wall(contrast: &Contrast) -> Option<Sighting> {
    let longest = |position: Position| walls(position, contrast.mover).max_by_key(|it| it.len());
    let length = |position| longest(position).map_or(3, |wall| wall.len());
    let (worse, better) = (contrast.worse.first(), contrast.better.first());
    let wall = longest(worse.after).filter(|wall| !(*wall & worse.flipped).is_empty())?;
    let is_new = wall.len() >= length(contrast.position).max(length(better.after)) + 2;
    is_new.then(|| Claim::BuildsWall { length: wall.len() }.seen(wall, 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::{Tally, testing::claim},
        rules::Color,
    };

    #[test]
    fn a_move_can_build_a_wall() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . O O O O .
            . . . O X . . .
            . . . X X O . .
            . . X . . . . .
            . . . . . . . .";
        let expected = Claim::BuildsWall { length: 6 };
        assert_eq!(claim(see, board, "d3e7f7c6c4c5e8e3", "c4d7c6f5e8b3g6e7"), expected);
    }

    #[test]
    fn frontier_discs_are_counted_down_the_line() {
        let board = "
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . O O O . .
            . . . X X X . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .";
        let expected = Claim::Tally(Tally {
            measure: Measure::Frontier,
            side: Color::White,
            worse: 3,
            better: 5,
        });
        assert_eq!(claim(see, board, "f3d6c3g5f6e3f2d3", "e3f6d3e2f3g4e6d6"), expected);
    }
}
