//! What each idea is worth at each stage of a game, as `reversi coach --fit` measures it in self-play.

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
        Concept::TooManyDiscs => [6.0; 3],
        Concept::Mobility => [6.0; 3],
        Concept::Frontier => [6.0; 3],
        Concept::QuietMove => [6.0; 3],
        Concept::BreakingAWall => [6.0; 3],
        Concept::KeySquare => [6.0; 3],
        Concept::PoisonedMove => [6.0; 3],
        Concept::Tempo => [6.0; 3],
        Concept::XSquare => [12.0; 3],
        Concept::CSquare => [6.0; 3],
        Concept::Corner => [12.0; 3],
        Concept::Wedge => [6.0; 3],
        Concept::UnbalancedEdge => [6.0; 3],
        Concept::CornerSacrifice => [6.0; 3],
        Concept::StonerTrap => [6.0; 3],
        Concept::AnchorDisc => [6.0; 3],
        Concept::Diagonal => [6.0; 3],
        Concept::StableDiscs => [6.0; 3],
        Concept::Parity => [6.0; 3],
        Concept::ForcedPass => [6.0; 3],
        Concept::Counting => [6.0; 3],
    }
}
