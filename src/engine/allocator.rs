//! An allocator of large zeroed arrays, straight from the operating system.

use std::{
    alloc::{Layout, handle_alloc_error},
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use bytemuck::Pod;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// Unlike a `Vec`, this costs nothing until it is touched, goes back to the system when dropped,
/// and can use huge pages, which make random look-ups markedly faster.
pub struct ZeroedArray<T> {
    map: MmapMut,
    item: PhantomData<T>,
}

impl<T: Pod> ZeroedArray<T> {
    pub fn new(len: usize) -> Self {
        let bytes = len * size_of::<T>();
        let map =
            MmapMut::map_anon(bytes).unwrap_or_else(|_| handle_alloc_error(Layout::new::<T>()));
        if bytes >= HUGE_PAGE {
            // Only a hint: a system without huge pages refuses it, and nothing changes.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
        }
        Self { map, item: PhantomData }
    }
}

impl<T: Pod> Deref for ZeroedArray<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.map)
    }
}

impl<T: Pod> DerefMut for ZeroedArray<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map)
    }
}
