//! A wedge sits between two of the other side's discs on an edge, and wins the corner beyond.

use crate::{
    coach::{
        claim::Feat,
        claim::{Claim, Sighting},
        contrast::Contrast,
        contrast::{Line, Step},
        geography::edges,
    },
    rules::{Color, Square, SquareSet},
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let is_no_loss = contrast.better.corner_lead() >= contrast.worse.corner_lead();
    contrast.feat(wedge).filter(|_| is_no_loss)
}

fn wedge(line: &Line, side: Color) -> Option<Sighting> {
    line.by(side).find_map(|step| {
        let edge = edges().find(|edge| opens_corner(step, edge))?;
        let feat = Feat { side, square: step.square, corner: edge[0] };
        Some(Claim::Wedge(feat).seen(SquareSet::from_iter(edge), step.number))
    })
}

/// Whether the move is a wedge, with only the other side's discs from it to the edge's first corner.
fn opens_corner(step: &Step, edge: &[Square; 8]) -> bool {
    let is_theirs = |square: &Square| step.after.disc_at(*square) == Some(!step.side);
    (2..7).any(|place| {
        edge[place] == step.square
            && step.after.disc_at(edge[0]).is_none()
            && edge[1..place].iter().all(is_theirs)
            && is_theirs(&edge[place + 1])
    })
}
