//! The colours in which a pattern's tiles are drawn.

use std::collections::BTreeMap;

use clap::builder::styling::{Ansi256Color, Style as Paint};

const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// The letter that names a colour, if one does; the colour, of the terminal's 256; and ink for it.
/// There are 16, so that no two tiles share one. Any further symbols stay plain.
const PALETTE: [(&str, u8, u8); 16] = [
    ("R", 160, WHITE),
    ("G", 34, BLACK),
    ("Y", 226, BLACK),
    ("B", 21, WHITE),
    ("O", 208, BLACK),
    ("P", 93, WHITE),
    ("C", 51, BLACK),
    ("M", 201, BLACK),
    ("W", WHITE, BLACK),
    ("", 94, WHITE),
    ("", 218, BLACK),
    ("", 30, WHITE),
    ("", 157, BLACK),
    ("", 245, BLACK),
    ("", 153, BLACK),
    ("K", BLACK, WHITE),
];

/// A letter that names a colour gets it. Other symbols get those that are left, if the goal wants
/// them, so that tiles which may go anywhere stay plain.
pub fn of(symbols: &[String], wanted: impl Fn(&str) -> bool) -> BTreeMap<String, Paint> {
    let named = |symbol: &str| PALETTE.iter().find(|(letter, ..)| *letter == symbol);
    let mut paints =
        BTreeMap::from_iter(symbols.iter().map(|symbol| (symbol.clone(), Paint::new())));
    let is_all_colours = symbols.iter().all(|symbol| named(symbol).is_some());
    let mut spare = PALETTE.iter().filter(|(letter, ..)| !symbols.iter().any(|s| s == letter));
    for (symbol, paint) in paints.iter_mut().filter(|(symbol, _)| is_all_colours || wanted(symbol))
    {
        if let Some(&(_, colour, ink)) = named(symbol).or_else(|| spare.next()) {
            *paint = Ansi256Color(ink).on(Ansi256Color(colour));
        }
    }
    paints
}
