//! Markdown. Each fence and each table is an input of its own, in any other format.
//!
//! Around them it tolerates any prose. A line there is a record only if it is laid out as one.

use super::super::cells::{is_fence, is_rule, regular_width};
use super::super::frame::Frame;
use super::super::label::tidy;
use super::super::reader::Reader;
use super::super::settle;
use super::super::source::Source;
use super::text::{self, Text};

/// The line under a table's header, such as `|---|:-:|`.
pub fn is_underline(line: &str) -> bool {
    is_rule(line) && line.contains('|') && !line.contains('+')
}

/// Whether the next line, which is given, is the header of a table.
pub fn starts_table(line: &str, source: &mut Source<'_>) -> bool {
    line.contains('|') && source.ahead().nth(1).is_some_and(|below| is_underline(&below))
}

pub fn read(reader: &mut Reader<'_>) {
    let mut text = Text::default();
    while let Some((line, _)) = reader.source.line_at(0) {
        if is_fence(&line) {
            text.end(reader);
            reader.source.next_line();
            read_block(reader, is_fence);
            reader.source.next_line();
        } else if starts_table(&line, &mut reader.source) {
            text.end(reader);
            read_block(reader, |line| !line.contains('|'));
        } else if let Some(line) = reader.source.next_line() {
            if text::is_empty(&line.text) || is_record(&line.text, reader.frame) {
                text.push(reader, line);
            } else {
                text.end(reader);
                reader.pass_over(line.number, "text");
            }
        }
    }
    text.end(reader);
}

fn read_block(reader: &mut Reader<'_>, stop: fn(&str) -> bool) {
    reader.source.stop = stop;
    settle::read(reader, None, true);
    reader.source.stop = |_| false;
}

fn is_record(line: &str, frame: Frame) -> bool {
    let tidied = tidy(line, None, frame);
    let cells = regular_width(&tidied.text).unwrap_or(0);
    // Short words in lower case, such as `and`, are often all A-P.
    let is_word = tidied.text.contains(char::is_lowercase) && cells != frame.columns();
    tidied.is_like_a_board() || cells >= frame.columns().min(3) && !tidied.is_words() && !is_word
}
