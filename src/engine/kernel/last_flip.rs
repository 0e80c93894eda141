//! Counting the flips of the game's last move, where only their number matters.

use crate::rules::{RAYS, Square};

/// By place in a full line of eight, and the mover's discs in that line: the discs flipped.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, discs) = (index / 256, index % 256);
        let (above, below): (usize, usize) = (discs >> (place + 1), discs & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() as usize };
        let down = if below == 0 { 0 } else { place - 1 - below.ilog2() as usize };
        counts[place][discs] = (up + down).to_le_bytes()[0];
        index += 1;
    }
    counts
};

/// The discs flipped by playing the only empty square, given the mover's discs.
#[inline(always)]
pub fn last_flip_count(mover: u64, square: Square) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let (column, row) = (square.column(), square.row());
    let rays = &RAYS[square.index()];
    // Each multiplication gathers one line's eight squares into the top byte.
    let across = (mover >> (row * 8)) & 0xff;
    let down = ((mover >> column) & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let rising = (mover & (rays[2] | rays[6])).wrapping_mul(COLUMN_A) >> 56;
    let falling = (mover & (rays[3] | rays[7])).wrapping_mul(COLUMN_A) >> 56;
    let count = |place: u8, line: u64| {
        i32::from(LINE_FLIPS[usize::from(place)][usize::from(line.to_le_bytes()[0])])
    };
    count(column, across) + count(row, down) + count(column, rising) + count(column, falling)
}
