//! Lists of moves that merge what they can, for a board of any size.
//!
//! Moves of one axis commute, so within a *run* of them all the moves of one line can become one
//! rotation, or none. A list keeps itself in that form. In steps, it then spells each rotation as
//! the fewest single steps, so in both metrics a list's cost is its length.
//!
//! ```text
//!   row 0 by 1, row 2 by 1    +    row 0 by 2      on a 4x4 board, becomes
//!   row 2 by 1, row 0 by 3
//! ```

mod packed;

pub(crate) use packed::{CAPACITY, Plan, move_of, rotation_of};

use crate::puzzle::Axis;

/// A move of a board of any size: one line goes right or down by `shift` cells, fewer than it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rotation {
    pub axis: Axis,
    pub line: u8,
    pub shift: u8,
}

/// A list has no room for the moves that it was given, and is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Full;

/// The first six methods describe the board and store the moves. The rest do the merging.
pub(crate) trait MoveList {
    /// Whether a line moves by one cell only.
    fn in_steps(&self) -> bool;

    /// The cells in a line of this axis: the board's width for a row, and its height for a column.
    fn line_len(&self, axis: Axis) -> u8;

    fn len(&self) -> usize;

    /// Cuts the list short, or adds places that hold any move.
    fn resize(&mut self, len: usize) -> Result<(), Full>;

    /// `index` is below the length, here and in `set`.
    fn get(&self, index: usize) -> Rotation;

    fn set(&mut self, index: usize, rotation: Rotation);

    /// Adds two shifts of a line, or a shift to a position in it. Neither exceeds the line's length.
    #[inline(always)]
    fn wrapping_sum(&self, axis: Axis, a: u8, b: u8) -> u8 {
        (a + b).checked_sub(self.line_len(axis)).unwrap_or(a + b)
    }

    /// The rotation that undoes this one, whose shift is not 0.
    #[inline(always)]
    fn inverse(&self, rotation: Rotation) -> Rotation {
        Rotation { shift: self.line_len(rotation.axis) - rotation.shift, ..rotation }
    }

    /// What it takes to shift a line, in the list's metric. A shift of 0 is free.
    #[inline(always)]
    fn cost(&self, axis: Axis, shift: u8) -> u8 {
        if self.in_steps() { shift.min(self.line_len(axis) - shift) } else { shift.min(1) }
    }

    /// Puts `rotations` before the move at `index`, or at the end, and merges all that follows.
    #[inline(never)]
    fn insert(&mut self, index: usize, rotations: &[Rotation]) -> Result<(), Full> {
        let old_len = self.len();
        debug_assert!(index <= old_len);
        let costs = rotations.iter().map(|rotation| self.cost(rotation.axis, rotation.shift));
        let gap: usize = costs.map(usize::from).sum();
        self.resize(old_len + gap)?;
        for moved in (index..old_len).rev() {
            self.set(moved + gap, self.get(moved));
        }

        // Merging never lengthens, so the merged moves cannot overtake those still to be read.
        let mut merged = index;
        for &rotation in rotations {
            merged = self.merge_into(merged, rotation);
        }
        for moved in index..old_len {
            merged = self.merge_into(merged, self.get(moved + gap));
        }
        self.resize(merged)
    }

    /// Adds a rotation to the first `len` moves, writing over what follows them if it needs to.
    /// Returns how many they have become.
    #[inline(never)]
    fn merge_into(&mut self, mut len: usize, rotation: Rotation) -> usize {
        let Rotation { axis, line, mut shift } = rotation;
        for index in (0..len).rev() {
            let earlier = self.get(index);
            if earlier.axis != axis {
                break;
            }
            if earlier.line == line {
                shift = self.wrapping_sum(axis, shift, earlier.shift);
                // The moves of a run commute, so its last can fill the hole.
                len -= 1;
                self.set(index, self.get(len));
            }
        }

        let count = self.cost(axis, shift);
        if self.in_steps() {
            // Half a line is as far either way. It then goes the way of the new step.
            let back = self.line_len(axis) - 1;
            let is_half = 2 * shift == self.line_len(axis);
            let is_backwards = if is_half { rotation.shift == back } else { count != shift };
            shift = if is_backwards { back } else { 1 };
        }
        for _ in 0..count {
            self.set(len, Rotation { axis, line, shift });
            len += 1;
        }
        len
    }
}
