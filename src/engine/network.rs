//! The learned evaluation.
//!
//! In each of the eight views, the rows that the patterns select are summed and cut off at zero.
//! The views are then added together, which makes the result the same for all eight images of a
//! board, and a small layer chosen by the number of empty squares turns that into a score.

use std::sync::{Arc, LazyLock};

use super::{
    allocator::ZeroedArray,
    features::{DiscNumbers, FeatureReader},
    kernel::Kernel,
    scale::Value,
    weights::{HEADS, MAGIC, SHIFT, Weights},
};
use crate::rules::Board;

#[derive(Debug, thiserror::Error)]
#[error("not a weights file of version {}", MAGIC[7])]
pub struct WrongFormat;

pub struct Network {
    weights: ZeroedArray<Weights>,
    pub reader: FeatureReader,
}

impl Network {
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("weights.bin"));
            Arc::new(network.expect("the embedded weights match this build"))
        });
        Arc::clone(&EMBEDDED)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WrongFormat> {
        const { assert!(cfg!(target_endian = "little"), "the weights are little-endian") };
        if bytes.len() != size_of::<Weights>() || !bytes.starts_with(&MAGIC) {
            return Err(WrongFormat);
        }
        let mut weights = ZeroedArray::new(1);
        bytemuck::cast_slice_mut(&mut weights).copy_from_slice(bytes);
        Ok(Self { weights, reader: FeatureReader::new() })
    }

    #[inline(always)]
    pub fn weights(&self) -> &Weights {
        &self.weights[0]
    }

    #[cfg(any(test, feature = "tools"))]
    pub fn evaluate_afresh(&self, kernel: impl Kernel, board: Board) -> Value {
        kernel.enter(
            #[inline(always)]
            || self.evaluate(kernel, board, self.reader.discs(board)),
        )
    }

    /// The mover's expected final lead, given the numbers of the board's `discs`.
    #[inline(always)]
    pub fn evaluate(&self, kernel: impl Kernel, board: Board, discs: DiscNumbers) -> Value {
        let [own, other] = kernel.moves_of_both(board);
        // The network is trained only on boards where the mover has a move.
        let (sign, discs, moves) = match (own.is_empty(), other.is_empty()) {
            (false, _) => (1, discs, [own, other]),
            (true, false) => (-1, self.reader.discs(board.pass()), [other, own]),
            (true, true) => return Value::discs(board.final_score()),
        };
        let weights = self.weights();
        let head = &weights.heads[usize::from(board.empties()).min(HEADS - 1)];
        let output = kernel.forward(weights, head, &self.reader.read(&discs, moves));
        let value = Value(sign * (output.wrapping_add(head.output_bias) >> SHIFT));
        value.clamp(Value::discs(-63), Value::discs(63))
    }
}
