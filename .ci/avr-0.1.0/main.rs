//! Exercises the library and prints what it gets, on an ATmega328P or on the host.

#![cfg_attr(target_arch = "avr", no_std, no_main)]

use core::fmt::{self, Write};
use core::hint::black_box;

use rubik_square::*;

// The chip has 2 KiB of RAM, which also holds the constants, so each part gets its own frame.
fn transcript(out: &mut dyn Write) -> fmt::Result {
    let mut scrambler = Scrambler::new(black_box(2549));
    if cfg!(feature = "search") {
        for length in 0..=9 {
            search(scrambler.scramble(length), Options::new().max_moves(7), out)?;
        }
        let goal = scrambler.shuffle();
        search(scrambler.shuffle(), Options::new().quick(true).goal(goal), out)?;
    } else {
        meet(scrambler.scramble(3), out)?;
        read(out)?;
    }
    writeln!(out, "done")
}

#[inline(never)]
fn search(board: Board, options: Options, out: &mut dyn Write) -> fmt::Result {
    let mut search = Search::new(board, options);
    // A budget that a 16-bit counter would take for 0.
    let status = search.step(black_box(1 << 16));
    writeln!(out, "{board:#} depth {} work {}", search.depth(), search.work() as u32)?;
    match status {
        Status::Solved(moves) => writeln!(out, "moves {}", Notation::Loopover.display(&moves)),
        Status::Exhausted => writeln!(out, "none"),
        Status::Searching => writeln!(out, "unfinished"),
    }
}

#[inline(never)]
fn meet(board: Board, out: &mut dyn Write) -> fmt::Result {
    let mut buffer = [0; MeetSolver::buffer_len(1)];
    let solution =
        MeetSolver::new(&mut buffer).ok().and_then(|solver| solver.solve_within(board, 7).ok());
    writeln!(out, "{}", solution.ok_or(fmt::Error)?)
}

#[inline(never)]
fn read(out: &mut dyn Write) -> fmt::Result {
    for text in ["Game 1\nabod ghcf ijel mnkp", "1 2 65537"] {
        match black_box(text).parse::<Board>() {
            Ok(board) => writeln!(out, "{:#}", board.inverse())?,
            Err(error) => writeln!(out, "column {}", error.column().unwrap_or(0))?,
        }
    }
    Ok(())
}

#[cfg(not(target_arch = "avr"))]
fn main() -> fmt::Result {
    let mut text = String::new();
    transcript(&mut text).map(|()| print!("{text}"))
}

#[cfg(target_arch = "avr")]
mod chip {
    use core::fmt;

    const UART_STATUS: *mut u8 = 0xC0 as _;
    const UART_CONTROL: *mut u8 = 0xC1 as _;
    const UART_DATA: *mut u8 = 0xC6 as _;
    const READY: u8 = 1 << 5;
    const TRANSMIT: u8 = 1 << 3;

    unsafe extern "C" {
        /// In `halt.S`.
        safe fn halt() -> !;
    }

    struct Uart;

    impl fmt::Write for Uart {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for byte in text.bytes() {
                // SAFETY: these are the chip's registers.
                unsafe {
                    while UART_STATUS.read_volatile() & READY == 0 {}
                    UART_DATA.write_volatile(byte);
                }
            }
            Ok(())
        }
    }

    #[unsafe(no_mangle)]
    extern "C" fn main() -> ! {
        // SAFETY: as above.
        unsafe { UART_CONTROL.write_volatile(TRANSMIT) };
        // A failure shows as a transcript that stops short.
        let _ = super::transcript(&mut Uart);
        halt()
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        halt()
    }
}
