//! The transposition cache: what earlier searching found out about a board.
//!
//! Entries hold the whole board rather than a hash of it, so an exact score is never a collision.
//! Threads share the cache without waiting: each slot is a sequence lock, and a thread that meets
//! another there does without.

use std::{
    sync::atomic::{
        AtomicU64,
        Ordering::{Acquire, Relaxed, Release},
        fence,
    },
    time::Duration,
};

use bytemuck::{Pod, Zeroable};

use super::{allocator::ZeroedArray, kernel::Kernel, scale::Value};
use crate::rules::{Board, Square};

/// How much an engine may remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Memory {
    /// 256 KiB, for searches of a few milliseconds.
    Small,
    /// 1 MiB, for searches of some tens of milliseconds.
    Modest,
    /// 8 MiB, for searches of up to a second or so.
    Medium,
    /// 32 MiB, for long solves.
    Large,
}

impl Memory {
    /// More than a search can fill only costs time to clear.
    pub fn for_time(time: Duration) -> Self {
        if time <= Duration::from_secs(1) { Self::Medium } else { Self::Large }
    }

    /// The largest size of which `jobs` fit in 32 MiB, or else the smallest.
    pub(super) fn for_one_of(jobs: usize) -> Self {
        match jobs {
            ..=1 => Self::Large,
            2..=4 => Self::Medium,
            5..=32 => Self::Modest,
            _ => Self::Small,
        }
    }
}

/// What a search proved about a value. Bounds are in 64ths of a disc.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    lower: i16,
    upper: i16,
    /// How thoroughly the board was searched. An entry answers any search of equal or less rigour.
    rigour: u8,
    best: u8,
    /// The binary logarithm of the nodes that the search took: what losing the entry would cost.
    work: u8,
    age: u8,
}

const NO_MOVE: u8 = 64;

impl Entry {
    #[inline(always)]
    pub fn best(&self) -> Option<Square> {
        Square::from_index(self.best)
    }

    /// A value outside the window, or the exact value, if the entry has one to offer.
    #[inline(always)]
    pub fn cutoff(&self, rigour: u8, (alpha, beta): (Value, Value)) -> Option<Value> {
        let (lower, upper) = (Value(self.lower.into()), Value(self.upper.into()));
        if self.rigour < rigour {
            None
        } else if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// The result of searching one board within a window.
#[derive(Clone, Copy)]
pub struct Finding {
    pub rigour: u8,
    pub window: (Value, Value),
    pub value: Value,
    pub best: Option<Square>,
    pub nodes: u64,
}

impl Finding {
    /// This finding as an entry, together with what was `known` of the same board.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "values lie within 64 discs")]
    fn merged(self, known: Option<Entry>, age: u8) -> Entry {
        let (alpha, beta) = self.window;
        let mut lower = if self.value > alpha { self.value } else { -Value::MAX }.0 as i16;
        let mut upper = if self.value < beta { self.value } else { Value::MAX }.0 as i16;
        let mut best = self.best.map_or(NO_MOVE, u8::from);
        let mut work = (self.nodes | 1).ilog2() as u8;
        if let Some(known) = known {
            if known.rigour > self.rigour {
                return Entry { age, ..known };
            }
            // Selective searches can contradict each other, and then the newer one stands.
            if known.rigour == self.rigour && known.lower <= upper && lower <= known.upper {
                (lower, upper) = (lower.max(known.lower), upper.min(known.upper));
            }
            if self.value <= alpha && known.best != NO_MOVE {
                best = known.best;
            }
            work = work.max(known.work);
        }
        Entry { lower, upper, rigour: self.rigour, best, work, age }
    }
}

#[derive(Zeroable)]
struct Slot {
    /// Odd while a thread is writing.
    version: AtomicU64,
    mover: AtomicU64,
    opponent: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn holds(&self, board: Board) -> bool {
        (self.mover.load(Relaxed) ^ board.mover) | (self.opponent.load(Relaxed) ^ board.opponent)
            == 0
    }

    #[inline(always)]
    fn entry(&self) -> Entry {
        bytemuck::cast(self.entry.load(Relaxed))
    }

    #[inline(always)]
    fn read(&self, board: Board) -> Option<Entry> {
        let version = self.version.load(Acquire);
        let entry = self.holds(board).then(|| self.entry())?;
        fence(Acquire);
        (self.version.load(Relaxed) == version & !1).then_some(entry)
    }

    #[inline(always)]
    fn write(&self, board: Board, finding: Finding, age: u8) {
        let version = self.version.load(Relaxed) & !1;
        if self.version.compare_exchange(version, version + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        let entry = finding.merged(self.holds(board).then(|| self.entry()), age);
        self.mover.store(board.mover, Relaxed);
        self.opponent.store(board.opponent, Relaxed);
        self.entry.store(bytemuck::cast(entry), Relaxed);
        self.version.store(version + 2, Release);
    }
}

/// Two slots to a cache line.
#[derive(Zeroable)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

pub struct Transpositions {
    buckets: ZeroedArray<Bucket>,
    age: u8,
}

/// The board in one word, with the high bits best mixed. Each step can be undone, so boards that
/// share the mover's discs never share a digest.
#[inline(always)]
pub fn digest(board: Board) -> u64 {
    let mixed = board.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ board.opponent;
    (mixed ^ (mixed >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

pub const HASH_SHIFT: u32 = 40;

#[inline(always)]
pub fn hash(board: Board) -> usize {
    (digest(board) >> HASH_SHIFT) as usize
}

impl Transpositions {
    pub fn new(memory: Memory) -> Self {
        let bytes: usize = match memory {
            Memory::Small => 256 << 10,
            Memory::Modest => 1 << 20,
            Memory::Medium => 8 << 20,
            Memory::Large => 32 << 20,
        };
        Self { buckets: ZeroedArray::new(bytes / size_of::<Bucket>()), age: 0 }
    }

    /// Entries from earlier searches stay useful, but now give way to new ones.
    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, board: Board) -> &[Slot; 2] {
        &self.buckets[hash(board) & (self.buckets.len() - 1)].0
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(self.bucket(board));
    }

    #[inline(always)]
    pub fn find(&self, board: Board) -> Option<Entry> {
        let [first, second] = self.bucket(board);
        first.read(board).or_else(|| second.read(board))
    }

    #[inline(always)]
    pub fn store(&self, board: Board, finding: Finding) {
        let [first, second] = self.bucket(board);
        let worth = |slot: &Slot| (slot.entry().age == self.age, slot.entry().work);
        let use_first = first.holds(board) || !second.holds(board) && worth(first) < worth(second);
        if use_first { first } else { second }.write(board, finding, self.age);
    }
}
