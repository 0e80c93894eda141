//! The coach's ideas, in words.

use std::borrow::Cow;

use super::{
    Message,
    catalogue::{Phrase, Voice},
};
use crate::coach::Concept;

impl Phrase for Concept {
    fn say(&self, voice: Voice) -> Cow<'static, str> {
        name(*self).say(voice)
    }
}

fn name(concept: Concept) -> Message {
    match concept {
        Concept::TooManyDiscs => Message::IdeaTooManyDiscs,
        Concept::Mobility => Message::IdeaMobility,
        Concept::Frontier => Message::IdeaFrontier,
        Concept::QuietMove => Message::IdeaQuietMove,
        Concept::BreakingAWall => Message::IdeaBreakingAWall,
        Concept::KeySquare => Message::IdeaKeySquare,
        Concept::PoisonedMove => Message::IdeaPoisonedMove,
        Concept::Tempo => Message::IdeaTempo,
        Concept::XSquare => Message::IdeaXSquare,
        Concept::CSquare => Message::IdeaCSquare,
        Concept::Corner => Message::IdeaCorner,
        Concept::Wedge => Message::IdeaWedge,
        Concept::UnbalancedEdge => Message::IdeaUnbalancedEdge,
        Concept::CornerSacrifice => Message::IdeaCornerSacrifice,
        Concept::StonerTrap => Message::IdeaStonerTrap,
        Concept::AnchorDisc => Message::IdeaAnchorDisc,
        Concept::Diagonal => Message::IdeaDiagonal,
        Concept::StableDiscs => Message::IdeaStableDiscs,
        Concept::Parity => Message::IdeaParity,
        Concept::ForcedPass => Message::IdeaForcedPass,
        Concept::Counting => Message::IdeaCounting,
    }
}

/// Points to the idea, without naming a square.
pub fn clue(concept: Concept) -> Message {
    match concept {
        Concept::TooManyDiscs => Message::ClueTooManyDiscs,
        Concept::Mobility => Message::ClueMobility,
        Concept::Frontier => Message::ClueFrontier,
        Concept::QuietMove => Message::ClueQuietMove,
        Concept::BreakingAWall => Message::ClueBreakingAWall,
        Concept::KeySquare => Message::ClueKeySquare,
        Concept::PoisonedMove => Message::CluePoisonedMove,
        Concept::Tempo => Message::ClueTempo,
        Concept::XSquare => Message::ClueXSquare,
        Concept::CSquare => Message::ClueCSquare,
        Concept::Corner => Message::ClueCorner,
        Concept::Wedge => Message::ClueWedge,
        Concept::UnbalancedEdge => Message::ClueUnbalancedEdge,
        Concept::CornerSacrifice => Message::ClueCornerSacrifice,
        Concept::StonerTrap => Message::ClueStonerTrap,
        Concept::AnchorDisc => Message::ClueAnchorDisc,
        Concept::Diagonal => Message::ClueDiagonal,
        Concept::StableDiscs => Message::ClueStableDiscs,
        Concept::Parity => Message::ClueParity,
        Concept::ForcedPass => Message::ClueForcedPass,
        Concept::Counting => Message::ClueCounting,
    }
}

/// Tells someone that the idea cost them most in a game.
pub fn habit(concept: Concept) -> Message {
    match concept {
        Concept::TooManyDiscs => Message::HabitTooManyDiscs,
        Concept::Mobility => Message::HabitMobility,
        Concept::Frontier => Message::HabitFrontier,
        Concept::QuietMove => Message::HabitQuietMove,
        Concept::BreakingAWall => Message::HabitBreakingAWall,
        Concept::KeySquare => Message::HabitKeySquare,
        Concept::PoisonedMove => Message::HabitPoisonedMove,
        Concept::Tempo => Message::HabitTempo,
        Concept::XSquare => Message::HabitXSquare,
        Concept::CSquare => Message::HabitCSquare,
        Concept::Corner => Message::HabitCorner,
        Concept::Wedge => Message::HabitWedge,
        Concept::UnbalancedEdge => Message::HabitUnbalancedEdge,
        Concept::CornerSacrifice => Message::HabitCornerSacrifice,
        Concept::StonerTrap => Message::HabitStonerTrap,
        Concept::AnchorDisc => Message::HabitAnchorDisc,
        Concept::Diagonal => Message::HabitDiagonal,
        Concept::StableDiscs => Message::HabitStableDiscs,
        Concept::Parity => Message::HabitParity,
        Concept::ForcedPass => Message::HabitForcedPass,
        Concept::Counting => Message::HabitCounting,
    }
}
