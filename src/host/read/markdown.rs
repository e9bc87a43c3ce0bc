//! Markdown only hands on what its fences and tables hold, and any board on a line between them.

use std::prelude::v1::*;

use super::line::{Parsed, counts_up};
use super::record::{Expected, Output};
use super::source::{OVER_LIMIT, Source, TEXT_LIMIT};
use crate::host::error::Error;

/// Whether this line, which is `len` long, begins a fence or a table.
pub fn is_ahead(source: &mut Source<'_>, line: &Parsed, len: usize) -> bool {
    let text = &line.line.text;
    // A plain board must not wait for the next line.
    let may_be_table = text.contains('|') && (!line.row.is_whole || text.starts_with('|'));
    is_fence(text)
        || may_be_table && source.line_at(len, false).is_some_and(|next| is_rule(&next.0.text))
}

fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim().starts_with(fence)) && line.trim().len() < 16
}

/// `|---|:-:|`, under a table's first row.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "-|: \t".contains(c))
}

/// The next part that may hold boards, and whether its first row is a header.
pub fn next_part(
    source: &mut Source,
    expected: Expected,
    out: &mut Output,
) -> Option<(Source<'static>, bool)> {
    loop {
        let (line, len) = source.line_at(0, false)?;
        let (line, number) = (Parsed::new(line, expected), source.line);
        if is_fence(&line.line.text) {
            source.skip(len);
            let lines = take_lines(source, |line| !is_fence(line));
            source.next_line();
            return Some((Source::of(&lines.join("\n"), number + 1), false));
        } else if is_ahead(source, &line, len) {
            let rows = take_lines(source, |line| line.contains('|'));
            let rows = Vec::from_iter(rows.iter().map(|row| inside(row)));
            // `1 | 2 | 3 | 4` may be a header or the top of the board.
            let is_header = rows.len() == line.row.width + 2 && counts_up(&line.row.cells, 1);
            return Some((Source::of(&rows.join("\n"), number), is_header));
        }
        source.skip(len);
        if line.row.is_whole && line.is_cells(expected) {
            return Some((Source::of(&line.line.text, number), false));
        } else if !line.is_blank() {
            out.pass_line(number, "prose");
        }
    }
}

/// A row without its outer bars. The rule becomes a comment, so that the lines keep their numbers.
fn inside(row: &str) -> &str {
    let row = row.trim().strip_prefix('|').unwrap_or(row.trim());
    if is_rule(&format!("|{row}")) { "# rule" } else { row.strip_suffix('|').unwrap_or(row) }
}

fn take_lines(source: &mut Source<'_>, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut lines, mut bytes, first) = (Vec::new(), 0, source.line);
    while let Some((line, len)) = source.line_at(0, false).filter(|line| is_wanted(&line.0.text)) {
        lines.push(line.text.clone());
        source.skip(len);
        bytes += len;
        if bytes > TEXT_LIMIT {
            source.fail(Error::on_line(first, OVER_LIMIT));
            lines.clear();
        }
    }
    lines
}
