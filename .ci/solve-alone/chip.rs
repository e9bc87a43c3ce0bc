//! Stands in for a chip's input and output, and for its panic handler, which cannot link.

use core::hint::black_box;

pub fn receive() -> u64 {
    black_box(0)
}

#[inline(never)]
pub fn send(byte: u8) {
    black_box(if cfg!(feature = "control") { [1, 2][usize::from(byte)] } else { byte });
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
