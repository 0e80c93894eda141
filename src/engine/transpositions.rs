//! The transposition cache: what earlier searching found out about a board.
//!
//! Entries hold the whole board rather than a hash of it, so an exact score is never a collision.

use std::time::Duration;

use bytemuck::{Pod, Zeroable};

use super::{allocator::ZeroedArray, kernel::Kernel, scale::Value};
use crate::rules::{Board, Square};

/// How much an engine may remember.
#[derive(Clone, Copy, Debug)]
pub enum Memory {
    /// 256 KiB, for searches of a few milliseconds.
    Small,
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
}

/// What a search proved about a value. Bounds are in 64ths of a disc.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Entry {
    mover: u64,
    opponent: u64,
    lower: i16,
    upper: i16,
    /// How thoroughly the board was searched. An entry answers any search of equal or less rigour.
    rigour: u8,
    best: u8,
    /// The binary logarithm of the nodes that the search took: what losing the entry would cost.
    work: u8,
    age: u8,
    padding: u64,
}

const NO_MOVE: u8 = 64;

impl Entry {
    #[inline(always)]
    fn holds(&self, board: Board) -> bool {
        (self.mover ^ board.mover) | (self.opponent ^ board.opponent) == 0
    }

    #[inline(always)]
    pub fn best(&self) -> Option<Square> {
        Square::from_index(self.best)
    }

    /// A value outside the window, or the exact value, if the entry has one to offer.
    #[inline(always)]
    pub fn cutoff(&self, rigour: u8, alpha: Value, beta: Value) -> Option<Value> {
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
    /// Folds this finding into `entry`, keeping what the entry knew of the same board.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "values lie within 64 discs")]
    fn record(self, board: Board, age: u8, entry: &mut Entry) {
        let (alpha, beta) = self.window;
        let mut lower = if self.value > alpha { self.value } else { -Value::MAX }.0 as i16;
        let mut upper = if self.value < beta { self.value } else { Value::MAX }.0 as i16;
        let mut best = self.best.map_or(NO_MOVE, u8::from);
        let mut work = (self.nodes | 1).ilog2() as u8;
        if entry.holds(board) {
            if entry.rigour > self.rigour {
                entry.age = age;
                return;
            }
            // Selective searches can contradict each other, and then the newer one stands.
            if entry.rigour == self.rigour && entry.lower <= upper && lower <= entry.upper {
                (lower, upper) = (lower.max(entry.lower), upper.min(entry.upper));
            }
            if self.value <= alpha && entry.best != NO_MOVE {
                best = entry.best;
            }
            work = work.max(entry.work);
        }
        let Board { mover, opponent } = board;
        *entry = Entry {
            mover,
            opponent,
            lower,
            upper,
            rigour: self.rigour,
            best,
            work,
            age,
            padding: 0,
        };
    }
}

/// Two entries to a cache line.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Bucket {
    entries: [Entry; 2],
}

/// Small enough to stay in the processor's cache.
const NEAR_END_ENTRIES: usize = 1 << 13;

pub struct Transpositions {
    main: ZeroedArray<Bucket>,
    /// Boards a few moves from the end are too many and too cheap to be worth main memory.
    near_end: ZeroedArray<Entry>,
    mask: usize,
    age: u8,
}

#[inline(always)]
fn hash(board: Board) -> usize {
    let mixed = board.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ board.opponent;
    let mixed = (mixed ^ (mixed >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (mixed >> 40) as usize
}

impl Transpositions {
    pub fn new(memory: Memory) -> Self {
        let bytes: usize = match memory {
            Memory::Small => 256 << 10,
            Memory::Medium => 8 << 20,
            Memory::Large => 32 << 20,
        };
        let buckets = bytes / size_of::<Bucket>();
        let (main, near_end) = (ZeroedArray::new(buckets), ZeroedArray::new(NEAR_END_ENTRIES));
        Self { main, near_end, mask: buckets - 1, age: 0 }
    }

    /// Entries from earlier searches stay useful, but now give way to new ones.
    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(&self.main[hash(board) & self.mask]);
    }

    #[inline(always)]
    pub fn find(&self, board: Board) -> Option<Entry> {
        self.main[hash(board) & self.mask].entries.into_iter().find(|entry| entry.holds(board))
    }

    #[inline(always)]
    pub fn store(&mut self, board: Board, finding: Finding) {
        let age = self.age;
        let [first, second] = &mut self.main[hash(board) & self.mask].entries;
        let worth = |entry: &Entry| (entry.holds(board), entry.age == age, entry.work);
        let use_first = first.holds(board) || worth(first) < worth(second) && !second.holds(board);
        finding.record(board, age, if use_first { first } else { second });
    }

    #[inline(always)]
    pub fn prefetch_near_end(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(&self.near_end[hash(board) % NEAR_END_ENTRIES]);
    }

    #[inline(always)]
    pub fn find_near_end(&self, board: Board) -> Option<Entry> {
        Some(self.near_end[hash(board) % NEAR_END_ENTRIES]).filter(|entry| entry.holds(board))
    }

    #[inline(always)]
    pub fn store_near_end(&mut self, board: Board, finding: Finding) {
        finding.record(board, 0, &mut self.near_end[hash(board) % NEAR_END_ENTRIES]);
    }
}
