//! An allocator of large zeroed arrays, straight from the operating system.
#![expect(unsafe_code, reason = "no safe cast gives atomics")]

use std::{
    alloc::{Layout, handle_alloc_error},
    marker::PhantomData,
    ops::{Deref, DerefMut},
    slice,
};

use bytemuck::Zeroable;
use memmap2::{MmapMut, MmapRaw};

const HUGE_PAGE: usize = 2 << 20;
/// No system has smaller pages, so a mapping is aligned at least this well.
const SMALLEST_PAGE: usize = 4096;

/// Unlike a `Vec`, this costs nothing until it is touched, goes back to the system when dropped,
/// and can use huge pages, which make random look-ups markedly faster. Items are never dropped.
pub struct ZeroedArray<T> {
    map: MmapRaw,
    len: usize,
    item: PhantomData<T>,
}

impl<T: Zeroable> ZeroedArray<T> {
    pub fn new(len: usize) -> Self {
        const { assert!(align_of::<T>() <= SMALLEST_PAGE) };
        let layout = Layout::array::<T>(len).expect("the array fits in the address space");
        // A mapping gets huge pages only where it covers them whole.
        let is_huge = layout.size() >= HUGE_PAGE;
        let bytes = layout.size().next_multiple_of(if is_huge { HUGE_PAGE } else { 1 });
        let map = MmapMut::map_anon(bytes).unwrap_or_else(|_| handle_alloc_error(layout));
        if is_huge {
            // Only a hint: a system without huge pages refuses it, and nothing changes.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
        }
        Self { map: map.into(), len, item: PhantomData }
    }
}

impl<T> Deref for ZeroedArray<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `new` mapped room for `len` aligned items, of a type for which zeroes are valid,
        // and nothing else refers to the mapping.
        unsafe { slice::from_raw_parts(self.map.as_mut_ptr().cast(), self.len) }
    }
}

impl<T> DerefMut for ZeroedArray<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `self` is borrowed exclusively.
        unsafe { slice::from_raw_parts_mut(self.map.as_mut_ptr().cast(), self.len) }
    }
}
