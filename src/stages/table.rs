//! The stages' tables, which stay in flash on every chip.
//!
//! An AVR copies ordinary constants into RAM as it starts, and one of these tables is larger than
//! all the RAM of an ATmega328P. So there they lie in program memory, and are read with `lpm`.

#![cfg_attr(target_arch = "avr", allow(unsafe_code))]

use super::layout::TABLE_LEN;
use crate::puzzle::Metric;

// A section for each, so that the linker can drop the one that is not used. `lpm` reaches only the
// first 64 KiB, and linker scripts put `.progmem.gcc*` there, before a program's own data in flash.
#[cfg_attr(target_arch = "avr", unsafe(link_section = ".progmem.gcc_rubik_square.move_stages"))]
static IN_MOVES: [u8; TABLE_LEN] = *include_bytes!(concat!(env!("OUT_DIR"), "/move-stages.bin"));
#[cfg_attr(target_arch = "avr", unsafe(link_section = ".progmem.gcc_rubik_square.step_stages"))]
static IN_STEPS: [u8; TABLE_LEN] = *include_bytes!(concat!(env!("OUT_DIR"), "/step-stages.bin"));

/// One byte of the metric's table.
#[inline(always)]
pub(super) fn byte<M: Metric>(index: usize) -> u8 {
    debug_assert!(index < TABLE_LEN);
    let index = index.min(TABLE_LEN - 1);

    #[cfg(not(target_arch = "avr"))]
    return if M::ONE_CELL { IN_STEPS[index] } else { IN_MOVES[index] };

    #[cfg(target_arch = "avr")]
    {
        let table = if M::ONE_CELL { &raw const IN_STEPS } else { &raw const IN_MOVES };
        let byte;
        // SAFETY: `lpm` only reads the byte of program memory that Z points to, which is in the
        // table, since that lies within its reach.
        unsafe {
            core::arch::asm!(
                "lpm {}, Z",
                out(reg) byte,
                in("Z") table.cast::<u8>().wrapping_add(index),
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        byte
    }
}
