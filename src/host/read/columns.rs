//! Whether a table has a header, and where its board is. Its first two rows settle both.

use std::ops::Range;

use super::line::Parsed;
use super::reading::stem;
use super::row::{Expected, counts_from, different};
use super::tokens::is_missing;
use crate::host::error::{Error, quote, refuse};

/// One column holds a whole board. Several hold a tile each, of a board or of one of its rows.
pub type Columns = Result<Range<usize>, Error>;

/// The board's columns, if these names are a header. Only one that may be waits for the `first` row.
/// `is_words` tells whether the names would be a title.
pub fn under_header(
    names: &[String],
    (delimiter, is_words): (char, bool),
    first: impl FnOnce() -> Option<Vec<String>>,
    expected: Expected,
) -> Option<Columns> {
    let (run, filled) =
        (names_of_one_kind(names), names.iter().filter(|name| !name.is_empty()).count());
    // `c1,c2,c3` are names, even if their characters are as many as a board's cells.
    let is_words = is_words || names[run.clone()].first().is_some_and(|name| is_name(name));
    // So are `,0,1,2,3` and `id,A,B,C,D`.
    let numbering = Parsed::field(&names[run.clone()].join(" "), 0, expected).row.cells;
    let is_numbered = run.start == 1 && is_index(&names[0]) && counts_from(&numbering).is_some();
    let is_named = |name: &str| position(names, name).is_some() && name.parse::<u8>().is_err();
    let is_asked = expected.column.is_some_and(is_named) || expected.header && !is_words;
    let has_board = || names.iter().any(|name| holds_board(name, expected));
    if !is_asked && (!(is_words || is_numbered || is_named("board")) || has_board()) {
        return None;
    }
    let first = first()?;
    let (columns, is_as_long) = (find(names, &first, expected), names.len() == first.len());
    let is_header = match delimiter {
        _ if is_asked || expected.header && is_as_long => true,
        _ if is_numbered => (is_as_long || delimiter != ' ') && !first[0].is_empty(),
        _ if filled < 2 => false,
        // Any title has words between blanks.
        ' ' => is_as_long && columns.as_ref().is_ok_and(|board| board.len() == 1 || *board == run),
        _ if is_named("board") || (4..filled).contains(&run.len()) => true,
        _ => is_as_long && position(&first, "board").is_none(),
    };
    is_header.then_some(columns)
}

/// Without a header, only a name beside a whole board is dropped unasked. A number may be a stray tile.
pub fn beside_a_name(row: &[String], expected: Expected) -> Option<Columns> {
    let board = find(&[], row, expected).ok()?;
    let cells = Parsed::field(&row[board.clone()].join(" "), 0, expected).row;
    let wanted = expected.size.map_or(cells.width.isqrt().pow(2), |size| size.cells());
    let is_whole = cells.is_whole && (board.len() == 1 || cells.width == wanted);
    let beside = row.get(if board.start == 0 { board.end } else { 0 })?;
    (is_whole && is_name(beside)).then_some(Ok(board))
}

/// Without a header there are no `names`.
pub fn find(names: &[String], first: &[String], expected: Expected) -> Columns {
    let is_tile = |at: &usize| first.get(*at).is_some_and(|field| is_tile(field, expected));
    let tiles_from = |start: usize| start..start + (start..).take_while(is_tile).count();
    let (run, named) = (names_of_one_kind(names), |name| position(names, name));

    if let Some(wanted) = expected.column {
        let numbered = wanted.parse().ok().filter(|number| (1..=first.len()).contains(number));
        let Some(start) = named(wanted).or(numbered.map(|number| number - 1)) else {
            return refuse!("there is no column {}", quote(wanted));
        };
        let len = match (tiles_from(start).len(), expected.size) {
            (..2, _) => 1,
            _ if run.start == start && !run.is_empty() => run.len(),
            (tiles, Some(size)) if tiles < size.cells() => size.width(),
            (_, Some(size)) => size.cells(),
            (tiles @ 17.., None) => tiles.isqrt().pow(2),
            (tiles, None) => tiles,
        };
        return Ok(start..start + len);
    }
    let boards = Vec::from_iter((0..first.len()).filter(|&at| holds_board(&first[at], expected)));
    let after_index = usize::from(names.first().is_some_and(|name| is_index(name)));
    let is_goal = |at| goals(names).any(|goal| goal == at);
    // This row's board may be missing from a column further left.
    let has_rival = |at| (after_index..at).any(|other| is_gap(&first[other]));
    let tiles = (after_index..first.len()).find(is_tile).map_or(0..0, tiles_from);
    // A column named `board` may only number the rows.
    match (named("board").filter(|at| !is_tile(at)), &boards[..]) {
        (Some(at), _) => Ok(at..at + 1),
        (_, &[at]) if !is_goal(at) && !has_rival(at) => Ok(at..at + 1),
        (_, []) if !run.is_empty() => Ok(run),
        (_, []) if tiles.len() > 1 && !(tiles.end..first.len()).any(|at| is_tile(&at)) => Ok(tiles),
        _ => refuse!("the first row does not tell where the board is; say so with --column"),
    }
}

/// The columns whose names say that they hold a goal.
pub fn goals(names: &[String]) -> impl Iterator<Item = usize> {
    ["goal", "target"].into_iter().filter_map(|name| position(names, name))
}

fn position(names: &[String], wanted: &str) -> Option<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(wanted))
}

/// An empty name marks an index, as pandas writes it.
fn is_index(name: &str) -> bool {
    ["", "id", "index", "unnamed: 0"].iter().any(|index| name.eq_ignore_ascii_case(index))
}

fn is_name(field: &str) -> bool {
    let is_word = field.len() > 1 && field.starts_with(char::is_alphabetic);
    is_word && !is_missing(field) && !field.contains(['(', '['])
}

/// The longest run of two or more names such as `c1` to `c16`, `0` to `3`, or `a` to `d`.
fn names_of_one_kind(names: &[String]) -> Range<usize> {
    let kind = |name: &String| match name.as_bytes() {
        [b'A'..=b'Z' | b'a'..=b'z'] => Some("a letter".to_owned()),
        _ => Some(stem(name)).filter(|stem| stem != name),
    };
    let (mut start, mut longest) = (0, 0..0);
    for run in names.chunk_by(|a, b| kind(a).is_some() && kind(a) == kind(b)) {
        if run.len() > longest.len().max(1) {
            longest = start..start + run.len();
        }
        start += run.len();
    }
    longest
}

pub fn is_gap(field: &str) -> bool {
    field.is_empty() || is_missing(field)
}

fn is_tile(field: &str, expected: Expected) -> bool {
    !is_gap(field) && Parsed::field(field, 0, expected).row.cells.len() == 1
}

/// Whether a field has something shaped like a board, good or bad. A seed has few different digits.
fn holds_board(field: &str, expected: Expected) -> bool {
    let Parsed { row, label, .. } = Parsed::field(field, 0, expected);
    let is_number =
        field.parse::<f64>().is_ok() && different(&row.cells) < 9 || field.contains('-');
    let is_large = row.is_whole && row.width >= 4 || row.width >= 6;
    let is_id = label.is_some_and(|label| matches!(label.size, Ok(Some(_))));
    is_id || is_large && !is_number && row.is_mostly_cells(expected)
}
