//! The chips. Each module gives the same items: `entry`, `init`, `Uart`, `Counter`,
//! `stack_pointer`, `wait_for_interrupt`, `erase_page` and `while_writable`.

mod flash;
#[cfg(feature = "microbit")]
mod microbit;
#[cfg(feature = "mps2-an386")]
mod mps2_an386;
mod port;
#[cfg(feature = "riscv32")]
mod riscv32;
mod stack;

pub use flash::Flash;
#[cfg(feature = "microbit")]
pub use microbit::*;
#[cfg(feature = "mps2-an386")]
pub use mps2_an386::*;
pub use port::Port;
#[cfg(feature = "riscv32")]
pub use riscv32::*;
pub use stack::PaintedStack;

/// Reports a figure to a script, with a space after it. It neither divides nor formats.
#[inline(never)]
pub fn send_hex(number: u32, mut send: impl FnMut(u8)) {
    let digits = (0..8).rev().map(|place| number >> (4 * place)).filter(|&head| head != 0);
    send(b'0');
    digits.for_each(|head| send(b"0123456789abcdef"[head as usize % 16]));
    send(b' ');
}

/// Ends an emulated run with this exit code. Real hardware has nowhere to go, and waits.
pub fn stop(code: i32) -> ! {
    #[cfg(feature = "qemu")]
    semihosting::process::exit(code);
    #[cfg(not(feature = "qemu"))]
    loop {
        core::hint::black_box(code);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    stop(101)
}
