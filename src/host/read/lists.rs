//! Lists in brackets, on any number of lines. A list or a string of cells is a row, and the list
//! around such rows is their block.

use super::grids::Grids;
use super::reading::Reading;
use super::row::Row;
use super::source::{OVER_LIMIT, RECORD_LIMIT};
use super::tokens::{Kind, Token};
use crate::host::error::Error;

/// A list, or a string within one.
struct List {
    line: u64,
    /// Where its cells begin.
    start: usize,
    has_lists: bool,
    is_string: bool,
}

#[derive(Default)]
pub struct Lists {
    open: Vec<List>,
    /// Those that have not been handed on.
    pub cells: Vec<Token>,
    pub grids: Grids,
}

impl Lists {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn push(&mut self, line: u64, tokens: Vec<Token>, reading: &mut Reading) {
        for token in tokens {
            let (start, is_string) = (self.cells.len(), token.kind == Kind::Quote);
            let list = List { line, start, has_lists: false, is_string };
            match (token.kind, self.open.last().map(|list| list.is_string)) {
                (Kind::Close, Some(_)) | (Kind::Quote, Some(true)) => self.close(reading),
                (Kind::Open, _) | (Kind::Quote, Some(false)) => self.open.push(list),
                (Kind::Quote | Kind::Close, None) => {}
                _ => self.cells.push(token),
            }
        }
        if self.open.is_empty() && !self.cells.is_empty() {
            self.hand_on(line, self.cells.len(), reading);
        } else if self.cells.len() + self.open.len() > RECORD_LIMIT / 2 {
            (self.cells, self.open) = Default::default();
            reading.refuse(line, OVER_LIMIT);
        }
    }

    fn close(&mut self, reading: &mut Reading) {
        let Some(List { line, start, has_lists, .. }) = self.open.pop() else { return };
        // `"A"` and `np.int64(100)` are cells, not rows.
        if self.cells.len() == start + 1 && !has_lists {
            return;
        }
        // A word among lists, such as `null`, stands for one of them.
        if let loose @ 1.. = if has_lists { self.cells.len() } else { start } {
            self.hand_on(line, loose, reading);
        }
        if has_lists {
            self.grids.end(reading)
        } else {
            self.hand_on(line, self.cells.len(), reading)
        }
        self.open.iter_mut().for_each(|list| (list.start, list.has_lists) = (0, true));
    }

    /// The first cells are a row.
    fn hand_on(&mut self, line: u64, len: usize, reading: &mut Reading) {
        let mut row = Row::new(line, self.cells.drain(..len).collect(), reading.expected);
        // What follows the last inner list is among them too.
        row.is_inner = self.is_open() || self.grids.block.last().is_some_and(|last| last.is_inner);
        row.fault = (len == 0).then(|| Error::on_line(line, "the board is empty"));
        self.grids.push(row, reading);
    }

    /// Ends the block. A board in a list that was never closed may have lost its end.
    pub fn abandon(&mut self, reading: &mut Reading) {
        let has_part =
            !self.cells.is_empty() || self.grids.block.last().is_some_and(|row| !row.is_whole);
        if let Some(List { line, .. }) = self.open.pop().filter(|_| has_part) {
            let mut row = Row::new(line, Vec::new(), reading.expected);
            row.is_inner = self.grids.block.last().is_some_and(|last| last.is_inner);
            row.fault = Some(Error::on_line(line, "this list is never closed"));
            self.grids.push(row, reading);
        }
        (self.cells, self.open) = Default::default();
        self.grids.end(reading);
    }
}
