//! Tables: fields between tabs, semicolons, bars, commas or blanks, with CSV's quotes.

use std::ops::Range;
use std::prelude::v1::*;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::columns::is_gap;
use super::grids::Grids;
use super::line::Parsed;
use super::record::{Expected, Output, Record, Row};
use super::source::{RECORD_LIMIT, Source};
use super::text;
use crate::host::error::{Error, quote};

pub struct Table {
    pub delimiter: char,
    csv: csv_core::Reader,
    /// The header's, if there is one.
    pub names: Vec<String>,
    /// How many fields a row has.
    pub len: usize,
    /// Where the board is.
    pub columns: Range<usize>,
}

impl Table {
    /// With the first delimiter that a line has outside quotes. A comma comes late, since the fields
    /// between the others may have commas in them.
    pub fn like(line: &str) -> Table {
        let unquoted = String::from_iter(line.trim_matches(' ').split('"').step_by(2));
        let delimiter = "\t;|, ".chars().find(|&mark| unquoted.contains(mark)).unwrap_or('\t');
        let csv = ReaderBuilder::new().delimiter(delimiter as u8).build();
        Table { delimiter, csv, names: Vec::new(), len: 0, columns: 0..0 }
    }

    pub fn with(self, columns: Range<usize>) -> Table {
        Table { columns, ..self }
    }

    /// The fields of the row at an offset, and the offset of the next row.
    pub fn row_at(
        &mut self,
        source: &mut Source<'_>,
        offset: usize,
    ) -> Option<(Vec<String>, usize)> {
        let (line, first_end) = source.line_at(offset, false)?;
        let (mut text, mut end) = (line.text.clone(), first_end);
        loop {
            if let Some(fields) = self.split(&text) {
                return Some((fields, end));
            }
            // A quoted field may have line breaks, but a quote that is never closed must not swallow
            // the next row. There the next quote would open a field, and not end one.
            let ends_field = |(_, after): (_, &str)| {
                after.chars().next().is_none_or(|next| next == self.delimiter)
            };
            match source.line_at(end, false).filter(|_| text.len() < RECORD_LIMIT) {
                Some((next, after)) if next.text.split_once('"').is_none_or(ends_field) => {
                    (text, end) = (text + "\n" + &next.text, after);
                }
                _ => return Some((self.split(&format!("{}\"", line.text))?, first_end)),
            }
        }
    }

    /// `None` if the text ends within quotes.
    fn split(&mut self, text: &str) -> Option<Vec<String>> {
        // CSV has no blanks after a delimiter, but people write them.
        let parts = text.split(self.delimiter).map(|part| part.trim_start_matches(' '));
        let parts = parts.filter(|part| self.delimiter != ' ' || !part.is_empty());
        let text = Vec::from_iter(parts).join(&self.delimiter.to_string()) + "\n";
        let (mut rest, mut field, mut fields) = (text.as_bytes(), vec![0; text.len()], Vec::new());
        self.csv.reset();
        while !rest.is_empty() && text != "\n" {
            let (result, read, len) = self.csv.read_field(rest, &mut field);
            matches!(result, ReadFieldResult::Field { .. }).then_some(())?;
            fields.push(String::from_utf8_lossy(&field[..len]).trim().to_owned());
            rest = &rest[read..];
        }
        Some(fields)
    }

    /// The first row from an offset on.
    pub fn first_row(&mut self, source: &mut Source<'_>, mut offset: usize) -> Option<Vec<String>> {
        loop {
            let (fields, next) = self.row_at(source, offset).filter(|_| offset < RECORD_LIMIT)?;
            if self.is_row(&fields) {
                return Some(fields);
            }
            offset = next;
        }
    }

    /// Neither blank nor a comment. `#2,ABOD...` is a row.
    fn is_row(&self, fields: &[String]) -> bool {
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        let is_hashed = fields.first().is_some_and(|first| first == "#" || first.starts_with("# "));
        (filled > 0 || fields.len() == 1)
            && !(is_hashed && (filled == 1 || fields.len() != self.len))
    }

    /// Consumes any header, and notes what is passed over.
    pub fn begin(&self, source: &mut Source<'_>, out: &mut Output<'_>) {
        if !self.names.is_empty() {
            out.pass_line(source.line, "a header");
            source.next_line();
        }
        let name =
            |at: usize| self.names.get(at).filter(|name| !name.is_empty()).map(|name| quote(name));
        for at in (0..self.len).filter(|at| !self.columns.contains(at)) {
            out.note(format!("column {} is passed over", name(at).unwrap_or((at + 1).to_string())));
        }
        let number =
            |name: &String| name.replace(|c: char| !c.is_ascii_digit(), "").parse::<u64>().ok();
        if !self.names.get(self.columns.clone()).unwrap_or_default().iter().map(number).is_sorted()
        {
            out.note(
                "the columns' numbers are out of order; they are read from the left".to_owned(),
            );
        }
    }

    pub fn read(mut self, source: &mut Source<'_>, expected: Expected<'_>, out: &mut Output<'_>) {
        let mut grids = Grids::new(Expected { is_settled: true, ..expected });
        while let Some((fields, len)) = self.row_at(source, 0) {
            let line = source.line;
            source.skip(len);
            if fields == self.names || !self.is_row(&fields) {
                // A blank line, or the header again, ends a grid.
                if expected.is_batch && fields.first().is_none_or(|first| !first.starts_with('#')) {
                    grids.end(out);
                }
            } else if self.columns.len() == 1 {
                let board =
                    self.board_in(&fields).map(|board| text::embedded(&board, line, expected, out));
                out.record(board.unwrap_or_else(|cause| Record::bad(line, cause)));
            } else {
                // A faulty row keeps its width, so that the rows after it stay in step.
                let (tiles, blanks) = (self.board_in(&fields), "? ".repeat(self.columns.len()));
                let row = Parsed::field(
                    &tiles.as_ref().unwrap_or(&blanks).replace([':', '='], "?"),
                    line,
                    expected,
                )
                .row;
                grids.push(
                    Row { fault: tiles.err().map(|cause| Error::on_line(line, cause)), ..row },
                    out,
                );
            }
        }
        grids.end(out);
    }

    /// With a field too few, only a board that fills the first is surely in its place.
    fn board_in(&self, fields: &[String]) -> Result<String, String> {
        let has_extra = fields.iter().skip(self.len).any(|field| !field.is_empty());
        let is_in_place = !has_extra && (fields.len() >= self.len || self.columns == (0..1));
        let Some(board) = fields.get(self.columns.clone()).filter(|_| is_in_place) else {
            return Err(format!(
                "this row has {} fields, and the table has {}",
                fields.len(),
                self.len
            ));
        };
        match board.iter().position(|field| is_gap(field)) {
            Some(gap) if board.len() > 1 => Err(format!("cell {} is empty", gap + 1)),
            Some(_) => Err("the board is empty".to_owned()),
            None => Ok(board.join(" ")),
        }
    }
}
