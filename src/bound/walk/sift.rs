//! Sifts a board's moves by what their axis would need after them.
//!
//! Vectors rule out most moves at once, and only the rest are looked up. Without vectors every move
//! is looked up, so the work that a shift's four moves have in common is done once.

use super::table::needs;
use crate::bound::AxisNeed;
use crate::bound::offsets::Offsets;
use crate::puzzle::{Metric, MoveSet};

/// The moves that add at most their axis's `slack` to its touches, if the target has vectors to tell.
#[cfg_attr(not(vectors), allow(unused_variables, clippy::extra_unused_type_parameters))]
#[inline(always)]
pub(super) fn few_touches<M: Metric>(board: [Offsets; 2], slack: [i32; 2]) -> Option<u32> {
    #[cfg(vectors)]
    return Some(crate::bound::simd::moves_within::<M>(board, slack));
    #[cfg(not(vectors))]
    None
}

/// The candidates after which the `measure` of their axis is at most its `most`.
#[inline(always)]
pub(super) fn retain<M: Metric>(
    board: [Offsets; 2],
    candidates: MoveSet,
    most: [i32; 2],
    measure: impl Fn(AxisNeed) -> i32 + Copy,
) -> MoveSet {
    let bits = candidates.bits();
    let rows = row_moves::<M>(board[0], bits & 0xFFFF, most[0], measure);
    candidates.masked(rows + (row_moves::<M>(board[1], bits >> 16, most[1], measure) << 16))
}

#[cfg(vectors)]
#[inline(always)]
fn row_moves<M: Metric>(
    board: Offsets,
    mut rest: u32,
    most: i32,
    measure: impl Fn(AxisNeed) -> i32,
) -> u32 {
    let mut kept = 0;
    while rest != 0 {
        let others = rest & (rest - 1);
        let after = crate::bound::line::Line::of(rest.trailing_zeros() as u8).shift_row(board);
        // No branch: the outcome is too irregular to predict, and look-ups can overlap.
        kept += if measure(needs::<M>(after)) <= most { rest ^ others } else { 0 };
        rest = others;
    }
    kept
}

#[cfg(not(vectors))]
#[inline(never)]
fn row_moves<M: Metric>(
    Offsets(board): Offsets,
    candidates: u32,
    most: i32,
    measure: impl Fn(AxisNeed) -> i32,
) -> u32 {
    use crate::puzzle::cells::{FIRST_COLUMN, ONES, subtract_fields};
    // What would change if every row were shifted.
    let change = |shift: u32| {
        board ^ subtract_fields(board.rotate_left(16 * shift), u64::from(shift) * ONES)
    };
    let [by_1, by_2, by_3] = [change(1), change(2), change(3)];
    let mut kept = 0;
    // A macro, so that each row has code of its own, in which its mask is a constant.
    macro_rules! try_rows {
        ($($row:literal)*) => {$(
            if candidates & 0xF << (4 * $row) != 0 {
                let fits = |change: u64| {
                    let after = board ^ (change & FIRST_COLUMN << (4 * $row));
                    u32::from(measure(needs::<M>(Offsets(after))) <= most)
                };
                let by_2 = if M::ONE_CELL { 0 } else { fits(by_2) };
                kept |= (fits(by_1) << 1 | by_2 << 2 | fits(by_3) << 3) << (4 * $row);
            }
        )*};
    }
    try_rows!(0 1 2 3);
    kept & candidates
}
