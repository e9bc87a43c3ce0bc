//! Plain text: boards on lines, in grids or in brackets, with any titles and labels.

use super::line::Parsed;
use super::lists::Lists;
use super::reading::{Piece, Reading, Record};
use super::row::{Expected, counts_from};
use super::source::Source;
use super::tokens::words;
use crate::grid::Size;
use crate::host::error::{Error, quote};

/// The board that a table's field or a JSON value holds.
pub fn embedded(text: &str, line: u64, outer: &mut Reading) -> Result<Record, Error> {
    let expected = Expected { is_batch: false, is_settled: true, column: None, ..outer.expected };
    let (mut source, mut records) = (Source::of(text, line), Vec::new());
    source.is_embedded = true;
    let mut take = |piece| match piece {
        Piece::Note(note) => outer.note(note),
        Piece::Record(_, record) => records.push(record),
    };
    let mut reading = Reading::new(source, expected, &mut take);
    read(&mut reading);
    reading.source.failure.map_or(Ok(()), Err)?;
    let cause = if records.is_empty() { "the board is empty" } else { "this is not one board" };
    records.pop().filter(|_| records.is_empty()).unwrap_or_else(|| Err(Error::on_line(line, cause)))
}

/// Whether the whole text is 16 cells, as the library reads them. Their line breaks may be anywhere,
/// so no line is a title, a header or a count.
pub fn is_bare(Reading { source, expected, .. }: &Reading) -> bool {
    let text = source.rest().trim();
    if expected.is_batch || expected.header || expected.column.is_some() || !text.contains('\n') {
        false
    } else if expected.is_goal || expected.legend.is_some() {
        text.parse::<crate::Legend>().is_ok()
    } else {
        matches!(crate::Board::parse_titled(text), Ok((_, 0)))
    }
}

pub fn read(reading: &mut Reading) {
    let (mut lists, mut count, is_bare) = (Lists::default(), None, is_bare(reading));
    while let Some(line) = reading.peek() {
        let (number, len, is_batch) = (line.line.number, line.len, reading.expected.is_batch);
        // An indented line may go on with a list, but a board in the first column does not.
        let is_board = line.row.is_whole || line.line.text.starts_with('[');
        let begins_anew = is_board && !lists.cells.is_empty()
            || line.line.text.starts_with("[[") && lists.is_open();
        if is_batch && begins_anew && !line.line.text.starts_with([' ', '\t']) {
            lists.abandon(reading);
        }
        let (is_in_list, grids) = (lists.is_open(), &mut lists.grids);
        let is_first = reading.records == 0 && count.is_none() && grids.block.is_empty();
        let is_between_grids = grids.block.len() == grids.stated.map_or(0, Size::height);
        if line.is_blank() {
            if is_batch && !is_in_list && !line.line.text.contains('#') {
                grids.end(reading);
            }
        } else if is_in_list || is_bare {
            push(line, &mut lists, reading);
        } else if reading.is_title(&line, grids.block.last()) {
            grids.end(reading);
            reading.pass_line(number, "a title");
        } else if is_between_grids && let Some(size) = size_above_grid(&line, reading) {
            grids.end(reading);
            grids.stated = Some(size);
        } else if is_first && let Some(stated) = count_above_boards(&line, reading) {
            count = Some(stated);
        } else if line.row.is_prose()
            && !line.is_cells(reading.expected)
            && !reading.expected.is_goal
        {
            grids.end(reading);
            reading.refuse(number, format_args!("no board found, only {}", quote(&line.line.text)));
        } else {
            if is_first && is_batch && line.row.is_whole && counts_from(&line.row.cells) == Some(0)
            {
                reading
                    .note(format!("line {number} is read as a board; for a header, give --header"));
            }
            push(line, &mut lists, reading);
        }
        reading.source.skip(len);
    }
    lists.abandon(reading);
    if let Some(count) = count.filter(|&count| count != reading.records) {
        let cause = format!("the count at the top says {count}, but there are {}", reading.records);
        reading.source.fail(Error::new(format!("{cause}; a size is two numbers, such as 4 4")));
    }
}

/// Heeds a line's label, and hands on its cells.
fn push(line: Parsed, lists: &mut Lists, reading: &mut Reading) {
    let (number, is_in_list) = (line.line.number, lists.is_open() || line.has_brackets());
    let Parsed { label, mut row, punctuated, .. } = line;
    let column = reading.expected.column.filter(|_| !lists.is_open());
    let mut fault = column.map(|name| format!("there is no column {}", quote(name)));
    if let Some(label) = label {
        if !label.text.is_empty() {
            reading.pass_name(number, "label", &label.text);
        }
        if let Ok(Some(size)) = label.size {
            lists.grids.end(reading);
            lists.grids.stated = Some(size);
        }
        fault = label.size.err();
    }
    if row.cells.is_empty() && !is_in_list {
        fault.get_or_insert("the board is empty".to_owned());
    }
    row.fault = row.fault.or(fault.map(|cause| Error::on_line(number, cause)));
    if is_in_list && row.fault.is_none() {
        lists.push(number, if punctuated.is_empty() { row.cells } else { punctuated }, reading);
    } else {
        row.is_whole |= row.cells.is_empty();
        lists.grids.push(row, reading);
    }
}

/// A line of two numbers, one of which is the width of the row below it.
fn size_above_grid(line: &Parsed, reading: &mut Reading) -> Option<Size> {
    let [a, b] = &line.row.cells[..] else { return None };
    let (a, b) = (a.number()?, b.number()?);
    Size::new(a, b).ok().filter(|_| !line.has_brackets())?;
    let is_a_side = |width: &usize| *width > 2 && [a, b].contains(width);
    let given = reading.expected.size.map(Size::width).filter(is_a_side);
    let width = Some(reading.below(line)?.row.width).filter(is_a_side).or(given)?;
    Size::new(width, a + b - width).ok()
}

/// A number alone, unless it is a tile or a row like the one below it.
fn count_above_boards(line: &Parsed, reading: &mut Reading) -> Option<usize> {
    let count = line.line.text.split('#').next()?.trim_matches([' ', ',', ';', '\t', '"']);
    let number = count.parse().ok().filter(|_| !line.row.is_whole)?;
    let below = reading.below(line)?.row;
    let is_like_it = |word: &str| {
        below.width == 1 || word.len().abs_diff(count.len()) <= usize::from(count.len() > 2)
    };
    (words(&below.cells).count() != 1 || !is_like_it(below.cells[0].word())).then_some(number)
}
