//! Tells a table's header from its first row, and what its names say.

use std::collections::BTreeMap;

use rubik_square::words;

use super::cells::{
    delimiter, is_blank, is_number, is_numeric, is_rule, plain_numbers, regular_width, width,
};
use super::formats::markdown::starts_table;
use super::formats::table::fields;
use super::formats::text::is_empty;
use super::frame::Frame;
use super::source::{LIMIT, Source};

/// Columns with names of one kind, such as `c1` to `c16`, `0` to `3` or `a` to `d`.
pub struct Family {
    pub columns: Vec<usize>,
    pub is_in_order: bool,
    /// Whether they count up by one, as `0` to `3` do.
    pub counts: bool,
    /// Whether the names could as well be tiles.
    pub is_bare: bool,
}

/// The families as large as the expected board, or else as its rows, or else as those of another size.
pub fn families(names: &[String], frame: Frame) -> Vec<Family> {
    let mut kinds = BTreeMap::<String, Vec<(usize, Vec<u32>)>>::new();
    for (column, name) in names.iter().enumerate() {
        let numbers =
            name.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok());
        let (kind, rank) = match name.to_ascii_lowercase().as_bytes() {
            &[letter @ b'a'..=b'z'] => ("a letter".to_owned(), vec![letter.into()]),
            _ => (name.replace(|c: char| c.is_ascii_digit(), ""), Vec::from_iter(numbers)),
        };
        if !rank.is_empty() {
            kinds.entry(kind).or_default().push((column, rank));
        }
    }
    let fits = |&size: &usize| {
        frame.fits_board(size)
            || frame.size_for_row(size).width() == size && size > 2
            || size == frame.columns()
    };
    let preference = |&size: &usize| (size == frame.cells(), size == frame.columns(), size);
    let size = kinds.values().map(Vec::len).filter(fits).max_by_key(preference);
    let family = |members: &Vec<(usize, Vec<u32>)>| Family {
        columns: members.iter().map(|&(column, _)| column).collect(),
        is_in_order: members.is_sorted_by(|a, b| a.1 < b.1),
        counts: members.is_sorted_by(|a, b| a.1[0].checked_add(1) == Some(b.1[0])),
        is_bare: width(&names[members[0].0]) == 1,
    };
    kinds.values().filter(|members| Some(members.len()) == size).map(family).collect()
}

pub fn named(names: &[String], wanted: &str) -> Option<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(wanted))
}

pub fn is_index(name: &str) -> bool {
    let names = ["", "id", "index", "idx", "no", "no.", "row", "unnamed: 0"];
    names.iter().any(|index| name.eq_ignore_ascii_case(index))
}

/// Whether a line has names that only a header would: `board`, `id`, the one that is wanted, or
/// such as `c1` to `c16`.
pub fn has_known_names(line: &str, wanted: Option<&str>, frame: Frame) -> bool {
    let names = fields(line);
    let has = |name: &str| named(&names, name).is_some();
    let is_family = |family: &Family| {
        !family.is_bare && names[family.columns[0]].starts_with(char::is_alphabetic)
    };
    let has_cells = names.iter().any(|name| frame.is_like_a_board(name))
        || names.iter().filter(|name| is_number(name)).count() >= 4;
    // R heads a matrix so.
    line.trim_start().starts_with("[,1] ")
        || wanted
            .is_some_and(|wanted| !is_number(wanted) && has(wanted) && !line.contains([':', '=']))
        || families(&names, frame).iter().any(is_family) && !line.contains('(')
        || (has("board") || has("id"))
            && (delimiter(line).is_some() || names.len() <= 2)
            && !has_cells
}

/// Whether a line is words between marks, as `name,state` is, and not letters for tiles.
pub fn has_only_names(line: &str, frame: Frame) -> bool {
    let is_name = |name: &String| {
        name.contains(char::is_lowercase)
            && name.chars().all(|c| c.is_alphabetic() || " _-".contains(c))
            && !frame.is_like_a_board(name)
    };
    delimiter(line).is_some()
        && fields(line).iter().filter(|name| !name.is_empty()).all(is_name)
        && regular_width(line) != Some(frame.columns())
        && width(line) != words(line).count()
        && !frame.is_whole(line)
        && !is_blank(line)
}

/// Whether the next line, which could be tiles, is shown to be a header by the lines below it.
pub fn numbers_the_columns(
    line: &str,
    source: &mut Source<'_>,
    frame: Frame,
) -> Result<bool, String> {
    // A whole board is answered at once, unless it begins as only a table's header would.
    let is_indented =
        ["|", ",", ";", "\t", "   ", "\"\""].iter().any(|start| line.starts_with(start));
    if frame.is_whole(line) && !is_indented {
        return Ok(false);
    }
    let line = &plain_numbers(line);
    let (names, is_underlined) = (fields(line), starts_table(line, source));
    let is_singles = width(line) == words(line).count() && width(line) > 2;
    let size = if is_singles { frame.size_for_row(width(line)) } else { frame.size() };
    let is_row = |row: &String| width(row) == size.width();
    if is_underlined && !is_row(line) {
        return Ok(!names.iter().any(|name| frame.is_like_a_board(name)));
    }
    let family = families(&names, frame).into_iter().find(|family| family.is_bare);
    let first = family.filter(|family| family.counts).map(|family| &*names[family.columns[0]]);
    let counts =
        matches!(first, Some("0" | "1" | "a" | "A")) && !line.contains(['[', '{', '(', '=']);
    if counts {
        let below = Vec::from_iter(source.ahead().skip(1).filter(|row| !is_empty(row)).take(2));
        let is_unlike = |row: &String| {
            let cells = fields(row);
            let names_a_number = |(name, cell): (&String, &String)| {
                name.starts_with(char::is_alphabetic) && is_number(plain_numbers(cell).trim())
            };
            let leaves_room = line.starts_with("  ") || !is_numeric(line);
            let has_index = leaves_room && cells.len() == names.len() + 1 && is_numeric(&cells[0])
                || names[0].is_empty() && cells.first().is_some_and(|cell| !cell.is_empty());
            has_index
                || is_numeric(line) != is_numeric(row)
                || names.len() > width(line).min(frame.cells())
                    && names.iter().zip(&cells).any(names_a_number)
                || first == Some("0")
                    && names.iter().any(|name| name.starts_with(char::is_alphabetic))
        };
        if !below.is_empty() && below.iter().all(is_unlike) {
            return Ok(true);
        }
    }
    if !is_row(line) || !(is_underlined || counts && first == Some("0")) {
        return Ok(false);
    }

    // `0,1,2,3` is a header if it is one row more than whole grids.
    let (mut rows, mut bytes) = (0, 0);
    for row in source.ahead().take_while(|row| is_row(row) || is_rule(row)) {
        rows += usize::from(!is_rule(&row));
        bytes += row.len() + 1;
    }
    if bytes > LIMIT {
        let flags = "say which with --header or --format text";
        return Err(format!("line {} may be a header or a row; {flags}", source.line));
    }
    let below = source.ahead().skip(1).skip_while(|row| is_empty(row)).take(size.height());
    let is_above_grid = rows == 1 && below.take_while(is_row).count() == size.height();
    Ok(rows > 1 && rows % size.height() == 1 || is_above_grid && !is_underlined)
}
