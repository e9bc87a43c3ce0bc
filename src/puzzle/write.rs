//! Writing boards and moves without `write!`.
//!
//! That macro links `core`'s padding code, which is over a kilobyte. On AVR it also misreads
//! arguments that happen to lie at an odd address.

use core::fmt::{self, Formatter, Write};

#[derive(Clone, Copy)]
pub(crate) enum Piece {
    Text(&'static str),
    Number(u8),
}

pub(crate) fn write_pieces(f: &mut Formatter<'_>, pieces: &[Piece]) -> fmt::Result {
    pieces.iter().try_for_each(|piece| match *piece {
        Piece::Text(text) => f.write_str(text),
        Piece::Number(number) => write_number(f, number),
    })
}

pub(crate) fn write_number(f: &mut Formatter<'_>, number: u8) -> fmt::Result {
    if number >= 100 {
        f.write_char(char::from(b'0' + number / 100))?;
    }
    if number >= 10 {
        f.write_char(char::from(b'0' + number / 10 % 10))?;
    }
    f.write_char(char::from(b'0' + number % 10))
}

/// Four lines of four cells, or one line of 16 with `{:#}`. `None` is a dot.
pub(crate) fn write_grid<T>(
    f: &mut Formatter<'_>,
    cells: impl Iterator<Item = Option<T>>,
    write_tile: impl Fn(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    for (cell, tile) in cells.enumerate() {
        f.write_str(match cell {
            0 => "",
            4 | 8 | 12 if !f.alternate() => "\n",
            _ => " ",
        })?;
        match tile {
            Some(tile) => write_tile(f, tile)?,
            None => f.write_str(".")?,
        }
    }
    Ok(())
}
