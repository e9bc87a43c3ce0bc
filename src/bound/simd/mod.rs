//! Vector code: a thin layer for each instruction set, and the kernel of `walk`. This module holds
//! all of the crate's `unsafe` code. The build script sets `vectors` where the target has a layer.

#![allow(unsafe_code)]

mod kernel;
mod lanes;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "x86_64")]
mod sse2;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub(super) use self::kernel::moves_within;
pub(super) use self::lanes::{Lanes, any, fill, lanes, nibbles};
#[cfg(target_arch = "aarch64")]
pub(super) use self::neon::Neon as Vector;
#[cfg(target_arch = "x86_64")]
pub(super) use self::sse2::Sse2 as Vector;
#[cfg(target_arch = "wasm32")]
pub(super) use self::wasm::Simd128 as Vector;
