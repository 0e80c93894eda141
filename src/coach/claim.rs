//! What a reason asserts. Each claim can be checked from the two lines by the rules alone.

use super::geography::{frontier, stable};
use crate::rules::{Color, Position, Square, SquareSet};

/// Something that can be counted for a side, and marked on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Moves,
    Frontier,
    StableDiscs,
}

impl Measure {
    pub fn counter(self) -> fn(Position, Color) -> SquareSet {
        match self {
            Self::Moves => Position::moves_for,
            Self::Frontier => frontier,
            Self::StableDiscs => stable,
        }
    }
}

/// One side's count in each line, as far ahead as the claim looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub measure: Measure,
    pub side: Color,
    pub worse: u8,
    pub better: u8,
}

/// A move in the line that suits `side`, and the corner that it bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub side: Color,
    pub square: Square,
    pub corner: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Tally(Tally),
    /// This reply to the worse move flips the mover's last disc.
    WipeOut {
        reply: Square,
    },
    /// The worse move flips this many discs, more than the better, and moves then run short.
    Greedy {
        flips: u8,
        moves: Tally,
    },
    /// The better move flips only inside discs. The worse one opens this many more new replies.
    Quiet {
        extra: u8,
    },
    /// The worse move flips into the other side's wall, and opens this many replies beside it.
    BreaksWall {
        opened: u8,
    },
    /// The worse move leaves the mover a wall of this many discs, longer than any before.
    BuildsWall {
        length: u8,
    },
    /// The reply to the worse move is the better move's square.
    KeySquare,
    /// One of the worse move's several directions makes this reply legal.
    Poisoned {
        reply: Square,
    },
    /// The better move is on an edge, and opens no safe reply.
    GainsTempo,
    /// Only the mover can play the worse move, now or anywhere in the better line.
    SpendsFreeMove,
    /// The worse move is an X-square, and the other side soon takes its corner.
    XSquareLoses {
        corner: Square,
    },
    /// The worse move is an X-square, and its corner stays empty with the mover's disc beside it.
    XSquareRisks {
        corner: Square,
    },
    /// The worse move is a C-square, and the other side soon takes its corner along that edge.
    CSquareLoses {
        corner: Square,
    },
    /// The worse move opens this corner, and the other side soon takes it.
    GivesCorner {
        corner: Square,
    },
    /// The other side could take this corner. The better move stops that, and the worse does not.
    GuardsCorner {
        corner: Square,
    },
    /// The better move is a corner, which the mover does not soon get after the worse.
    TakesCorner,
    /// The side takes this corner in the line that suits it, and is not offered it in the other.
    WinsCorner {
        side: Color,
        corner: Square,
    },
    /// The square lies between two of the other side's on an edge, and opens the corner.
    Wedge(Feat),
    /// The worse move gives the mover an unbalanced edge, whose empty C-square is `gap`.
    UnbalancesEdge {
        gap: Square,
    },
    /// The X-square offers the corner that lies beside the gap of an unbalanced edge.
    AttacksEdge {
        feat: Feat,
        gap: Square,
    },
    /// The better move opens one corner, and the mover then takes another.
    Sacrifice {
        given: Square,
        won: Square,
    },
    /// After the X-square, the attack on an edge wins a corner whatever the answer.
    StonerTrap {
        feat: Feat,
        attack: Square,
    },
    /// The better move flips the anchor of the move that answers the worse one.
    FlipsAnchor {
        anchor: Square,
        denied: Square,
    },
    /// The better move leaves the mover the anchor for their next move, which the worse does not.
    GainsAnchor {
        anchor: Square,
        allowed: Square,
    },
    /// The X-square is safe, because the other side has no disc on its diagonal.
    HoldsDiagonal(Feat),
    /// The move wins a disc on a diagonal that the other side held, and with it the corner.
    CutsDiagonal(Feat),
    /// The mover moves last in a region of this size in the better line, and not in the worse.
    LastInRegion {
        size: u8,
    },
    /// In the line that suits the side, this move of theirs forces a pass.
    ForcesPass {
        side: Color,
        square: Square,
    },
    /// The flips to the end of the game in each line: the mover's, then the other side's.
    Count {
        worse: [u8; 2],
        better: [u8; 2],
    },
}

/// A claim as an idea sees it on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub claim: Claim,
    /// The wall, region, edge or diagonal in question.
    pub squares: SquareSet,
    /// How many moves of the lines it takes to show.
    pub ahead: usize,
    /// 1 for a usual case of the idea.
    pub strength: f64,
}

impl Claim {
    pub fn seen(self, squares: impl Into<SquareSet>, ahead: usize) -> Sighting {
        Sighting { claim: self, squares: squares.into(), ahead, strength: 1.0 }
    }

    /// For something that either side can bring off, the side that does.
    pub fn doer(self) -> Option<Color> {
        match self {
            Self::WinsCorner { side, .. } | Self::ForcesPass { side, .. } => Some(side),
            Self::Wedge(feat)
            | Self::AttacksEdge { feat, .. }
            | Self::StonerTrap { feat, .. }
            | Self::HoldsDiagonal(feat)
            | Self::CutsDiagonal(feat) => Some(feat.side),
            _ => None,
        }
    }

    pub fn tally(self) -> Option<Tally> {
        match self {
            Self::Tally(tally) | Self::Greedy { moves: tally, .. } => Some(tally),
            _ => None,
        }
    }
}

impl Sighting {
    pub fn times(self, strength: f64) -> Self {
        Self { strength, ..self }
    }
}
