//! Sizes, boards and moves of any size, as text.

use core::fmt::{self, Display};
use core::str::FromStr;

use super::goal::OPEN;
use super::words::Words;
use super::{Board, Error, Move, ParseError, ParseErrorKind, Size};
use crate::puzzle::Metric;
use crate::text::Spelling::{self, Letter, Number};
use crate::text::{self, Notation, Symbol, Word, words, written};

/// How the tiles of a text are spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Alphabet {
    /// Each tile is its own number.
    FromOne,
    /// Tile 1 is 0.
    FromZero,
    /// Tiles 1-26 are A-Z, in either case. They need no separators.
    Letters,
    /// Tiles 1-36 are 0-9 and then A-Z, as for a board of 36. They need no separators.
    DigitsAndLetters,
}

impl Alphabet {
    /// How a tile is written. One that the letters do not reach is written as its number.
    pub fn symbol(self, tile: u16) -> Symbol {
        match (self, tile) {
            (Alphabet::FromZero, 1..) | (Alphabet::DigitsAndLetters, 1..=10) => {
                Symbol::number(tile - 1)
            }
            (Alphabet::Letters, 1..=26) => Symbol::letter(b'A' + (tile - 1) as u8),
            (Alphabet::DigitsAndLetters, 11..=36) => Symbol::letter(b'A' + (tile - 11) as u8),
            _ => Symbol::number(tile),
        }
    }

    /// The reverse of [`symbol`](Alphabet::symbol). Letters are in upper case.
    pub(crate) fn tile(self, symbol: Spelling) -> Option<u16> {
        let tile = match (self, symbol) {
            (Alphabet::FromOne, Number(number)) => number,
            (Alphabet::FromZero, Number(number)) => number.saturating_add(1),
            (Alphabet::DigitsAndLetters, Number(digit @ ..10)) => digit + 1,
            (Alphabet::Letters, Letter(letter @ 'A'..='Z')) => letter.to_digit(36)? - 9,
            (Alphabet::DigitsAndLetters, Letter(letter @ 'A'..='Z')) => letter.to_digit(36)? + 1,
            _ => return None,
        };
        tile.try_into().ok()
    }

    /// Decided by the bulk of the text, so that a wrong tile is what gets blamed.
    fn of(text: &str) -> Alphabet {
        let characters = || words(text).flat_map(|word| word.text.bytes());
        let digits = characters().filter(u8::is_ascii_digit).count();
        let letters = characters().filter(u8::is_ascii_alphabetic).count();
        if digits > 0 && letters > digits && characters().count() == 36 {
            Alphabet::DigitsAndLetters
        } else if letters > digits {
            Alphabet::Letters
        } else if Alphabet::FromZero.cells(text).any(|cell| matches!(cell, Ok((1, _)))) {
            Alphabet::FromZero
        } else {
            Alphabet::FromOne
        }
    }

    /// Each tile of a text, and where it is written. A dot is an open cell.
    fn cells(self, text: &str) -> impl Iterator<Item = Result<(u16, Word<'_>), ParseError>> {
        words(text).flat_map(move |word| {
            let is_numeric = matches!(self, Alphabet::FromOne | Alphabet::FromZero);
            let is_one_cell = is_numeric && word.text.bytes().any(|byte| byte != b'.');
            let cells = word.text.split_inclusive(move |_| !is_one_cell);
            cells.zip(word.column..=u32::MAX).map(move |(text, column)| {
                let cell = Word { text, column, ..word };
                Ok((self.read_tile(text).map_err(|kind| ParseError::at(cell, kind))?, cell))
            })
        })
    }

    fn read_tile(self, cell: &str) -> Result<u16, ParseErrorKind> {
        let symbol = match *cell.as_bytes() {
            [b'.'] => return Ok(OPEN),
            [b'0'..=b'9', ..] => cell.parse().ok().map(Number),
            [letter] => Some(Letter(letter.to_ascii_uppercase().into())),
            _ => None,
        };
        let tile = symbol.and_then(|symbol| self.tile(symbol));
        tile.filter(|&tile| tile != OPEN).ok_or(ParseErrorKind::BadTile(self))
    }

    /// The first cell that keeps these from being each tile once, and what is wrong with it.
    pub(crate) fn first_fault(self, tiles: &[u16]) -> Option<(usize, ParseErrorKind)> {
        let (mut seen, last) = ([0u8; Size::MAX_CELLS / 8], tiles.len() as u16);
        for (cell, &tile) in tiles.iter().enumerate() {
            let index = usize::from(tile).wrapping_sub(1);
            let Some(bits) = seen.get_mut(index / 8).filter(|_| index < tiles.len()) else {
                let (first, last) = (self.symbol(1), self.symbol(last));
                return Some((cell, ParseErrorKind::OutOfRange { first, last }));
            };
            if *bits & 1 << (index % 8) != 0 {
                let missing = (1..u16::MAX).find(|tile| !tiles.contains(tile)).unwrap_or(0);
                let (tile, missing) = (self.symbol(tile), self.symbol(missing));
                return Some((cell, ParseErrorKind::Repeated { tile, missing }));
            }
            *bits |= 1 << (index % 8);
        }
        None
    }

    /// The size that the lines of a text, or else its number of tiles, imply.
    fn size_of(self, text: &str) -> Result<Size, ParseError> {
        let (mut found, mut rows, mut line) = (0usize, 0usize, 0);
        let (mut width, mut is_ragged) = (0, false);
        for cell in self.cells(text) {
            let (_, word) = cell?;
            if word.line != line {
                width = if rows == 1 { found } else { width };
                is_ragged |= rows.checked_mul(width) != Some(found);
                (rows, line) = (rows + 1, word.line);
            }
            found += 1;
        }
        let is_grid = width > 1 && !is_ragged && rows.checked_mul(width) == Some(found);
        let side = found.isqrt();
        let kind = match found {
            0 => ParseErrorKind::Empty,
            16 => return Ok(Size::FOUR),
            _ if is_grid => return Ok(Size::new(width, rows)?),
            _ if side * side == found => return Ok(Size::new(side, side)?),
            _ => ParseErrorKind::UnknownSize { found },
        };
        Err(kind.unplaced())
    }

    fn read(self, text: &str, size: Option<Size>, is_goal: bool) -> Result<Board, ParseError> {
        let size = size.map_or_else(|| self.size_of(text), Ok)?;
        let mut board = Board { size, storage: [0; Size::MAX_CELLS] };
        let mut found = 0;
        for cell in self.cells(text) {
            let (tile, word) = cell?;
            if tile == OPEN && !is_goal {
                return Err(ParseError::at(word, ParseErrorKind::DotInBoard));
            }
            if found < size.cells() {
                board.storage.put(found, tile);
            }
            found += 1;
        }
        match found {
            0 => Err(ParseErrorKind::Empty.unplaced()),
            _ if found == size.cells() => Ok(board),
            _ => Err(ParseErrorKind::TileCount { found, size }.unplaced()),
        }
    }
}

impl Board {
    /// Reads a board that has each tile once, and tells how it was spelt. Separators and comments are
    /// as for a [4x4 board](crate::Board), but nothing is passed over as a title.
    ///
    /// Without a `size`, 16 tiles are 4x4. Otherwise lines of equal length are the rows, and failing
    /// that the board is square. Whether it has a solution is for [`check`](Board::check) to say.
    ///
    /// ```
    /// use rubik_square::grid::{Alphabet, Board, Size};
    ///
    /// let (board, alphabet) = Board::parse("CAB\nDEF", None)?;
    /// assert_eq!((board.size(), alphabet), (Size::new(3, 2)?, Alphabet::Letters));
    /// assert_eq!(Board::parse("2, 0, 1, 3, 4, 5", Some("3x2".parse()?))?.0, board);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not such a board.
    pub fn parse(text: &str, size: Option<Size>) -> Result<(Board, Alphabet), ParseError> {
        let alphabet = Alphabet::of(text);
        let board = alphabet.read(text, size, false)?;
        let Some((cell, kind)) = alphabet.first_fault(board.tiles()) else {
            return Ok((board, alphabet));
        };
        let blamed = alphabet.cells(text).flatten().nth(cell);
        Err(blamed.map_or(kind.unplaced(), |(_, word)| ParseError::at(word, kind)))
    }

    /// As [`parse`](Board::parse), for a goal: tiles may repeat, and `.` accepts any.
    ///
    /// ```
    /// use rubik_square::grid::Board;
    ///
    /// let (goal, alphabet) = Board::parse_goal("RRR\n...\nBBB", None)?;
    /// let board = goal.parse_board("rrr gwg bbb", alphabet)?;
    /// assert!(board.matches(&goal));
    /// assert_eq!(format!("{:#}", board.display(alphabet)), "R R R G W G B B B");
    /// # Ok::<(), rubik_square::grid::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a goal.
    pub fn parse_goal(text: &str, size: Option<Size>) -> Result<(Board, Alphabet), ParseError> {
        let alphabet = Alphabet::of(text);
        Ok((alphabet.read(text, size, true)?, alphabet))
    }
}

impl<S: AsRef<[u16]>> Board<S> {
    /// Reads a board for this goal, in the goal's size and alphabet.
    ///
    /// # Errors
    ///
    /// If the text is not such a board, or it [cannot reach](Board::check) the goal.
    pub fn parse_board(&self, text: &str, alphabet: Alphabet) -> Result<Board, ParseError> {
        let board = alphabet.read(text, Some(self.size), false)?;
        match board.view().check(&self.view()) {
            Ok(()) => Ok(board),
            Err(Error::Lacking { tile, wanted, found }) => {
                Err(ParseErrorKind::Lacking { tile: alphabet.symbol(tile), wanted, found }
                    .unplaced())
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Writes a line for each row, or one line for all with `{:#}`. An open cell is a dot. A width, as
    /// in `{:>3}`, pads each cell.
    pub fn display(&self, alphabet: Alphabet) -> impl Display {
        let board = self.view();
        written(move |f| {
            board.storage.iter().enumerate().try_for_each(|(cell, &tile)| {
                f.write_str(match board.size.place(cell) {
                    [0, 0] => "",
                    [_, 0] if !f.alternate() => "\n",
                    _ => " ",
                })?;
                if tile == OPEN { '.'.fmt(f) } else { alphabet.symbol(tile).fmt(f) }
            })
        })
    }
}

/// As [`display`](Board::display), in numbers from 1.
impl<S: AsRef<[u16]>> Display for Board<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Alphabet::FromOne).fmt(f)
    }
}

/// As [`Board::parse`], with the size that the text shows.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        Board::parse(text, None).map(|(board, _)| board)
    }
}

/// Reads columns and rows, as in `5x4`.
impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Size, ParseError> {
        let mut sides = text.split(['x', 'X', '×']).map(|side| side.trim_ascii().parse());
        match (sides.next(), sides.next(), sides.next()) {
            (Some(Ok(width)), Some(Ok(height)), None) => Ok(Size::new(width, height)?),
            _ => Err(ParseErrorKind::BadSize.unplaced()),
        }
    }
}

impl Size {
    /// As [`Notation::parse_in`], for a board of this size. Lines and shifts go as high as the board
    /// allows, in one or two digits.
    ///
    /// ```
    /// use rubik_square::grid::{Move, Size};
    /// use rubik_square::{Moves, Notation};
    ///
    /// let size = Size::new(12, 5)?;
    /// let moves = size.parse_moves(Notation::Loopover, Moves, "10R4 2C11");
    /// let moves: Vec<Move> = moves.collect::<Result<_, _>>()?;
    /// assert_eq!(size.display_moves(Notation::Sign, moves).to_string(), "5U2' 12L2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_moves<M: Metric>(
        self,
        notation: Notation,
        _: M,
        text: &str,
    ) -> impl Iterator<Item = Result<Move, ParseError>> + Clone {
        notation.parse_for::<M>(self.sides(), text).map(move |parsed| {
            parsed.map(Move::from_rotation).map_err(|error: text::ParseError| {
                ParseError::of_move(error, ParseErrorKind::BadMove { notation, size: self })
            })
        })
    }

    /// As [`Notation::display`], for a board of this size. Where a notation can reverse a move, it is
    /// written the shorter way round.
    pub fn display_moves(
        self,
        notation: Notation,
        moves: impl IntoIterator<Item = Move, IntoIter: Clone>,
    ) -> impl Display {
        let moves = moves.into_iter().map(Move::rotation);
        written(move |f| notation.write(f, self.sides(), moves.clone()))
    }
}
