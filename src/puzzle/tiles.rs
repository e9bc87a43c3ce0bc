//! A board whose tiles may repeat.

use core::fmt;

use super::write::{write_grid, write_number};
use super::{Board, BoardError, Cells, Move};

/// Sixteen tiles, numbered 1-16, that may repeat: a board of colours. Its goal is a
/// [`Pattern`](crate::Pattern), and a [`Legend`](crate::Legend) reads and writes it as text.
///
/// It is [packed as a `Board` is](Board#encoding), and any `u64` is valid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Tiles(pub(crate) Cells);

impl Tiles {
    /// Unpacks the tiles.
    pub const fn from_bits(bits: u64) -> Tiles {
        Tiles(Cells(bits))
    }

    /// The packed form, which is safe to store.
    pub const fn to_bits(self) -> u64 {
        self.0.0
    }

    /// These tiles, numbered 1-16, in reading order.
    ///
    /// # Errors
    ///
    /// If one is out of range.
    pub const fn from_tiles(tiles: [u8; 16]) -> Result<Tiles, BoardError> {
        let mut cells = Cells(0);
        let mut cell = 0;
        while cell < 16 {
            match tiles[cell as usize] {
                tile @ 1..=16 => cells = cells.flip(cell as u32, tile as u32 - 1),
                tile => return Err(BoardError::OutOfRange { cell, tile }),
            }
            cell += 1;
        }
        Ok(Tiles(cells))
    }

    /// The tiles, numbered 1-16, in reading order.
    pub const fn to_tiles(self) -> [u8; 16] {
        self.0.to_tiles()
    }

    /// The tiles after one move.
    #[inline]
    #[must_use]
    pub const fn apply(self, mv: Move) -> Tiles {
        Tiles(self.0.apply(mv))
    }

    /// The tiles after these moves, first to last.
    #[must_use]
    pub const fn apply_all(self, moves: &[Move]) -> Tiles {
        Tiles(self.0.apply_all(moves))
    }
}

impl From<Board> for Tiles {
    fn from(board: Board) -> Tiles {
        Tiles(board.0)
    }
}

impl TryFrom<Tiles> for Board {
    type Error = BoardError;

    fn try_from(tiles: Tiles) -> Result<Board, BoardError> {
        Board::from_bits(tiles.to_bits())
    }
}

/// Four lines of four numbers, or one line of 16 with `{:#}`.
impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self.to_tiles().iter().copied().map(Some), write_number)
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tiles({self:#})")
    }
}
