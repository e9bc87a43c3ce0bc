//! What every splitter works with: the source, what is expected of it, and where its records go.

use std::fmt::Display;

use super::row::{Expected, Row};
use super::source::Source;
use crate::Level;
use crate::grid::Size;
use crate::host::error::{Error, quote};

pub enum Record {
    /// With the size, if the input states it, as an ID of Sixteen's does.
    Rows(Vec<Row>, Option<Size>),
    Level(Level),
}

pub enum Piece {
    /// The place of one board in the input, whether or not it holds a good one, and its first line.
    Record(u64, Result<Record, Error>),
    /// Something was passed over.
    Note(String),
}

pub struct Reading<'a> {
    pub source: Source<'a>,
    pub expected: Expected<'a>,
    pub take: &'a mut dyn FnMut(Piece),
    /// How many have been handed on.
    pub records: usize,
    noted: Vec<String>,
}

impl<'a> Reading<'a> {
    pub fn new(source: Source<'a>, expected: Expected<'a>, take: &'a mut dyn FnMut(Piece)) -> Self {
        Reading { source, expected, take, records: 0, noted: Vec::new() }
    }

    pub fn record(&mut self, line: u64, record: Result<Record, Error>) {
        self.records += 1;
        (self.take)(Piece::Record(line, record));
    }

    pub fn refuse(&mut self, line: u64, cause: impl Display) {
        self.record(line, Err(Error::on_line(line, cause)));
    }

    pub fn note(&mut self, note: impl Display) {
        (self.take)(Piece::Note(note.to_string()));
    }

    pub fn pass_line(&mut self, line: u64, kind: &str) {
        self.note(format_args!("line {line} is passed over as {kind}"));
    }

    /// Notes a label or a key, but not again for `Case 2` after `Case 1`, nor without end.
    pub fn pass_name(&mut self, line: u64, kind: &str, name: &str) {
        if self.noted.len() < 100 && !self.noted.contains(&stem(name)) {
            self.noted.push(stem(name));
            self.note(format_args!("line {line}: the {kind} {} is passed over", quote(name)));
        }
    }
}

/// A name without its numbers: `c1` and `c2` have the same.
pub fn stem(name: &str) -> String {
    name.replace(|c: char| c.is_ascii_digit(), "")
}
