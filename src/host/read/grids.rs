//! Gathers rows into records. The rows between two blank lines, or in one list, are a *block*.

use std::prelude::v1::*;

use super::line::{counts_up, different};
use super::record::{Content, Expected, Output, Record, Row};
use super::tokens::Token;
use crate::grid::Size;
use crate::host::error::Error;

/// A longer block is cut before it ends, which keeps memory flat. This is a thousand 4x4 boards.
const MOST_CELLS: usize = 16_000;

#[derive(Default)]
pub struct Grids<'a> {
    expected: Expected<'a>,
    pub block: Vec<Row>,
    cells: usize,
    /// The size that the input gives for the next record.
    pub stated: Option<Size>,
    has_seen_16_cells: bool,
}

impl<'a> Grids<'a> {
    pub fn new(expected: Expected<'a>) -> Grids<'a> {
        Grids { expected, ..Grids::default() }
    }

    pub fn is_between_boards(&self) -> bool {
        self.block.len() == self.stated.map_or(0, Size::height)
    }

    /// In a batch, a whole board on a line is handed on at once.
    pub fn push(&mut self, row: Row, out: &mut Output<'_>) {
        // One row of a 9x9 board may happen to look like a 3x3 board.
        let is_in_grid = self.block.last().is_some_and(|last| last.width == row.width);
        if self.expected.is_batch && row.is_whole && !row.is_inner && !is_in_grid {
            self.end(out);
            return self.emit(vec![row], out);
        }
        self.cells += row.width.max(1);
        self.block.push(row);
        if self.cells > MOST_CELLS {
            if self.may_have_header() {
                let doubt = "this may be a header; settle it with --header or --format text";
                self.block[0].fault = Some(Error::on_line(self.block[0].line, doubt));
            }
            self.cut(false, out);
            self.expected.is_settled = true;
        }
    }

    /// Ends the block.
    pub fn end(&mut self, out: &mut Output<'_>) {
        let [first, rest @ ..] = &self.block[..] else { return };
        // `0,1,2,3` is a header if whole boards lie below it, and not the rest of a board from 0.
        let (width, cells) = (first.width, || rest.iter().flat_map(|row| &row.cells));
        let is_header = self.may_have_header()
            && match self.expected.size {
                Some(size) => !rest.is_empty() && cells().count() % size.cells() == 0,
                None if rest.len() % width != 0 && different(cells()) < cells().count() => false,
                None => rest.len() > 1 && cells().filter_map(Token::number).min() <= Some(1),
            };
        if is_header {
            out.pass_line(self.block.remove(0).line, "a header");
        }
        self.cut(true, out);
    }

    /// pandas heads its columns `0,1,2,3`.
    fn may_have_header(&self) -> bool {
        let first = &self.block[0];
        !(self.expected.is_settled || first.is_inner || first.is_whole)
            && counts_up(&first.cells, 0)
    }

    /// Unless the block `is_ended`, the rows of a board that is not complete stay.
    fn cut(&mut self, is_ended: bool, out: &mut Output<'_>) {
        let (rows, is_list) = (self.block.len(), self.block[0].is_inner);
        let mut widths = Vec::from_iter(self.block.iter().map(|row| row.width));
        let (total, width) =
            (widths.iter().sum::<usize>(), *widths.select_nth_unstable(rows / 2).1);
        let wholes = self.block.iter().filter(|row| row.is_whole).count();
        let given = self.stated.or(self.expected.size);
        // No tile comes twice on a board, so many repeats mean several boards.
        let tiles = || different(self.block.iter().flat_map(|row| &row.cells));
        let are_several = rows > 1
            && !self.expected.is_goal
            && match given {
                Some(_) if is_list => wholes > 0,
                Some(size) => self.expected.is_batch || total + size.width() >= 2 * size.cells(),
                None if is_list && wholes > 0 && widths[0] < 9 => true,
                None => 4 * tiles() < 3 * total && rows != width,
            };
        // They touch, and are cut at the given size, or else as squares.
        let is_one_to_a_row =
            2 * wholes >= rows || given.is_none() && width > 4 && tiles() <= 2 * width;
        let size = given.or(Size::new(width, width).ok()).filter(|_| are_several && !is_list);
        while !self.block.is_empty() {
            let len = match size {
                _ if are_several && is_one_to_a_row => Some(1),
                Some(size) => rows_to_fit(&self.block, size),
                None => Some(self.block.len()),
            };
            let Some(len) = len.or(is_ended.then_some(self.block.len())) else { break };
            let rows = self.block.drain(..len).collect();
            self.emit(rows, out);
        }
        self.cells = self.block.iter().map(|row| row.width).sum();
    }

    fn emit(&mut self, mut rows: Vec<Row>, out: &mut Output<'_>) {
        let (line, stated) = (rows[0].line, self.stated.take());
        let mut fault = rows.iter_mut().find_map(|row| row.fault.take());
        // In a batch, a row of four is more likely what is left of a 4x4 board than a smaller one.
        let is_inferred = self.expected.is_batch && stated.or(self.expected.size).is_none();
        let is_fours = rows.iter().all(|row| row.width == 4 && !row.is_inner && !row.is_whole);
        if is_inferred && is_fours && rows.len() < if self.has_seen_16_cells { 4 } else { 2 } {
            let cause = "too few tiles: a 4x4 board has four rows; for another size, give --size";
            fault.get_or_insert(Error::on_line(line, cause));
        }
        self.has_seen_16_cells |= rows.iter().map(|row| row.width).sum::<usize>() == 16;
        out.record(Record { line, content: fault.map_or(Ok(Content::Rows(rows, stated)), Err) });
    }
}

/// How many lines make the first board, if there are enough. A line counts as the rows that it nearly
/// holds, so that a lost tile does not put the next boards out of step.
fn rows_to_fit(lines: &[Row], size: Size) -> Option<usize> {
    let (mut cells, mut rows, mut are_all_short) = (0, 0, true);
    let is_last = |line: &Row| {
        are_all_short &= line.width < size.width() && line.width == lines[0].width;
        cells += line.width;
        rows += ((line.width + usize::from(size.width() > 2)) / size.width()).max(1);
        if are_all_short { cells >= size.cells() } else { rows >= size.height() }
    };
    lines.iter().position(is_last).map(|last| last + 1)
}
