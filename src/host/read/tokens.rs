//! The tokenizer: a line as cells and punctuation, without separators and comments. A number is one
//! cell, and so is each letter or dot.

use std::fmt::Display;
use std::rc::Rc;

use super::source::{Line, OVER_LIMIT, RECORD_LIMIT};
use crate::host::error::{Error, quote};
use crate::text::Spelling::{self, Letter, Number};
use crate::text::is_spreadsheet_error;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Tile(Spelling),
    Dot,
    /// A missing value, such as `NaN`.
    Missing,
    Bad,
    /// What ends a label: `:`, `=` or `<-`. This and the rest are punctuation.
    Colon,
    Open,
    Close,
    Quote,
}

/// The strongest separator before a token.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// It goes on with a word.
    None,
    Blank,
    /// `;` or `|`.
    Bar,
    Slash,
    /// It begins a row of a record.
    Line,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub gap: Gap,
    line: Rc<Line>,
    /// The bytes of its word in the line, and the first of its own.
    word: (u16, u16),
    at: u16,
}

impl Token {
    pub fn word(&self) -> &str {
        &self.line.text[self.word.0.into()..=self.word.1.into()]
    }

    pub fn symbol(&self) -> Option<Spelling> {
        if let Kind::Tile(symbol) = self.kind { Some(symbol) } else { None }
    }

    pub fn number(&self) -> Option<usize> {
        if let Kind::Tile(Number(number)) = self.kind { Some(number as usize) } else { None }
    }

    pub fn blame(&self, cause: impl Display) -> Error {
        let Line { number, text, is_in_place } = &*self.line;
        let column = 1 + text[..self.at.into()].chars().count();
        let column = if *is_in_place { format!(", column {column}") } else { String::new() };
        Error::new(format!("line {number}{column}: {cause}; found {}", quote(self.word())))
    }

    /// A cell for each character of the word that this token begins, or for each run of digits.
    pub fn cells(&self, by_digit: bool) -> impl Iterator<Item = Token> {
        let (word, mut at) = (self.word(), 0);
        std::iter::from_fn(move || {
            let first = word[at..].chars().next()?;
            let digits = word[at..].bytes().take_while(u8::is_ascii_digit).count();
            let len = if digits > 0 && !by_digit { digits } else { first.len_utf8() };
            let kind = match first {
                '0'..='9' => word[at..at + len].parse().map_or(Kind::Bad, number),
                '.' => Kind::Dot,
                // Any character beyond ASCII may be a tile, such as a coloured square.
                'A'..='Z' | 'a'..='z' | '\u{A0}'.. if first != '\u{FFFD}' => {
                    Kind::Tile(Letter(first))
                }
                _ => Kind::Bad,
            };
            let gap = if at == 0 { self.gap } else { Gap::None };
            let token = Token { kind, gap, at: self.at + at as u16, ..self.clone() };
            at += len;
            Some(token)
        })
    }
}

fn number(number: u32) -> Kind {
    Kind::Tile(Number(number))
}

/// The first token of each word.
pub fn words(tokens: &[Token]) -> impl Iterator<Item = &Token> + Clone {
    tokens.iter().filter(|token| token.gap != Gap::None)
}

/// It leaves out what only wraps a list: `np.array`, `vec!` and `dtype=int8`.
pub fn tokens(line: &Rc<Line>) -> Result<Vec<Token>, Error> {
    let (text, mut tokens, mut gap) = (&*line.text, Vec::with_capacity(16), Gap::Blank);
    let mut at = 0;
    // Nearly every line of a large batch is small numbers, with one separator after each.
    while let Some((len, value)) = small_number(&text.as_bytes()[at..]).filter(|_| at < 999) {
        let word = (at as u16, (at + len - 1) as u16);
        tokens.push(Token { kind: number(value), gap, line: line.clone(), word, at: word.0 });
        at += len + 1;
    }
    while at < text.len() {
        let (len, kind) = match text.as_bytes()[at..] {
            [b' ' | b',' | b'\t' | b'`', ..] => (1, None),
            [mark @ (b';' | b'|' | b'/'), ..] => {
                gap = gap.max(if mark == b'/' { Gap::Slash } else { Gap::Bar });
                (1, None)
            }
            [b'[' | b'(' | b'{', ..] => (1, Some(Kind::Open)),
            [b']' | b')' | b'}', ..] => (1, Some(Kind::Close)),
            [b'"' | b'\'', ..] => (1, Some(Kind::Quote)),
            [b':' | b'=', ..] => (1, Some(Kind::Colon)),
            [b'<', b'-', ..] => (2, Some(Kind::Colon)),
            [b'#', ..] if is_comment(&text[..at], &text[at..]) => break,
            _ => word(&text[at..]),
        };
        if at + len > RECORD_LIMIT {
            return Err(Error::on_line(line.number, OVER_LIMIT));
        }
        if let Some(kind) = kind {
            let word = (at as u16, (at + len - 1) as u16);
            let token = Token { kind, gap, line: line.clone(), word, at: word.0 };
            if kind == Kind::Bad {
                tokens.extend(token.cells(false))
            } else {
                tokens.push(token)
            }
            gap = if kind >= Kind::Open { gap } else { Gap::Blank };
        }
        at += len;
    }
    Ok(tokens)
}

/// The length and the value of one or two digits before a blank or a comma. It has no branch on
/// the length, which the processor could not predict.
fn small_number(bytes: &[u8]) -> Option<(usize, u32)> {
    let &[a, b, c] = bytes.first_chunk()?;
    let (tens, units) = (u32::from(a.wrapping_sub(b'0')), u32::from(b.wrapping_sub(b'0')));
    let (len, value, after) =
        std::hint::select_unpredictable(units < 10, (2, 10 * tens + units, c), (1, tens, b));
    (tens < 10 && matches!(after, b' ' | b',')).then_some((len, value))
}

/// The length of the word that begins a text, and its kind. `Bad` is one to take apart.
fn word(text: &str) -> (usize, Option<Kind>) {
    if let Ok(value) = text.parse::<u16>().map(u32::from)
        && !text.starts_with('+')
    {
        return (text.len(), Some(number(value)));
    }
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}');
    let first = text.chars().next().unwrap_or(' ');
    let is_end =
        |c: char| is_blank(c) || ",;|[({])}\"':=`#<".contains(c) || c == '/' && first != '#';
    let len = text.match_indices(is_end).find(|&(at, _)| at > 0).map_or(text.len(), |end| end.0);
    let (word, after) = text.split_at(len);
    let is_call = after.starts_with('(') || word.ends_with('!') && after.starts_with('[');
    // `15.`, `15.0` and `1.500e+01` are 15, but `12E4` is a row of 0-9 and A-Z.
    let is_decimal =
        first.is_ascii_digit() && (word.contains(['.', '+']) || !word.contains(['e', 'E']));
    match is_decimal.then(|| word.parse::<f64>().ok()).flatten() {
        Some(float) if f64::from(float as u32) == float => (len, Some(number(float as u32))),
        _ if is_blank(first) => (first.len_utf8(), None),
        _ if word == "dtype" => (text.find(')').unwrap_or(text.len()), None),
        _ if is_call && first.is_alphabetic() => (len, None),
        _ if is_missing(word) => (len, Some(Kind::Missing)),
        _ => (len, Some(Kind::Bad)),
    }
}

/// A `#` begins a comment, but for that of a missing value, or of a label such as `Case #1:`.
fn is_comment(before: &str, text: &str) -> bool {
    let after_number = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let is_name = before.len() <= 12 && before.starts_with(char::is_alphabetic);
    !(is_missing(text) || is_name && after_number.starts_with(':'))
}

/// What programs write for a value that is missing.
pub fn is_missing(word: &str) -> bool {
    let marks = ["nan", "na", "n/a", "<na>", "none", "null", "-", "?", "??", "???"];
    is_spreadsheet_error(word) || marks.iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

/// How many characters each word has, if that is the same for all.
pub fn common_len(cells: &[Token]) -> Option<usize> {
    let mut lengths = words(cells).map(|token| token.word().chars().count());
    let first = lengths.next()?;
    lengths.all(|len| len == first).then_some(first)
}

/// Where the words are rows of one length, each digit is a tile: `281 436 759`, or `6789AB`. Words of
/// two digits are rows only if the cells have as many `rows`, since `10 11 12 13` is four tiles. Among
/// such rows `NA` is two tiles too.
pub fn split_digits(cells: &mut Vec<Token>, rows: usize) {
    if cells.len() >= 9 && cells.iter().all(|cell| cell.gap != Gap::None) {
        return;
    }
    let Some(len @ 2..) = common_len(cells) else { return };
    let count = words(cells).count();
    let has_letters = cells.iter().any(|cell| matches!(cell.kind, Kind::Tile(Letter(_))));
    let are_rows = count < 9 && (len > 3 || count > 1 && (rows == count || len == 3 && count < 6));
    let is_padded = count > 1 && words(cells).all(|token| token.word().starts_with('0'));
    let is_float = |cell: &Token| cell.word().contains('.') && cell.word().parse::<f64>().is_ok();
    if (has_letters || are_rows && !is_padded && cells.iter().all(|cell| cell.kind != Kind::Bad))
        && cells.len() < count * len
        && !cells.iter().any(is_float)
    {
        *cells = words(cells).flat_map(|token| token.cells(true)).collect();
    }
}
