//! Boards on lines or in grids, in any mix.
//!
//! Tolerates blank lines, comments, rules, a label before a board or a row, calls such as
//! `np.array(...)`, whole numbers as floats, a title above a grid, and [lists](super::lists).

use super::super::cells::{CELLS, SIDE, is_blank, is_fence, is_missing, is_rule, width};
use super::super::grid::Grid;
use super::super::label::{Tidied, tidy};
use super::super::reader::Reader;
use super::super::record::{Record, Shape};
use super::super::source::Line;
use super::lists::Lists;

pub fn read(reader: &mut Reader<'_>) {
    let mut text = Text::default();
    while let Some(line) = reader.source.next_line() {
        text.push(reader, line);
    }
    text.end(reader);
}

/// Reads all the lines as one board, wherever its line breaks are.
pub fn read_as_one(reader: &mut Reader<'_>) {
    let mut rows = Vec::new();
    while let Some(line) = reader.source.next_line() {
        if !is_rule(&line.text) {
            rows.push(cells(reader, line.number, tidy(&line.text, None)));
        }
    }
    let lists: usize = rows.iter().map(|row| row.cells.matches('[').count()).sum();
    rows.retain(|row| row.width() > 0);
    let is_ragged = rows.len() > 2 && rows.iter().any(|row| !matches!(row.width(), 1 | SIDE));
    let Some(record) = Record::join(rows) else { return };
    // One tile to a line is a list, and so is a line that wraps.
    match record.shape {
        _ if lists == 1 => {}
        Shape::Grid(size) if !matches!(size.columns, 1 | SIDE) => reader.note(format_args!(
            "the grid is {}x{}, not 4x4; its tiles are read in order, as 4x4",
            size.rows, size.columns
        )),
        _ if is_ragged => reader.note("the grid is not 4x4; its tiles are read in order, as 4x4"),
        _ => {}
    }
    reader.record(record);
}

/// Whether a line has nothing for any format: it is blank, a comment or a rule.
pub fn is_empty(line: &str) -> bool {
    let code = line.split('#').next().unwrap_or_default();
    is_blank(line) && !code.contains(['[', ']', '{', '}']) && !is_missing(line.trim())
        || is_rule(line)
}

#[derive(Default)]
pub struct Text {
    grid: Grid,
    lists: Lists,
    /// A line of words below a record. It is a title if a board follows, and otherwise a bad record.
    words: Option<(u64, Tidied)>,
}

impl Text {
    pub fn push(&mut self, reader: &mut Reader<'_>, line: Line) {
        if self.words.is_none() && !self.lists.is_open() && is_plain_board(&line.text) {
            let record = Record { is_in_place: true, ..Record::of(line, None, None) };
            return self.grid.push_whole(reader, record);
        }
        if is_fence(&line.text) {
            return self.end(reader);
        }
        if is_empty(&line.text) {
            if !line.text.contains('#') && !is_rule(&line.text) && !self.lists.is_open() {
                self.grid.blank_line(reader);
            }
            return;
        }

        let tidied = tidy(&line.text, reader.options.column.as_deref());
        let width = width(&tidied.text);
        let is_title = !self.grid.expects(width) && tidied.is_title(&reader.options.goal);
        if let Some((number, words)) = self.words.take() {
            if is_title && !words.is_in_series_with(&tidied) {
                self.words = Some((number, words));
                return reader.pass_over(line.number, "a title");
            }
            let is_heading = width < 2 * SIDE || words.is_only_a_label();
            if is_heading && !words.is_in_series_with(&tidied) {
                reader.pass_over(number, "a title");
            } else {
                let record = cells(reader, number, words);
                reader.record(record);
            }
        }

        if is_title && (tidied.is_only_a_label() || self.grid.is_among_grids()) {
            self.end(reader);
            self.words = Some((line.number, tidied));
        } else {
            let record = cells(reader, line.number, tidied);
            if self.lists.takes(&record) {
                self.lists.push(reader, &mut self.grid, record);
            } else if is_title {
                self.grid.push_whole(reader, record);
            } else if width > 0 || line.text.contains(['[', '{', '"']) {
                self.grid.push(reader, record);
            }
        }
    }

    pub fn end(&mut self, reader: &mut Reader<'_>) {
        self.lists.end(reader, &mut self.grid);
        self.grid.end(reader);
        if let Some((number, words)) = self.words.take() {
            let record = cells(reader, number, words);
            reader.record(record);
        }
    }
}

fn cells(reader: &mut Reader<'_>, number: u64, tidied: Tidied) -> Record {
    if let Some(label) =
        tidied.label.filter(|_| !is_blank(&tidied.text) || tidied.text.contains(['[', '{']))
    {
        reader.note_once(number, "label", &label);
    }
    let record = Record::of(Line { number, text: tidied.text }, tidied.size, tidied.fault);
    Record { is_in_place: true, ..record }
}

/// A short cut for most lines of most batches: 16 numbers or 16 capitals, with nothing to tidy.
fn is_plain_board(line: &str) -> bool {
    let (mut numbers, mut letters, mut others, mut was_digit) = (0, 0, 0, false);
    // Counted without branches, which tiles in a random order would mispredict.
    for byte in line.bytes().take_while(|&byte| byte != b'#') {
        let (is_digit, is_letter) = (byte.is_ascii_digit(), byte.is_ascii_uppercase());
        numbers += usize::from(is_digit & !was_digit);
        letters += usize::from(is_letter);
        others += usize::from(
            !(is_digit | is_letter | (byte == b' ') | (byte == b',') | (byte == b'\t')),
        );
        was_digit = is_digit;
    }
    matches!((numbers, letters, others), (CELLS, 0, 0) | (0, CELLS, 0))
}
