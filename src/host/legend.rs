//! The symbols of a goal that is not a plain board, and the tiles that they stand for.

use crate::grid::Alphabet;
use crate::text::Spelling::{self, Letter, Number};
use crate::text::Symbol;

/// As [`crate::Legend`], at any size. At 4x4 both give a symbol the same tile, which a level's code
/// relies on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    /// Gives a symbol its usual tile, and a tile that has no symbol its usual one.
    pub alphabet: Alphabet,
    /// Whether `a` and `A` are different tiles.
    pub is_cased: bool,
    known: Vec<(Spelling, u16)>,
}

impl Legend {
    pub fn new(alphabet: Alphabet, is_cased: bool) -> Legend {
        Legend { alphabet, is_cased, known: Vec::new() }
    }

    pub fn tile(&self, symbol: Spelling) -> Option<u16> {
        self.known.iter().find(|known| known.0 == self.folded(symbol)).map(|known| known.1)
    }

    pub fn symbol(&self, tile: u16) -> Symbol {
        let known = self.known.iter().find(|known| known.1 == tile);
        known.map_or_else(|| self.alphabet.symbol(tile), |known| Symbol(known.0))
    }

    /// Gives each new symbol its usual tile if that is free, and then the others the lowest that are
    /// left. `cells` is the board's number of them: a 4x4 board has no room for a tile above 16.
    pub fn learn(&mut self, symbols: &[Spelling], cells: usize) {
        let highest = if cells == 16 { 16 } else { u16::MAX };
        let has_zero = self.tile(Number(0)).is_some() || symbols.contains(&Number(0));
        for takes_any in [false, true] {
            for &symbol in symbols {
                let symbol = self.folded(symbol);
                let is_free = |tile: &u16| self.known.iter().all(|known| known.1 != *tile);
                let usual = self.alphabet.tile(symbol).or(match symbol {
                    // A goal in letters may have numbers too.
                    Number(number) => number.saturating_add(has_zero.into()).try_into().ok(),
                    Letter(_) => None,
                });
                let tile = match usual.filter(|tile| (1..=highest).contains(tile)).filter(is_free) {
                    _ if self.tile(symbol).is_some() => None,
                    None if takes_any => (1..=u16::MAX).find(is_free),
                    tile => tile,
                };
                self.known.extend(tile.map(|tile| (symbol, tile)));
            }
        }
    }

    fn folded(&self, symbol: Spelling) -> Spelling {
        if self.is_cased { symbol } else { in_upper_case(symbol) }
    }
}

pub fn in_upper_case(symbol: Spelling) -> Spelling {
    match symbol {
        Letter(letter) => Letter(letter.to_ascii_uppercase()),
        number => number,
    }
}
