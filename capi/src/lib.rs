//! The functions of `api` as a static library, with what a Rust program would get from its runtime.

#![no_std]

extern crate api;

// `build` cannot do better than Cargo for a target that is not ELF.
#[cfg(not(any(
    feature = "raw-archive",
    clippy,
    target_vendor = "apple",
    windows,
    target_family = "wasm"
)))]
compile_error!(
    "Cargo's own archive would replace your program's memcpy and libm. \
     Run `capi/build TARGET librubik_square.a` instead, as docs/c.md describes."
);

#[cfg(all(target_os = "none", any(target_arch = "arm", target_arch = "riscv32")))]
mod memory;

/// Never runs: `check` shows that no path to it is left in the library.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}

// Cargo's archive bundles routines such as `fmod`, whose unwind tables name this symbol. Nothing
// unwinds through them. It is weak so as to give way to the real one, in a program that has `std`.
#[cfg(target_os = "linux")]
core::arch::global_asm!(
    ".pushsection .rodata.rust_eh_personality, \"a\"",
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    "rust_eh_personality: .byte 0",
    ".popsection",
);
