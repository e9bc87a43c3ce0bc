//! What can be wrong with a text, and where.

use core::fmt;

use super::tokens::{Place, Word};
use super::{Notation, Symbol};
use crate::puzzle::Unreachable;

/// Why a text is not a board, a pattern or a list of moves.
///
/// ```
/// let error = "1 2 3 4\n5 6 7 7\n9 10 11 12\n13 14 15 16".parse::<rubik_square::Board>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 7: tile 7 is repeated, and 8 is missing");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ParseError {
    kind: ParseErrorKind,
    place: Option<Place>,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There is nothing but blanks, separators and comments.
    Empty,
    /// The text ends before the 16th tile.
    #[non_exhaustive]
    TooFewTiles {
        /// How many there are.
        found: u8,
        /// Whether lines above them were passed over as a title.
        below_title: bool,
    },
    /// There is a 17th tile.
    TooManyTiles,
    /// A number comes twice. Both numbers are as the text counts, from 0 or from 1.
    #[non_exhaustive]
    RepeatedNumber {
        /// The repeated number.
        tile: u8,
        /// The lowest one that is absent.
        missing: u8,
    },
    /// A letter comes twice.
    #[non_exhaustive]
    RepeatedLetter {
        /// The repeated letter, in upper case.
        tile: char,
        /// The first one that is absent.
        missing: char,
    },
    /// A number is above 16, or a letter past P.
    OutOfRange,
    /// Both 0 and 16 appear, so the tiles count neither from 0 nor from 1.
    ZeroAndSixteen,
    /// A number has a minus sign.
    Negative,
    /// A number has a decimal point.
    Fraction,
    /// A word is not a tile, or is a letter among numbers or a number among letters.
    StrayText,
    /// There is a NUL or a replacement character: the bytes were probably not UTF-8.
    Encoding,
    /// A word is not a move, or part of one, in this notation.
    BadMove(Notation),
    /// The text ends in the middle of one of the judge's triples.
    UnfinishedMove,
    /// The text of a pattern, or of a board for one, ends before the 16th cell.
    #[non_exhaustive]
    TooFewCells {
        /// How many there are.
        found: u8,
    },
    /// A character is no cell of a pattern, or a number is above 4,294,967,295.
    BadCell,
    /// A board has a `.`, which only a goal may.
    DotInBoard,
    /// A board has fewer of some tile than its goal, and so cannot reach it.
    #[non_exhaustive]
    Lacking {
        /// That tile.
        tile: Symbol,
        /// How many of it the goal has.
        wanted: u8,
        /// How many of it the board has.
        found: u8,
    },
}

impl ParseError {
    pub(super) const fn new(kind: ParseErrorKind, place: Option<Place>) -> ParseError {
        ParseError { kind, place }
    }

    /// Blames a word, unless it shows that the whole text was decoded wrongly.
    pub(super) fn at(Word { text, line, column }: Word<'_>, kind: ParseErrorKind) -> ParseError {
        let kind = if is_garbled(text) { ParseErrorKind::Encoding } else { kind };
        ParseError::new(kind, Some(Place { line, column }))
    }

    /// What is wrong.
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line of the fault, from 1, if it has a place.
    pub fn line(&self) -> Option<u32> {
        self.place.map(|place| place.line)
    }

    /// The column of the fault, in characters from 1, if it has a place.
    pub fn column(&self) -> Option<u32> {
        self.place.map(|place| place.column)
    }
}

pub(crate) fn is_garbled(word: &str) -> bool {
    word.chars().any(|c| matches!(c, '\0' | char::REPLACEMENT_CHARACTER))
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl fmt::Display for ParseErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut repeated = |tile: &dyn fmt::Display, missing: &dyn fmt::Display| {
            write!(f, "tile {tile} is repeated, and {missing} is missing")
        };
        let message = match self {
            Self::RepeatedNumber { tile, missing } => return repeated(tile, missing),
            Self::RepeatedLetter { tile, missing } => return repeated(tile, missing),
            Self::TooFewTiles { found, below_title } => {
                let title = if *below_title { " below what looks like a title" } else { "" };
                return write!(f, "too few tiles: found {found}{title}, and a board has 16");
            }
            Self::BadMove(notation) => {
                return write!(f, "not a move; expected {}", notation.form());
            }
            Self::TooFewCells { found } => {
                let rule = "each letter is a cell, and numbers need separators";
                return write!(f, "too few cells: found {found}, and a board has 16; {rule}");
            }
            Self::Lacking { tile, wanted, found } => {
                return Unreachable::describe(f, tile, *wanted, *found);
            }
            Self::BadCell => "not a cell: each is a letter, a whole number or, in a goal, a dot",
            Self::DotInBoard => "a dot is any tile, so only a goal may have one",
            Self::Empty => "no board found: expected 16 tiles",
            Self::TooManyTiles => "too many tiles: this is the 17th, and a board has 16",
            Self::OutOfRange => "tile out of range: tiles are 1-16, 0-15 or A-P",
            Self::ZeroAndSixteen => {
                "tile out of range: tiles are 1-16 or 0-15, but here are both 0 and 16"
            }
            Self::Negative => "a tile cannot be negative",
            Self::Fraction => "a tile is a whole number, with no decimal point",
            Self::StrayText => {
                "stray text: tiles are all numbers or all letters A-P, and a comment starts with #"
            }
            Self::Encoding => "this is not UTF-8 text; save it as UTF-8",
            Self::UnfinishedMove => "unfinished move: each has three numbers",
        };
        f.write_str(message)
    }
}

impl core::error::Error for ParseError {}
