//! The packed board and its rotations.

use core::fmt;

use super::{Cells, Move, Tiles};

/// An arrangement of the 16 tiles. Every one of them can be solved.
///
/// `FromStr` reads a board in [any usual spelling](Board#impl-FromStr-for-Board). `Display` writes
/// four lines of four numbers, or one line of 16 with `{:#}`.
///
/// # Encoding
///
/// Cell `i` in reading order is nibble `i` from the low end of a `u64`, and holds its tile's
/// number minus one. The encoding will not change, so it is safe to store.
///
/// ```
/// use rubik_square::{Axis, Board, Move};
///
/// let board = Board::SOLVED.apply(Move::new(Axis::Row, 0, 1)?);
/// assert_eq!(board.to_tiles()[..4], [4, 1, 2, 3]);
/// assert_eq!(board.to_bits(), 0xFEDC_BA98_7654_2103);
/// assert_eq!(board, "DABC EFGH IJKL MNOP".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Board(pub(crate) Cells);

impl Board {
    /// Tiles 1-16 in reading order.
    pub const SOLVED: Board = Board(Cells::SORTED);

    /// Checks a [packed board](Board#encoding).
    ///
    /// # Errors
    ///
    /// If two nibbles are equal.
    #[inline]
    pub const fn from_bits(bits: u64) -> Result<Board, BoardError> {
        let (mut rest, mut seen, mut first_repeat) = (bits, 0u32, None);
        let mut cell = 0;
        // The second test never decides. It keeps the compiler from unrolling the loop, into 400 bytes.
        while cell < 16 || rest != 0 {
            let value = rest as u8 % 16;
            if seen & (1 << value) != 0 && first_repeat.is_none() {
                first_repeat = Some((cell, value + 1));
            }
            (rest, seen, cell) = (rest >> 4, seen | 1 << value, cell + 1);
        }
        match first_repeat {
            None => Ok(Board(Cells(bits))),
            Some((cell, tile)) => {
                let missing = seen.trailing_ones() as u8 + 1;
                Err(BoardError::Repeated { cell, tile, missing })
            }
        }
    }

    /// The [packed board](Board#encoding).
    pub const fn to_bits(self) -> u64 {
        self.0.0
    }

    /// The board with these tiles, numbered 1-16, in reading order.
    ///
    /// # Errors
    ///
    /// If a tile is out of range or comes twice.
    pub const fn from_tiles(tiles: [u8; 16]) -> Result<Board, BoardError> {
        let (mut rest, mut bits, mut cell) = (u128::from_le_bytes(tiles), 0, 0);
        // As in `from_bits`, the second test only keeps the loop rolled.
        while cell < 16 || rest != 0 {
            let tile = rest as u8;
            if tile < 1 || tile > 16 {
                return Err(BoardError::OutOfRange { cell, tile });
            }
            bits = (bits >> 4) + ((tile as u64 - 1) << 60);
            (rest, cell) = (rest >> 8, cell + 1);
        }
        Board::from_bits(bits)
    }

    /// The tiles, numbered 1-16, in reading order.
    pub const fn to_tiles(self) -> [u8; 16] {
        self.0.to_tiles()
    }

    /// Whether this is [`Board::SOLVED`].
    pub const fn is_solved(self) -> bool {
        self.to_bits() == Board::SOLVED.to_bits()
    }

    /// The board after one move.
    #[inline]
    #[must_use]
    pub const fn apply(self, mv: Move) -> Board {
        Board(self.0.apply(mv))
    }

    /// The board after these moves, first to last.
    #[must_use]
    pub const fn apply_all(self, moves: &[Move]) -> Board {
        Board(self.0.apply_all(moves))
    }

    /// The inverse permutation: what a solution of this board makes of the solved one.
    #[must_use]
    pub const fn inverse(self) -> Board {
        Board(self.0.inverse())
    }

    /// This board with each tile renumbered by its cell in `goal`, so that the moves which solve
    /// the result take this board to `goal`.
    pub(crate) const fn relative_to(self, goal: Board) -> Board {
        let cell_of_tile = goal.0.inverse();
        let mut renumbered = Cells(0);
        let mut cell = 0;
        while cell < 16 {
            renumbered = renumbered.flip(cell, cell_of_tile.get(self.0.get(cell)));
            cell += 1;
        }
        Board(renumbered)
    }

    /// The board with the tiles of two cells, each 0-15, exchanged.
    #[cfg(any(test, feature = "arbitrary"))]
    pub(crate) const fn swap(self, a: u32, b: u32) -> Board {
        Board(self.0.swap(a, b))
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::SOLVED
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Tiles::from(*self).fmt(f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self:#})")
    }
}

impl TryFrom<u64> for Board {
    type Error = BoardError;

    fn try_from(bits: u64) -> Result<Board, BoardError> {
        Board::from_bits(bits)
    }
}

impl From<Board> for u64 {
    fn from(board: Board) -> u64 {
        board.to_bits()
    }
}

impl TryFrom<[u8; 16]> for Board {
    type Error = BoardError;

    fn try_from(tiles: [u8; 16]) -> Result<Board, BoardError> {
        Board::from_tiles(tiles)
    }
}

impl From<Board> for [u8; 16] {
    fn from(board: Board) -> [u8; 16] {
        board.to_tiles()
    }
}

/// Why 16 numbers are not a [`Board`]. Cells count from 0 in reading order, tiles from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum BoardError {
    /// A tile is not in 1-16.
    OutOfRange {
        /// Where it is.
        cell: u8,
        /// The number found there.
        tile: u8,
    },
    /// A tile comes twice.
    Repeated {
        /// Where it comes the second time.
        cell: u8,
        /// The repeated tile.
        tile: u8,
        /// The lowest tile that is absent.
        missing: u8,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (BoardError::OutOfRange { cell, tile } | BoardError::Repeated { cell, tile, .. }) =
            self;
        write!(f, "row {}, column {}: tile {tile} ", cell / 4 + 1, cell % 4 + 1)?;
        match self {
            BoardError::OutOfRange { .. } => f.write_str("is not in 1-16"),
            BoardError::Repeated { missing, .. } => {
                write!(f, "is repeated, and {missing} is missing")
            }
        }
    }
}

impl core::error::Error for BoardError {}
