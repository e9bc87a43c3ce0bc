//! Boards on lines or in grids, in any mix.
//!
//! Tolerates blank lines, comments, rules, a label before a board or a row, calls such as
//! `np.array(...)`, whole numbers as floats, a title above a grid, and [lists](super::lists).

use rubik_square::grid::Size;

use super::super::cells::{implied_size, is_blank, is_fence, is_missing, is_rule, layout, width};
use super::super::grid::Grid;
use super::super::label::{Tidied, tidy};
use super::super::reader::Reader;
use super::super::record::Record;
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
        if !is_empty(&line.text) {
            rows.push(cells(reader, line.number, tidy(&line.text, None, reader.frame)));
        }
    }
    let widths = Vec::from_iter(rows.iter().map(Record::width).filter(|&width| width > 0));
    let Some(record) = Record::join(rows) else { return };
    let size = reader.frame.0.or(implied_size(&record.cells).ok().flatten());
    // One tile to a line is a list, and so is a line that wraps.
    let is_list = widths.len() < 2 || record.cells.matches('[').count() == 1;
    if let Some(size) = size.filter(|_| !is_list) {
        let is_ragged = widths.len() > 2 && widths.iter().any(|&n| n != 1 && n != size.width());
        let how = format!("its tiles are read in order, as {size}; --size sets that");
        match layout(&record.cells) {
            Some((columns, rows)) if columns != size.width() => {
                reader.note(format_args!("the grid is {columns}x{rows}, not {size}; {how}"));
            }
            None if is_ragged => reader.note(format_args!("the grid is not {size}; {how}")),
            _ => {}
        }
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
        let (options, frame) = (reader.options, reader.frame);
        let is_between_records = self.words.is_none() && !self.lists.is_open();
        if is_between_records && frame.size() == Size::FOUR && is_plain_board(&line.text) {
            let (size, record) = (Some(Size::FOUR), Record::new(line.number, line.text));
            let record = Record { size, is_in_place: true, ..record };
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

        let tidied = tidy(&line.text, options.column.as_deref(), frame);
        let width = width(&tidied.text);
        let starts_grid = |below: String| frame.starts_letter_grid(&tidied.text, &below);
        let is_title = !self.grid.expects(width)
            && tidied.is_title(options)
            && (self.grid.is_among_lines() || !reader.source.ahead().take(1).any(starts_grid));
        if let Some((number, words)) = self.words.take() {
            if is_title && !words.is_in_series_with(&tidied) {
                self.words = Some((number, words));
                return reader.pass_over(line.number, "a title");
            }
            let is_heading = frame.fits_row(width) || words.is_only_a_label();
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
            if self.lists.takes(&record, frame) {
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
    if let Some(label) = tidied
        .label
        .as_ref()
        .filter(|_| !is_blank(&tidied.text) || tidied.text.contains(['[', '{']))
    {
        reader.note_once(number, "label", label);
    }
    Record { is_in_place: true, ..tidied.into_record(number) }
}

/// A short cut for most lines of most batches: 16 numbers or 16 capitals, with nothing to tidy.
fn is_plain_board(line: &str) -> bool {
    let cells = &line.as_bytes()[..memchr::memchr(b'#', line.as_bytes()).unwrap_or(line.len())];
    let (mut numbers, mut letters, mut others) = (0, 0, 0);
    let mut previous = b' ';
    for part in cells.chunks(64) {
        // With blanks up to a fixed length, each count compiles to a few vector instructions.
        let mut padded = [b' '; 1 + 64];
        padded[0] = previous;
        padded[1..=part.len()].copy_from_slice(part);
        let count = |is_counted: fn(u8, u8) -> bool| {
            let pairs = padded.windows(2);
            usize::from(pairs.map(|pair| u8::from(is_counted(pair[0], pair[1]))).sum::<u8>())
        };
        numbers += count(|before, byte| !before.is_ascii_digit() & byte.is_ascii_digit());
        letters += count(|_, byte| byte.is_ascii_uppercase());
        others += count(|_, byte| {
            let is_separator = (byte == b' ') | (byte == b',') | (byte == b'\t');
            !(is_separator | byte.is_ascii_digit() | byte.is_ascii_uppercase())
        });
        previous = padded[64];
    }
    matches!((numbers, letters, others), (16, 0, 0) | (0, 16, 0))
}
