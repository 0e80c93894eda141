//! How each idea is seen on the board, a file each.

mod anchor_disc;
mod breaking_a_wall;
mod c_square;
mod corner;
mod corner_sacrifice;
mod counting;
mod diagonal;
mod forced_pass;
mod frontier;
mod key_square;
mod mobility;
mod parity;
mod poisoned_move;
mod quiet_move;
mod stable_discs;
mod stoner_trap;
mod tally;
mod tempo;
mod too_many_discs;
mod unbalanced_edge;
mod wedge;
mod x_square;

use super::{claim::Sighting, concept::Concept, contrast::Contrast};

/// How the idea favours the better line over the worse, if it does.
pub fn see(concept: Concept, contrast: &Contrast) -> Option<Sighting> {
    match concept {
        Concept::TooManyDiscs => too_many_discs::see(contrast),
        Concept::Mobility => mobility::see(contrast),
        Concept::Frontier => frontier::see(contrast),
        Concept::QuietMove => quiet_move::see(contrast),
        Concept::BreakingAWall => breaking_a_wall::see(contrast),
        Concept::KeySquare => key_square::see(contrast),
        Concept::PoisonedMove => poisoned_move::see(contrast),
        Concept::Tempo => tempo::see(contrast),
        Concept::XSquare => x_square::see(contrast),
        Concept::CSquare => c_square::see(contrast),
        Concept::Corner => corner::see(contrast),
        Concept::Wedge => wedge::see(contrast),
        Concept::UnbalancedEdge => unbalanced_edge::see(contrast),
        Concept::CornerSacrifice => corner_sacrifice::see(contrast),
        Concept::StonerTrap => stoner_trap::see(contrast),
        Concept::AnchorDisc => anchor_disc::see(contrast),
        Concept::Diagonal => diagonal::see(contrast),
        Concept::StableDiscs => stable_discs::see(contrast),
        Concept::Parity => parity::see(contrast),
        Concept::ForcedPass => forced_pass::see(contrast),
        Concept::Counting => counting::see(contrast),
    }
}
