//! Goals that repeat tiles or leave cells open.

use core::fmt;
use core::hint::black_box;

use super::write::{write_grid, write_number};
use super::{Board, BoardError, Cells, Tiles};

/// A goal in which tiles may repeat, and cells may accept any tile.
///
/// ```
/// use rubik_square::{Board, Pattern};
///
/// const FIRST_ROW: Pattern = Pattern::from_bits(Board::SOLVED.to_bits(), 0xFFF0);
/// assert_eq!("1 2 3 4 . . . . . . . . . . . .".parse(), Ok(FIRST_ROW));
/// assert!(FIRST_ROW.matches("ABCD PONM LKJI HGFE".parse::<Board>()?.into()));
/// # Ok::<(), rubik_square::ParseError>(())
/// ```
///
/// # Encoding
///
/// A `u64` of [packed tiles](Board#encoding), and a `u16` whose bit `i` is set if cell `i` accepts
/// any tile; that cell's nibble is then 0. The encoding will not change, so it is safe to store.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    cells: Cells,
    open: u16,
}

impl Pattern {
    /// Unpacks a [pattern](Pattern#encoding). The nibbles of open cells do not matter.
    pub const fn from_bits(tiles: u64, open: u16) -> Pattern {
        Pattern { cells: Cells(tiles & !Cells::mask(open).0), open }
    }

    /// Unpacks what [`to_bits`](Pattern::to_bits) gave.
    #[inline]
    pub(crate) const fn from_valid_bits(tiles: u64, open: u16) -> Pattern {
        Pattern { cells: Cells(tiles), open }
    }

    /// The [packed tiles and open cells](Pattern#encoding).
    pub const fn to_bits(self) -> (u64, u16) {
        (self.cells.0, self.open)
    }

    /// The pattern with these tiles, numbered 1-16, in reading order, and 0 for any tile.
    ///
    /// # Errors
    ///
    /// If a tile is above 16.
    pub const fn from_tiles(mut tiles: [u8; 16]) -> Result<Pattern, BoardError> {
        let mut open = 0;
        let mut cell = 0;
        while cell < 16 {
            if tiles[cell] == 0 {
                (tiles[cell], open) = (1, open + (1 << cell));
            }
            cell += 1;
        }
        match Tiles::from_tiles(tiles) {
            Ok(Tiles(cells)) => Ok(Pattern { cells, open }),
            Err(error) => Err(error),
        }
    }

    /// The tiles, numbered 1-16, in reading order, and 0 for any tile.
    pub const fn to_tiles(self) -> [u8; 16] {
        let mut tiles = self.cells.to_tiles();
        let mut cell = 0;
        while cell < 16 {
            tiles[cell] -= (self.open >> cell) as u8 & 1;
            cell += 1;
        }
        tiles
    }

    /// Whether every cell accepts its tile.
    pub const fn matches(self, tiles: Tiles) -> bool {
        Pattern::from_bits(tiles.to_bits(), self.open).cells.0 == self.cells.0
    }

    /// Tiles that match, to scramble from. Each open cell gets a tile that no other cell has, the
    /// lowest first.
    pub fn filled(self) -> Tiles {
        let wanted = self.counts();
        let mut unused = (0..16).filter(|&tile| wanted[tile as usize] == 0);
        let (mut cells, mut cell) = (self.cells, 0);
        while cell < 16 {
            if self.get(cell).is_none() {
                cells = cells.flip(cell, unused.next().unwrap_or(0));
            }
            cell = next(cell);
        }
        Tiles(cells)
    }

    /// The nibble that a cell wants, or `None` if it is open.
    pub(crate) const fn get(self, cell: u32) -> Option<u32> {
        if (self.open >> (cell % 16)) & 1 == 0 { Some(self.cells.get(cell)) } else { None }
    }

    /// Whether each of the [filled](Pattern::filled) tiles has just one cell that it can end in.
    pub(crate) fn fixes_every_tile(self) -> bool {
        self.counts().iter().filter(|&&count| count == 1).count() >= 15
    }

    /// How many cells want each nibble.
    #[inline(never)]
    const fn counts(self) -> [u8; 16] {
        let (mut counts, mut cell) = ([0; 16], 0);
        while cell < 16 {
            if let Some(tile) = self.get(cell) {
                counts[tile as usize] += 1;
            }
            cell = next(cell);
        }
        counts
    }

    /// A bit for each nibble of which `tiles` has more than this wants, and so some for open cells.
    /// Any arrangement can be reached, so it is an error only if it has too few.
    pub(crate) const fn spare(self, tiles: Tiles) -> Result<u16, Unreachable> {
        let (wanted, found) = (self.counts(), Pattern { cells: tiles.0, open: 0 }.counts());
        let (mut spare, mut tile) = (0, 0);
        while tile < 16 {
            let (wanted, found) = (wanted[tile as usize], found[tile as usize]);
            if found < wanted {
                return Err(Unreachable { tile: tile as u8 + 1, wanted, found });
            }
            spare += ((found > wanted) as u16) << tile;
            tile = next(tile);
        }
        Ok(spare)
    }
}

/// The next index of a loop that runs once for each puzzle. The compiler cannot count the turns of
/// such a loop, so it does not unroll it into hundreds of bytes.
#[inline(always)]
const fn next(index: u32) -> u32 {
    black_box(index + 1)
}

/// The pattern that only these tiles match.
impl From<Tiles> for Pattern {
    fn from(tiles: Tiles) -> Pattern {
        Pattern { cells: tiles.0, open: 0 }
    }
}

/// The pattern that only this board matches.
impl From<Board> for Pattern {
    fn from(board: Board) -> Pattern {
        Tiles::from(board).into()
    }
}

/// Four lines of four numbers or dots, or one line of 16 with `{:#}`.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(
            f,
            self.to_tiles().iter().map(|tile| (*tile != 0).then_some(*tile)),
            write_number,
        )
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pattern({self:#})")
    }
}

/// No moves take a board to a pattern, because it has too few of some tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Unreachable {
    /// The lowest such tile, 1-16.
    pub tile: u8,
    /// How many of it the pattern has.
    pub wanted: u8,
    /// How many of it the board has.
    pub found: u8,
}

impl Unreachable {
    pub(crate) fn describe<N: fmt::Display>(
        f: &mut fmt::Formatter<'_>,
        tile: &dyn fmt::Display,
        wanted: N,
        found: N,
    ) -> fmt::Result {
        write!(f, "tile {tile} is lacking: the goal has {wanted}, and the board has {found}")
    }
}

impl fmt::Display for Unreachable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Unreachable::describe(f, &self.tile, self.wanted, self.found)
    }
}

impl core::error::Error for Unreachable {}
