//! Plays moves directly on [`Offsets`], which is cheaper than computing them again from the board.
//! The build script compiles this too.
//!
//! Each axis has its own `Offsets`, in which its moves are row moves. So one move is `shift_row` on
//! the offsets of its own axis, and `turn_column` on those of the other.
//!
//! The offsets of a board's *inverse* are indexed by tile rather than by cell, and say how far right
//! and down of its home each tile is. A move leaves them in place, and adds its shift to four.

use super::offsets::Offsets;
use crate::puzzle::cells::{Cells, FIRST_COLUMN, ONES, subtract_fields};

/// The constants for moving one line by one shift.
#[repr(align(128))]
pub(crate) struct Line {
    row_rotation: u32,
    /// The nibbles of the row. `Offsets` are stored by columns, so they are 16 bits apart.
    row: u64,
    /// Takes the shift from the "right" of each tile of the row.
    less_right: Addend,
    column_rotation: u32,
    column: u64,
    /// The nibbles of the column that tiles come round to.
    column_top: u64,
    /// Takes the shift from the "down" of each tile of the column.
    less_down: Addend,
    /// For each tile, its offset in the inverse if it were in both this row and this column.
    crossing: u64,
    shift: u64,
}

/// Something to add to two-bit fields, and its low bits, from which carries can come.
struct Addend(u64, u64);

impl Addend {
    #[inline(always)]
    const fn new(fields: u64) -> Addend {
        Addend(fields, fields & (5 * ONES))
    }

    /// The bits that adding this flips.
    #[inline(always)]
    const fn change_to(&self, fields: u64) -> u64 {
        self.0 ^ ((fields & self.1) << 1)
    }
}

impl Line {
    /// By the low four bits of a move's byte.
    #[inline(always)]
    pub fn of(mv: u8) -> &'static Line {
        static LINES: [Line; 16] = {
            let mut lines = [const { Line::new(0, 0) }; 16];
            let mut mv = 0;
            while mv < 16 {
                lines[mv as usize] = Line::new(mv / 4, mv % 4);
                mv += 1;
            }
            lines
        };
        &LINES[usize::from(mv % 16)]
    }

    const fn new(index: u32, shift: u32) -> Line {
        let (row, column) = (FIRST_COLUMN << (4 * index), 0xFFFF << (16 * index));
        let back = (4 - shift as u64) % 4 * ONES;
        Line {
            row_rotation: 16 * shift,
            row,
            less_right: Addend::new(row & back),
            column_rotation: 4 * shift,
            column,
            column_top: column & !(column << (4 * shift)),
            less_down: Addend::new(column & (4 * back)),
            crossing: subtract_fields(5 * index as u64 * ONES, Cells::SORTED.transposed().0),
            shift: shift as u64,
        }
    }

    /// One tile of each column goes right, and has that much less far to go.
    #[inline(always)]
    pub const fn shift_row(&self, Offsets(board): Offsets) -> Offsets {
        let moved = board.rotate_left(self.row_rotation);
        Offsets(board ^ ((board ^ moved) & self.row) ^ self.less_right.change_to(moved))
    }

    /// The tiles of one column go down, and have that much less far to go.
    #[inline(always)]
    pub const fn turn_column(&self, Offsets(board): Offsets) -> Offsets {
        let lowered = board.rotate_left(self.column_rotation);
        let moved = lowered ^ ((lowered ^ lowered.rotate_right(16)) & self.column_top);
        Offsets(board ^ ((board ^ moved) & self.column) ^ self.less_down.change_to(moved))
    }

    #[inline(always)]
    pub const fn shift_row_in_inverse(&self, Offsets(inverse): Offsets) -> Offsets {
        let in_row = where_zero((inverse ^ self.crossing) >> 2);
        Offsets(inverse ^ Addend::new(in_row * self.shift).change_to(inverse))
    }

    #[inline(always)]
    pub const fn turn_column_in_inverse(&self, Offsets(inverse): Offsets) -> Offsets {
        let in_column = where_zero(inverse ^ self.crossing);
        Offsets(inverse ^ Addend::new(4 * in_column * self.shift).change_to(inverse))
    }
}

/// A 1 in each nibble whose low two bits are 0.
#[inline(always)]
const fn where_zero(nibbles: u64) -> u64 {
    !(nibbles | nibbles >> 1) & ONES
}
