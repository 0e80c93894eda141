//! The learned evaluation.
//!
//! In each of the eight views, the rows that the patterns select are summed and cut off at zero.
//! The views are then added together, which makes the result the same for all eight images of a
//! board, and a small layer chosen by the number of empty squares turns that into a score.

use std::{
    mem::offset_of,
    sync::{Arc, LazyLock},
};

use bytemuck::{cast_slice, pod_collect_to_vec, pod_read_unaligned};

use super::{
    allocator::ZeroedArray,
    features::{DiscNumbers, FeatureReader, ROWS, row_for_other_side},
    kernel::Kernel,
    probcut::ErrorModel,
    scale::Value,
    weights::{HEADS, Head, MAGIC, Row, RowPair, SHIFT, Weights},
};
use crate::rules::Board;

#[derive(Debug, thiserror::Error)]
#[error("not a weights file of version {}", MAGIC[7])]
pub struct WrongFormat;

pub struct Network {
    pub errors: ErrorModel,
    heads: Box<[Head]>,
    rows: ZeroedArray<RowPair>,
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
        let (heads, rows) = (offset_of!(Weights, heads), offset_of!(Weights, rows));
        let stored: &[Row] = cast_slice(&bytes[rows..]);
        let mut pairs = ZeroedArray::new(ROWS);
        for (row, pair) in pairs.iter_mut().enumerate() {
            *pair = RowPair([stored[row], stored[row_for_other_side(row)]]);
        }
        Ok(Self {
            errors: pod_read_unaligned(
                &bytes[offset_of!(Weights, errors)..][..size_of::<ErrorModel>()],
            ),
            heads: pod_collect_to_vec(&bytes[heads..rows]).into(),
            rows: pairs,
            reader: FeatureReader::new(),
        })
    }

    #[cfg(any(test, feature = "tools"))]
    pub fn evaluate_afresh(&self, kernel: impl Kernel, board: Board) -> Value {
        kernel.enter(
            #[inline(always)]
            || self.evaluate(kernel, board, &self.reader.discs(board), false),
        )
    }

    /// The mover's expected final lead. `discs` count the mover's as 1, or as 2 if `second`.
    #[inline(always)]
    pub fn evaluate(
        &self,
        kernel: impl Kernel,
        board: Board,
        discs: &DiscNumbers,
        second: bool,
    ) -> Value {
        let [own, other] = kernel.moves_of_both(board);
        if (own | other).is_empty() {
            return Value::discs(board.final_score());
        }
        // The network is trained only on boards where the mover has a move.
        let passes = own.is_empty();
        let features = self.reader.read(discs, if passes { [other, own] } else { [own, other] });
        let head = &self.heads[usize::from(board.empties()).min(HEADS - 1)];
        let output = kernel.forward(&self.rows, second != passes, head, &features);
        let value = Value(output.wrapping_add(head.output_bias) >> SHIFT);
        if passes { -value } else { value }.clamp(Value::discs(-63), Value::discs(63))
    }
}
