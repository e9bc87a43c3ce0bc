//! Settles the format, by the first line that is not blank, a comment or a title.

use std::prelude::v1::*;

use super::columns::{self, Heading};
use super::line::{Parsed, counts_up};
use super::record::{Content, Expected, Output, Record};
use super::source::Source;
use super::table::Table;
use super::{json, markdown, sixteen, text};
use crate::Level;
use crate::host::error::Error;

/// How boards are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Boards on lines, in grids or in brackets, with any labels
    Text,
    /// Fields between commas, semicolons, tabs, bars or blanks
    Table,
    /// Objects or lists, alone or as JSON Lines
    Json,
    /// Fences and tables, with prose around them
    Markdown,
    /// A save file of Simon Tatham's Sixteen
    Sixteen,
    /// Levels' codes, one a line
    Codes,
}

/// Hands on every record of the source. A doubt about the format ends it.
pub fn split(
    source: &mut Source,
    format: Option<Format>,
    mut expected: Expected,
    out: &mut Output,
) {
    let mut format = format.or(text::is_bare(source, expected).then_some(Format::Text));
    expected.is_settled = format == Some(Format::Text);
    while format.is_none_or(|format| format == Format::Table) {
        let Some((line, len)) = source.line_at(0, true) else { return };
        let line = Parsed::new(line, expected);
        if line.is_blank() {
            source.skip(len);
            continue;
        } else if let Some(found) = by_first_line(source, &line, len).filter(|_| format.is_none()) {
            format = Some(found);
            break;
        }
        let is_title =
            line.is_title(expected, None, || Some(Parsed::after(source, len, expected)?.0));
        match table_at(source, &line, is_title, expected) {
            Some(Err(doubt)) => return source.fail(Error::on_line(source.line, doubt)),
            Some(Ok(table)) => {
                table.begin(source, out);
                // Below the header of a table that is all tiles, there may be titles too.
                if table.columns.len() < table.len || table.len == 1 {
                    return table.read(source, expected, out);
                }
                (format, expected.is_settled, expected.column) = (Some(Format::Text), true, None);
            }
            None if is_title => {
                out.pass_line(source.line, "a title");
                source.next_line();
            }
            None => format = Some(Format::Text),
        }
    }
    match format {
        Some(Format::Json) => json::read(source, expected, out),
        Some(Format::Sixteen) => sixteen::read(source, expected, out),
        Some(Format::Codes) => read_codes(source, out),
        Some(Format::Markdown) => {
            while let Some((mut part, header)) = markdown::next_part(source, expected, out) {
                split(
                    &mut part,
                    None,
                    Expected { header: header || expected.header, ..expected },
                    out,
                );
                part.failure.into_iter().for_each(|failure| source.fail(failure));
            }
        }
        _ => text::read(source, expected, out),
    }
}

fn by_first_line(source: &mut Source<'_>, line: &Parsed, len: usize) -> Option<Format> {
    let text = line.line.text.trim_start();
    // A code begins as `L1-FNQ5-MK19-` does, in any version.
    let groups = Vec::from_iter(text.splitn(4, '-').map(str::as_bytes));
    if matches!(groups[..], [[b'L' | b'l', b'1'..=b'9'], [_, _, _, _], [_, _, _, _], _]) {
        Some(Format::Codes)
    } else if text.starts_with(sixteen::FIRST_KEY) {
        Some(Format::Sixteen)
    } else if text.starts_with(['[', '{']) && json::is_ahead(source) {
        Some(Format::Json)
    } else {
        markdown::is_ahead(source, line, len).then_some(Format::Markdown)
    }
}

/// The table that begins with this line, if one does.
fn table_at(
    source: &mut Source,
    line: &Parsed,
    is_title: bool,
    expected: Expected,
) -> Option<Result<Table, Error>> {
    let text = &line.line.text;
    let mut table = Table::like(text);
    let (mut top, len) = table.row_at(source, 0).filter(|_| !text.starts_with(['[', '{']))?;
    // pandas prints its index under blanks.
    if text.starts_with("  ") && !line.row.is_whole && counts_up(&line.row.cells, 0) {
        top.insert(0, String::new());
    }
    table.len = top.len();
    let kind = Heading::of(&top, table.delimiter, is_title, expected);
    if kind != Heading::None
        && let Some(first) = table.first_row(source, len)
    {
        let columns = columns::find(&top, &first, expected);
        if kind.is_over(&top, &first, &columns) {
            table.names = top;
            return Some(columns.map(|columns| table.with(columns)));
        }
    }
    let columns = columns::find(&[], &top, expected);
    let is_found = match (expected.column, &columns) {
        (Some(_), _) => !is_title,
        (None, Ok(board)) => columns::is_beside_a_name(&top, board, expected),
        (None, Err(_)) => false,
    };
    (is_found && line.label.is_none()).then(|| columns.map(|columns| table.with(columns)))
}

fn read_codes(source: &mut Source<'_>, out: &mut Output<'_>) {
    while let Some(line) = source.next_line() {
        let code = line.text.split('#').next().unwrap_or_default().trim();
        match Level::from_code(code) {
            _ if code.is_empty() => {}
            Ok(level) => {
                out.record(Record { line: line.number, content: Ok(Content::Level(level)) })
            }
            Err(error) => out.record(Record::bad(line.number, error)),
        }
    }
}
