//! A move of a board of any size, and its two-byte encoding.

use core::fmt;

use super::Size;
use crate::plan::Rotation;
use crate::puzzle::{self, Axis};

/// A rotation of one row to the right, or of one column down, by fewer cells than the line has.
///
/// A move does not know its board's [`Size`], so whatever plays it checks that it fits. `Display`
/// gives the judge's triple, and [`Size::display_moves`] has the other notations.
///
/// # Encoding
///
/// A move is the number axis × 1024 + [index](Move::index) × 32 + [shift](Move::shift), where the
/// axis is 0 for a row and 1 for a column. The encoding will not change, so it is safe to store.
/// Neither `0x0000` nor `0xFFFF` is a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(transparent)]
pub struct Move(pub(super) u16);

impl Move {
    /// The move that rotates line `index` (0-19, from the top or the left) by `shift` cells (1-19),
    /// or `None` if either is outside its range.
    pub const fn new(axis: Axis, index: u8, shift: u8) -> Option<Move> {
        const SIDE: u8 = Size::MAX_SIDE as u8;
        match (index, shift) {
            (0..SIDE, 1..SIDE) => Some(Move::of(axis, index, shift)),
            _ => None,
        }
    }

    /// Decodes a [stored move](Move#encoding), if it is one.
    pub const fn from_bits(bits: u16) -> Option<Move> {
        let mv = Move(bits);
        if bits < 2048 { Move::new(mv.axis(), mv.index(), mv.shift()) } else { None }
    }

    /// The [number to store](Move#encoding).
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// Whether a row or a column moves.
    pub const fn axis(self) -> Axis {
        if self.0 & 1024 == 0 { Axis::Row } else { Axis::Column }
    }

    /// Which line moves, from 0 for the top row or the left column.
    pub const fn index(self) -> u8 {
        (self.0 >> 5) as u8 % 32
    }

    /// How many cells the line moves right or down.
    pub const fn shift(self) -> u8 {
        self.0 as u8 % 32
    }

    /// The same move of a [packed 4x4 board](crate::Board), if that has it.
    pub fn to_packed(self) -> Option<puzzle::Move> {
        puzzle::Move::new(self.axis(), self.index(), self.shift()).ok()
    }

    /// Unchecked. Inside the crate a shift of 0 stands for no move.
    #[inline(always)]
    pub(super) const fn of(axis: Axis, index: u8, shift: u8) -> Move {
        Move(axis as u16 * 1024 + index as u16 * 32 + shift as u16)
    }

    #[inline(always)]
    pub(super) const fn from_rotation(Rotation { axis, line, shift }: Rotation) -> Move {
        Move::of(axis, line, shift)
    }

    #[inline(always)]
    pub(super) const fn rotation(self) -> Rotation {
        Rotation { axis: self.axis(), line: self.index(), shift: self.shift() }
    }
}

impl From<puzzle::Move> for Move {
    fn from(mv: puzzle::Move) -> Move {
        Move::of(mv.axis(), mv.index(), mv.shift())
    }
}

impl From<Move> for u16 {
    fn from(mv: Move) -> u16 {
        mv.to_bits()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.axis() as u8 + 1, self.index() + 1, self.shift())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({:?} {} by {})", self.axis(), self.index(), self.shift())
    }
}
