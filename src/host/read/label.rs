//! Labels before cells: `Case #1:`, `board =`, `id=7 board=... goal=...`, and Sixteen's `4x4:`.

use std::ops::Range;

use super::tokens::{Gap, Kind, Token, words};
use crate::grid::Size;
use crate::host::error::quote;

pub struct Label {
    /// Empty if there is only a size.
    pub text: String,
    /// The size in an ID of Sixteen's, or why the cells cannot be taken for the board.
    pub size: Result<Option<Size>, String>,
}

/// Leaves only a line's cells. Of several labelled values, those are the one that is `wanted`, or
/// else `board`. The line must have a colon.
pub fn take_label(tokens: &mut Vec<Token>, wanted: Option<&str>) -> Option<Label> {
    let (mut values, mut size) = (values(tokens), Ok(None));
    let name = |value: &(usize, Range<usize>)| tokens[value.0].word();
    let is_wanted = |value: &_| name(value).eq_ignore_ascii_case(wanted.unwrap_or("board"));
    // In `Case 1: start = ...` the first label has no value of its own.
    let last = values.last()?.clone();
    values.retain(|value| *value == last || !value.1.is_empty() || is_wanted(value));

    let found = values.iter().find(|value| is_wanted(value));
    if found.is_none() && (wanted.is_some() || values.len() > 1 || name(&last) == "goal") {
        let (wanted, names) = (quote(wanted.unwrap_or("board")), values.iter().map(name));
        let names = quote(&Vec::from_iter(names).join(", "));
        size = Err(format!("no label is {wanted}, only {names}; say with --column which it is"));
    }
    let (name, mut cells) = found.or(values.iter().max_by_key(|value| value.1.len()))?.clone();
    let first = if values.len() > 1 { name } else { 0 };
    let mut label = Vec::from_iter(words(&tokens[first..=name]).map(Token::word));

    // The size is the label's last word, or comes before a second colon: `board=3x2:...`.
    let colon = cells.clone().find(|&index| tokens[index].kind == Kind::Colon);
    if let Some(stated) = read_size(tokens[colon.map_or(name, |colon| colon - 1)].word()) {
        size = size.and(stated.map(Some));
        match colon {
            Some(colon) => cells.start = colon + 1,
            None => _ = label.pop(),
        }
    }
    let text = label.join(" ");
    tokens.truncate(cells.end);
    tokens.drain(..cells.start);
    Some(Label { text, size })
}

/// The start of the word before each colon, and the tokens from that colon to the next such word.
fn values(tokens: &[Token]) -> Vec<(usize, Range<usize>)> {
    let mut values: Vec<(usize, Range<usize>)> = Vec::new();
    let is_word =
        |&index: &usize| tokens[index].gap != Gap::None && tokens[index].kind < Kind::Colon;
    for colon in (0..tokens.len()).filter(|&index| tokens[index].kind == Kind::Colon) {
        let start = values.last().map_or(0, |(_, value)| value.start);
        let Some(name) = (start..colon).rfind(is_word) else { continue };
        match values.last_mut() {
            Some(_) if name == start && read_size(tokens[name].word()).is_some() => continue,
            Some((_, previous)) => previous.end = name,
            None => {}
        }
        values.push((name, colon + 1..tokens.len()));
    }
    values
}

/// Sixteen's `4x4` or `4x4m20`.
pub fn read_size(word: &str) -> Option<Result<Size, String>> {
    let (size, moves) = word.split_once('m').unwrap_or((word, "0"));
    let (columns, rows) = size.split_once('x').filter(|_| moves.parse::<u32>().is_ok())?;
    Some(Size::new(columns.parse().ok()?, rows.parse().ok()?).map_err(|error| error.to_string()))
}
