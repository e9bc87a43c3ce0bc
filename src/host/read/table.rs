//! Tables: fields between tabs, semicolons, bars, commas or blanks, with CSV's quotes.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::columns::{self, is_gap};
use super::grids::Grids;
use super::line::Parsed;
use super::reading::Reading;
use super::row::counts_from;
use super::source::{RECORD_LIMIT, Source};
use super::text;
use crate::host::error::{Error, quote};

#[derive(Default)]
pub struct Table {
    delimiter: char,
    csv: csv_core::Reader,
    /// The header's, if there is one.
    names: Vec<String>,
    /// How many fields a row has.
    len: usize,
    /// Where the board is.
    columns: Range<usize>,
    /// Whether no other column could pass for the board's.
    may_be_short: bool,
}

impl Table {
    /// The table that begins with the next line, if one does.
    pub fn at(
        line: &Parsed,
        is_title: bool,
        reading: &mut Reading,
    ) -> Option<Result<Table, Error>> {
        let (text, Reading { source, expected, .. }) = (&line.line.text, reading);
        let is_asked = expected.header || expected.column.is_some();
        let is_numbers = text.starts_with(char::is_numeric) && !text.contains(char::is_alphabetic);
        if text.starts_with(['[', '{']) || is_numbers && !is_asked {
            return None;
        }
        // A comma comes late, since the fields between the others may have commas in them.
        let unquoted = String::from_iter(text.trim_matches(' ').split('"').step_by(2));
        let delimiter = "\t;|, ".chars().find(|&mark| unquoted.contains(mark)).unwrap_or('\t');
        let csv = ReaderBuilder::new().delimiter(delimiter as u8).build();
        let mut table = Table { delimiter, csv, ..Table::default() };
        let (mut top, end) = table.row_at(source, 0)?;
        // pandas prints its index under blanks.
        let is_indented = delimiter == ' ' && text.starts_with("  ") && !line.row.is_whole;
        if is_indented && counts_from(&line.row.cells) == Some(0) {
            top.insert(0, String::new());
        }
        table.len = top.len();
        let first = || table.first_row(source, end);
        let is_words = is_title || line.row.is_prose() && !line.is_cells(*expected);
        let columns = match columns::under_header(&top, (delimiter, is_words), first, *expected) {
            Some(columns) => {
                table.names = top;
                columns
            }
            None if line.label.is_some() => return None,
            None if expected.column.is_none() => columns::beside_a_name(&top, *expected)?,
            None if is_title => return None,
            None => columns::find(&[], &top, *expected),
        };
        let has_goal = columns::goals(&table.names).next().is_some();
        table.may_be_short = !has_goal
            && expected.column.is_none()
            && columns.as_ref().is_ok_and(|board| board.len() == 1);
        Some(columns.map(|columns| Table { columns, ..table }))
    }

    fn first_row(&mut self, source: &mut Source, mut offset: usize) -> Option<Vec<String>> {
        loop {
            let (fields, next) = self.row_at(source, offset).filter(|_| offset < RECORD_LIMIT)?;
            if self.is_row(&fields) {
                return Some(fields);
            }
            offset = next;
        }
    }

    /// The fields of the row at an offset, and the offset of the next row.
    fn row_at(&mut self, source: &mut Source, offset: usize) -> Option<(Vec<String>, usize)> {
        let (line, first_end) = source.line_at(offset, false)?;
        let (mut text, mut end) = (line.text.clone(), first_end);
        loop {
            if let Some(fields) = self.split(&text) {
                return Some((fields, end));
            }
            // A quoted field may have line breaks, but a quote that is never closed must not swallow
            // the next row. There the next quote would open a field, and not end one.
            let ends_field =
                |(_, after): (_, &str)| after.is_empty() || after.starts_with(self.delimiter);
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

    /// Neither blank nor a comment. `#2,ABOD...` is a row.
    fn is_row(&self, fields: &[String]) -> bool {
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        let is_hashed = fields.first().is_some_and(|first| first == "#" || first.starts_with("# "));
        let is_comment = is_hashed && (filled == 1 || fields.len() != self.len);
        (filled > 0 || fields.len() == 1) && !is_comment
    }

    /// Consumes any header, and notes what is passed over.
    fn begin(&self, reading: &mut Reading) {
        if !self.names.is_empty() {
            reading.pass_line(reading.source.line, "a header");
            reading.source.next_line();
        }
        for at in (0..self.len).filter(|at| !self.columns.contains(at)) {
            let name = self.names.get(at).filter(|name| !name.is_empty()).map(|name| quote(name));
            reading.note(format!("column {} is passed over", name.unwrap_or((at + 1).to_string())));
        }
        let number =
            |name: &String| name.replace(|c: char| !c.is_numeric(), "").parse::<u64>().ok();
        let names = self.names.get(self.columns.clone()).unwrap_or_default();
        if !names.iter().map(number).is_sorted() {
            reading.note("the columns' numbers are out of order; they are read from the left");
        }
        (reading.expected.is_settled, reading.expected.column) = (true, None);
    }

    pub fn read(mut self, reading: &mut Reading) {
        self.begin(reading);
        // Below the header of a table that is all tiles, there may be titles too.
        if self.columns.len() == self.len && self.len > 1 {
            return text::read(reading);
        }
        let mut grids = Grids::default();
        while let Some((fields, len)) = self.row_at(&mut reading.source, 0) {
            let (line, board) = (reading.source.line, self.board_in(&fields));
            reading.source.skip(len);
            let board = board.map_err(|cause| Error::on_line(line, cause));
            if fields == self.names || !self.is_row(&fields) {
                // A blank line, or the header again, ends a grid.
                if reading.expected.is_batch && !fields.concat().starts_with('#') {
                    grids.end(reading);
                }
            } else if self.columns.len() == 1 {
                let record = board.and_then(|board| text::embedded(&board, line, reading));
                reading.record(line, record);
            } else {
                // A faulty row keeps its width, so that the rows after it stay in step.
                let tiles = board.clone().unwrap_or_else(|_| "? ".repeat(self.columns.len()));
                let mut row =
                    Parsed::field(&tiles.replace([':', '='], "?"), line, reading.expected).row;
                row.fault = board.err();
                grids.push(row, reading);
            }
        }
        grids.end(reading);
    }

    /// With a field too few, a tile or a goal may have slipped into the board's place.
    fn board_in(&self, fields: &[String]) -> Result<String, String> {
        let (found, len) = (fields.len(), self.len);
        let has_extra = fields.iter().skip(len).any(|field| !field.is_empty());
        let is_in_place =
            !has_extra && (found >= len || self.columns == (0..1) || self.may_be_short);
        let Some(board) = fields.get(self.columns.clone()).filter(|_| is_in_place) else {
            return Err(format!("this row has {found} fields, and the table has {len}"));
        };
        match board.iter().position(|field| is_gap(field)) {
            Some(gap) if board.len() > 1 => Err(format!("cell {} is empty", gap + 1)),
            Some(_) => Err("the board is empty".to_owned()),
            None => Ok(board.join(" ")),
        }
    }
}
