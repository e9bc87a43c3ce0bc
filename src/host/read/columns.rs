//! Whether a table has a header, and where its board is. Its first two rows settle both.

use std::ops::Range;
use std::prelude::v1::*;

use super::line::{Parsed, counts_up, different};
use super::record::{Expected, stem};
use super::tokens::is_missing;
use crate::host::error::{Error, quote, refuse};

/// Why a row may be a header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    None,
    /// An option says so, or it names the board, or it has `c1` to `c16` beside other names.
    Sure,
    /// `,0,1,2,3` or `id,A,B,C,D`.
    Numbered,
    /// It is words between delimiters, as a title with a comma is too.
    Words,
    /// It is words between blanks, as any title is.
    Prose,
}

impl Heading {
    pub fn of(
        names: &[String],
        delimiter: char,
        is_title: bool,
        expected: Expected<'_>,
    ) -> Heading {
        let has_name = |wanted: &str| names.iter().any(|name| name.eq_ignore_ascii_case(wanted));
        let filled = names.iter().filter(|name| !name.is_empty()).count();
        let run = names_of_one_kind(names).unwrap_or_default();
        let numbering = Parsed::field(&names[run.clone()].join(" "), 0, expected).row.cells;
        let is_numbered = counts_up(&numbering, 0) || counts_up(&numbering, 1);
        // `c1,c2,c3` are names, even if their characters are as many as a board's cells.
        let is_title = is_title
            || run.len() > 1
                && names[run.start].len() > 1
                && names[run.start].starts_with(char::is_alphabetic);
        let is_asked =
            expected.column.is_some_and(|name| has_name(name) && name.parse::<u8>().is_err());
        let is_plain =
            has_name("board") && filled > 1 || is_title && (4..filled).contains(&run.len());
        match delimiter {
            _ if is_asked || expected.header && !is_title => Heading::Sure,
            _ if names.iter().any(|name| holds_board(name, expected)) => Heading::None,
            _ if run.start == 1 && is_index(&names[0]) && is_numbered => Heading::Numbered,
            ' ' if is_title && !expected.header => Heading::Prose,
            _ if is_plain && delimiter != ' ' => Heading::Sure,
            _ if is_title && (filled > 1 || expected.header) => Heading::Words,
            _ => Heading::None,
        }
    }

    /// Whether it is one, given the `first` row below it and the `board` that they would [`find`].
    pub fn is_over(
        self,
        names: &[String],
        first: &[String],
        board: &Result<Range<usize>, Error>,
    ) -> bool {
        let is_run = |board: &Range<usize>| names_of_one_kind(names).as_ref() == Some(board);
        match self {
            Heading::Sure => true,
            _ if names.len() != first.len() => false,
            Heading::Numbered => !first[0].is_empty(),
            Heading::Words => !first.iter().any(|name| name.eq_ignore_ascii_case("board")),
            _ => {
                names.len() > 1
                    && board.as_ref().is_ok_and(|board| board.len() == 1 || is_run(board))
            }
        }
    }
}

/// Without a header, only a name beside a whole board is dropped unasked. A number may be a stray tile.
pub fn is_beside_a_name(row: &[String], board: &Range<usize>, expected: Expected<'_>) -> bool {
    let cells = Parsed::field(&row[board.clone()].join(" "), 0, expected).row;
    let is_whole = board.len() == 1 || cells.is_whole && cells.width.isqrt().pow(2) == cells.width;
    let is_name = |field: &String| {
        field.len() > 1
            && field.starts_with(char::is_alphabetic)
            && !is_gap(field)
            && !field.contains(['(', '['])
    };
    is_whole && row.get(if board.start == 0 { board.end } else { 0 }).is_some_and(is_name)
}

/// One column holds a whole board. Several hold a tile each, of a board or of one of its rows.
/// Without a header there are no `names`.
pub fn find(
    names: &[String],
    first: &[String],
    expected: Expected<'_>,
) -> Result<Range<usize>, Error> {
    let named = |name: &str| names.iter().position(|other| other.eq_ignore_ascii_case(name));
    let is_tile = |column: &usize| first.get(*column).is_some_and(|field| is_tile(field, expected));
    let tiles_from = |start: usize| start..start + (start..).take_while(is_tile).count();
    let run = names_of_one_kind(names);

    if let Some(wanted) = expected.column {
        let numbered = wanted.parse().ok().filter(|number| (1..=first.len()).contains(number));
        let Some(start) = named(wanted).or(numbered.map(|number| number - 1)) else {
            return refuse!("there is no column {}", quote(wanted));
        };
        let tiles = tiles_from(start).len();
        let len = match (run.filter(|run| run.start == start), expected.size) {
            _ if tiles < 2 => 1,
            (Some(run), _) => run.len(),
            (_, Some(size)) => {
                if tiles < size.cells() {
                    size.width()
                } else {
                    size.cells()
                }
            }
            _ => {
                if tiles > 16 {
                    tiles.isqrt().pow(2)
                } else {
                    tiles
                }
            }
        };
        return Ok(start..start + len);
    }
    let boards = Vec::from_iter((0..first.len()).filter(|&at| holds_board(&first[at], expected)));
    // A board may be missing from a column further left.
    let is_rival =
        |at: usize| is_gap(&first[at]) && !names.get(at).is_some_and(|name| is_index(name));
    let is_sure =
        |at| ![named("goal"), named("target")].contains(&Some(at)) && !(0..at).any(is_rival);
    let after_index = usize::from(names.first().is_some_and(|name| is_index(name)));
    let tiles = (after_index..first.len()).find(is_tile).map(tiles_from);
    let only_tiles =
        tiles.filter(|run| run.len() > 1 && !(run.end..first.len()).any(|at| is_tile(&at)));
    // A column named `board` may only number the rows.
    match (named("board").filter(|at| !is_tile(at)), &boards[..], run.or(only_tiles)) {
        (Some(at), ..) => Ok(at..at + 1),
        (_, &[at], _) if is_sure(at) => Ok(at..at + 1),
        (_, [], Some(run)) => Ok(run),
        _ => refuse!("the first row does not tell where the board is; say so with --column"),
    }
}

/// An empty name marks an index, as pandas writes it.
fn is_index(name: &str) -> bool {
    ["", "id", "index"].iter().any(|index| name.eq_ignore_ascii_case(index))
}

/// The longest run of names such as `c1` to `c16`, `0` to `3`, or `a` to `d`.
fn names_of_one_kind(names: &[String]) -> Option<Range<usize>> {
    let kind = |name: &String| match name.as_bytes() {
        [b'A'..=b'Z' | b'a'..=b'z'] => Some("a letter".to_owned()),
        _ => Some(stem(name)).filter(|stem| stem != name),
    };
    let runs =
        names.chunk_by(|a, b| kind(a).is_some() && kind(a) == kind(b)).scan(0, |end, run| {
            *end += run.len();
            Some(*end - run.len()..*end)
        });
    runs.filter(|run| run.len() > 1).max_by_key(Range::len)
}

pub fn is_gap(field: &str) -> bool {
    field.is_empty() || is_missing(field)
}

fn is_tile(field: &str, expected: Expected<'_>) -> bool {
    !is_gap(field) && Parsed::field(field, 0, expected).row.cells.len() == 1
}

/// Whether a field has something shaped like a board, good or bad. A seed or a date has few digits.
fn holds_board(field: &str, expected: Expected<'_>) -> bool {
    let Parsed { row, label, .. } = Parsed::field(field, 0, expected);
    let is_number = field.parse::<u64>().is_ok() && different(&row.cells) < 9;
    let is_large = row.is_whole && row.width >= 4 || row.width >= 6;
    let is_id = label.is_some_and(|label| matches!(label.size, Ok(Some(_))));
    is_id || is_large && !is_number && !field.contains('-') && row.is_mostly_cells(expected)
}
