//! A record's size, from its rows.

use super::grids::usual;
use super::row::{Row, counts_from, different};
use super::tokens::{Gap, Token, common_len, split_digits};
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
        for row in &mut rows[1..] {
            row.cells.iter_mut().take(1).for_each(|first| first.gap = Gap::Line);
            cells.append(&mut row.cells);
        }
        let widths = |cells: &[Token], gap| {
            Vec::from_iter(cells.chunk_by(|_, next| next.gap < gap).map(<[_]>::len))
        };
        // `;` and `|` part the cells of a table's lines, but the rows of a board on one line.
        let mark = if lines == 1 { Gap::Bar } else { Gap::Slash };
        let groups = widths(&cells, mark).len();
        split_digits(&mut cells, groups);

        let has_groups = groups > lines && cells.len() >= 2 * groups;
        // Words of one length are rows too.
        let has_words = lines == 1 && common_len(&cells).is_some();
        let gap = if has_groups {
            mark
        } else if has_words {
            Gap::Blank
        } else {
            Gap::Line
        };
        let widths =
            Some(widths(&cells, gap)).filter(|widths| widths.len() > 1).unwrap_or_default();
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
        let found = self.cells.len();
        // The square that it is nearest to, but a few tiles are a part of a 4x4 board.
        let side = if found == 4 || found > 7 { (found + found.isqrt()).isqrt() } else { 4 };
        let size = match (stated.or(given), self.grid()) {
            (Some(size), _) => size,
            (None, Some((width, height))) if found == 16 && width != 4 && !self.is_written_out => {
                return refuse!("these rows may be {width}x{height} or 4x4; say which with --size");
            }
            (None, Some((width, height))) => Size::new(width, height)?,
            (None, None) => Size::new(side, side)?,
        };
        let is_ragged = self.grid().is_none() && self.widths.iter().any(|&width| width > 1);
        if is_ragged && (self.is_written_out || found != size.cells()) {
            let usual = usual(self.widths.clone());
            let row = self.widths.iter().position(|&width| width != usual).unwrap_or(0);
            let (row, odd) = (row + 1, self.widths[row]);
            return refuse!(
                "rows of one length are needed, but row {row} has {odd} tiles, not {usual}"
            );
        }
        let (width, height) = self.grid().unwrap_or((size.width(), size.height()));
        // Lines may each hold several rows, and eight lines of two may be 4x4.
        let may_rejoin = !self.is_written_out && (width % size.width() == 0 || size == Size::FOUR);
        if width * height != size.cells() || width != size.width() && !may_rejoin {
            let reason = if stated.is_some() { "" } else { " by --size or --goal" };
            refuse!("this board is {width}x{height}, where {size} is expected{reason}")
        } else if found != size.cells() {
            let advice = stated.or(given).is_none().then_some("for another size, give --size");
            Err(Error::new(ParseErrorKind::TileCount { found, size }).with_advice(advice))
        } else {
            Ok(size)
        }
    }

    /// The option that would settle a bad record, if it has the look of a common slip.
    pub fn advice(&self, has_pattern: bool) -> Option<&'static str> {
        let (count, (width, height)) = (self.cells.len(), self.grid().unwrap_or((usize::MAX, 1)));
        let is_square = |count: usize| count > 4 && count.isqrt().pow(2) == count;
        let has_extra = height == 1 && (1..4).any(|extra| is_square(count.saturating_sub(extra)));
        if count > 4 && height <= width && 4 * different(&self.cells) <= 3 * count && !has_pattern {
            Some("if tiles are meant to repeat, as colours do, give the pattern with --goal")
        } else if has_extra || counts_from(self.cells.iter().step_by(width)).is_some() {
            Some("if a column is an index or a note, say with --column where the board begins")
        } else {
            let has_header = height > width && counts_from(&self.cells[..width]).is_some();
            has_header.then_some("if the first row is a header, give --header")
        }
    }
}
