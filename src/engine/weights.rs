//! The layout of the weights, in their file and in memory.

use bytemuck::{Pod, Zeroable};

use super::{features::ROWS, probcut::ErrorModel};

/// Values in a row of weights.
pub const WIDTH: usize = 32;
/// Units in the layer above.
pub const HIDDEN: usize = 16;
/// One head for each number of empty squares from 0 to 60.
pub const HEADS: usize = 61;
/// Bits dropped from the hidden units, and again from the output, to keep sums within 32 bits.
pub const SHIFT: i32 = 10;

/// The last byte is the version of the layout, which includes the choice of patterns.
pub const MAGIC: [u8; 8] = *b"REVNET\0\x02";

pub type Row = [i8; WIDTH];

/// The weights that depend on the stage of the game.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// By pair of inputs, then hidden unit: the order in which vector units multiply and add.
    pub hidden: [[[i16; 2]; HIDDEN]; WIDTH / 2],
    pub hidden_bias: [i32; HIDDEN],
    pub output: [i32; HIDDEN],
    pub view_bias: Row,
    pub output_bias: i32,
    pub padding: [i32; 7],
}

/// The weights file, byte for byte, in little-endian order.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Weights {
    pub magic: [u8; 8],
    pub errors: ErrorModel,
    pub padding: [u8; 56],
    pub heads: [Head; HEADS],
    pub rows: [Row; ROWS.next_multiple_of(2)],
}
