//! JSON objects with a `board`, or a list of `boards`: alone, as JSON Lines, or in a list.
//!
//! Between objects it tolerates comments, any commas and brackets, and boards on lines. A broken
//! object is one bad record, which ends at the next line that is indented no further than it.

use std::io::Read;

use serde_json::{Deserializer, Value};

use super::super::cells::{is_blank, quote, width};
use super::super::label::read_size;
use super::super::reader::Reader;
use super::super::record::Record;
use super::super::source::{LIMIT, Peek, Source};

/// The most bytes in one value, which may hold a whole batch.
const VALUE_LIMIT: usize = 16 << 20;

/// The other keys that the command writes itself, which need no note.
const OWN_KEYS: [&str; 10] = [
    "code",
    "distance",
    "length",
    "lessons",
    "line",
    "moves",
    "proven_shortest",
    "size",
    "solutions",
    "solved",
];

/// Whether a text begins as an object or a list of them does, in which the first may be null.
/// Braces alone may also hold the rows of a board.
pub fn starts_object(text: impl Iterator<Item = u8>) -> bool {
    let marks = text.take(LIMIT).filter(|byte| !byte.is_ascii_whitespace());
    let mut marks = marks.skip_while(|byte| b"[,nul".contains(byte));
    marks.next() == Some(b'{')
        && marks.next() == Some(b'"')
        && marks.any(|byte| byte == b'"')
        && marks.next() == Some(b':')
}

pub fn is_ahead(source: &mut Source<'_>) -> bool {
    matches!(source.byte_at(0), Some(b'[' | b'{' | b' ' | b'\t'))
        && starts_object((0..).map_while(|offset| source.byte_at(offset)))
}

pub fn read(reader: &mut Reader<'_>) {
    let mut indent = 0;
    while let Some(byte) = reader.source.byte_at(0) {
        let is_between = b" \t\n,]".contains(&byte) || byte == b'[' && is_ahead(&mut reader.source);
        if is_between {
            indent = if byte == b'\n' { 0 } else { indent + 1 };
            reader.source.skip(1);
        } else if b"{[\"".contains(&byte) {
            read_value(reader, indent);
        } else {
            let Some((line, _)) = reader.source.line_at(0) else { return };
            let before_object = line.find('{').filter(|_| !is_blank(&line));
            let text = &line[..before_object.unwrap_or(line.len())];
            if !is_blank(text) {
                let record = reader.value(reader.source.line, text);
                reader.record(record);
            }
            match before_object {
                Some(_) => {
                    while reader.source.byte_at(0).is_some_and(|byte| byte != b'{') {
                        reader.source.skip(1);
                    }
                }
                None => (indent, _) = (0, reader.source.next_line()),
            }
        }
    }
}

fn read_value(reader: &mut Reader<'_>, indent: usize) {
    let line = reader.source.line;
    let mut bytes = Peek { source: &mut reader.source, offset: 0 };
    let limited = bytes.by_ref().take(VALUE_LIMIT as u64);
    let value = Deserializer::from_reader(limited).into_iter::<Value>().next();
    let length = bytes.offset;
    match value {
        Some(Ok(value)) => {
            reader.source.skip(length);
            records(reader, line, &value, reader.options.column.as_deref(), None);
        }
        _ if length == VALUE_LIMIT => {
            let cause = "this JSON value is longer than the limit of 16 MiB; use JSON Lines";
            reader.source.fail(format!("line {line}: {cause}"));
        }
        Some(Err(error)) => {
            // Its own place counts from the start of the value.
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            reader.record(Record::bad(line, format_args!("broken JSON: {cause}")));
            skip_broken(&mut reader.source, indent);
        }
        None => {}
    }
}

/// Leaves the source at the line feed before the next record.
fn skip_broken(source: &mut Source<'_>, indent: usize) {
    while let Some(byte) = source.byte_at(0) {
        if byte == b'\n' {
            let is_space = |offset| matches!(source.byte_at(offset), Some(b' ' | b'\t'));
            let spaces = (1..LIMIT).map(is_space).take_while(|&is_space| is_space).count();
            let next = source.byte_at(1 + spaces);
            if spaces <= indent && !matches!(next, Some(b'}' | b']' | b'"' | b'\n')) {
                return;
            }
        }
        source.skip(1);
    }
}

/// `wanted` is a key or a pointer, for the objects in the value. `size` is that of an object around it.
fn records(
    reader: &mut Reader<'_>,
    line: u64,
    value: &Value,
    wanted: Option<&str>,
    size: Option<&str>,
) {
    let (frame, size) = (reader.frame, value["size"].as_str().or(size));
    let has_board = |cells| cells >= frame.cells() || frame.fits_board(cells);
    let is_board = |item: &Value| item.is_object() || has_board(width(&item.to_string()));
    match value {
        Value::Object(_) => match pick(reader, line, value, wanted) {
            Ok((key, Value::Array(items))) if key.eq_ignore_ascii_case("boards") => {
                items.iter().for_each(|item| match item {
                    Value::Object(_) => records(reader, line, item, None, size),
                    _ => record(reader, line, item, size),
                });
            }
            Ok((_, board)) if wanted.is_some() => records(reader, line, board, None, size),
            Ok((_, board)) => record(reader, line, board, size),
            Err(cause) => reader.record(Record::bad(line, cause)),
        },
        Value::Array(items) if items.iter().any(is_board) => {
            items.iter().for_each(|item| records(reader, line, item, wanted, size));
        }
        _ => record(reader, line, value, size),
    }
}

/// The key that has the object's board or boards, and its value.
fn pick<'v>(
    reader: &mut Reader<'_>,
    line: u64,
    object: &'v Value,
    wanted: Option<&'v str>,
) -> Result<(&'v str, &'v Value), String> {
    let keys = Vec::from_iter(
        object.as_object().into_iter().flat_map(|map| map.keys()).map(String::as_str),
    );
    let named = |name: &str| {
        let exact = keys.iter().find(|&&key| key == name);
        let &key = exact.or_else(|| keys.iter().find(|key| key.eq_ignore_ascii_case(name)))?;
        Some((key, &object[key]))
    };
    let found = match wanted {
        Some(wanted) => named(wanted).or_else(|| Some((wanted, object.pointer(wanted)?))),
        None => named("board").or_else(|| named("boards")),
    };
    let Some((key, value)) = found else {
        let (wanted, keys) = (quote(wanted.unwrap_or("board")), quote(&keys.join(", ")));
        return Err(format!(
            "the object has no {wanted} key, only {keys}; --column takes a key or a JSON pointer"
        ));
    };
    let is_other = |other: &&&str| **other != key && !OWN_KEYS.contains(*other);
    if let Some(other) = keys.iter().find(is_other).filter(|_| wanted.is_none()) {
        reader.note_once(line, "key", other);
    }
    Ok((key, value))
}

fn record(reader: &mut Reader<'_>, line: u64, board: &Value, size: Option<&str>) {
    let record = match board {
        Value::String(text) => reader.value(line, text),
        Value::Object(_) => {
            Record::bad(line, "the board is an object; --column takes a JSON pointer into it")
        }
        _ => reader.value(line, &board.to_string()),
    };
    reader.record(match size.and_then(read_size).transpose() {
        Ok(size) => Record { size: record.size.or(size), ..record },
        Err(error) => Record::bad(line, error),
    });
}
