//! Enumerates the boards that a few row moves can make when column moves are free, to fill a filter.

use super::layout::BoardAndInverse;
use crate::bound::line::Line;
use crate::puzzle::cells::subtract_fields;

/// Every way to rotate the columns, and then shift the top row. `visit` also gets the rotations, two
/// bits for each column.
#[inline(always)]
pub fn for_each_next(
    view: BoardAndInverse,
    one_cell: bool,
    mut visit: impl FnMut(BoardAndInverse, u8),
) {
    for &shift in shifts(one_cell) {
        // A column's rotation changes only the bits of its own four tiles, so the changes combine.
        let unturned = view.shift_row(Line::of(shift));
        let mut changes = [BoardAndInverse::SOLVED; 16];
        for (turn, change) in (0..).zip(&mut changes) {
            *change = view.turn_column(Line::of(turn)).shift_row(Line::of(shift)) ^ unturned;
        }
        for others in (0..=u8::MAX).step_by(4) {
            let of_column = |column: usize| 4 * column + usize::from(others >> (2 * column)) % 4;
            let turned =
                unturned ^ changes[of_column(1)] ^ changes[of_column(2)] ^ changes[of_column(3)];
            for first in 0..4 {
                visit(turned ^ changes[usize::from(first)], others + first);
            }
        }
    }
}

const fn shifts(one_cell: bool) -> &'static [u8] {
    if one_cell { &[1, 3] } else { &[1, 2, 3] }
}

/// Visits the boards that one row move makes and those that two make, with that number, but for some
/// that are shifts or mirror images of others.
pub fn for_each_opening(one_cell: bool, mut visit: impl FnMut(BoardAndInverse, u32)) {
    // Every first move is like one of the top row to the right, by at most half.
    for &shift in shifts(one_cell).iter().filter(|&&shift| shift <= 2) {
        let first = BoardAndInverse::SOLVED.shift_row(Line::of(shift));
        visit(first, 1);
        // That leaves the columns alike, and the board its own image in the top row. So turns that
        // differ by a shift, or by their sign, lead to boards that differ in the same way.
        for_each_next(first, one_cell, |second, turns| {
            let negated = subtract_fields(0, turns.into()) as u8;
            if (0..4).all(|n| turns <= turns.rotate_left(2 * n).min(negated.rotate_left(2 * n))) {
                visit(second, 2);
            }
        });
    }
}
