//! A record is cells and a shape. This is the one place where they become a board, or a fault.

use std::collections::BTreeSet;
use std::fmt::Display;

use rubik_square::grid::{self, Size};
use rubik_square::{Level, words};

use super::cells::{
    delimiter, implied_size, is_missing, layout, quote, regular_width, symbols, width,
};
use super::goal::{Fault, Spelling};
use super::{Goal, Options, Position};

/// The place of one board in the input, whether or not it holds a good one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Cells and separators, with a line for each row.
    pub(super) cells: String,
    /// Where the first row is in the input, and where any further rows are.
    pub(super) line: u64,
    pub(super) more_lines: Vec<u64>,
    /// The size, if the record states it, as an ID of Sixteen's does.
    pub(super) size: Option<Size>,
    /// Whether the cells are in the columns of text that they had in the input.
    pub(super) is_in_place: bool,
    pub(super) is_in_batch: bool,
    /// A message, if the format has already found a fault.
    pub(super) fault: Option<String>,
    /// The level, if it was a code.
    pub(super) level: Option<Level>,
}

impl Record {
    pub(super) fn new(line: u64, cells: impl Into<String>) -> Record {
        Record { line, cells: cells.into(), ..Record::default() }
    }

    pub(super) fn bad(line: u64, cause: impl Display) -> Record {
        Record { fault: Some(format!("line {line}: {cause}")), ..Record::new(line, "") }
    }

    /// One record out of its rows, if there are any.
    pub(super) fn join(rows: impl IntoIterator<Item = Record>) -> Option<Record> {
        rows.into_iter().reduce(|mut record, row| {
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

    /// How many cells it has, good or bad.
    pub(super) fn width(&self) -> usize {
        self.cells.lines().map(width).sum()
    }

    /// The board, or a message that begins with the line of the fault.
    pub fn position(&self, options: &Options) -> Result<Position, String> {
        let at_line = |cause| format!("line {}: {cause}", self.line);
        let goal = match (&self.fault, self.level, &options.goal) {
            (Some(fault), ..) => return Err(fault.clone()),
            (_, Some(level), goal) => return Goal::of_level(goal.as_ref(), level).map_err(at_line),
            (_, _, Some(goal)) if self.size.is_some_and(|size| size != goal.size()) => {
                return Err(self.other_size(goal).unwrap_or_default());
            }
            (_, _, Some(goal)) => goal.clone(),
            _ => Goal::sorted(self.own_size().map_err(at_line)?.unwrap_or(Size::FOUR)),
        };
        let mut position = goal.parse(&self.cells).map_err(|fault| self.explain(fault, options))?;
        if options.keeps_alphabet
            && !position.goal.is_pattern
            && let Ok((_, alphabet)) = grid::Board::parse(&self.cells, Some(position.size()))
        {
            position.goal.spelling = Spelling::Alphabet(alphabet);
        }
        Ok(position)
    }

    /// The size that it states, or else that its shape implies. In a batch, rows of four are what is
    /// left of a 4x4 board.
    fn own_size(&self) -> Result<Option<Size>, String> {
        let is_rows_of_four = || layout(&self.cells).map_or(self.width(), |(row, _)| row) == 4;
        match self.size {
            Some(size) => Ok(Some(size)),
            None if self.is_in_batch && is_rows_of_four() => Ok(None),
            None => implied_size(&self.cells),
        }
    }

    fn other_size(&self, goal: &Goal) -> Option<String> {
        let (own, wanted) = (self.own_size().ok()??, goal.size());
        Some(format!("line {}: this board is {own}, where {wanted} is expected", self.line))
    }

    fn explain(&self, fault: Fault, options: &Options) -> String {
        let (count, given) = (self.width(), options.goal.as_ref());
        let own = self.own_size().ok().flatten();
        let size = given.map(Goal::size).or(own).unwrap_or(Size::FOUR);
        let gap = |(line, row)| Some(format!("line {line}: {}", gap(row, count, size)?));
        if let Some(message) = self.lines().zip(self.cells.lines()).find_map(gap) {
            return message;
        }
        let is_other_size = count != size.cells() && regular_width(&self.cells).is_some();
        match given {
            Some(goal) if is_other_size && own.is_some_and(|own| own != size) => {
                return self.other_size(goal).unwrap_or_default();
            }
            None if is_other_size && own.is_none() && count > 17 => {
                let cause = format!("{count} tiles are neither a square nor a grid");
                return format!("line {}: the size is unclear: {cause}; give --size", self.line);
            }
            _ => {}
        }

        let line = fault.place.and_then(|(line, _)| self.lines().nth(line as usize - 1));
        let mut message = format!("line {}", line.unwrap_or(self.line));
        if let Some((_, column)) = fault.place.filter(|_| self.is_in_place) {
            message += &format!(", column {column}");
        }
        message += &format!(": {}", fault.cause);

        let repeats = 4 * BTreeSet::from_iter(symbols(&self.cells)).len() <= 3 * count;
        if repeats && count == size.cells() && count > 4 && !options.has_pattern() {
            message +=
                "; if tiles are meant to repeat, as colours do, give the pattern with --goal";
        }
        let has_two_sides = (2..count).any(|side| count.is_multiple_of(side));
        let is_inferred = given.is_none() && self.size.is_none() && size != Size::FOUR;
        if given.is_none() && is_other_size && has_two_sides {
            message += "; for another size, give --size";
        } else if count > size.cells() && self.is_in_place {
            message += "; in a table, say with --column where the board is";
        } else if is_inferred && fault.place.is_some() {
            message += &format!("; its shape makes it {size}, unless --size says otherwise");
            if !self.is_in_batch && !self.more_lines.is_empty() {
                message +=
                    " (--header skips a first row, and `solve --batch` takes several boards)";
            }
        }
        message
    }
}

/// Names a cell that a row lacks. An empty one is to blame only if the board's `count` is short.
fn gap(row: &str, count: usize, size: Size) -> Option<String> {
    let mark = delimiter(row).map_or(' ', char::from);
    let fields = Vec::from_iter(row.split(mark).map(str::trim));
    let is_row = count < size.cells()
        && mark != ' '
        && [size.width(), size.cells()].contains(&fields.len())
        && fields.iter().all(|field| width(field) <= 1);
    // `NA` may be two tiles.
    let is_letters = regular_width(row).is_some_and(|cells| cells > 4);
    let words = words(row).map(|word| word.text);
    let mut marks = fields.iter().copied().chain(words).filter(|cell| is_missing(cell));
    match marks.next() {
        Some(mark) if !is_letters => missing_cell(&[mark]),
        _ => missing_cell(&fields).filter(|_| is_row),
    }
}

/// Names the first of these cells that is empty, or that holds a missing value.
pub fn missing_cell(cells: &[&str]) -> Option<String> {
    let gap = cells.iter().position(|cell| cell.is_empty() || is_missing(cell))?;
    Some(match cells[gap] {
        "" if cells.len() == 1 => "the board is empty".to_owned(),
        "" => format!("cell {} is empty", gap + 1),
        mark => format!("a cell is missing: it holds {}", quote(mark)),
    })
}
