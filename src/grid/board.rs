//! A board of any size, in storage that the caller chooses.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::words::Words;
use super::{Error, Move, Size};
use crate::puzzle::{self, Pattern, Tiles};

/// The tiles of a rectangle, in reading order. They count from 1 and may repeat. A board can also
/// be a [`Goal`](super::Goal), in which 0 accepts any tile.
///
/// The tiles lie at the front of `S`: an array, a slice or a `Vec` of `u16`. The default has room
/// for any size.
///
/// ```
/// use rubik_square::Axis;
/// use rubik_square::grid::{Board, Move, Size};
///
/// let mut board = Board::sorted_in(Size::new(3, 2)?, [0; 6])?;
/// board.apply(Move::new(Axis::Row, 1, 1).unwrap())?;
/// assert_eq!(board.tiles(), [1, 2, 3, 6, 4, 5]);
/// assert_eq!(board.to_string(), "1 2 3\n6 4 5");
/// # Ok::<(), rubik_square::grid::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Board<S = [u16; Size::MAX_CELLS]> {
    pub(super) size: Size,
    /// At least as long as the board has cells.
    pub(super) storage: S,
}

impl Board {
    /// The solved board: 1, 2, 3 and so on in reading order.
    pub fn sorted(size: Size) -> Board {
        let mut board = Board { size, storage: [0; Size::MAX_CELLS] };
        board.sort();
        board
    }
}

impl<S: AsRef<[u16]>> Board<S> {
    /// The board whose tiles are at the front of `storage`. Whether it can be solved depends on its
    /// goal: see [`check`](Board::check).
    ///
    /// # Errors
    ///
    /// If `storage` is shorter than the board.
    pub fn new(size: Size, storage: S) -> Result<Board<S>, Error> {
        match storage.as_ref().len() {
            found if found < size.cells() => Err(Error::Memory { needed: size.cells(), found }),
            _ => Ok(Board { size, storage }),
        }
    }

    /// Its columns and rows.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tiles, in reading order.
    pub fn tiles(&self) -> &[u16] {
        self.storage.as_ref().get(..self.size.cells()).unwrap_or_default()
    }

    /// The same tiles as a [packed board](Tiles), if this is 4x4 and they are all in 1-16.
    pub fn to_packed(&self) -> Option<Tiles> {
        Tiles::from_tiles(self.to_bytes()?).ok()
    }

    /// As [`to_packed`](Board::to_packed), for a goal, whose cells may be open.
    pub fn to_pattern(&self) -> Option<Pattern> {
        Pattern::from_tiles(self.to_bytes()?).ok()
    }

    fn to_bytes(&self) -> Option<[u8; 16]> {
        let mut bytes = [0; 16];
        for (byte, &tile) in bytes.iter_mut().zip(self.tiles()) {
            *byte = tile.try_into().ok()?;
        }
        (self.size == Size::FOUR).then_some(bytes)
    }

    /// The same board, in borrowed storage.
    #[inline(always)]
    pub(super) fn view(&self) -> Board<&[u16]> {
        Board { size: self.size, storage: self.tiles() }
    }

    #[inline(always)]
    pub(super) fn tile(&self, cell: usize) -> u16 {
        self.storage.as_ref().at(cell)
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]>> Board<S> {
    /// As [`Board::sorted`], in this storage.
    ///
    /// # Errors
    ///
    /// If `storage` is shorter than the board.
    pub fn sorted_in(size: Size, storage: S) -> Result<Board<S>, Error> {
        let mut board = Board::new(size, storage)?;
        board.sort();
        Ok(board)
    }

    /// The tiles, to change at will.
    pub fn tiles_mut(&mut self) -> &mut [u16] {
        self.storage.as_mut().get_mut(..self.size.cells()).unwrap_or_default()
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the board has no such move. It is then unchanged.
    pub fn apply(&mut self, mv: Move) -> Result<(), Error> {
        self.size.check(mv).map(|()| self.rotate(mv))
    }

    /// Plays moves, first to last. To verify a solution, then ask whether the board
    /// [`matches`](Board::matches) its goal.
    ///
    /// # Errors
    ///
    /// At the first move that the board does not have. Those before it have been played.
    pub fn apply_all(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), Error> {
        moves.into_iter().try_for_each(|mv| self.apply(mv))
    }

    /// Plays a move that is known to fit.
    #[inline(always)]
    pub(super) fn rotate(&mut self, mv: Move) {
        rotate(self.size, self.storage.as_mut(), mv);
    }

    pub(super) fn swap(&mut self, a: usize, b: usize) {
        let tiles = self.storage.as_mut();
        let other = tiles.exchange(b, tiles.at(a));
        tiles.put(a, other);
    }

    fn sort(&mut self) {
        for (cell, tile) in self.tiles_mut().iter_mut().enumerate() {
            *tile = cell as u16 + 1;
        }
    }
}

/// Needs no buffer: each tile displaces the one `shift` cells on, which is carried on in its turn.
/// When that comes full circle with tiles left over, it starts again from the next cell.
#[inline(never)]
fn rotate(size: Size, tiles: &mut [u16], mv: Move) {
    debug_assert_eq!(size.check(mv), Ok(()));
    let line = size.line(mv.axis(), mv.index());
    let (mut start, mut left) = (line.first, size.line_len(mv.axis()));
    let (mut cell, mut carried) = (start, tiles.at(start));
    loop {
        cell = line.shifted(cell, mv.shift());
        carried = tiles.exchange(cell, carried);
        left -= 1;
        if left == 0 {
            return;
        }
        if cell == start {
            start += line.stride;
            (cell, carried) = (start, tiles.at(start));
        }
    }
}

impl From<Tiles> for Board<[u16; 16]> {
    fn from(tiles: Tiles) -> Self {
        Board { size: Size::FOUR, storage: tiles.to_tiles().map(u16::from) }
    }
}

impl From<puzzle::Board> for Board<[u16; 16]> {
    fn from(board: puzzle::Board) -> Self {
        Tiles::from(board).into()
    }
}

impl From<Pattern> for Board<[u16; 16]> {
    fn from(pattern: Pattern) -> Self {
        Board { size: Size::FOUR, storage: pattern.to_tiles().map(u16::from) }
    }
}

/// Compares sizes and tiles, whatever they are stored in.
impl<S: AsRef<[u16]>, T: AsRef<[u16]>> PartialEq<Board<T>> for Board<S> {
    fn eq(&self, other: &Board<T>) -> bool {
        self.size == other.size && self.tiles() == other.tiles()
    }
}

impl<S: AsRef<[u16]>> Eq for Board<S> {}

impl<S: AsRef<[u16]>> Hash for Board<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.tiles()).hash(state);
    }
}

impl<S: AsRef<[u16]>> fmt::Debug for Board<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({}: {self:#})", self.size)
    }
}
