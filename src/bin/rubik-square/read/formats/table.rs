//! Fields between tabs, semicolons, bars, commas or blanks, with CSV's quotes.
//!
//! Each row has a board, or a row of one, in the same columns. Tolerates blank rows, rules, outer
//! bars, empty fields at the end, and the header again. A `#` is a comment only on a line that is
//! not laid out as a row.

use csv_core::{ReadRecordResult, ReaderBuilder};
use rubik_square::words;

use super::super::cells::{delimiter, is_missing, is_rule, width};
use super::super::grid::Grid;
use super::super::reader::Reader;
use super::super::record::{Record, missing_cell};
use super::super::source::Source;

/// A quoted field with more lines than this has lost its closing quote.
const FIELD_LINES: usize = 256;

pub type Fields = Vec<String>;

/// Splits rows at a mark, or else at blanks.
pub struct Splitter {
    pub mark: Option<u8>,
    /// Slow to build, so left until a row has quotes.
    csv: Option<Box<csv_core::Reader>>,
}

/// The fields of a line by itself.
pub fn fields(line: &str) -> Fields {
    Splitter::new(delimiter(line)).split(line)
}

impl Splitter {
    pub fn new(mark: Option<u8>) -> Splitter {
        Splitter { mark, csv: None }
    }

    pub fn split(&mut self, line: &str) -> Fields {
        self.parse(line, || None)
            .or_else(|| self.parse(&line.replace('"', ""), || None))
            .unwrap_or_default()
    }

    /// The row at an offset, and the offset of the next.
    pub fn row_at(&mut self, source: &mut Source<'_>, offset: usize) -> Option<(Fields, usize)> {
        let (line, after_line) = source.line_at(offset)?;
        if is_rule(&line) || line.trim().is_empty() {
            return Some((Vec::new(), after_line));
        }
        let (mut end, mut lines, mut quotes) = (after_line, 1, line.matches('"').count());
        let fields = self.parse(&line, || {
            let (more, next) = source.line_at(end).filter(|_| lines < FIELD_LINES)?;
            (end, lines, quotes) = (next, lines + 1, quotes + more.matches('"').count());
            Some(more)
        });
        // A quote that is never closed must not swallow the rows below.
        match fields.filter(|_| lines == 1 || quotes % 2 == 0) {
            Some(fields) => Some((fields, end)),
            None => Some((self.split(&line), after_line)),
        }
    }

    /// `more` gives the next line, if a quoted field goes on.
    fn parse(&mut self, line: &str, mut more: impl FnMut() -> Option<String>) -> Option<Fields> {
        let inner = line.trim().strip_prefix('|').map(|row| row.strip_suffix('|').unwrap_or(row));
        let Some(mark) = self.mark else {
            let name = line.strip_prefix('#').filter(|name| name.starts_with(char::is_numeric));
            return Some(words(name.unwrap_or(line)).map(|word| word.text.into()).collect());
        };
        let mut line = inner.filter(|_| mark == b'|').unwrap_or(line).to_owned();
        if !line.contains('"') {
            return Some(line.split(char::from(mark)).map(|field| field.trim().into()).collect());
        }
        let csv =
            self.csv.get_or_insert_with(|| ReaderBuilder::new().delimiter(mark).build().into());
        let (mut text, mut ends, mut written, mut ended) = (Vec::new(), vec![0], 0, 1);
        csv.reset();
        loop {
            // The blank keeps an empty line from being skipped, and is trimmed.
            line.push_str(" \n");
            text.resize(written + line.len(), 0);
            ends.resize(ended + line.len(), 0);
            let (result, _, bytes, fields) =
                csv.read_record(line.as_bytes(), &mut text[written..], &mut ends[ended..]);
            (written, ended) = (written + bytes, ended + fields);
            if result == ReadRecordResult::Record {
                let field =
                    |ends: &[usize]| String::from_utf8_lossy(&text[ends[0]..ends[1]]).trim().into();
                return Some(ends[..ended].windows(2).map(field).collect());
            }
            line = more()?;
        }
    }
}

/// How many fields there are, less any empty ones at the end.
pub fn used(fields: &[String]) -> usize {
    fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
}

/// Whether these fields are a comment, in a table whose rows have `width`.
pub fn is_comment(fields: &[String], width: usize) -> bool {
    let first = fields.first().map_or("", String::as_str);
    let is_prose = fields.len() == 1 || first.starts_with("# ");
    first.starts_with('#')
        && !is_missing(first)
        && is_prose
        && (fields.len() != width || width == 1)
}

pub struct Table {
    pub splitter: Splitter,
    /// Empty without a header.
    pub names: Fields,
    /// The most fields in a row, and the fewest with which the board is surely in its columns.
    pub width: usize,
    pub least: usize,
    pub columns: Vec<usize>,
    /// The cells in a row, if it takes several rows to make a board.
    pub row_width: Option<usize>,
}

pub fn read(reader: &mut Reader<'_>, mut table: Table) {
    let mut grid = Grid::default();
    while let Some((fields, end)) = table.splitter.row_at(&mut reader.source, 0) {
        let line = reader.source.line;
        let rest = end - reader.source.line_at(0).map_or(0, |(_, next)| next);
        if reader.source.next_line().is_none() {
            break;
        }
        reader.source.skip(rest);

        if used(&fields) == 0 || is_comment(&fields, table.width) {
            continue;
        }
        let is_header = fields == table.names && fields.iter().any(|name| width(name) > 1);
        if is_header {
            grid.close(reader);
            reader.pass_over(line, "a header");
        } else if let Some(cells) = table.row_width {
            let row = table.record(reader, line, &fields);
            grid.push_row(reader, row, cells);
        } else {
            let record = table.record(reader, line, &fields);
            reader.record(record);
        }
    }
    grid.close(reader);
}

impl Table {
    fn record(&self, reader: &mut Reader<'_>, line: u64, fields: &[String]) -> Record {
        if fields.len() < self.least || used(fields) > self.width {
            let (found, width) = (fields.len(), self.width);
            return Record::bad(
                line,
                format!("the table has {width} fields, and this row {found}"),
            );
        }
        let cells = Vec::from_iter(self.columns.iter().map(|&column| &*fields[column]));
        match missing_cell(&cells) {
            Some(cause) => Record::bad(line, cause),
            None => reader.value(line, &cells.join(" ")),
        }
    }
}
