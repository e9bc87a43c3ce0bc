//! A record is cells and a shape. This is the one place where they become a board, or a fault.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use rubik_square::{Level, ParseError, ParseErrorKind, words};

use super::cells::{CELLS, SIDE, blamed, delimiter, is_missing, quote, regular_width, width};
use super::source::Line;
use super::{Goal, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    pub const SOLVABLE: Size = Size { columns: SIDE, rows: SIDE };
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The cells are in one list, or in rows of several lengths.
    List,
    /// They are laid out so.
    Grid(Size),
    /// The record says so, as an ID of Sixteen's does.
    Stated(Size),
}

/// The place of one board in the input, whether or not it holds a good one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Cells and separators, with a line for each row.
    pub(super) cells: String,
    /// Where the first row is in the input, and where any further rows are.
    pub(super) line: u64,
    pub(super) more_lines: Vec<u64>,
    pub(super) shape: Shape,
    /// Whether the cells are in the columns of text that they had in the input.
    pub(super) is_in_place: bool,
    /// A message, if the format has already found a fault.
    pub(super) fault: Option<String>,
    /// The level, if it was a code. The cells are then its tiles.
    pub(super) level: Option<Level>,
}

impl Record {
    pub(super) fn of(cells: Line, size: Option<Size>, fault: Option<String>) -> Record {
        let fault = fault.map(|cause| format!("line {}: {cause}", cells.number));
        let shape = size.map_or(Shape::List, Shape::Stated);
        let Line { number: line, text: cells } = cells;
        Record {
            cells,
            line,
            more_lines: Vec::new(),
            shape,
            is_in_place: false,
            fault,
            level: None,
        }
    }

    pub(super) fn bad(line: u64, cause: impl Display) -> Record {
        Record::of(Line { number: line, text: String::new() }, None, Some(cause.to_string()))
    }

    /// One record out of its rows, if there are any.
    pub(super) fn join(rows: impl IntoIterator<Item = Record>) -> Option<Record> {
        rows.into_iter().reduce(|mut record, row| {
            let columns = match record.shape {
                Shape::Grid(size) => Some(size.columns),
                _ => Some(record.width()).filter(|_| record.rows() == 1),
            };
            record.shape = match columns.filter(|&columns| columns == row.width()) {
                Some(columns) => Shape::Grid(Size { columns, rows: record.rows() + 1 }),
                None => Shape::List,
            };
            record.cells.extend(["\n", &row.cells]);
            record.more_lines.extend(row.lines());
            record.is_in_place &= row.is_in_place;
            record.fault = record.fault.or(row.fault);
            record
        })
    }

    /// The line on which it begins.
    pub fn line(&self) -> u64 {
        self.line
    }

    fn lines(&self) -> impl Iterator<Item = u64> {
        [self.line].into_iter().chain(self.more_lines.iter().copied())
    }

    pub(super) fn rows(&self) -> usize {
        1 + self.more_lines.len()
    }

    /// How many cells it has, good or bad.
    pub(super) fn width(&self) -> usize {
        self.cells.lines().map(width).sum()
    }

    /// The board, or a message that begins with the line of the fault.
    pub fn position(&self, goal: &Goal) -> Result<Position, String> {
        if let Some(level) = self.level {
            return goal.of_level(level).map_err(|cause| format!("line {}: {cause}", self.line()));
        }
        match (&self.fault, self.shape) {
            (Some(fault), _) => Err(fault.clone()),
            (_, Shape::Stated(size)) if size != Size::SOLVABLE => Err(self.wrong_size(size)),
            _ => goal.parse(&self.cells).map_err(|error| self.explain(error, goal)),
        }
    }

    fn wrong_size(&self, size: Size) -> String {
        format!("line {}: this board is {size}; only {} is solved", self.line(), Size::SOLVABLE)
    }

    fn explain(&self, error: ParseError, goal: &Goal) -> String {
        use ParseErrorKind::*;
        let (text, count) = (&*self.cells, self.width());
        let gap = |(line, row)| Some(format!("line {line}: {}", gap(row, count < CELLS)?));
        if let Some(message) = self.lines().zip(text.lines()).find_map(gap) {
            return message;
        }
        match (self.shape, count.isqrt()) {
            _ if count == CELLS || regular_width(text).is_none() => {}
            (Shape::Grid(size), _) if size.columns != SIDE && size.columns > 1 => {
                return self.wrong_size(size);
            }
            (Shape::List, side @ 3..) if side * side == count && self.rows() == 1 => {
                return self.wrong_size(Size { columns: side, rows: side });
            }
            _ => {}
        }

        let line = error.line().and_then(|line| self.lines().nth(line as usize - 1));
        let mut message = format!("line {}", line.unwrap_or(self.line));
        if let Some(column) = error.column().filter(|_| self.is_in_place) {
            message += &format!(", column {column}");
        }
        message += &format!(": {}", error.kind());
        if matches!(error.kind(), StrayText | Fraction | OutOfRange | BadCell | DotInBoard) {
            message += &format!("; found {}", quote(blamed(text, error).unwrap_or_default()));
        }
        if matches!(goal, Goal::Board(_)) && has_colours(text) {
            message +=
                "; if tiles are meant to repeat, as colours do, give the pattern with --goal";
        } else if error.kind() == TooManyTiles && self.is_in_place {
            message += "; in a table, say with --column where the board is";
        }
        message
    }
}

/// Names a cell that is missing. An empty one is to blame only if cells are lacking.
fn gap(row: &str, is_short: bool) -> Option<String> {
    let mark = delimiter(row).map_or(' ', char::from);
    let fields = Vec::from_iter(row.split(mark).map(str::trim));
    let words = words(row).map(|word| word.text);
    // `NA` may be two tiles.
    let is_letters = regular_width(row).is_some_and(|cells| cells > SIDE);
    let is_gap = |field: &&str| is_missing(field) && !is_letters;
    if let Some(found) = fields.iter().copied().chain(words).find(is_gap) {
        return Some(format!("a cell is missing: it holds {}", quote(found)));
    }
    let is_row = is_short
        && mark != ' '
        && matches!(fields.len(), SIDE | CELLS)
        && fields.iter().all(|field| width(field) <= 1);
    let empty = fields.iter().position(|field| field.is_empty()).filter(|_| is_row)?;
    Some(format!("cell {} is empty", empty + 1))
}

/// Whether a board's cells repeat more than a slip would explain.
fn has_colours(text: &str) -> bool {
    let symbols: BTreeSet<&str> = match words(text).count() {
        CELLS => words(text).map(|word| word.text).collect(),
        _ => words(text).flat_map(|word| word.text.split_inclusive(|_| true)).collect(),
    };
    width(text) == CELLS && symbols.len() <= CELLS * 3 / 4
}
