//! The shape of a text: how many cells it has, and of what kind. None of this knows a valid board.

use std::collections::BTreeSet;
use std::ops::Range;

use rubik_square::{ParseError, words};

/// The cells in a row of the board that is expected, and in all of it.
pub const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;

/// How many cells a text has, good or bad. Each letter is one, but among single cells a word is one
/// bad cell: `AB CD` and `1 2 three 4` both have four.
pub fn width(text: &str) -> usize {
    let (mut cells, mut count, mut singles) = (0, 0, 0);
    for word in words(text).map(|word| word.text) {
        let is_one = is_number(word) || word.parse::<f64>().is_ok();
        let each = if is_one { 1 } else { word.chars().count() };
        cells += each;
        count += 1;
        singles += usize::from(each == 1 || is_missing(word));
    }
    if cells != CELLS && 2 * singles > count { count } else { cells }
}

/// As [`width`], if the text is all numbers, or all letters in groups of one length and one case.
pub fn regular_width(text: &str) -> Option<usize> {
    let shape = |word: &str| (is_number(word), width(word));
    let first = shape(words(text).next()?.text);
    let lacks =
        |word: &str, case: fn(char) -> bool| word.chars().all(|c| c.is_alphabetic() && !case(c));
    let is_cells = |word: &str| {
        is_number(word) || lacks(word, char::is_lowercase) || lacks(word, char::is_uppercase)
    };
    words(text).all(|word| is_cells(word.text) && shape(word.text) == first).then(|| width(text))
}

/// Whether most of a text's words are numbers.
pub fn is_numeric(text: &str) -> bool {
    let numbers = words(text).filter(|word| word.text.parse::<f64>().is_ok()).count();
    2 * numbers > words(text).count()
}

/// Whether a text is laid out as a whole board is. Four words of four letters are prose, unless
/// they are nearly all A-P, or a few colours, or all different.
pub fn is_whole(text: &str) -> bool {
    let symbols = || words(text).flat_map(|word| word.text.chars());
    let strays = || symbols().filter(|c| !matches!(c, 'A'..='P' | 'a'..='p')).count();
    let is_symbols = || matches!(BTreeSet::from_iter(symbols()).len(), 0..=8 | CELLS);
    let count = words(text).count();
    width(text) == CELLS
        && (count == CELLS
            || strays() == 0
            || regular_width(text).is_some() && (count == 1 || strays() <= 2 || is_symbols()))
}

/// As [`is_whole`], or a word has so many of A-P in one case that it is a damaged board.
pub fn is_like_a_board(text: &str) -> bool {
    let has_most = |word: &str| {
        let found = |letters: Range<char>| letters.filter(|&letter| word.contains(letter)).count();
        found('A'..'Q').max(found('a'..'q')) >= 10 && word.len() < CELLS + SIDE
    };
    is_whole(text) || words(text).any(|word| has_most(word.text))
}

pub fn is_blank(text: &str) -> bool {
    words(text).next().is_none()
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// What spreadsheets, databases and programming languages write for a value that is missing.
pub fn is_missing(word: &str) -> bool {
    let marks = ["nan", "na", "n/a", "<na>", "none", "null", "nil", "\\n", "-", "?", "\"\""];
    let is_error_cell = word.starts_with('#') && !is_blank(word);
    is_error_cell || marks.iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

/// The marks that a line has outside quotes, of those that may part fields. A comma comes last,
/// since the fields between the others may have commas in them.
pub fn delimiters(line: &str) -> impl Iterator<Item = u8> {
    let is_unquoted =
        |&mark: &u8| line.split('"').step_by(2).any(|part| part.contains(char::from(mark)));
    b"\t;|,".iter().copied().filter(is_unquoted)
}

pub fn delimiter(line: &str) -> Option<u8> {
    delimiters(line).next()
}

/// A fence of Markdown's.
pub fn is_fence(line: &str) -> bool {
    let rest = ["```", "~~~"].iter().find_map(|fence| line.trim().strip_prefix(fence));
    rest.is_some_and(|rest| words(rest).count() <= 1 && width(rest) < CELLS)
}

/// A line drawn across a table.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = line.chars().all(|c| "-=+|:".contains(c) || c.is_whitespace());
    is_drawn && ["--", "==", "|-", ":-", "-:"].iter().any(|stroke| line.contains(stroke))
}

/// Writes `1.0`, `1.` and `1.000e+00` as `1`.
pub fn plain_numbers(text: &str) -> String {
    rewrite(text, |word, _, _| {
        let is_float = word.starts_with(|c: char| c.is_ascii_digit()) && !is_number(word);
        let number = word.parse::<f64>().ok().filter(|number| is_float && number.fract() == 0.0)?;
        Some(number.to_string()).filter(|plain| plain.len() <= word.len())
    })
}

/// Replaces some words, given the text before and after each, by shorter ones padded with blanks.
pub fn rewrite(text: &str, new: impl Fn(&str, &str, &str) -> Option<String>) -> String {
    let (mut result, mut done) = (String::with_capacity(text.len()), 0);
    for word in words(text).map(|word| word.text) {
        let Range { start, end } = span(text, word);
        if let Some(new) = new(word, &text[..start], &text[end..]) {
            let padding = " ".repeat(word.chars().count().saturating_sub(new.len()));
            result.extend([&text[done..start], &new, &padding]);
            done = end;
        }
    }
    result + &text[done..]
}

/// Where a slice of `text` lies in it.
pub fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The word that an error in `text` points into, with its prime if it has one.
pub fn blamed(text: &str, error: ParseError) -> Option<&str> {
    let place = (error.line()?, error.column()?);
    let word = words(text).take_while(|word| (word.line, word.column) <= place).last()?.text;
    let span = span(text, word);
    let has_prime = text[span.end..].starts_with('\'') && !text[..span.start].ends_with('\'');
    Some(&text[span.start..span.end + usize::from(has_prime)])
}

/// The start of a text, in quotes.
pub fn quote(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
