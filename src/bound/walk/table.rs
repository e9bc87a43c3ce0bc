//! Reads the tables of walking distance.

use super::layout::{KIND_COUNT, PAIRS, SPARE_BITS, STATES};
use crate::bound::AxisNeed;
use crate::bound::offsets::Offsets;
use crate::puzzle::Metric;

/// By a column's four offsets: its kind, under `KIND_COUNT`.
static KINDS: [u8; 1 << 16] = *include_bytes!(concat!(env!("OUT_DIR"), "/kinds.bin"));
/// By the kinds of the left two columns, and of the right two: terms that add up to a state's number.
static LEFT: [u16; PAIRS] = include!(concat!(env!("OUT_DIR"), "/left.rs"));
static RIGHT: [u16; PAIRS] = include!(concat!(env!("OUT_DIR"), "/right.rs"));
/// By state: what it needs, in each metric.
static MOVE_NEEDS: [u8; STATES] = *include_bytes!(concat!(env!("OUT_DIR"), "/move-needs.bin"));
static STEP_NEEDS: [u8; STATES] = *include_bytes!(concat!(env!("OUT_DIR"), "/step-needs.bin"));

#[inline(always)]
pub(super) fn needs<M: Metric>(offsets: Offsets) -> AxisNeed {
    let kind = |column| usize::from(KINDS[usize::from(offsets.column(column))]);
    debug_assert!((0..4).all(|column| kind(column) < KIND_COUNT));
    let pair = |first| (kind(first) + kind(first + 1) * KIND_COUNT) % PAIRS;
    let table = if M::ONE_CELL { &STEP_NEEDS } else { &MOVE_NEEDS };
    let entry = i32::from(table[usize::from(LEFT[pair(0)].wrapping_add(RIGHT[pair(2)]))]);
    let (moves, spare) = (entry >> SPARE_BITS, entry & ((1 << SPARE_BITS) - 1));
    AxisNeed { moves, touches: 4 * moves - (spare << u8::from(M::ONE_CELL)) }
}
