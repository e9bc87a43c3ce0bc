//! Plain text: boards on lines, in grids or in brackets, with any titles and labels.

use std::prelude::v1::*;

use super::grids::Grids;
use super::line::{Parsed, counts_up};
use super::record::{Expected, Output, Piece, Record, Row};
use super::source::{OVER_LIMIT, RECORD_LIMIT, Source};
use super::tokens::{Kind, Token, words};
use crate::grid::Size;
use crate::host::error::{Error, quote};

/// The board that a table's field or a JSON value holds.
pub fn embedded(text: &str, line: u64, expected: Expected<'_>, out: &mut Output<'_>) -> Record {
    let (mut source, mut found) = (Source::of(text, line), None);
    source.is_embedded = true;
    let mut take = |piece| match (piece, &found) {
        (Piece::Note(note), _) => out.note(note),
        (Piece::Record(record), None) => found = Some(record),
        _ => found = Some(Record::bad(line, "there are several boards, where one is expected")),
    };
    let expected = Expected { is_batch: false, is_settled: true, column: None, ..expected };
    read(&mut source, expected, &mut Output::new(&mut take));
    let failure = source.failure.map(|failure| Record { line, content: Err(failure) });
    failure.or(found).unwrap_or_else(|| Record::bad(line, "the board is empty"))
}

/// Whether one board is expected, and the text has just 16 cells. Their line breaks may be anywhere.
pub fn is_bare(source: &Source<'_>, expected: Expected<'_>) -> bool {
    let cells = |word: crate::Word<'_>| word.text.parse::<u8>().map_or(word.text.len(), |_| 1);
    let is_plain = !(expected.is_batch || expected.header || source.rest().contains([':', '=']));
    is_plain
        && expected.column.is_none()
        && crate::words(source.rest()).map(cells).sum::<usize>() == 16
}

pub fn read(source: &mut Source<'_>, expected: Expected<'_>, out: &mut Output<'_>) {
    let mut text =
        Text { expected, grids: Grids::new(expected), cells: Vec::new(), lists: Vec::new() };
    let (mut count, before, is_bare) = (None, out.records, is_bare(source, expected));
    while let Some((line, len)) = source.line_at(0, true) {
        let (parsed, number) = (Parsed::new(line, expected), source.line);
        let is_first = out.records == before && count.is_none() && text.grids.block.is_empty();
        let mut below = || Parsed::after(source, len, expected).map(|(parsed, _)| parsed);
        // An indented line may go on with a list, but a board in the first column does not.
        let is_board = parsed.row.is_whole || parsed.line.text.starts_with('[');
        if expected.is_batch
            && is_board
            && !text.cells.is_empty()
            && !parsed.line.text.starts_with(' ')
        {
            text.abandon_lists(out);
        }
        if !text.lists.is_empty() || is_bare && !parsed.is_blank() {
            text.push(parsed, out);
        } else if parsed.is_blank() {
            if expected.is_batch && !parsed.line.text.contains('#') {
                text.grids.end(out);
            }
        } else if parsed.is_title(expected, text.grids.block.last(), &mut below) {
            text.grids.end(out);
            out.pass_line(number, "a title");
        } else if text.grids.is_between_boards()
            && let Some(size) = size_above_grid(&parsed, expected, &mut below)
        {
            text.grids.end(out);
            text.grids.stated = Some(size);
        } else if is_first && let Some(stated) = count_above_boards(&parsed, &mut below) {
            count = Some(stated);
        } else {
            if is_first
                && expected.is_batch
                && parsed.row.is_whole
                && counts_up(&parsed.row.cells, 0)
            {
                out.note(format!(
                    "line {number} is read as a board; if it is a header, give --header"
                ));
            }
            if !parsed.is_cells(expected) && parsed.row.is_prose() && !expected.is_goal {
                text.grids.end(out);
                out.record(Record::bad(
                    number,
                    format!("no board found, only {}", quote(&parsed.line.text)),
                ));
            } else {
                text.push(parsed, out);
            }
        }
        source.skip(len);
    }
    text.abandon_lists(out);
    text.grids.end(out);
    let found = (out.records - before) as usize;
    if let Some(count) = count.filter(|&count| count != found) {
        source
            .fail(Error::new(format!("the count at the top says {count}, but there are {found}")));
    }
}

/// A line of two numbers, one of which is the width of the row below it.
fn size_above_grid(
    line: &Parsed,
    expected: Expected,
    below: impl FnOnce() -> Option<Parsed>,
) -> Option<Size> {
    let [a, b] = &line.row.cells[..] else { return None };
    let (a, b) = (a.number()?, b.number()?);
    Size::new(a, b).ok().filter(|_| !line.has_brackets())?;
    let is_a_side = |width: &usize| *width > 2 && [a, b].contains(width);
    let given = expected.size.map(Size::width).filter(is_a_side);
    let width = Some(below()?.row.width).filter(is_a_side).or(given)?;
    Size::new(width, a + b - width).ok()
}

/// A number alone, unless it is a tile or a row like the one below it.
fn count_above_boards(line: &Parsed, below: impl FnOnce() -> Option<Parsed>) -> Option<usize> {
    let count = line.line.text.split('#').next()?.trim_matches([' ', ',', ';', '\t', '"']);
    let number = count.parse().ok().filter(|_| !line.row.is_whole)?;
    let below = below()?.row;
    let is_one_word = words(&below.cells).count() == 1;
    (!is_one_word || below.width > 1 && below.cells[0].word().len() != count.len())
        .then_some(number)
}

/// A list, or a string within one, that has been opened.
struct List {
    line: u64,
    /// Where its cells begin.
    start: usize,
    has_lists: bool,
    is_string: bool,
}

struct Text<'a> {
    expected: Expected<'a>,
    grids: Grids<'a>,
    /// Those of the lists that are open.
    cells: Vec<Token>,
    lists: Vec<List>,
}

impl Text<'_> {
    fn push(&mut self, parsed: Parsed, out: &mut Output<'_>) {
        let (line, is_in_list) =
            (parsed.line.number, !self.lists.is_empty() || parsed.has_brackets());
        let Parsed { label, mut row, punctuated, .. } = parsed;
        let mut fault = self
            .expected
            .column
            .filter(|_| self.lists.is_empty())
            .map(|name| format!("there is no column {}", quote(name)));
        if let Some(label) = label {
            if !label.text.is_empty() {
                out.pass_name(line, "label", &label.text);
            }
            if label.size != Ok(None) {
                self.grids.end(out);
            }
            fault = label.size.map(|size| self.grids.stated = size.or(self.grids.stated)).err();
        }
        if row.cells.is_empty() && !is_in_list {
            fault.get_or_insert("the board is empty".to_owned());
        }
        row.fault = row.fault.or(fault.map(|cause| Error::on_line(line, cause)));
        if !is_in_list || row.fault.is_some() {
            row.is_whole |= row.cells.is_empty();
            return self.grids.push(row, out);
        }
        for token in if punctuated.is_empty() { row.cells } else { punctuated } {
            let (start, is_string) = (self.cells.len(), token.kind == Kind::Quote);
            match (token.kind, self.lists.last()) {
                (Kind::Close, Some(_)) | (Kind::Quote, Some(List { is_string: true, .. })) => {
                    self.close(out)
                }
                (Kind::Open, _) | (Kind::Quote, Some(_)) => {
                    self.lists.push(List { line, start, has_lists: false, is_string })
                }
                (Kind::Quote | Kind::Close, None) => {}
                _ => self.cells.push(token),
            }
        }
        if self.lists.is_empty() {
            self.push_cells(line, self.cells.len(), out);
        } else if self.cells.len() + self.lists.len() > RECORD_LIMIT / 2 {
            (self.cells, self.lists) = Default::default();
            out.record(Record::bad(line, OVER_LIMIT));
        }
    }

    /// A list or a string of cells is a row, and the list around such rows is their block.
    fn close(&mut self, out: &mut Output<'_>) {
        let Some(List { line, start, has_lists, .. }) = self.lists.pop() else { return };
        // `"A"` and `np.int64(100)` are cells, not rows.
        if self.cells.len() == start + 1 && !has_lists {
            return;
        }
        // A word among lists, such as `null`, stands for one of them.
        self.push_cells(line, if has_lists { self.cells.len() } else { start }, out);
        if has_lists {
            self.grids.end(out);
        } else {
            let mut row = Row::new(line, std::mem::take(&mut self.cells), self.expected);
            row.fault = row.cells.is_empty().then(|| Error::on_line(line, "the board is empty"));
            self.grids.push(Row { is_inner: !self.lists.is_empty(), ..row }, out);
        }
        self.lists.iter_mut().for_each(|list| (list.start, list.has_lists) = (0, true));
    }

    /// Hands on the first cells as a row, if there are any.
    fn push_cells(&mut self, line: u64, len: usize, out: &mut Output<'_>) {
        if len > 0 {
            let row = Row::new(line, self.cells.drain(..len).collect(), self.expected);
            self.grids.push(Row { is_inner: !self.lists.is_empty(), ..row }, out);
        }
    }

    /// A board in a list that is never closed may have lost its end.
    fn abandon_lists(&mut self, out: &mut Output<'_>) {
        let Some(List { line, .. }) = self.lists.pop() else { return };
        if !self.cells.is_empty() || self.grids.block.last().is_some_and(|row| !row.is_whole) {
            let fault = Some(Error::on_line(line, "this list is never closed"));
            self.grids.push(Row { line, fault, ..Row::default() }, out);
        }
        (self.cells, self.lists) = Default::default();
        self.grids.end(out);
    }
}
