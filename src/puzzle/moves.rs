//! The 24 moves and their one-byte encoding.

use core::fmt;

use super::Cells;
use super::write::Piece::{Number, Text};
use super::write::write_pieces;

/// Whether a move rotates a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Axis {
    /// A row, which rotates to the right.
    Row,
    /// A column, which rotates downwards.
    Column,
}

impl Axis {
    /// Both axes, rows first.
    pub const ALL: [Axis; 2] = [Axis::Row, Axis::Column];

    pub(crate) const fn other(self) -> Axis {
        match self {
            Axis::Row => Axis::Column,
            Axis::Column => Axis::Row,
        }
    }
}

/// A rotation of one row to the right, or of one column down, by 1, 2 or 3 cells.
///
/// `Display` gives the judge's triple, which counts from 1; [`Notation`](crate::Notation) has
/// the other ways to write a move.
///
/// # Encoding
///
/// A move is the byte `0b000a_iiss`: `a` is 0 for a row and 1 for a column, `ii` is the
/// [index](Move::index) and `ss` the [shift](Move::shift). The encoding will not change, so it
/// is safe to store. Neither `0x00` nor `0xFF` (erased flash) is a move.
///
/// ```
/// use rubik_square::{Axis, Move};
///
/// let third_column_down_3 = Move::new(Axis::Column, 2, 3)?;
/// assert_eq!(third_column_down_3.to_byte(), 0b1_10_11);
/// assert_eq!(third_column_down_3.to_string(), "2 3 3");
/// assert_eq!(third_column_down_3.inverse().shift(), 1);
/// # Ok::<(), rubik_square::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Move(u8);

impl Move {
    /// Every move, in the order of their bytes: by axis, then index, then shift.
    pub const ALL: [Move; 24] = {
        let mut all = [Move(1); 24];
        let mut n = 0;
        while n < all.len() {
            all[n] = Move((n / 3 * 4 + n % 3 + 1) as u8);
            n += 1;
        }
        all
    };

    /// The move that rotates line `index` (0-3, from the top or the left) by `shift` cells (1-3).
    ///
    /// # Errors
    ///
    /// If `index` or `shift` is outside its range.
    pub const fn new(axis: Axis, index: u8, shift: u8) -> Result<Move, MoveError> {
        match (index, shift) {
            (4.., _) => Err(MoveError::Index(index)),
            (_, 0 | 4..) => Err(MoveError::Shift(shift)),
            _ => Ok(Move((axis as u8) * 16 + index * 4 + shift)),
        }
    }

    /// Decodes a [stored byte](Move#encoding).
    ///
    /// # Errors
    ///
    /// If the byte is not one of the 24 moves.
    pub const fn from_byte(byte: u8) -> Result<Move, MoveError> {
        if byte < 32 && byte & 3 != 0 { Ok(Move(byte)) } else { Err(MoveError::Byte(byte)) }
    }

    pub(crate) const fn from_valid_byte(byte: u8) -> Move {
        Move(byte)
    }

    /// The [byte to store](Move#encoding).
    pub const fn to_byte(self) -> u8 {
        self.0
    }

    /// Whether a row or a column moves.
    pub const fn axis(self) -> Axis {
        if self.to_byte() < 16 { Axis::Row } else { Axis::Column }
    }

    /// Which line moves: 0-3, from the top row or the left column.
    pub const fn index(self) -> u8 {
        (self.to_byte() >> 2) & 3
    }

    /// How many cells the line moves right or down: 1-3.
    pub const fn shift(self) -> u8 {
        self.to_byte() & 3
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Move {
        // Shifts 1 and 3 trade places; 2 undoes itself.
        Move(self.to_byte() ^ ((self.to_byte() & 1) << 1))
    }

    /// The same move on the board mirrored in its diagonal.
    pub(crate) const fn mirrored(self) -> Move {
        Move(self.to_byte() ^ 16)
    }

    /// This move of a board that is [seen from](Cells::seen_from) `corner`, on the board itself.
    pub(crate) const fn counted_from(self, corner: u8) -> Move {
        let lines = if self.to_byte() < 16 { corner } else { corner << 2 } & 0b1100;
        Move(self.to_byte() & 16 | (self.to_byte() + lines) & 15)
    }
}

impl Cells {
    // On an 8-bit chip, each inlined copy of wide arithmetic takes hundreds of bytes. This pair of
    // attributes stands wherever it saves that much.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub const fn apply(self, mv: Move) -> Cells {
        let (index, shift) = (mv.index() as u32, mv.shift() as u32);
        match mv.axis() {
            Axis::Row => self.rotate_row(index, shift),
            Axis::Column => self.rotate_column(index, shift),
        }
    }

    #[inline]
    pub const fn apply_all(mut self, mut moves: &[Move]) -> Cells {
        while let [first, rest @ ..] = moves {
            self = self.apply(*first);
            moves = rest;
        }
        self
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (axis, line) = (Number(self.axis() as u8 + 1), Number(self.index() + 1));
        write_pieces(f, &[axis, Text(" "), line, Text(" "), Number(self.shift())])
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({:?} {} by {})", self.axis(), self.index(), self.shift())
    }
}

impl TryFrom<u8> for Move {
    type Error = MoveError;

    fn try_from(byte: u8) -> Result<Move, MoveError> {
        Move::from_byte(byte)
    }
}

impl From<Move> for u8 {
    fn from(mv: Move) -> u8 {
        mv.to_byte()
    }
}

/// Why some numbers are not a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum MoveError {
    /// This index is above 3.
    Index(u8),
    /// This shift is not 1, 2 or 3.
    Shift(u8),
    /// This byte encodes no move.
    Byte(u8),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MoveError::Index(index) => write!(f, "index {index} is not in 0-3"),
            MoveError::Shift(shift) => write!(f, "shift {shift} is not in 1-3"),
            MoveError::Byte(byte) => write!(f, "byte {byte} encodes no move"),
        }
    }
}

impl core::error::Error for MoveError {}
