//! Markdown only hands on what its fences and tables hold, and any board on a line between them.

use super::line::Parsed;
use super::reading::Reading;
use super::row::counts_from;
use super::source::{OVER_LIMIT, Source, TEXT_LIMIT};
use crate::host::error::Error;

/// Whether the next line begins a fence or a table.
pub fn is_ahead(source: &mut Source, line: &Parsed) -> bool {
    let text = &line.line.text;
    // A plain board must not wait for the line below it.
    let may_be_table =
        text.contains('|') && !line.is_blank() && (!line.row.is_whole || text.starts_with('|'));
    let mut is_above_rule =
        || source.line_at(line.len, false).is_some_and(|next| is_rule(&next.0.text));
    is_fence(text) || may_be_table && is_above_rule()
}

fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim().starts_with(fence)) && line.trim().len() < 16
}

/// `|---|:-:|`, under a table's first row.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "-|: \t".contains(c))
}

/// The next part that may hold boards, and whether its first row is a header.
pub fn next_part<'a>(reading: &mut Reading) -> Option<(Source<'a>, bool)> {
    loop {
        let (line, source) = (reading.peek()?, &mut reading.source);
        let (number, text) = (line.line.number, &line.line.text);
        if is_fence(text) {
            source.next_line();
            let lines = take_lines(source, |line| !is_fence(line));
            source.next_line();
            return Some((Source::of(&lines.join("\n"), number + 1), false));
        } else if is_ahead(source, &line) {
            let rows = take_lines(source, |line| line.contains('|'));
            let rows = Vec::from_iter(rows.iter().map(|row| inside(row)));
            // `1 | 2 | 3 | 4` may be a header or the top of the board.
            let is_header =
                rows.len() == line.row.width + 2 && counts_from(&line.row.cells).is_some();
            return Some((Source::of(&rows.join("\n"), number), is_header));
        }
        source.next_line();
        if line.row.is_whole && line.is_cells(reading.expected) {
            return Some((Source::of(text, number), false));
        } else if !line.is_blank() {
            reading.pass_line(number, "prose");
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
