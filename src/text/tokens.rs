//! Splits text into words, each with its place.

use core::str::Chars;

/// A line and a column, both counted from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(super) struct Place {
    pub line: u32,
    pub column: u32,
}

/// One of the [`words`] of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word<'a> {
    /// A part of the text, never empty.
    pub text: &'a str,
    /// As [`ParseError::line`](crate::ParseError::line).
    pub line: u32,
    /// As [`ParseError::column`](crate::ParseError::column).
    pub column: u32,
}

/// A text as the parsers see it, without separators and comments: to read what surrounds a board or
/// its moves, or to quote what an error points at.
///
/// ```
/// let words = rubik_square::words("2/[2, 3] # the rest").map(|word| word.text);
/// assert!(words.eq(["2", "2", "3"]));
/// ```
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    Tokens::new(text, true)
}

/// The words of a text, without separators and `#` comments.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: Chars<'a>,
    place: Place,
    /// Whether `'` is a quotation mark, and not part of a word.
    apostrophes_separate: bool,
    /// Whether an odd number of them has been passed, outside comments.
    is_quoted: bool,
}

const BYTE_ORDER_MARK: char = '\u{FEFF}';
const ZERO_WIDTH_SPACE: char = '\u{200B}';

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, apostrophes_separate: bool) -> Tokens<'a> {
        let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        Tokens {
            rest: text.chars(),
            place: Place { line: 1, column: 1 },
            apostrophes_separate,
            is_quoted: false,
        }
    }

    /// Whether the last word ends in a `'` that closes no quotation.
    pub fn is_at_prime(&self) -> bool {
        self.peek() == Some('\'') && !self.is_quoted
    }

    fn is_separator(&self, c: char) -> bool {
        match c {
            ',' | ';' | '/' | '|' | '[' | ']' | '(' | ')' | '{' | '}' | '"' => true,
            '\'' => self.apostrophes_separate,
            BYTE_ORDER_MARK | ZERO_WIDTH_SPACE => true,
            _ => c.is_whitespace(),
        }
    }

    fn peek(&self) -> Option<char> {
        self.rest.clone().next()
    }

    /// The first character may be the `#` of a spreadsheet's error. Any later one starts a comment.
    fn skip_word(&mut self) {
        while self.rest.next().is_some() {
            self.place.column = self.place.column.saturating_add(1);
            if self.peek().is_some_and(|c| c == '#' || self.is_separator(c)) {
                break;
            }
        }
    }

    fn skip_while(&mut self, wanted: impl Fn(&Self, char) -> bool) {
        while let Some(c) = self.peek().filter(|&c| wanted(self, c)) {
            self.rest.next();
            self.is_quoted ^= c == '\'';
            if c == '\n' || (c == '\r' && self.peek() != Some('\n')) {
                self.place = Place { line: self.place.line.saturating_add(1), column: 1 };
            } else {
                self.place.column = self.place.column.saturating_add(1);
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        self.skip_while(Tokens::is_separator);
        while self.peek()? == '#' && !is_spreadsheet_error(self.rest.as_str()) {
            let is_quoted = self.is_quoted;
            self.skip_while(|_, c| !matches!(c, '\r' | '\n'));
            self.is_quoted = is_quoted;
            self.skip_while(Tokens::is_separator);
        }
        let (start, Place { line, column }) = (self.rest.as_str(), self.place);
        self.skip_word();
        let text = start.get(..start.len() - self.rest.as_str().len())?;
        Some(Word { text, line, column })
    }
}

/// Whether the text begins like `#N/A` or `#DIV/0!`. Taken for a comment, that would hide its row.
pub(crate) fn is_spreadsheet_error(text: &str) -> bool {
    let [b'#', name @ ..] = text.as_bytes() else { return false };
    let is_in_name = |byte: &&u8| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'/');
    let parts = name.split_at_checked(name.iter().take_while(is_in_name).count());
    matches!(parts, Some((b"N/A" | b"NV", _) | ([_, ..], [b'!' | b'?', ..])))
}

/// The value of a word of decimal digits, saturating at 255.
pub(super) fn whole_number(word: &str) -> Option<u8> {
    let append = |value: u8, digit: u8| {
        digit.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add(digit - b'0'))
    };
    word.bytes().try_fold(0, append).filter(|_| !word.is_empty())
}
