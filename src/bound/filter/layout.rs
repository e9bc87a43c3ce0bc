//! Fingerprints of boards, and the filters that hold them, for the writers and the readers.
//!
//! The row moves that a board needs, when column moves are free, do not change if a column is
//! rotated, if one home column's tiles are renumbered cyclically, or if the board is shifted,
//! mirrored or inverted. Neither does its fingerprint, so one entry serves all of those boards.

use core::ops::BitXor;

use crate::bound::line::Line;
use crate::bound::offsets::Offsets;
use crate::puzzle::cells::{ONES, subtract_fields};

/// A column's offsets, less the "down" of its last tile from every tile, leave 14 bits.
pub const COLUMNS: usize = 1 << 14;
/// Room for every shape: what is left of a column when its rotation and renumbering are forgotten.
pub const SHAPES: usize = 512;
/// A shape's print has a lane for each mirror image. Four prints add up without a carry.
pub const PRINT_LANE_BITS: u32 = 14;
/// The words of each read-only filter.
pub const FILTER_WORDS: usize = 1 << 13;
/// The read-only filter holds the boards within 2 moves, and those within 3.
pub const FILTER_REACH: u32 = 3;

/// A board and its inverse, as row moves see them.
#[derive(Clone, Copy)]
pub struct BoardAndInverse {
    pub board: Offsets,
    pub inverse: Offsets,
}

impl BoardAndInverse {
    pub const SOLVED: BoardAndInverse = BoardAndInverse { board: Offsets(0), inverse: Offsets(0) };

    #[inline(always)]
    pub const fn shift_row(self, line: &Line) -> BoardAndInverse {
        BoardAndInverse {
            board: line.shift_row(self.board),
            inverse: line.shift_row_in_inverse(self.inverse),
        }
    }

    #[inline(always)]
    pub const fn turn_column(self, line: &Line) -> BoardAndInverse {
        BoardAndInverse {
            board: line.turn_column(self.board),
            inverse: line.turn_column_in_inverse(self.inverse),
        }
    }
}

impl BitXor for BoardAndInverse {
    type Output = BoardAndInverse;

    #[inline]
    fn bitxor(self, other: BoardAndInverse) -> BoardAndInverse {
        BoardAndInverse {
            board: Offsets(self.board.0 ^ other.board.0),
            inverse: Offsets(self.inverse.0 ^ other.inverse.0),
        }
    }
}

/// The tables that turn a board into its fingerprint:
///
/// ```text
/// a = sum of prints[shapes[column]] over the board's columns      (four lanes, one for each mirror image)
/// b = the same over the columns of its inverse
/// fingerprint = the dot product of a and b
/// ```
pub struct Fingerprints<'a> {
    pub shapes: &'a [u16; COLUMNS],
    pub prints: &'a [u64; SHAPES],
}

impl Fingerprints<'_> {
    #[inline(always)]
    pub fn of(&self, BoardAndInverse { board, inverse }: BoardAndInverse) -> u32 {
        // Mirroring permutes the lanes of both sums alike, which leaves their dot product as it is.
        let (a, b) = (self.sum(board), self.sum(inverse).rotate_left(32));
        let two_lanes = |a: u64, b: u64| {
            const EVEN: u64 = 0x0000_FFFF_0000_FFFF;
            ((a & EVEN).wrapping_mul(b & EVEN) >> 32) as u32
        };
        two_lanes(a, b).wrapping_add(two_lanes(a >> 16, b >> 16))
    }

    #[inline(always)]
    fn sum(&self, Offsets(offsets): Offsets) -> u64 {
        let last_downs = (offsets >> 14) & 0x0003_0003_0003_0003;
        let columns = Offsets(subtract_fields(offsets, last_downs * (4 * (ONES & 0xFFFF))));
        let print = |column| {
            let shape = self.shapes[usize::from(columns.column(column)) % COLUMNS];
            debug_assert!(usize::from(shape) < SHAPES);
            self.prints[usize::from(shape) % SHAPES]
        };
        print(0) + print(1) + print(2) + print(3)
    }
}

/// Where a Bloom filter notes that a fingerprint is within some moves: three bits of one word.
pub struct Entry {
    hash: u64,
}

impl Entry {
    #[inline(always)]
    pub fn new(fingerprint: u32, moves: u32) -> Entry {
        let key = u64::from(fingerprint) + (u64::from(moves) << 32);
        Entry { hash: key.wrapping_mul(0x9E37_79B9_7F4A_7C15) }
    }

    #[inline(always)]
    pub fn insert_into(&self, filter: &mut [u64]) {
        debug_assert!(self.word(filter.len()) < filter.len() || filter.is_empty());
        if let Some(word) = filter.get_mut(self.word(filter.len())) {
            *word |= self.bits();
        }
    }

    /// Never `false` for an entry that was inserted, even into no memory at all.
    #[inline(always)]
    pub fn may_be_in(&self, filter: &[u64]) -> bool {
        filter.get(self.word(filter.len())).is_none_or(|&word| {
            if usize::BITS == 64 {
                return word & self.bits() == self.bits();
            }
            // A narrower core shifts 64 bits slowly, so it takes one half, and stops at the first miss.
            let has = |n| {
                let half = if self.bit(n) < 32 { word } else { word >> 32 } as u32;
                half >> (self.bit(n) % 32) & 1 == 1
            };
            has(0) && has(1) && has(2)
        })
    }

    /// Scales the hash to the filter without dividing.
    #[inline(always)]
    pub fn word(&self, len: usize) -> usize {
        ((self.hash >> 32).wrapping_mul(len as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn bits(&self) -> u64 {
        1 << self.bit(0) | 1 << self.bit(1) | 1 << self.bit(2)
    }

    #[inline(always)]
    fn bit(&self, n: u32) -> u32 {
        (self.hash >> (20 + 6 * n)) as u32 % 64
    }
}
