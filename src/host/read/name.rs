//! Cells as tiles: by the goal's symbols, or else as numbers or letters.

use std::sync::Arc;

use super::tokens::{Kind, Token};
use crate::grid::{Alphabet, ParseErrorKind};
use crate::host::error::Error;
use crate::host::legend::{Legend, in_upper_case};
use crate::text::Spelling::{Letter, Number};

/// A goal's tiles, with 0 for an open cell. Unless it has each tile once it is a pattern, and has a
/// legend.
pub fn goal(cells: &[Token]) -> Result<(Vec<u16>, Option<Legend>), Error> {
    if let Some(bad) = cells.iter().find(|cell| cell.kind > Kind::Dot) {
        return Err(bad.blame(crate::ParseErrorKind::BadCell));
    } else if let Ok((tiles, _)) = plain_board(cells) {
        return Ok((tiles, None));
    }
    let symbols = Vec::from_iter(cells.iter().filter_map(Token::symbol));
    let has_both_cases =
        |&small| small != in_upper_case(small) && symbols.contains(&in_upper_case(small));
    let alphabet = match alphabet_of(cells) {
        Alphabet::DigitsAndLetters => Alphabet::DigitsAndLetters,
        _ if symbols.iter().any(|symbol| matches!(symbol, Letter(_))) => Alphabet::Letters,
        numbers => numbers,
    };
    let mut legend = Legend::new(alphabet, symbols.iter().any(has_both_cases));
    legend.learn(&symbols, cells.len());
    let tile = |cell: &Token| cell.symbol().and_then(|symbol| legend.tile(symbol)).unwrap_or(0);
    Ok((cells.iter().map(tile).collect(), Some(legend)))
}

/// The tiles of a board for a pattern. For its open cells the board may have other symbols, which the
/// legend then learns.
pub fn pattern_board(cells: &[Token], legend: &mut Arc<Legend>) -> Vec<u16> {
    let symbols = || cells.iter().filter_map(Token::symbol);
    if let Some(tiles) = symbols().map(|symbol| legend.tile(symbol)).collect() {
        return tiles;
    }
    // In a fixed order, so that a symbol keeps its tile when the board is moved and read again.
    let mut sorted = Vec::from_iter(symbols());
    sorted.sort_unstable();
    Arc::make_mut(legend).learn(&sorted, cells.len());
    symbols().filter_map(|symbol| legend.tile(symbol)).collect()
}

/// Decided by most of the words, so that a wrong one is what gets blamed.
fn alphabet_of(cells: &[Token]) -> Alphabet {
    let numbers = cells.iter().filter_map(Token::number).count();
    let letters = || cells.iter().filter(|cell| matches!(cell.kind, Kind::Tile(Letter(_)))).count();
    let letters = if numbers == cells.len() { 0 } else { letters() };
    match cells.len() {
        // A cell too few or too many must not make the digits wrong.
        35..=37 if letters > numbers && numbers > 0 => Alphabet::DigitsAndLetters,
        _ if letters > numbers => Alphabet::Letters,
        _ if cells.iter().any(|cell| cell.kind == Kind::Tile(Number(0))) => Alphabet::FromZero,
        _ => Alphabet::FromOne,
    }
}

fn tile(alphabet: Alphabet, cell: &Token) -> Option<u16> {
    alphabet.tile(in_upper_case(cell.symbol()?))
}

/// Blames the first cell that is no tile at all. That tells more than a wrong count of cells would.
pub fn check_spelling(cells: &[Token], has_pattern: bool) -> Result<(), Error> {
    let alphabet = alphabet_of(cells);
    let is_tile = |cell: &Token| {
        if has_pattern { cell.symbol().is_some() } else { tile(alphabet, cell).is_some() }
    };
    let Some(bad) = cells.iter().find(|cell| !is_tile(cell)) else { return Ok(()) };
    Err(match bad.kind {
        Kind::Dot if bad.word().len() == 1 || has_pattern => bad.blame(ParseErrorKind::DotInBoard),
        Kind::Missing => bad.blame("a cell is missing"),
        _ if has_pattern => bad.blame(crate::ParseErrorKind::BadCell),
        _ => bad.blame("not a tile: tiles are all letters, or all whole numbers from 0 or 1"),
    })
}

/// The tiles of a board that has each once, and the alphabet that it is in.
pub fn plain_board(cells: &[Token]) -> Result<(Vec<u16>, Alphabet), Error> {
    let alphabet = alphabet_of(cells);
    let tiles = Vec::from_iter(cells.iter().map(|cell| tile(alphabet, cell).unwrap_or(0)));
    match alphabet.first_fault(&tiles) {
        Some((cell, kind)) => Err(cells[cell].blame(kind)),
        None => Ok((tiles, alphabet)),
    }
}
