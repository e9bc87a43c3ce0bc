//! The cells of a pattern's text.

use core::fmt;

use super::ParseErrorKind::*;
use super::error::ParseError;
use super::tokens::{Place, Tokens};

/// The letter or number that stands for a tile in a [`Legend`](crate::Legend). `Display` writes it,
/// and heeds a width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Symbol(pub(crate) Spelling);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(crate) enum Spelling {
    Letter(char),
    Number(u32),
}

impl Symbol {
    pub(crate) fn letter(letter: u8) -> Symbol {
        Symbol(Spelling::Letter(letter.into()))
    }

    pub(crate) fn number(number: u16) -> Symbol {
        Symbol(Spelling::Number(number.into()))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Spelling::Letter(letter) => letter.fmt(f),
            Spelling::Number(number) => number.fmt(f),
        }
    }
}

/// Reads 16 cells. A dot, where dots are allowed, is `None`.
pub(super) fn read_cells(
    text: &str,
    allows_dots: bool,
) -> Result<[Option<Symbol>; 16], ParseError> {
    let (mut cells, mut found) = ([None; 16], 0u8);
    for token in Tokens::new(text, true) {
        let mut characters = (token.column..=u32::MAX).zip(token.text.chars()).peekable();
        while let Some((column, first)) = characters.next() {
            let fault = |kind| ParseError::new(kind, Some(Place { line: token.line, column }));
            let spelling = match first {
                '.' if allows_dots => None,
                '.' => return Err(fault(DotInBoard)),
                '\0' | char::REPLACEMENT_CHARACTER => return Err(fault(Encoding)),
                '0'..='9' => {
                    let mut number = first.to_digit(10);
                    // `next_if` has an assertion, which a build for size may keep.
                    while let Some(digit) = characters.peek().and_then(|(_, c)| c.to_digit(10)) {
                        number = number.and_then(|n| n.checked_mul(10)?.checked_add(digit));
                        characters.next();
                    }
                    Some(Spelling::Number(number.ok_or(fault(BadCell))?))
                }
                // Any character beyond ASCII may be a letter, and Unicode's tables would cost flash.
                'A'..='Z' | 'a'..='z' | '\u{A0}'.. => {
                    Some(Spelling::Letter(first.to_ascii_uppercase()))
                }
                _ => return Err(fault(BadCell)),
            };
            *cells.get_mut(usize::from(found)).ok_or(fault(TooManyTiles))? = spelling.map(Symbol);
            found += 1;
        }
    }
    match found {
        0 => Err(ParseError::new(Empty, None)),
        16 => Ok(cells),
        _ => Err(ParseError::new(TooFewCells { found }, None)),
    }
}
