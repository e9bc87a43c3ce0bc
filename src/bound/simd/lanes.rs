//! What the kernels need of an instruction set, and the tricks on nibbles that they share.

use super::Vector;

/// The board's eight lines in 16-bit lanes, a nibble to a cell: row 0, column 0, row 1, and so on.
pub(in crate::bound) trait Lanes: Copy {
    fn interleave(rows: u64, columns: u64) -> Self;
    /// The low half in every row's lane, and the high half in every column's.
    fn by_axis(halves: u32) -> Self;
    /// The lanes of row 0 and column 0, as the low half and the high.
    fn first_lanes(self) -> u32;
    fn add(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn left<const BITS: i32>(self) -> Self;
    fn right<const BITS: i32>(self) -> Self;
    /// All ones in each lane that is greater, as a signed number.
    fn exceeds(self, limit: Self) -> Self;
    /// In each line's place, the next line of its axis, the one after, and the one after that.
    fn other_lines(self) -> [Self; 3];
    /// Gathers the masks for shifts 1, 2 and 3 into bits 1, 2 and 3 of a nibble for each line, rows
    /// first. Bit 0 may be anything.
    fn move_bits(masks: [Self; 3]) -> u32;
}

/// The value in every lane.
#[inline(always)]
pub(in crate::bound) fn lanes(value: u32) -> Vector {
    Vector::by_axis(value * 0x0001_0001)
}

/// The value in every nibble.
#[inline(always)]
pub(in crate::bound) fn nibbles(value: u32) -> Vector {
    lanes(value * 0x1111)
}

/// Turns nibbles of 1 into 15.
#[inline(always)]
pub(in crate::bound) fn fill(flags: Vector) -> Vector {
    flags.mul(lanes(15))
}

/// 1 in each nibble that is not 0. Adding 7 carries any of the low three bits to the top one.
#[inline(always)]
pub(in crate::bound) fn any(sets: Vector) -> Vector {
    sets.and(nibbles(7)).add(nibbles(7)).or(sets).right::<3>().and(nibbles(1))
}
