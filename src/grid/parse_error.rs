//! What can be wrong with the text of a size, a board or its moves.

use core::fmt;

use super::{Alphabet, Error, Size};
use crate::puzzle::Unreachable;
use crate::text::{self, Notation, Symbol, Word};

/// Why a text is not a size, a board, a goal or a list of moves.
///
/// ```
/// let error = rubik_square::grid::Board::parse("1 2 3\n4 5 5", None).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 5: tile 5 is repeated, and 6 is missing");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ParseError {
    kind: ParseErrorKind,
    /// A line and a column.
    place: Option<(u32, u32)>,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There is nothing but blanks, separators and comments.
    Empty,
    /// There is a NUL or a replacement character: the bytes were probably not UTF-8.
    Encoding,
    /// A size is not two numbers with an `x` between them.
    BadSize,
    /// No size was given, and the tiles are neither in equal lines nor a square number.
    #[non_exhaustive]
    UnknownSize {
        /// How many there are.
        found: usize,
    },
    /// There are too few or too many tiles for the size.
    #[non_exhaustive]
    TileCount {
        /// How many there are.
        found: usize,
        /// The size that was given.
        size: Size,
    },
    /// Something is not a tile in the alphabet that the rest of the text, or the goal, is in.
    BadTile(Alphabet),
    /// A board has a `.`, which only a goal may.
    DotInBoard,
    /// A tile is beyond the board's last.
    #[non_exhaustive]
    OutOfRange {
        /// The board's first tile.
        first: Symbol,
        /// Its last.
        last: Symbol,
    },
    /// A tile comes twice.
    #[non_exhaustive]
    Repeated {
        /// That tile.
        tile: Symbol,
        /// The lowest one that is absent.
        missing: Symbol,
    },
    /// A board has fewer of some tile than its goal.
    #[non_exhaustive]
    Lacking {
        /// That tile.
        tile: Symbol,
        /// How many of it the goal has.
        wanted: u16,
        /// How many of it the board has.
        found: u16,
    },
    /// A word is not a move, or part of one.
    #[non_exhaustive]
    BadMove {
        /// The notation that was expected.
        notation: Notation,
        /// The board's size.
        size: Size,
    },
    /// The text ends in the middle of one of the judge's triples.
    UnfinishedMove,
    /// The text is well formed, but its size is beyond the limit or its board has no solution.
    Refused(Error),
}

impl ParseError {
    /// Blames a word, unless it shows that the whole text was decoded wrongly.
    pub(super) fn at(word: Word<'_>, kind: ParseErrorKind) -> ParseError {
        let kind = if text::is_garbled(word.text) { ParseErrorKind::Encoding } else { kind };
        ParseError { kind, place: Some((word.line, word.column)) }
    }

    /// Restates an error of the notations, whose own message speaks of a 4x4 board.
    pub(super) fn of_move(error: text::ParseError, bad_move: ParseErrorKind) -> ParseError {
        let kind = match error.kind() {
            text::ParseErrorKind::Encoding => ParseErrorKind::Encoding,
            text::ParseErrorKind::UnfinishedMove => ParseErrorKind::UnfinishedMove,
            _ => bad_move,
        };
        ParseError { kind, place: error.line().zip(error.column()) }
    }

    /// What is wrong.
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line of the fault, from 1, if it has a place.
    pub fn line(&self) -> Option<u32> {
        self.place.map(|(line, _)| line)
    }

    /// The column of the fault, in characters from 1, if it has a place.
    pub fn column(&self) -> Option<u32> {
        self.place.map(|(_, column)| column)
    }
}

impl ParseErrorKind {
    /// For a fault of the whole text.
    pub(super) const fn unplaced(self) -> ParseError {
        ParseError { kind: self, place: None }
    }
}

impl From<Error> for ParseError {
    fn from(error: Error) -> ParseError {
        ParseErrorKind::Refused(error).unplaced()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl fmt::Display for ParseErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("no board found"),
            Self::Encoding => text::ParseErrorKind::Encoding.fmt(f),
            Self::DotInBoard => text::ParseErrorKind::DotInBoard.fmt(f),
            Self::UnfinishedMove => text::ParseErrorKind::UnfinishedMove.fmt(f),
            Self::BadSize => f.write_str("not a size; expected columns and rows, like 5x4"),
            Self::UnknownSize { found } => {
                write!(
                    f,
                    "the size is unclear: {found} tiles are neither a square nor in equal lines"
                )
            }
            Self::TileCount { found, size } => {
                let (cells, amount) =
                    (size.cells(), if found < size.cells() { "few" } else { "many" });
                write!(f, "too {amount} tiles: found {found}, and a {size} board has {cells}")
            }
            Self::BadTile(alphabet) => {
                let tiles = match alphabet {
                    Alphabet::FromOne => "whole numbers, 1-65535",
                    Alphabet::FromZero => "whole numbers, 0-65534",
                    Alphabet::Letters => "letters, A-Z",
                    Alphabet::DigitsAndLetters => "0-9 and A-Z",
                };
                write!(f, "not a tile: here they are all {tiles}, and a comment starts with #")
            }
            Self::OutOfRange { first, last } => {
                write!(f, "tile out of range: this board's tiles go from {first} to {last}")
            }
            Self::Repeated { tile, missing } => {
                write!(f, "tile {tile} is repeated, and {missing} is missing")
            }
            Self::Lacking { tile, wanted, found } => Unreachable::describe(f, &tile, wanted, found),
            Self::BadMove { notation, size } => {
                let (example, first) = (notation.example(), notation.first_line());
                write!(
                    f,
                    "not a move of a {size} board; expected {example}, with lines from {first}"
                )
            }
            Self::Refused(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for ParseError {}
