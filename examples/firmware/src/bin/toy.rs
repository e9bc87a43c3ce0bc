//! The toy's main loop.

#![no_std]
#![no_main]

use firmware::chip::{self, Counter, Flash, PaintedStack, Port};
use firmware::serial::Serial;
use firmware::toy::{HAS_FREE_PLAY, Next, Toy};

/// Small routines for copying and filling, in place of Rust's fast ones.
#[path = "../../../../capi/src/memory.rs"]
mod memory;

#[chip::entry]
fn main() -> ! {
    let mut port = Port::new(chip::init());
    let stack = cfg!(feature = "qemu").then(PaintedStack::new);
    play(&mut port);
    let depth = stack.map_or(0, |stack| stack.depth_from_top());
    port.send_text("\nBytes of stack: ");
    port.send_number(depth as usize);
    port.send_text("\n");
    chip::stop(0)
}

/// Only an emulator's input ends.
#[inline(never)]
fn play(port: &mut Port) {
    let clock = HAS_FREE_PLAY.then(Counter::start);
    let mut toy = Toy::new(Flash);
    toy.switch_on();
    loop {
        // Feed the watchdog and scan the buttons here.
        match toy.poll(port, clock.as_ref().map_or(0, Counter::slow_ticks)) {
            Next::Sleep => port.sleep(),
            Next::Stop if cfg!(feature = "qemu") => return,
            Next::Stop | Next::Poll => {}
        }
    }
}
