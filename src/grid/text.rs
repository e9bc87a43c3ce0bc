//! Sizes, boards and moves of any size, as text.

use core::fmt;
use core::str::FromStr;

use super::goal::OPEN;
use super::words::Words;
use super::{Board, Error, Move, ParseError, ParseErrorKind, Size};
use crate::puzzle::{Axis, Metric};
use crate::text::{self, Notation, Sides, Symbol, Word, words};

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
                self.tile(text).map(|tile| (tile, cell)).map_err(|kind| ParseError::at(cell, kind))
            })
        })
    }

    fn tile(self, cell: &str) -> Result<u16, ParseErrorKind> {
        let tile = match (self, cell.as_bytes()) {
            (_, b".") => return Ok(OPEN),
            (Alphabet::Letters, &[letter]) if letter.is_ascii_alphabetic() => {
                char::from(letter).to_digit(36).map(|digit| digit as u16 - 9)
            }
            (Alphabet::DigitsAndLetters, &[symbol]) => {
                char::from(symbol).to_digit(36).map(|digit| digit as u16 + 1)
            }
            (Alphabet::FromOne, [b'0'..=b'9', ..]) => {
                cell.parse().ok().filter(|&tile| tile != OPEN)
            }
            (Alphabet::FromZero, [b'0'..=b'9', ..]) => {
                cell.parse().ok().and_then(|number: u16| number.checked_add(1))
            }
            _ => None,
        };
        tile.ok_or(ParseErrorKind::BadTile(self))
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
        let (tiles, last) = (board.tiles(), board.size.cells() as u16);
        let Some(missing) = (1..=last).find(|tile| !tiles.contains(tile)) else {
            return Ok((board, alphabet));
        };
        // With a tile missing, another is out of range or repeated.
        for (cell, (tile, word)) in alphabet.cells(text).flatten().enumerate() {
            let symbol = |tile| alphabet.symbol(tile);
            let kind = if tile > last {
                ParseErrorKind::OutOfRange { first: symbol(1), last: symbol(last) }
            } else if tiles.iter().take(cell).any(|&earlier| earlier == tile) {
                ParseErrorKind::Repeated { tile: symbol(tile), missing: symbol(missing) }
            } else {
                continue;
            };
            return Err(ParseError::at(word, kind));
        }
        Ok((board, alphabet))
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
    pub fn display(&self, alphabet: Alphabet) -> impl fmt::Display {
        Written { board: self.view(), alphabet }
    }
}

struct Written<'a> {
    board: Board<&'a [u16]>,
    alphabet: Alphabet,
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, &tile) in self.board.storage.iter().enumerate() {
            f.write_str(match self.board.size.place(cell) {
                [0, 0] => "",
                [_, 0] if !f.alternate() => "\n",
                _ => " ",
            })?;
            match tile {
                OPEN => '.'.fmt(f)?,
                _ => self.alphabet.symbol(tile).fmt(f)?,
            }
        }
        Ok(())
    }
}

/// As [`display`](Board::display), in numbers from 1.
impl<S: AsRef<[u16]>> fmt::Display for Board<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Alphabet::FromOne).fmt(f)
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

impl Sides for Size {
    fn line_len(self, axis: Axis) -> u8 {
        Size::line_len(self, axis)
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
        notation.parse_for::<M>(self, text).map(move |parsed| {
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
    ) -> impl fmt::Display {
        notation.display_for(self, moves.into_iter().map(Move::rotation))
    }
}
