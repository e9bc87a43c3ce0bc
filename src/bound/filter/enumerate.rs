//! Enumerates the boards that a few row moves can make when column moves are free, to fill a filter.

use super::layout::BoardAndInverse;
use crate::bound::line::Line;
use crate::puzzle::cells::subtract_fields;

/// Every way to rotate the columns, and then shift the top row. `visit` also gets the rotations, two
/// bits for each column.
#[inline(always)]
pub fn for_each_next(
    mut view: BoardAndInverse,
    one_cell: bool,
    mut visit: impl FnMut(BoardAndInverse, u8),
) {
    for turns in 0..=u8::MAX {
        for &shift in shifts(one_cell) {
            visit(view.shift_row(Line::of(shift)), turns);
        }
        // As in a counter, a column that has come full circle turns the next.
        for column in 0..=turns.trailing_ones().min(7) as u8 / 2 {
            view = view.turn_column(Line::of(4 * column + 1));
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
