//! The shape of a text: how many cells it has, and of what kind. None of this knows a valid board.

use std::collections::BTreeSet;
use std::ops::Range;

use rubik_square::grid::Size;
use rubik_square::words;

/// How many cells a text has, good or bad. Each letter is one, but among single cells a word is one
/// bad cell: `AB CD` and `1 2 three 4` both have four. `012345` is a row of 6x6 in 0-9 and A-Z.
pub fn width(text: &str) -> usize {
    let (mut cells, mut count, mut singles) = (0, 0, 0);
    for word in words(text).map(|word| word.text) {
        let is_six = word.len() == 6 && !word.contains('.');
        let is_one = !is_six && (is_number(word) || word.parse::<f64>().is_ok());
        let each = if is_one { 1 } else { word.chars().count() };
        cells += each;
        count += if word.bytes().all(|byte| byte == b'.') { each } else { 1 };
        singles += usize::from(each == 1 || is_missing(word));
    }
    if cells != 16 && 2 * singles > count { count } else { cells }
}

/// How many cells a text has as a 4x4 pattern, where each number is one and so is any other character:
/// `12.A` has three.
pub fn pattern_width(text: &str) -> usize {
    let cells = |word: &str| {
        let characters = Vec::from_iter(word.chars());
        characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).count()
    };
    words(text).map(|word| cells(word.text)).sum()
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

pub fn characters(text: &str) -> impl Iterator<Item = char> {
    words(text).flat_map(|word| word.text.chars())
}

/// The text of each cell.
pub fn symbols(text: &str) -> Vec<&str> {
    let is_each_one = words(text).count() == width(text);
    words(text).flat_map(|word| word.text.split_inclusive(move |_| !is_each_one)).collect()
}

/// Whether there are letters, and all are in one case.
pub fn is_one_case(text: &str) -> bool {
    characters(text).any(char::is_lowercase) != characters(text).any(char::is_uppercase)
}

/// Whether six or more cells nearly all differ, as tiles do and a word's letters do not. Of a few
/// letters, only those at the start of the alphabet count.
pub fn is_varied(text: &str) -> bool {
    let (cells, is_numeric) = (symbols(text), is_numeric(text));
    let is_tile = |cell: &&&str| match u8::from_str_radix(cell, 36) {
        _ if is_numeric => true,
        Ok(digit @ 10..) => cells.len() > 16 || usize::from(digit - 10) <= cells.len(),
        _ => cells.len() > 26,
    };
    let different = BTreeSet::from_iter(cells.iter().filter(is_tile)).len();
    cells.len() >= 6
        && different + 1 + cells.len() / 8 >= cells.len()
        && (is_numeric || is_one_case(text))
}

/// The columns and rows of a text whose rows are all as wide. They are its innermost lists, or else
/// its lines, or else the parts between slashes or the like, or else groups of letters.
pub fn layout(text: &str) -> Option<(usize, usize)> {
    let text = Vec::from_iter(text.lines().map(before_comment)).join("\n");
    let rows_end = if text.contains(['[', '{']) { "]}" } else { "\n" };
    [rows_end, ")", "/;|", ", \t"].into_iter().find_map(|marks| {
        let rows = text.split(|c| marks.contains(c)).map(width);
        let rows = Vec::from_iter(rows.filter(|&cells| cells > 0));
        let is_grid = rows.len() > 1 && rows[0] > 1 && rows.iter().all(|&row| row == rows[0]);
        is_grid.then(|| (rows[0], rows.len()))
    })
}

/// 4x4 for 16 cells, or else the [`layout`], or else a square. It is an error beyond the limit.
pub fn implied_size(text: &str) -> Result<Option<Size>, String> {
    let cells: usize = text.lines().map(width).sum();
    let side = cells.isqrt();
    let square = (side > 1 && side * side == cells).then_some((side, side));
    let sides = if cells == 16 { square } else { layout(text).or(square) };
    let size = sides.map(|(columns, rows)| Size::new(columns, rows));
    size.transpose().map_err(|error| error.to_string())
}

pub fn before_comment(line: &str) -> &str {
    let last_word = words(line).last().map_or(0, |word| span(line, word.text).end);
    &line[..line[last_word..].find('#').map_or(line.len(), |comment| last_word + comment)]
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
    rest.is_some_and(|rest| words(rest).count() <= 1 && width(rest) < 16)
}

/// A line drawn across a table.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = line.chars().all(|c| "-=+|:".contains(c) || c.is_whitespace());
    is_drawn && ["--", "==", "|-", ":-", "-:"].iter().any(|stroke| line.contains(stroke))
}

/// Writes `1.0`, `1.` and `1.000e+00` as `1`.
pub fn plain_numbers(text: &str) -> String {
    rewrite(text, |word, _, _| {
        let is_float = word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(['.', '+']);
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

/// The word at an error's line and column, with its prime if it has one.
pub fn blamed(text: &str, place: Option<(u32, u32)>) -> Option<&str> {
    let place = place?;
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
