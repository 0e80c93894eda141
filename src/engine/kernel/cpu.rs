//! Choosing a kernel at run time.

#[cfg(target_arch = "aarch64")]
use super::neon;
use super::portable::Portable;
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};

#[derive(Clone, Copy, Debug)]
pub enum Cpu {
    Portable(Portable),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512<false>),
    #[cfg(target_arch = "x86_64")]
    LaterAvx512(avx512::Avx512<true>),
}

impl Cpu {
    /// Every kernel that this processor can run, slowest first.
    pub fn supported() -> impl Iterator<Item = Self> {
        [
            Some(Self::Portable(Portable)),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Self::Neon),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::LaterAvx512),
        ]
        .into_iter()
        .flatten()
    }

    pub fn fastest() -> Self {
        Self::supported().last().unwrap_or(Self::Portable(Portable))
    }
}

/// Compiles `$body` once for each kernel, and runs the one for `$cpu`.
macro_rules! with_kernel {
    ($cpu:expr, $kernel:ident => $body:expr) => {
        match $cpu {
            $crate::engine::kernel::Cpu::Portable($kernel) => $body,
            #[cfg(target_arch = "aarch64")]
            $crate::engine::kernel::Cpu::Neon($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::engine::kernel::Cpu::Avx2($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::engine::kernel::Cpu::Avx512($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::engine::kernel::Cpu::LaterAvx512($kernel) => $body,
        }
    };
}
pub(crate) use with_kernel;
