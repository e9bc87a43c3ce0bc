//! The size that boards are expected to have, and what looks like one of them or like a row.

use std::collections::BTreeSet;
use std::ops::Range;

use rubik_square::grid::Size;
use rubik_square::words;

use super::cells::{characters, is_one_case, is_varied, regular_width, width};

/// The size that the user gave. Without one, 4x4 is expected, and other squares are recognised.
#[derive(Clone, Copy)]
pub struct Frame(pub Option<Size>);

impl Frame {
    pub fn size(self) -> Size {
        self.0.unwrap_or(Size::FOUR)
    }

    pub fn columns(self) -> usize {
        self.size().width()
    }

    pub fn cells(self) -> usize {
        self.size().cells()
    }

    /// The size of a grid whose rows have this width.
    pub fn size_for_row(self, width: usize) -> Size {
        let square = Size::new(width, width).ok().filter(|_| self.fits_row(width));
        self.0.or(square).unwrap_or(Size::FOUR)
    }

    /// Whether so many cells are a whole board. Four are a row, unless the size is 2x2.
    pub fn fits_board(self, cells: usize) -> bool {
        cells == self.cells() || self.0.is_none() && cells > 4 && cells.isqrt().pow(2) == cells
    }

    /// Whether so many cells are nearer to a row than to a board.
    pub fn fits_row(self, cells: usize) -> bool {
        2 * cells < self.columns() + self.cells() && !self.fits_board(cells)
    }

    /// Whether a text is laid out as a whole board is. Four words of four letters are prose, unless
    /// they are nearly all A-P, or a few colours, or all different.
    pub fn is_whole(self, text: &str) -> bool {
        let (cells, count) = (width(text), words(text).count());
        if cells != self.cells() {
            return self.fits_board(cells) && is_varied(text);
        }
        let is_tile = |c: char| c.to_digit(36).is_some_and(|n| (10..26).contains(&n));
        let strays = characters(text).filter(|&c| !is_tile(c)).count();
        let different = BTreeSet::from_iter(characters(text)).len();
        let is_symbols = count == 1 || strays <= 2 || different <= 8 || different == cells;
        // A small board is no longer than a word such as `name`.
        let may_be_word = cells < 16 && text.contains(char::is_lowercase);
        count == cells
            || is_varied(text)
            || !may_be_word && (strays == 0 || is_symbols && regular_width(text).is_some())
    }

    /// As [`is_whole`](Frame::is_whole), or it has so many different letters that it is a damaged board.
    pub fn is_like_a_board(self, text: &str) -> bool {
        let has_most = |word: &str| {
            let found = |letters: Range<char>| letters.filter(|&c| word.contains(c)).count();
            found('A'..'Q').max(found('a'..'q')) >= 10 && word.len() < 20
        };
        self.is_whole(text)
            || words(text).any(|word| has_most(word.text))
            || width(text) > 20 && text.contains(char::is_alphabetic) && is_varied(text)
    }

    /// Whether a line of letters is a row of a board beyond 4x4. `UVWXY` looks like a word, so it is
    /// told from a title by the line below, which is as wide and has other symbols.
    pub fn starts_letter_grid(self, line: &str, below: &str) -> bool {
        let (both, widths) = (format!("{line}\n{below}"), [width(line), width(below)]);
        let is_row = |&columns: &usize| {
            let size = self.size_for_row(columns);
            let allows_digits = size.cells() == 36 || !both.contains(char::is_numeric);
            size.width() == columns && size.cells() > 16 && allows_digits
        };
        // Letters that stand apart are no word, so one of the rows may then have a cell more or less.
        let slack = usize::from(words(line).count() == widths[0]);
        widths.iter().any(is_row)
            && widths[0].abs_diff(widths[1]) <= slack
            && is_one_case(&both)
            && BTreeSet::from_iter(characters(&both)).len() + 1 >= widths[0] + widths[1]
    }
}
