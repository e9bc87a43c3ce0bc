//! Reads a board.

use core::str::FromStr;

use super::ParseErrorKind::*;
use super::alphabet::Alphabet;
use super::error::ParseError;
use super::title::is_title_above;
use super::tokens::{Place, Tokens, whole_number};
use crate::puzzle::{Board, BoardError};

/// Reads 16 tiles in reading order: numbers 1-16, numbers 0-15, or letters A-P in either case.
///
/// Blanks, line breaks, quotes, brackets and `, ; / |` all separate tiles, and letters need no
/// separator. `#` starts a comment. Lines of words above the grid are passed over as a title.
///
/// ```
/// use rubik_square::Board;
///
/// for text in [
///     "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 16",
///     "[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]",
///     "Board 1:\r\nabcd efgh ijkl mnop  # solved",
/// ] {
///     assert_eq!(text.parse(), Ok(Board::SOLVED));
/// }
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        Board::parse_titled(text).map(|(board, _)| board)
    }
}

impl Board {
    /// As `str::parse`, and how many lines are above the grid if they hold a title, or else 0, so
    /// that the user can be told what was passed over.
    ///
    /// ```
    /// use rubik_square::Board;
    ///
    /// assert_eq!(Board::parse_titled("Level 1\nABCD EFGH IJKL MNOP"), Ok((Board::SOLVED, 1)));
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a board.
    pub fn parse_titled(text: &str) -> Result<(Board, u32), ParseError> {
        let mut tokens = Tokens::new(text, true);
        let alphabet = Alphabet::of(tokens.clone());
        let untitled = read_grid(tokens.clone(), alphabet, false).map(|board| (board, 0));
        let mut has_title = false;
        while let Some(first) = tokens.clone().next().filter(|_| untitled.is_err()) {
            let line = tokens.clone().take_while(|token| token.line == first.line);
            if is_title_above(alphabet, line.clone()) {
                has_title = true;
                line.for_each(|_| _ = tokens.next());
            } else if has_title {
                return Ok((read_grid(tokens, alphabet, true)?, first.line - 1));
            } else {
                break;
            }
        }
        untitled
    }
}

fn read_grid(
    tokens: Tokens<'_>,
    alphabet: Alphabet,
    below_title: bool,
) -> Result<Board, ParseError> {
    // Each tile as it was written, and where.
    let (mut cells, mut found) = ([(0, None); 16], 0u8);
    for token in tokens {
        if !alphabet.spells(token.text) {
            return Err(ParseError::at(token, alphabet.diagnose(token.text)));
        }
        // A number is one tile, and so is each letter.
        let (number, mut column) = (whole_number(token.text), token.column);
        for letter in token.text.bytes().take(if number.is_some() { 1 } else { usize::MAX }) {
            let place = Some(Place { line: token.line, column });
            let cell =
                cells.get_mut(usize::from(found)).ok_or(ParseError::new(TooManyTiles, place))?;
            *cell = (number.unwrap_or_else(|| letter.to_ascii_uppercase() - b'A' + 1), place);
            (found, column) = (found + 1, column.saturating_add(1));
        }
    }
    match found {
        0 => Err(ParseError::new(Empty, None)),
        16 => board_of(&cells, alphabet),
        _ => Err(ParseError::new(TooFewTiles { found, below_title }, None)),
    }
}

fn board_of(cells: &[(u8, Option<Place>); 16], alphabet: Alphabet) -> Result<Board, ParseError> {
    let from_zero = u8::from(cells.iter().any(|&(tile, _)| tile == 0));
    let mut tiles = [0; 16];
    for (tile, (written, _)) in tiles.iter_mut().zip(cells) {
        *tile = written + from_zero;
    }
    Board::from_tiles(tiles).map_err(|error| {
        let letter = |tile: u8| char::from(b'A' + tile - 1);
        let (cell, kind) = match (error, alphabet) {
            (BoardError::OutOfRange { cell, .. }, _) => (cell, ZeroAndSixteen),
            (BoardError::Repeated { cell, tile, missing }, Alphabet::Numbers) => {
                (cell, RepeatedNumber { tile: tile - from_zero, missing: missing - from_zero })
            }
            (BoardError::Repeated { cell, tile, missing }, Alphabet::Letters) => {
                (cell, RepeatedLetter { tile: letter(tile), missing: letter(missing) })
            }
        };
        ParseError::new(kind, cells.get(usize::from(cell)).and_then(|&(_, place)| place))
    })
}
