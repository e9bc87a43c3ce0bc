//! Gathers rows into records. The rows between two blank lines, or in one list, are a *block*.

use super::reading::{Reading, Record};
use super::row::{Expected, Row, counts_from, different};
use super::tokens::{Gap, Token};
use crate::grid::Size;
use crate::host::error::Error;

/// A longer block is cut before it ends, which keeps memory flat. This is a thousand 4x4 boards.
const MOST_CELLS: usize = 16_000;

/// How a block becomes records.
enum Cut {
    Not,
    AtEachRow,
    ToFit(Size),
}

#[derive(Default)]
pub struct Grids {
    pub block: Vec<Row>,
    cells: usize,
    /// The size that the input gives for the next record.
    pub stated: Option<Size>,
    has_seen_16_cells: bool,
}

impl Grids {
    /// In a batch, a whole board on a line is handed on at once.
    pub fn push(&mut self, mut row: Row, reading: &mut Reading) {
        row.is_whole &= self.stated.is_none_or(|size| size.width() != row.width);
        if self.block.last().is_some_and(|last| last.is_inner != row.is_inner) {
            self.end(reading);
        }
        // One row of a 9x9 board may happen to look like a 3x3 board.
        let is_in_grid = self.block.last().is_some_and(|last| last.width == row.width);
        if reading.expected.is_batch && row.is_whole && !row.is_inner && !is_in_grid {
            self.end(reading);
            return self.emit(vec![row], reading);
        }
        self.cells += row.width.max(1);
        self.block.push(row);
        if self.cells > MOST_CELLS {
            if self.may_have_header(reading.expected) {
                let doubt = "this may be a header; settle it with --header or --format text";
                self.block[0].fault = Some(Error::on_line(self.block[0].line, doubt));
            }
            self.cut(false, reading);
            reading.expected.is_settled = true;
        }
    }

    /// Ends the block.
    pub fn end(&mut self, reading: &mut Reading) {
        if !self.block.is_empty() {
            self.take_heading(reading);
            self.cells = self.block.iter().map(|row| row.width).sum();
            self.cut(true, reading);
        }
    }

    /// Takes off a first row that looks like tiles, but repeats those of the whole boards below it.
    fn take_heading(&mut self, reading: &mut Reading) {
        let ([first, rest @ ..], expected) = (&self.block[..], reading.expected) else { return };
        let cells = || rest.iter().flat_map(|row| &row.cells);
        if rest.len() < 2 || first.is_inner || first.is_whole || first.width == 0 {
            return;
        }
        let is_one = || different(cells()) == cells().count();
        let are_boards = || match expected.size {
            Some(size) => cells().count().is_multiple_of(size.cells()),
            None => rest.len().is_multiple_of(first.width) || is_one(),
        };
        let repeats =
            || first.cells.iter().filter(|top| cells().any(|cell| cell.kind == top.kind)).count();
        let numbers = Vec::from_iter(first.cells.iter().filter_map(Token::number));
        let is_plain = expected.legend.is_none() && !expected.is_goal;
        if self.may_have_header(expected)
            && are_boards()
            && cells().filter_map(Token::number).min() <= Some(1)
        {
            reading.pass_line(self.block.remove(0).line, "a header");
        } else if is_plain
            && numbers.is_empty()
            && first.width > 3
            && are_boards()
            && repeats() > 1
            && first.cells[1].gap == Gap::None
        {
            // `HARD` above rows of four letters.
            reading.pass_line(self.block.remove(0).line, "a title");
        } else if is_plain
            && [[2, rest.len()], [rest.len(), 2]].iter().any(|size| *size == *numbers)
            && rest[0].width == 2
            && repeats() == 2
        {
            // The size of a grid that is two wide.
            self.block.remove(0);
        }
    }

    /// pandas heads its columns `0,1,2,3`.
    fn may_have_header(&self, expected: Expected) -> bool {
        let Row { cells, is_inner, is_whole, .. } = &self.block[0];
        !(expected.is_settled || *is_inner || *is_whole) && counts_from(cells) == Some(0)
    }

    /// Boards that touch are cut at the given size. Without one they are known by their repeats, since
    /// no tile comes twice on a board, and are cut as squares.
    fn how_to_cut(&self, expected: Expected) -> Cut {
        let (rows, is_list) = (self.block.len(), self.block[0].is_inner);
        let width = usual(self.block.iter().map(|row| row.width).collect());
        let wholes = self.block.iter().filter(|row| row.is_whole).count();
        let tiles = || different(self.block.iter().flat_map(|row| &row.cells));
        match self.stated.or(expected.size) {
            _ if rows == 1 || expected.is_goal => Cut::Not,
            Some(_) if is_list && wholes > 0 => Cut::AtEachRow,
            Some(_) if is_list => Cut::Not,
            Some(size) if !expected.is_batch && self.cells + width < 2 * size.cells() => Cut::Not,
            Some(size) => Cut::ToFit(size),
            // `[null, [1, 2, ...]]` has no repeats.
            None if is_list && wholes > 0 && self.block.iter().any(|row| row.width < 9) => {
                Cut::AtEachRow
            }
            None if 4 * tiles() >= 3 * self.cells || rows == width && wholes < rows => Cut::Not,
            None if 2 * wholes >= rows || width > 4 && tiles() <= 2 * width => Cut::AtEachRow,
            None if is_list => Cut::Not,
            None => Size::new(width, width).map_or(Cut::Not, Cut::ToFit),
        }
    }

    /// Unless the block `is_ended`, the rows of a board that is not complete stay.
    fn cut(&mut self, is_ended: bool, reading: &mut Reading) {
        let how = self.how_to_cut(reading.expected);
        while !self.block.is_empty() {
            let len = match how {
                Cut::Not => Some(self.block.len()),
                Cut::AtEachRow => Some(1),
                Cut::ToFit(size) => rows_to_fit(&self.block, size),
            };
            let Some(len) = len.or(is_ended.then_some(self.block.len())) else { break };
            let rows = self.block.drain(..len).collect();
            self.emit(rows, reading);
        }
        self.cells = self.block.iter().map(|row| row.width).sum();
    }

    fn emit(&mut self, mut rows: Vec<Row>, reading: &mut Reading) {
        let (line, stated) = (rows[0].line, self.stated.take());
        let mut fault = rows.iter_mut().find_map(|row| row.fault.take());
        // In a batch, a row of four is more likely what is left of a 4x4 board than a smaller one.
        let is_inferred = reading.expected.is_batch && stated.or(reading.expected.size).is_none();
        let is_fours = rows.iter().all(|row| row.width == 4 && !row.is_inner && !row.is_whole);
        if is_inferred && is_fours && rows.len() < if self.has_seen_16_cells { 4 } else { 2 } {
            let cause = "too few tiles: a 4x4 board has four rows; for another size, give --size";
            fault.get_or_insert(Error::on_line(line, cause));
        }
        self.has_seen_16_cells |= rows.iter().map(|row| row.width).sum::<usize>() == 16;
        reading.record(line, fault.map_or(Ok(Record::Rows(rows, stated)), Err));
    }
}

/// The width of most rows.
pub fn usual(mut widths: Vec<usize>) -> usize {
    widths.sort_unstable();
    widths[widths.len() / 2]
}

/// How many lines make the first board, if there are enough. A line counts as the rows that it nearly
/// holds, so that a lost tile does not put the next boards out of step.
fn rows_to_fit(lines: &[Row], size: Size) -> Option<usize> {
    let (mut cells, mut rows, mut are_all_short) = (0, 0, true);
    let is_last = |line: &Row| {
        are_all_short &= line.width < size.width() && line.width == lines[0].width;
        cells += line.width;
        rows += ((line.width + usize::from(size.width() > 2)) / size.width()).max(1);
        line.is_whole || if are_all_short { cells >= size.cells() } else { rows >= size.height() }
    };
    lines.iter().position(is_last).map(|last| last + 1)
}
