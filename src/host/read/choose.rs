//! Settles the format, by the first line that is not blank, a comment or a title.

use super::line::Parsed;
use super::reading::{Reading, Record};
use super::row::Expected;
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
pub fn split(reading: &mut Reading, mut format: Option<Format>) {
    if format.is_none() && text::is_bare(reading) {
        format = Some(Format::Text);
    }
    reading.expected.is_settled = format == Some(Format::Text);
    while format.is_none_or(|format| format == Format::Table) {
        let Some(line) = reading.peek() else { return };
        if format.is_none()
            && let Some(found) = by_first_line(&mut reading.source, &line)
        {
            format = Some(found);
        } else if line.is_blank() {
            reading.source.next_line();
        } else {
            let (number, is_title) = (line.line.number, reading.is_title(&line, None));
            match Table::at(&line, is_title, reading) {
                Some(Ok(table)) => return table.read(reading),
                Some(Err(doubt)) => return reading.source.fail(Error::on_line(number, doubt)),
                None if is_title => reading.pass_line(number, "a title"),
                None => return text::read(reading),
            }
            reading.source.next_line();
        }
    }
    match format {
        Some(Format::Json) => json::read(reading),
        Some(Format::Sixteen) => sixteen::read(reading),
        Some(Format::Codes) => read_codes(reading),
        Some(Format::Markdown) => read_markdown(reading),
        _ => text::read(reading),
    }
}

fn by_first_line(source: &mut Source, line: &Parsed) -> Option<Format> {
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
        markdown::is_ahead(source, line).then_some(Format::Markdown)
    }
}

/// Each part may be in any other format.
fn read_markdown(outer: &mut Reading) {
    while let Some((part, header)) = markdown::next_part(outer) {
        let expected = Expected { header: header || outer.expected.header, ..outer.expected };
        let mut inner = Reading::new(part, expected, outer.take);
        split(&mut inner, None);
        outer.records += inner.records;
        inner.source.failure.into_iter().for_each(|failure| outer.source.fail(failure));
    }
}

fn read_codes(reading: &mut Reading) {
    while let Some(line) = reading.source.next_line() {
        let code = line.text.split('#').next().unwrap_or_default().trim();
        match Level::from_code(code) {
            _ if code.is_empty() => {}
            Ok(level) => reading.record(line.number, Ok(Record::Level(level))),
            Err(error) => reading.refuse(line.number, error),
        }
    }
}
