//! A key square is good for both sides: whoever leaves it, loses it.

use crate::coach::{
    claim::{Claim, Sighting},
    contrast::Contrast,
    geography::is_corner,
};

pub fn see(contrast: &Contrast) -> Option<Sighting> {
    let key = contrast.better.first().square;
    let left = contrast.worse.first().square;
    // If each side takes the square that the other leaves, neither is the key.
    let is_exchange = contrast.better.reply().is_some_and(|reply| reply.square == left);
    let is_taken = contrast.worse.reply()?.square == key;
    (is_taken && !is_exchange && !is_corner(key)).then(|| Claim::KeySquare.seen(key, 2))
}
