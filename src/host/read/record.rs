//! What the splitters know beforehand, and what they hand on.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::prelude::v1::*;

use super::tokens::Token;
use crate::Level;
use crate::grid::Size;
use crate::host::error::{Error, quote};
use crate::host::legend::Legend;

/// What the options say about the records to come.
#[derive(Clone, Copy, Default)]
pub struct Expected<'a> {
    pub size: Option<Size>,
    /// The goal's symbols, if it is a pattern.
    pub legend: Option<&'a Legend>,
    /// Whether the text is itself a goal.
    pub is_goal: bool,
    /// Otherwise there is one record, and blank lines do not end it.
    pub is_batch: bool,
    /// Whether the format was named or a header was found, so that `0,1,2,3` is a row of tiles.
    pub is_settled: bool,
    pub header: bool,
    pub column: Option<&'a str>,
}

/// A line of cells, a list of them, or a table's row.
#[derive(Default)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Token>,
    /// How many cells it was meant to have: among numbers, a word such as `three` counts as one.
    pub width: usize,
    /// Whether most of its words are numbers, or missing values.
    pub is_numeric: bool,
    /// Whether it looks like a whole board.
    pub is_whole: bool,
    /// Whether it is a list within a list, and so a row that is written out.
    pub is_inner: bool,
    pub fault: Option<Error>,
}

/// The place of one board in the input, whether or not it holds a good one.
pub struct Record {
    pub line: u64,
    pub content: Result<Content, Error>,
}

pub enum Content {
    /// With the size, if the input states it, as an ID of Sixteen's does.
    Rows(Vec<Row>, Option<Size>),
    Level(Level),
}

impl Record {
    pub fn bad(line: u64, cause: impl Display) -> Record {
        Record { line, content: Err(Error::on_line(line, cause)) }
    }
}

pub enum Piece {
    Record(Record),
    /// Something was passed over.
    Note(String),
}

/// Where records and notes go.
pub struct Output<'a> {
    take: &'a mut dyn FnMut(Piece),
    pub records: u64,
    noted: BTreeSet<String>,
}

impl<'a> Output<'a> {
    pub fn new(take: &'a mut dyn FnMut(Piece)) -> Output<'a> {
        Output { take, records: 0, noted: BTreeSet::new() }
    }

    pub fn record(&mut self, record: Record) {
        self.records += 1;
        (self.take)(Piece::Record(record));
    }

    pub fn note(&mut self, note: String) {
        (self.take)(Piece::Note(note));
    }

    pub fn pass_line(&mut self, line: u64, kind: &str) {
        self.note(format!("line {line} is passed over as {kind}"));
    }

    /// Notes a label or a key, but not again for `Case 2` after `Case 1`, nor without end.
    pub fn pass_name(&mut self, line: u64, kind: &str, name: &str) {
        if self.noted.len() < 100 && self.noted.insert(stem(name)) {
            self.note(format!("line {line}: the {kind} {} is passed over", quote(name)));
        }
    }
}

/// A name without its numbers: `c1` and `c2` have the same.
pub fn stem(name: &str) -> String {
    name.replace(|c: char| c.is_ascii_digit(), "")
}
