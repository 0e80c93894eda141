//! An anchor is the one disc at the far end that makes a move legal.

use crate::{
    coach::{
        claim::{Claim, Sighting},
        contrast::Contrast,
        geography::sole_anchor,
    },
    rules::SquareSet,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    flipped(contrast).or_else(|| gained(contrast))
}

fn flipped(contrast: &Contrast) -> Option<Sighting> {
    let (other, better) = (!contrast.mover, contrast.better.first());
    let denied = contrast.worse.reply()?.square;
    let anchor = sole_anchor(contrast.position, other, denied)?;
    let holds = better.flipped.contains(anchor)
        && denied != better.square
        && !better.replies().contains(denied);
    holds.then(|| {
        Claim::FlipsAnchor { anchor, denied }.seen(SquareSet::from_iter([anchor, denied]), 2)
    })
}

fn gained(contrast: &Contrast) -> Option<Sighting> {
    let (mover, better) = (contrast.mover, contrast.better.first());
    let next = contrast.better.by(mover).nth(1)?;
    let (allowed, anchor) = (next.square, sole_anchor(next.before, mover, next.square)?);
    let holds = (better.flipped | better.square.into()).contains(anchor)
        && !contrast.position.legal_moves().contains(allowed)
        && !contrast.worse.offers(mover, allowed)
        && contrast.mobility_gain() >= 0.0;
    holds.then(|| {
        Claim::GainsAnchor { anchor, allowed }
            .seen(SquareSet::from_iter([anchor, allowed]), next.number)
    })
}
