//! What each idea is worth at each stage of a game, as `reversi coach fit` measures it in self-play.

use super::concept::Concept;

/// The opening, the middle and the end.
pub const STAGES: usize = 3;

pub fn stage(empties: u8) -> usize {
    match empties {
        37.. => 0,
        19.. => 1,
        _ => 2,
    }
}

/// The discs that a usual case of the idea is worth.
pub fn worth(concept: Concept) -> [f64; STAGES] {
    match concept {
        Concept::TooManyDiscs => [6.2, 6.5, 6.0],
        Concept::Mobility => [3.7, 3.8, 11.1],
        Concept::Frontier => [8.2, 5.0, 3.9],
        Concept::QuietMove => [6.2, 5.4, 8.4],
        Concept::BreakingAWall => [6.3, 7.4, 8.7],
        Concept::KeySquare => [3.6, 5.1, 9.4],
        Concept::PoisonedMove => [4.6, 3.3, 4.2],
        Concept::Tempo => [5.1, 5.5, 10.9],
        Concept::XSquare => [9.6, 6.5, 13.9],
        Concept::CSquare => [13.3, 9.9, 17.0],
        Concept::Corner => [13.2, 9.5, 13.4],
        Concept::Wedge => [7.4, 4.2, 11.1],
        Concept::UnbalancedEdge => [6.0, 5.2, 7.5],
        Concept::CornerSacrifice => [6.0, 6.5, 9.0],
        Concept::StonerTrap => [6.0, 6.3, 9.5],
        Concept::AnchorDisc => [3.6, 6.8, 14.5],
        Concept::Diagonal => [4.3, 4.1, 6.1],
        Concept::StableDiscs => [12.6, 8.4, 8.4],
        Concept::Parity => [7.8, 14.0, 15.0],
        Concept::ForcedPass => [6.2, 4.8, 11.2],
        Concept::Counting => [6.0, 6.0, 12.1],
    }
}
