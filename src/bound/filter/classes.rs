//! Tells which boards are new, when rotations of columns, renumbering, shifts and mirror images are
//! set aside. Boards of one such *class* have children with the same fingerprints.
//!
//! A fingerprint cannot name a class, since two classes may share one. Here a class is named by one
//! of its own boards, so equal names always mean the same class.

use crate::bound::line::Line;
use crate::bound::offsets::Offsets;
use crate::puzzle::cells::{ONES, subtract_fields};

/// The bits of each tile's offset that say how far right it must go. Renumbering keeps them.
const RIGHTS: u64 = 3 * ONES;

/// A hash set of names, with 0, the goal's name, in its empty slots.
pub struct Classes<'a>(pub &'a mut [u64]);

impl Classes<'_> {
    /// `false` only if the board's class is the goal's, or has been inserted before. A crowded set
    /// takes more boards for new.
    pub fn insert(&mut self, board: Offsets) -> bool {
        const PROBES: usize = 8;
        let name = name(board);
        let hash = (name ^ name >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let first = ((hash >> 32).wrapping_mul(self.0.len() as u64) >> 32) as usize;
        let mut slots = self.0.iter_mut().skip(first).take(PROBES);
        let slot = slots.find(|slot| **slot == name || **slot == 0);
        slot.is_none_or(|slot| core::mem::replace(slot, name) != name)
    }
}

/// A board of the same class, and nearly always the same one for all of its boards.
fn name(Offsets(board): Offsets) -> u64 {
    let mut least = u64::MAX;
    for image in [board, mirrored(board), half_turned(board), mirrored(half_turned(board))] {
        let image = columns_turned_to_read_least(image);
        for shift in 0..4 {
            let shifted = image.rotate_left(16 * shift);
            if shifted & RIGHTS <= least & RIGHTS {
                let board = renumbered(shifted);
                least = if board & RIGHTS < least & RIGHTS { board } else { board.min(least) };
            }
        }
    }
    least
}

/// Left and right change places.
fn mirrored(board: u64) -> u64 {
    const EVEN_COLUMNS: u64 = 0x0000_FFFF_0000_FFFF;
    let negated = board & !RIGHTS | subtract_fields(0, board) & RIGHTS;
    negated & EVEN_COLUMNS | (negated & !EVEN_COLUMNS).rotate_left(32)
}

fn half_turned(board: u64) -> u64 {
    const EVEN_CELLS: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    let bytes = subtract_fields(0, board).swap_bytes();
    (bytes & EVEN_CELLS) << 4 | (bytes >> 4) & EVEN_CELLS
}

fn columns_turned_to_read_least(board: u64) -> u64 {
    (0..4).fold(board, |board, column| {
        let turned = (0..4).map(|turn| Line::of(4 * column + turn).turn_column(Offsets(board)).0);
        turned.min_by_key(|turned| turned & RIGHTS).unwrap_or(board)
    })
}

/// With the tiles of each home column renumbered so that the first of them needs no "down".
fn renumbered(board: u64) -> u64 {
    let mut first_downs = [None; 4];
    (0..16).fold(0, |renumbered, cell| {
        let tile = (board >> (4 * cell)) % 16;
        let down = *first_downs[(cell / 4 + tile as usize) % 4].get_or_insert(tile & 12);
        renumbered | ((tile + 16 - down) % 16) << (4 * cell)
    })
}
