//! Labelled boards, and the files that hold them.

use std::{fs, path::Path};

use anyhow::Context;
use bytemuck::{Pod, Zeroable};

use crate::rules::Board;

/// A board on which the mover has a move, and what it is worth. Files are plain arrays of these.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Sample {
    mover: u64,
    opponent: u64,
    /// The mover's final lead, in 64ths of a disc.
    label: i16,
}

impl Sample {
    pub fn new(board: Board, label: i32) -> Self {
        let label = i16::try_from(label).unwrap_or_default();
        Self { mover: board.mover, opponent: board.opponent, label }
    }

    pub fn board(self) -> Board {
        Board { mover: self.mover, opponent: self.opponent }
    }

    pub fn label(self) -> i16 {
        self.label
    }
}

pub fn read(path: &Path) -> anyhow::Result<Vec<Sample>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let samples = bytemuck::try_cast_slice(&bytes).ok();
    Ok(samples.with_context(|| format!("{} is cut short", path.display()))?.to_vec())
}
