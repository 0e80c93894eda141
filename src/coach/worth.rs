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
        Concept::Frontier => [7.7, 6.0, 9.3],
        Concept::QuietMove => [6.3, 6.2, 10.5],
        Concept::BreakingAWall => [6.4, 7.8, 9.5],
        Concept::KeySquare => [3.6, 5.1, 9.4],
        Concept::PoisonedMove => [5.0, 5.5, 8.4],
        Concept::Tempo => [5.3, 6.0, 12.4],
        Concept::XSquare => [12.9, 8.6, 19.0],
        Concept::CSquare => [13.8, 13.5, 19.7],
        Concept::Corner => [14.4, 11.9, 16.4],
        Concept::Wedge => [7.4, 4.2, 11.1],
        Concept::UnbalancedEdge => [6.0, 5.2, 7.5],
        Concept::CornerSacrifice => [6.0, 6.5, 9.0],
        Concept::StonerTrap => [6.0, 6.3, 9.5],
        Concept::AnchorDisc => [3.9, 7.2, 15.0],
        Concept::Diagonal => [4.3, 4.1, 6.1],
        Concept::StableDiscs => [13.1, 10.2, 10.0],
        Concept::Parity => [7.8, 14.0, 15.0],
        Concept::ForcedPass => [6.2, 4.8, 11.2],
        Concept::Counting => [6.0, 6.0, 12.1],
    }
}
