//! Reads a pattern, and boards in its symbols.

use core::fmt;
use core::str::FromStr;

use super::ParseErrorKind::Lacking;
use super::error::ParseError;
use super::symbol::{Spelling, Symbol, read_cells};
use super::written;
use crate::puzzle::write::write_grid;
use crate::puzzle::{Cells, Pattern, Tiles};

/// A [`Pattern`] with the symbols that it was written in, to read and write boards in the same.
///
/// The text is 16 cells in reading order: letters, numbers, and `.` for any tile. Separators and
/// comments are as for a [`Board`](crate::Board), and only numbers need a separator. `r` is `R`.
/// Nothing is passed over as a title.
///
/// The numbers 1-16 (0-15, if the goal has a 0) and the letters A-P are the tiles that they are on a
/// `Board`. Other symbols take the lowest tiles that are left, in reading order.
///
/// ```
/// use rubik_square::{Legend, Move};
///
/// let mut legend: Legend = "RRRR .... .... YYYY".parse()?;
/// let tiles = legend.read("rrrr gggg bbbb yyyy")?;
/// assert!(legend.pattern().matches(tiles));
/// let moved = tiles.apply(Move::ALL[12]);
/// assert_eq!(format!("{:#}", legend.display(moved)), "Y R R R R G G G G B B B B Y Y Y");
/// # Ok::<(), rubik_square::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    pattern: Pattern,
    /// By nibble: the symbols of the goal, and of the board read last.
    symbols: [Option<Symbol>; 16],
    /// The number of the first tile, 0 or 1.
    first_number: u32,
    /// Whether a tile with no symbol is written as a letter.
    has_letters: bool,
}

impl Legend {
    /// The goal.
    pub const fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// Reads a board in the goal's symbols. If the goal has open cells the board may have other
    /// symbols too, which the legend keeps until it reads the next.
    ///
    /// # Errors
    ///
    /// If the text is not 16 tiles, or lacks one that the goal needs.
    pub fn read(&mut self, text: &str) -> Result<Tiles, ParseError> {
        let cells = read_cells(text, false)?;
        let mut symbols = [None; 16];
        for (tile, (kept, &symbol)) in (0..).zip(symbols.iter_mut().zip(&self.symbols)) {
            let wanted = (0..16).filter(|&cell| self.pattern.get(cell) == Some(tile)).count() as u8;
            let found = cells.iter().filter(|&&cell| cell == symbol).count() as u8;
            *kept = symbol.filter(|_| wanted > 0);
            if let Some(tile) = kept.filter(|_| found < wanted) {
                return Err(ParseError::new(Lacking { tile, wanted, found }, None));
            }
        }
        self.symbols = symbols;
        Ok(Tiles(self.number(&cells)))
    }

    /// The symbols of these tiles, in reading order. One that neither the goal nor the board read
    /// last has, as [`Pattern::filled`] may add, gets its usual number or letter.
    pub fn symbols(&self, tiles: Tiles) -> [Symbol; 16] {
        let mut symbols = [Symbol::number(0); 16];
        for (cell, symbol) in (0..16).zip(&mut symbols) {
            *symbol = self.symbol(tiles.0.get(cell));
        }
        symbols
    }

    /// Writes a board as four lines of four symbols, or one line of 16 with `{:#}`.
    pub fn display(&self, tiles: Tiles) -> impl fmt::Display + use<> {
        let symbols = self.symbols(tiles);
        written(move |f| write_grid(f, symbols.iter().map(Some), |f, symbol| write!(f, "{symbol}")))
    }

    fn symbol(&self, tile: u32) -> Symbol {
        let usual = if self.has_letters {
            Spelling::Letter(char::from(b'A' + tile as u8))
        } else {
            Spelling::Number(self.first_number + tile)
        };
        self.symbols[tile as usize % 16].unwrap_or(Symbol(usual))
    }

    /// Gives each new symbol a tile: first those whose usual one is free, then the rest. There are
    /// enough, since the cells hold every symbol that is known already.
    fn number(&mut self, cells: &[Option<Symbol>; 16]) -> Cells {
        let mut numbered = Cells(0);
        for takes_any in [false, true] {
            numbered = Cells(0);
            for (cell, symbol) in
                (0..16).zip(cells).filter_map(|(cell, &symbol)| Some((cell, symbol?)))
            {
                let usual = match symbol.0 {
                    Spelling::Letter(letter) => u32::from(letter).wrapping_sub('A'.into()),
                    Spelling::Number(number) => number.wrapping_sub(self.first_number),
                };
                let known = self.symbols.contains(&Some(symbol));
                let suits = |(tile, held): &(u32, &mut Option<Symbol>)| match held {
                    Some(held) => *held == symbol,
                    None => !known && (takes_any || *tile == usual),
                };
                if let Some((tile, held)) = (0..16).zip(&mut self.symbols).find(suits) {
                    (*held, numbered) = (Some(symbol), numbered.flip(cell, tile));
                }
            }
        }
        numbered
    }
}

impl FromStr for Legend {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Legend, ParseError> {
        let cells = read_cells(text, true)?;
        let mut legend = Legend {
            pattern: Pattern::from_bits(0, 0),
            symbols: [None; 16],
            first_number: (!cells.contains(&Some(Symbol(Spelling::Number(0))))).into(),
            has_letters: cells.iter().any(|cell| matches!(cell, Some(Symbol(Spelling::Letter(_))))),
        };
        let open = cells.iter().rfold(0, |open, cell| 2 * open + u16::from(cell.is_none()));
        legend.pattern = Pattern::from_bits(legend.number(&cells).0, open);
        Ok(legend)
    }
}

/// Reads a pattern as a [`Legend`] does, and forgets its symbols.
impl FromStr for Pattern {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Pattern, ParseError> {
        text.parse().map(|legend: Legend| legend.pattern)
    }
}

/// The goal, as four lines of four symbols or dots, or one line of 16 with `{:#}`.
impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = (0..16).map(|cell| self.pattern.get(cell).map(|tile| self.symbol(tile)));
        write_grid(f, symbols, |f, symbol| write!(f, "{symbol}"))
    }
}
