//! What a line of text is: a whole board, a row of one, or a title.

use std::collections::BTreeSet;
use std::prelude::v1::*;
use std::rc::Rc;

use super::label::{Label, take_label};
use super::record::{Expected, Row, stem};
use super::source::{Line, RECORD_LIMIT, Source};
use super::tokens::{Gap, Kind, Token, common_len, is_missing, split_digits, tokens, words};
use crate::grid::Size;
use crate::text::Spelling::{Letter, Number};

pub struct Parsed {
    pub line: Rc<Line>,
    pub label: Option<Label>,
    /// The cells after the label.
    pub row: Row,
    /// The same with their brackets and quotes, if they have any.
    pub punctuated: Vec<Token>,
}

impl Parsed {
    pub fn new(line: Rc<Line>, expected: Expected<'_>) -> Parsed {
        let (mut cells, mut label, mut punctuated) = (Vec::new(), None, Vec::new());
        let fault = tokens(&line).map(|tokens| cells = tokens).err();
        if let Some(colon) = cells.iter().position(|token| token.kind == Kind::Colon) {
            // `ABODGHCFIJELMNKP: easy` has no label.
            let before = Row::new(0, cells[..colon].to_vec(), expected);
            if before.width < 4 || before.is_prose() || !before.is_mostly_cells(expected) {
                label = take_label(&mut cells, expected.column);
            }
        }
        if cells.iter().any(|token| token.kind >= Kind::Open) {
            punctuated.clone_from(&cells);
            cells.retain(|token| token.kind < Kind::Open);
        }
        Parsed {
            row: Row { fault, ..Row::new(line.number, cells, expected) },
            line,
            label,
            punctuated,
        }
    }

    /// A table's field, on its own.
    pub fn field(text: &str, number: u64, expected: Expected<'_>) -> Parsed {
        let line = Line { number, text: text.replace('\n', "/"), is_in_place: false };
        Parsed::new(Rc::new(line), Expected { column: None, ..expected })
    }

    /// The first line from an offset on that is not blank or a comment, and the offset of that line.
    pub fn after(
        source: &mut Source,
        mut offset: usize,
        expected: Expected,
    ) -> Option<(Parsed, usize)> {
        let limit = offset + RECORD_LIMIT;
        loop {
            let (line, next) = source.line_at(offset, true).filter(|_| offset <= limit)?;
            let parsed = Parsed::new(line, expected);
            if !parsed.is_blank() {
                return Some((parsed, offset));
            }
            offset = next;
        }
    }

    /// A spreadsheet's empty row, `,,,`, is blank too, but its one empty field, `""`, is not.
    pub fn is_blank(&self) -> bool {
        let is_empty = self.row.cells.is_empty() && self.row.fault.is_none();
        is_empty && self.label.is_none() && !self.has_brackets() && self.line.text != "\"\""
    }

    pub fn has_brackets(&self) -> bool {
        self.punctuated.iter().any(|token| token.kind != Kind::Quote)
    }

    /// Whether the line is surely part of a record.
    pub fn is_cells(&self, expected: Expected<'_>) -> bool {
        let count = |kind| self.punctuated.iter().filter(|token| token.kind == kind).count();
        let is_empty = self.row.cells.is_empty() && (self.label.is_none() || self.has_brackets());
        // `Level: 3` is a title.
        let is_setting =
            self.label.is_some() && self.row.width == 1 && self.row.cells[0].number().is_some();
        count(Kind::Open) > count(Kind::Close)
            || is_empty
            || self.row.is_mostly_cells(expected) && !is_setting
    }

    /// Whether the line is passed over. `above` is the last row of a grid that is under way. `below`
    /// finds the next line, and is called only if this one leaves a doubt.
    pub fn is_title(
        &self,
        expected: Expected,
        above: Option<&Row>,
        below: impl FnOnce() -> Option<Parsed>,
    ) -> bool {
        if self.is_cells(expected) || above.is_some_and(|above| self.row.resembles(above)) {
            return false;
        }
        let Some(below) = below() else { return false };
        // `Case 1:` above `Case 2: ...` is a record whose board is missing.
        let series = |line: &Parsed| line.label.as_ref().map(|label| stem(&label.text));
        let has_cells = below.row.cells.is_empty() || below.is_cells(expected);
        !(self.row.resembles(&below.row)
            || self.label.is_some() && series(self) == series(&below) && has_cells)
    }
}

impl Row {
    pub fn new(line: u64, mut cells: Vec<Token>, expected: Expected<'_>) -> Row {
        split_digits(&mut cells, 1);
        // A year is no tile.
        let is_small = |cell: &Token| cell.number().is_some_and(|number| number < 1000);
        let is_number = |word: &&[Token]| {
            word.iter().all(is_small)
                || is_missing(word[0].word())
                || word[0].word().parse::<i8>().is_ok()
        };
        let each_word = cells.chunk_by(|_, next| next.gap == Gap::None);
        let count = words(&cells).count();
        let is_numeric = count > 0 && cells.iter().all(is_small)
            || 2 * each_word.filter(is_number).count() > count;
        let is_plain = is_numeric && expected.legend.is_none() && !expected.is_goal;
        let has_slips = is_plain && count < cells.len() && common_len(&cells).is_none();
        let width = if has_slips { count } else { cells.len() };

        // A row of a 9x9 or 16x16 board has higher tiles than a 3x3 or 4x4 board.
        let too_high = || cells.iter().filter(|cell| rank(cell) > Some(width)).count();
        let slashes = || cells.iter().skip(1).filter(|cell| cell.gap == Gap::Slash).count();
        let has_rows = || {
            (1..width / 2).contains(&slashes())
                || (2..width).contains(&count) && width > 4 && common_len(&cells).is_some()
        };
        let is_whole = match expected.size {
            Some(size) if width < size.cells() && width % size.width() == 0 => false,
            Some(size) if 2 * width > size.cells() + size.width() => true,
            Some(size) if width.abs_diff(size.width()) <= 1 => false,
            _ => matches!(width, 9 | 16) && too_high() <= 1 || width > Size::MAX_SIDE || has_rows(),
        };
        Row { line, cells, width, is_numeric, is_whole, ..Row::default() }
    }

    /// Whether most words are numbers, or three quarters of the letters could be one board's tiles.
    pub fn is_mostly_cells(&self, expected: Expected<'_>) -> bool {
        if self.is_numeric || self.width == 0 {
            return self.is_numeric;
        }
        let (width, is_regular) = (self.width, common_len(&self.cells).is_some());
        let is_upper_case = self.is_upper_case();
        let tiles = match expected.legend {
            _ if expected.is_goal => return is_upper_case && is_regular,
            Some(legend) => {
                self.cells.iter().filter_map(|cell| legend.tile(cell.symbol()?)).count()
            }
            // A short word's letters all differ, and single ones may be a header's.
            None if width < 9 && (width < 4 || !self.is_whole) => 0,
            None => {
                let highest =
                    if width > 9 && (width > 12 || is_upper_case) { width.max(16) } else { width };
                different(
                    self.cells.iter().filter(|cell| rank(cell).is_some_and(|rank| rank <= highest)),
                )
            }
        };
        // Colours without `--goal` are a record too, whose error names that option.
        let has_the_size = expected
            .size
            .map_or(is_upper_case && matches!(width, 16 | 25 | 36), |size| size.cells() == width);
        4 * tiles >= 3 * width || has_the_size && is_regular
    }

    /// Whether a line of letters is a row, like the one beside it. `ABOD` above `GHCF` is, but `HARD`
    /// above numbers or above a whole board is not, and neither is `Hard` above `GHCF`.
    fn resembles(&self, other: &Row) -> bool {
        let is_regular = !self.is_prose() && (self.is_upper_case() || !other.is_upper_case());
        let is_numbers = |row: &Row| {
            row.cells.iter().all(|cell| cell.number().is_some() && cell.gap != Gap::None)
        };
        let is_as_wide = self.width.abs_diff(other.width) <= 1 && self.is_whole == other.is_whole;
        self.width > 0 && is_regular && is_as_wide && !is_numbers(other)
    }

    /// Whether it has small letters, in words of several lengths.
    pub fn is_prose(&self) -> bool {
        !self.is_upper_case() && common_len(&self.cells).is_none()
    }

    fn is_upper_case(&self) -> bool {
        !self.cells.iter().any(|cell| matches!(cell.kind, Kind::Tile(Letter('a'..='z'))))
    }
}

/// Which tile a cell would be: 3 for `3` or `C`.
fn rank(cell: &Token) -> Option<usize> {
    match cell.symbol()? {
        Number(number) => Some(number as usize),
        Letter(letter) => letter.to_digit(36).map(|digit| digit as usize - 9),
    }
}

/// How many different tiles there are.
pub fn different<'a>(cells: impl IntoIterator<Item = &'a Token>) -> usize {
    BTreeSet::from_iter(cells.into_iter().map(|cell| (cell.number().is_some(), rank(cell)))).len()
}

/// Whether cells count up by one from `first`, as a header's or an index's do. `A` is 1.
pub fn counts_up<'a>(cells: impl IntoIterator<Item = &'a Token>, first: usize) -> bool {
    let ranks = Vec::from_iter(cells.into_iter().map(rank));
    ranks.len() > 1 && (first..).zip(ranks).all(|(expected, rank)| rank == Some(expected))
}
