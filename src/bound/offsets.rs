//! A board as its tiles' distances from home, seen from one axis. The build script compiles this too.

use crate::puzzle::cells::{Cells, subtract_fields};

/// Sixteen bits for each column, and in them a nibble for each row: how far right (low two bits)
/// and down (high two) that cell's tile has to go, modulo 4.
///
/// A tile is one of its column's *own* if it has no way to go right, and otherwise a *stranger*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offsets(pub u64);

impl Offsets {
    /// As row moves see the board, and as column moves do: mirrored in the diagonal, which turns
    /// them into row moves.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub const fn of(board: Cells) -> [Offsets; 2] {
        // A tile's nibble is its home row and column, and a cell's nibble in `SORTED` is its own.
        let by_rows = Cells(subtract_fields(board.0, Cells::SORTED.0));
        [Offsets(by_rows.transposed().0), Offsets(by_rows.halves_swapped().0)]
    }

    /// The board, from the offsets that row moves see.
    #[cfg(feature = "tables")]
    pub const fn board(self) -> Cells {
        let negated_cells = subtract_fields(0, Cells::SORTED.0);
        Cells(subtract_fields(Cells(self.0).transposed().0, negated_cells))
    }

    #[inline(always)]
    pub const fn column(self, index: usize) -> u16 {
        // Within a half of the word, which spares small chips a 64-bit shift routine.
        let half = if index < 2 { self.0 } else { self.0 >> 32 } as u32;
        (half >> (16 * (index % 2))) as u16
    }
}
