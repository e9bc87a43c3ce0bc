//! Gathers rows into records, by their widths and the blank lines between them.

use std::mem;

use super::reader::Reader;
use super::record::Record;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Previous {
    #[default]
    Nothing,
    Line,
    Grid,
}

#[derive(Default)]
pub struct Grid {
    /// The rows so far, and their widths.
    rows: Vec<(Record, usize)>,
    /// What the last record was. Among lines, a short one is a bad board; among grids, a bad row.
    previous: Previous,
    /// Whether a blank line came after the first row, as it does in double-spaced text.
    is_spaced: bool,
    is_after_blank: bool,
}

impl Grid {
    /// Takes cells that may be a whole board or a row of one.
    pub fn push(&mut self, reader: &mut Reader<'_>, cells: Record) {
        let (width, frame) = (cells.width(), reader.frame);
        let may_be_row = match self.previous {
            _ if !self.rows.is_empty() => true,
            Previous::Line => width == frame.columns() || self.is_after_blank && width > 2,
            _ => width >= 2,
        };
        if may_be_row && cells.size.is_none() && frame.fits_row(width) {
            self.push_row(reader, cells, width);
        } else if width < 2 && self.rows.is_empty() {
            reader.record(cells);
        } else {
            self.push_whole(reader, cells);
        }
    }

    pub fn push_whole(&mut self, reader: &mut Reader<'_>, record: Record) {
        if self.previous != Previous::Grid {
            self.rows.drain(..).for_each(|(row, _)| reader.record(row));
        }
        self.close(reader);
        (self.previous, self.is_after_blank) = (Previous::Line, false);
        reader.record(record);
    }

    pub fn push_row(&mut self, reader: &mut Reader<'_>, row: Record, width: usize) {
        let is_after_blank = mem::take(&mut self.is_after_blank);
        if self.rows.len() == 2 && self.is_spaced && !is_after_blank {
            // The blank line was no spacing: it ended a grid of one row.
            reader.record(self.rows.remove(0).0);
            self.is_spaced = false;
        } else if self.rows.len() == 1 {
            self.is_spaced = is_after_blank;
        }
        self.rows.push((row, width));
        // The median width outvotes a bad row.
        let mut widths = Vec::from_iter(self.rows.iter().map(|&(_, width)| width));
        widths.sort_unstable();
        if widths.len() >= reader.frame.size_for_row(widths[widths.len() / 2]).height() {
            self.close(reader);
        }
    }

    /// Whether a grid is under way, and a line of this width is near enough to be its next row.
    pub fn expects(&self, width: usize) -> bool {
        self.rows.last().is_some_and(|&(_, last)| last.abs_diff(width) <= 1)
    }

    pub fn is_among_lines(&self) -> bool {
        self.previous == Previous::Line && !self.is_after_blank
    }

    pub fn is_among_grids(&self) -> bool {
        self.previous == Previous::Grid || self.previous == Previous::Nothing && self.rows.len() > 1
    }

    pub fn blank_line(&mut self, reader: &mut Reader<'_>) {
        self.is_after_blank = true;
        if self.rows.len() > 1 && !self.is_spaced {
            self.end(reader);
        }
    }

    /// No more rows can belong to those so far. Among lines, each was a record of its own.
    pub fn end(&mut self, reader: &mut Reader<'_>) {
        if self.previous == Previous::Line {
            self.rows.drain(..).for_each(|(row, _)| reader.record(row));
        }
        self.close(reader);
    }

    /// The rows so far are one record.
    pub fn close(&mut self, reader: &mut Reader<'_>) {
        if let Some(record) = Record::join(self.rows.drain(..).map(|(row, _)| row)) {
            self.previous = Previous::Grid;
            reader.record(record);
        }
    }
}
