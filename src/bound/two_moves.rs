//! Whether two row moves could finish a board, by counting and by parity, with no table.
//!
//! Say that they shift by `s` and then by `t`. In each column they touch either two cells or the
//! same cell twice.
//!
//! - Two cells: the column has two leavers. One goes by `s`, and the other by `t`.
//! - One cell: the column has at most one leaver. The first move brings a tile into that cell and
//!   the second takes it on, so that tile goes by `s + t`.
//!
//! So if `m` columns have two leavers, `m` tiles go by `s`, `m` by `t`, and `4 - m` by `s + t`.

use super::offsets::Offsets;
use crate::puzzle::Metric;
use crate::puzzle::cells::ONES;

/// 1, 2, or 3 for more, for an unfinished board with at most two leavers in each column, and two in
/// `touched_twice` of them.
///
/// `is_odd` gives the board's parity once each column is turned to bring its keepers home. That is
/// the parity of the two moves, and a shift by 1 or 3 is odd.
#[inline(always)]
pub(super) fn least_moves<M: Metric>(
    Offsets(offsets): Offsets,
    touched_twice: u32,
    is_odd: impl FnOnce() -> bool,
) -> i32 {
    // There are at most eight, so the multiplication sums the nibbles into the top one.
    let count = |low: u32, high: u32| {
        ((low & ONES as u32) + (high & ONES as u32)).wrapping_mul(ONES as u32) >> 28
    };
    let (low, high) = (offsets as u32, (offsets >> 32) as u32);
    let (by_1_or_3, by_3) = (count(low, high), count(low & low >> 1, high & high >> 1));
    let (by_1, by_2) = (by_1_or_3 - by_3, count(low >> 1, high >> 1) - by_3);

    debug_assert!(by_1_or_3 + by_2 <= 8 && touched_twice <= 4);

    let each = touched_twice;
    if each == 0 && (by_1 == 4 || by_3 == 4 || (!M::ONE_CELL && by_2 == 4)) {
        return 1;
    }
    // The shifts are 1 and 3; both 1 or both 3; both 2; or 2 and an odd one.
    let opposite = by_2 == 0 && by_1 == each && by_3 == each;
    let same_way = by_2 == 4 - each && by_1_or_3 == 2 * each && (by_1 == 0 || by_3 == 0);
    let two_halves = !M::ONE_CELL && by_1_or_3 == 0 && by_2 == 2 * each;
    let one_half = !M::ONE_CELL && by_1_or_3 == 4 && by_2 == each && (by_1 == each || by_3 == each);
    if (opposite || same_way || two_halves || one_half) && is_odd() == one_half { 2 } else { 3 }
}
