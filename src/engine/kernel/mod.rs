//! The few operations that the search spends its time in, once for each kind of processor.
//!
//! A kernel value is proof that the processor can run it: the only way to get one is to detect it.
//! Apart from the allocator's, all the project's unsafe code is in this folder.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod cpu;
mod last_flip;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

pub use last_flip::last_flip_count;

pub use cpu::Cpu;
pub(crate) use cpu::with_kernel;
pub use portable::Kernel;
