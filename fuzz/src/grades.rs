//! Lets a hunt steer libFuzzer. Only the hunts' own programs include this file.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use rubik_square_fuzz::ALL_GRADES;

/// libFuzzer clears them by words.
#[repr(align(8))]
struct Counters([AtomicU8; ALL_GRADES]);

/// libFuzzer reads this section as more coverage, so it keeps each input that reaches a new grade.
#[cfg_attr(target_os = "linux", unsafe(link_section = "__libfuzzer_extra_counters"))]
#[used]
static REACHED: Counters = Counters([const { AtomicU8::new(0) }; ALL_GRADES]);

pub fn reach(grade: usize) {
    REACHED.0[grade].store(1, Relaxed);
}
