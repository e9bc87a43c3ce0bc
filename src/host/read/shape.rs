//! A record's size, from its rows.

use std::prelude::v1::*;

use super::line::{counts_up, different};
use super::record::Row;
use super::tokens::{Gap, Token, common_len, split_digits, words};
use crate::grid::{ParseErrorKind, Size};
use crate::host::error::{Error, refuse};

/// A record's cells, and how they lie.
pub struct Shape {
    pub cells: Vec<Token>,
    /// The cells in each row, if there are several.
    widths: Vec<usize>,
    /// Whether the rows are inner lists or groups between slashes, and not just lines or words.
    is_written_out: bool,
}

impl Shape {
    pub fn of(mut rows: Vec<Row>) -> Shape {
        let (mut cells, lines) = (std::mem::take(&mut rows[0].cells), rows.len());
        if lines == 1 && cells.iter().all(|cell| cell.gap == Gap::Blank) {
            return Shape { cells, widths: Vec::new(), is_written_out: false };
        }
        // `;` and `|` part the cells of a table's lines, but the rows of a board on one line.
        let mut gap = if lines == 1 { Gap::Bar } else { Gap::Slash };
        let has_marks =
            rows[1..].iter().flat_map(|row| &row.cells).chain(&cells).any(|cell| cell.gap >= gap);
        for row in &mut rows[1..] {
            row.cells.iter_mut().take(1).for_each(|first| first.gap = Gap::Line);
            cells.append(&mut row.cells);
        }
        let groups =
            |cells: &[Token], gap| 1 + cells.iter().skip(1).filter(|cell| cell.gap >= gap).count();
        let count = groups(&cells, gap);
        split_digits(&mut cells, count);

        let has_groups = has_marks && count > lines && cells.len() >= 2 * count;
        let words = words(&cells).count();
        // Words of one length are rows too, but 16 letters may be grouped in any way.
        let has_words =
            lines == 1 && words < cells.len() && cells.len() != 16 && common_len(&cells).is_some();
        if !has_groups {
            gap = if has_words { Gap::Blank } else { Gap::Line };
        }
        let widths = match groups(&cells, gap) {
            1 => Vec::new(),
            _ => cells.chunk_by(|_, next| next.gap < gap).map(<[Token]>::len).collect(),
        };
        Shape { cells, widths, is_written_out: has_groups || lines > 1 && rows[0].is_inner }
    }

    /// The columns and rows, if there are two or more of each, and the rows are all as wide.
    fn grid(&self) -> Option<(usize, usize)> {
        let &width = self.widths.first().filter(|&&width| width > 1)?;
        self.widths.iter().all(|&other| other == width).then_some((width, self.widths.len()))
    }

    /// The size that the input has `stated`, that the options have `given`, and that the rows show.
    /// They must agree.
    pub fn size(&self, stated: Option<Size>, given: Option<Size>) -> Result<Size, Error> {
        if let Some((own, size)) = stated.zip(given).filter(|(own, size)| own != size) {
            return refuse!("this board is {own}, where {size} is expected by --size or --goal");
        }
        let (found, side) = (self.cells.len(), self.cells.len().isqrt());
        let is_ragged = self.grid().is_none() && self.widths.iter().any(|&width| width > 1);
        let is_square = side > 1 && side * side == found;
        // Lines may each hold several rows, and eight lines of two may be 4x4.
        let may_rejoin = |width, size: Size| {
            !self.is_written_out
                && found == size.cells()
                && (width % size.width() == 0 || size == Size::FOUR)
        };
        match (stated.or(given), self.grid()) {
            (size, _)
                if is_ragged
                    && (self.is_written_out
                        || size.map_or(!is_square, |size| size.cells() != found)) =>
            {
                let mut usual = self.widths.clone();
                let usual = *usual.select_nth_unstable(self.widths.len() / 2).1;
                let (row, odd) =
                    (1..).zip(&self.widths).find(|row| *row.1 != usual).unwrap_or((0, &0));
                refuse!(
                    "a board has rows of one length, but row {row} has {odd} tiles, not {usual}"
                )
            }
            (Some(size), Some((width, height)))
                if (width, height) != (size.width(), size.height()) && !may_rejoin(width, size) =>
            {
                let reason = if stated.is_some() { "" } else { " by --size or --goal" };
                refuse!("this board is {width}x{height}, where {size} is expected{reason}")
            }
            (Some(size), _) if found == size.cells() => Ok(size),
            (Some(size), _) => Err(Error::new(ParseErrorKind::TileCount { found, size })),
            (None, Some((width @ (2 | 8), height @ (2 | 8))))
                if found == 16 && !self.is_written_out =>
            {
                refuse!("these lines may be {width}x{height} or 4x4; say which with --size")
            }
            (None, Some((width, height))) => Ok(Size::new(width, height)?),
            (None, None) if is_square => Ok(Size::new(side, side)?),
            (None, None) => {
                let nearest =
                    if found < 8 { 4 } else { (found + side).isqrt().min(Size::MAX_SIDE) };
                let size = Size::new(nearest, nearest)?;
                refuse!(
                    "{}; for another size, give --size",
                    ParseErrorKind::TileCount { found, size }
                )
            }
        }
    }

    /// The option that would settle a bad record, if it has the look of a common slip.
    pub fn advice(&self, has_pattern: bool) -> Option<&'static str> {
        let (count, (width, height)) = (self.cells.len(), self.grid().unwrap_or((usize::MAX, 1)));
        let is_square = |count: usize| count > 4 && count.isqrt().pow(2) == count;
        let counts_up = |step, len| {
            [0, 1].iter().any(|&first| counts_up(self.cells.iter().step_by(step).take(len), first))
        };
        if is_square(count) && 4 * different(&self.cells) <= 3 * count && !has_pattern {
            Some("if tiles are meant to repeat, as colours do, give the pattern with --goal")
        } else if counts_up(width, height)
            || height == 1 && (1..4).any(|extra| is_square(count.saturating_sub(extra)))
        {
            Some("if a column is an index or a note, say with --column where the board begins")
        } else {
            (height > width && counts_up(1, width))
                .then_some("if the first row is a header, give --header")
        }
    }
}
