//! What a row of cells looks like: a whole board, a part of one, or words.

use super::tokens::{Gap, Kind, Token, common_len, split_digits, words};
use crate::grid::Size;
use crate::host::error::Error;
use crate::host::legend::Legend;
use crate::text::Spelling::{Letter, Number};

/// What the options say about the records to come.
#[derive(Clone, Copy, Default)]
pub struct Expected<'a> {
    pub size: Option<Size>,
    /// The goal's symbols, if it is a pattern.
    pub legend: Option<&'a Legend>,
    /// Whether the text is itself a goal.
    pub is_goal: bool,
    /// Otherwise there is one record, and blank lines do not end it.
    pub is_batch: bool,
    /// Whether the format was named or a header was found, so that `0,1,2,3` is a row of tiles.
    pub is_settled: bool,
    pub header: bool,
    pub column: Option<&'a str>,
}

/// A line of cells, a list of them, or a table's row.
#[derive(Default)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Token>,
    /// How many cells it was meant to have: among numbers, a word such as `three` counts as one.
    pub width: usize,
    /// Whether most of its words are numbers, or missing values.
    is_numeric: bool,
    /// Whether it looks like a whole board.
    pub is_whole: bool,
    /// Whether it is a list within a list, and so a row that is written out.
    pub is_inner: bool,
    pub fault: Option<Error>,
}

impl Row {
    pub fn new(line: u64, mut cells: Vec<Token>, expected: Expected) -> Row {
        split_digits(&mut cells, 1);
        let count = words(&cells).count();
        let each_word = cells.chunk_by(|_, next| next.gap == Gap::None);
        let is_numeric = 2 * each_word.filter(|word| is_number(word)).count() > count;
        let is_plain = is_numeric && expected.legend.is_none() && !expected.is_goal;
        let has_slips = is_plain && count < cells.len() && common_len(&cells).is_none();
        let width = if has_slips { count } else { cells.len() };
        let is_whole = is_whole(&cells, width, expected.size);
        Row { line, cells, width, is_numeric, is_whole, ..Row::default() }
    }

    /// Whether most words are numbers, or three quarters of the letters could be one board's tiles.
    pub fn is_mostly_cells(&self, expected: Expected) -> bool {
        if self.is_numeric || self.width == 0 {
            return self.is_numeric;
        }
        let (cells, width, is_upper_case) = (self.cells.iter(), self.width, self.is_upper_case());
        // A 4x4 board that has lost some tiles still has letters up to P.
        let highest = if is_upper_case { width.max(16) } else { width };
        // A few single letters may be a header's.
        let may_be_header = || width < 6 || width < 9 && counts_from(&self.cells).is_some();
        let tiles = match expected.legend {
            _ if expected.is_goal => return is_upper_case && common_len(&self.cells).is_some(),
            Some(legend) => cells.filter_map(|cell| legend.tile(cell.symbol()?)).count(),
            None if !self.is_whole && may_be_header() => 0,
            None => different(cells.filter(|cell| rank(cell).is_some_and(|rank| rank <= highest))),
        };
        // Colours without `--goal` are a record too, whose error names that option.
        let is_colours = is_upper_case && matches!(width, 16 | 25 | 36);
        let has_the_size = expected.size.map_or(is_colours, |size| size.cells() == width);
        // `CHALLENGE` has seven such letters of nine.
        let may_be_a_word = width < 10 && !self.is_whole && expected.legend.is_none();
        let enough = if may_be_a_word { width } else { width - width / 4 };
        tiles >= enough || has_the_size && common_len(&self.cells).is_some()
    }

    /// Whether a line of letters is a row, like the one beside it. `ABOD` above `GHCF` is, but `HARD`
    /// above numbers or above a whole board is not, and neither is `Hard` above `GHCF`.
    pub fn resembles(&self, other: &Row) -> bool {
        let is_regular = !self.is_prose() && (self.is_upper_case() || !other.is_upper_case());
        let is_as_wide = self.width.abs_diff(other.width) <= 1 && self.is_whole == other.is_whole;
        let has_letters = words(&other.cells).filter_map(Token::number).count() < other.cells.len();
        self.width > 0 && is_regular && is_as_wide && has_letters
    }

    /// Whether it has small letters, in words of several lengths.
    pub fn is_prose(&self) -> bool {
        !self.is_upper_case() && common_len(&self.cells).is_none()
    }

    /// Whether most of its letters are.
    fn is_upper_case(&self) -> bool {
        let count = |letters: std::ops::RangeInclusive<char>| {
            let is_one =
                |cell: &&Token| matches!(cell.kind, Kind::Tile(Letter(c)) if letters.contains(&c));
            self.cells.iter().filter(is_one).count()
        };
        count('A'..='Z') >= 3 * count('a'..='z')
    }
}

/// A number, good or bad, or a missing value. A year is none.
fn is_number(word: &[Token]) -> bool {
    let is_small = |cell: &Token| cell.number().is_some_and(|number| number < 1000);
    let has_digits = word.iter().any(is_small) || word[0].kind == Kind::Missing;
    has_digits && word.iter().all(|cell| cell.symbol().is_none() || is_small(cell))
}

/// With a size, a row is whole if it is nearer to all the cells than to some rows of them. Without
/// one, it is whole if it is too long for a row, or is a square, or has rows within it.
fn is_whole(cells: &[Token], width: usize, size: Option<Size>) -> bool {
    // A row of a 9x9 or 16x16 board has higher tiles than a 3x3 or 4x4 board.
    let too_high = || cells.iter().filter(|cell| rank(cell) > Some(width)).count();
    let slashes = || cells.iter().skip(1).filter(|cell| cell.gap == Gap::Slash).count();
    let has_words = || (2..width).contains(&words(cells).count()) && common_len(cells).is_some();
    match size {
        Some(size) if width < size.cells() && width.is_multiple_of(size.width()) => false,
        Some(size) if 2 * width > size.cells() + size.width() => true,
        Some(size) if width.abs_diff(size.width()) <= 1 => false,
        _ if width > Size::MAX_SIDE || matches!(width, 9 | 16) && too_high() <= 1 => true,
        _ => (1..width / 2).contains(&slashes()) || width > 4 && has_words(),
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
    // Odd keys are letters.
    let key = |cell: &Token| {
        rank(cell).map_or(1, |rank| rank.wrapping_mul(2) + usize::from(cell.number().is_none()))
    };
    let mut keys = Vec::from_iter(cells.into_iter().map(key));
    keys.sort_unstable();
    keys.dedup();
    keys.len()
}

/// The first number of cells that count up from 0 or 1, as a header's or an index's do. `A` is 1.
pub fn counts_from<'a>(cells: impl IntoIterator<Item = &'a Token>) -> Option<usize> {
    let ranks = cells.into_iter().map(rank).collect::<Option<Vec<_>>>()?;
    let counts_up = ranks.len() > 1 && ranks.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    ranks.first().copied().filter(|&first| first <= 1 && counts_up)
}
