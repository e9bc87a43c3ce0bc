//! JSON objects with a `board`, or a list of `boards`: alone, in a list, or as JSON Lines.

use std::prelude::v1::*;

use serde_json::{Deserializer, Value};

use super::record::{Content, Expected, Output, Record};
use super::source::{RECORD_LIMIT, Source};
use super::text;
use crate::grid::Size;
use crate::host::error::{Error, quote, refuse};

/// The other keys that this crate writes itself, which need no note.
const OWN_KEYS: &str =
    "code distance length lessons line moves proven_shortest size solutions solved";

/// Whether the source begins with an object, or a list of them. Braces alone may also hold rows.
pub fn is_ahead(source: &mut Source<'_>) -> bool {
    loop {
        let is_opening = |c: char| c.is_whitespace() || "[,nul".contains(c);
        let rest = source.rest().trim_start_matches(is_opening);
        let inside = rest.strip_prefix('{').map(str::trim_start);
        let key = inside.and_then(|inside| inside.strip_prefix('"'));
        let after_key =
            key.map(|key| key.split_once('"').map_or("", |(_, after)| after.trim_start()));
        let next = after_key.or(inside).unwrap_or(rest);
        let (is_known, is_object) = (!next.is_empty(), next.starts_with(':') && key.is_some());
        if is_known || source.rest().len() > RECORD_LIMIT || !source.fill() {
            return is_object;
        }
    }
}

pub fn read(source: &mut Source<'_>, expected: Expected<'_>, out: &mut Output<'_>) {
    while !source.rest().is_empty() || source.fill() {
        let line = source.line;
        match source.rest().bytes().next() {
            None => {}
            Some(b' ' | b'\t' | b'\n' | b',' | b']') => source.skip(1),
            // The items of a list of objects are read one by one, so that memory stays flat.
            Some(b'[') if is_ahead(source) => source.skip(1),
            Some(b'#') => _ = source.next_line(),
            Some(_) => match next_value(source) {
                Ok(value) => Json { line, expected, out }.value(&value, expected.column, None),
                Err(_) if source.failure.is_some() => {}
                Err(cause) => out.record(Record::bad(line, skip_broken(source, &cause))),
            },
        }
    }
}

fn next_value(source: &mut Source<'_>) -> Result<Value, String> {
    // Only an object, a list or a string tells its own end.
    if !source.rest().starts_with(['{', '[', '"']) {
        source.line_at(0, true);
    }
    loop {
        let mut values = Deserializer::from_str(source.rest()).into_iter::<Value>();
        let (value, len, tried) = (values.next(), values.byte_offset(), source.rest().len());
        match value.ok_or("there is no value")? {
            // A long value is tried again only when it has doubled.
            Err(error) if error.is_eof() && source.fill() => {
                while (RECORD_LIMIT..2 * tried).contains(&source.rest().len()) && source.fill() {}
            }
            // The error's own place counts from the start of the value.
            Err(error) => return Err(error.to_string().split(" at line ").take(1).collect()),
            Ok(value) => {
                source.skip(len);
                return Ok(value);
            }
        }
    }
}

/// A broken line of JSON Lines costs only itself. In a document, nothing tells where the next record
/// begins. This gives the message.
fn skip_broken(source: &mut Source<'_>, cause: &str) -> String {
    let mut last = source.next_line().filter(|line| line.text.contains("},"));
    let is_inside = |text: &str| text.starts_with([' ', '\t', '}', ']', '"']);
    while source.line_at(0, false).is_some_and(|(line, _)| is_inside(&line.text)) {
        last = source.next_line();
    }
    let rest = last.map(|last| format!("; the rest of it, to line {}, is not read", last.number));
    format!("broken JSON: {cause}{}", rest.unwrap_or_default())
}

struct Json<'a, 'b> {
    line: u64,
    expected: Expected<'a>,
    out: &'a mut Output<'b>,
}

impl Json<'_, '_> {
    /// `wanted` is a key or a pointer. `size` is that of an object around the value.
    fn value(&mut self, value: &Value, wanted: Option<&str>, size: Option<Size>) {
        if !value.is_object() {
            return self.board(value, size);
        }
        match self.pick(value, wanted) {
            Err(error) => self.out.record(Record::bad(self.line, error)),
            Ok((key, Value::Array(items), own)) if is_list_of_boards(key, items) => {
                items.iter().for_each(|item| self.value(item, None, own.or(size)));
            }
            Ok((_, board, own)) => self.board(board, own.or(size)),
        }
    }

    /// The key that has the object's board or boards, its value, and the object's `size`.
    fn pick<'v>(
        &mut self,
        object: &'v Value,
        wanted: Option<&'v str>,
    ) -> Result<(&'v str, &'v Value, Option<Size>), Error> {
        let keys = Vec::from_iter(object.as_object().into_iter().flatten().map(|(key, _)| &**key));
        let named = |name: &str| keys.iter().copied().rfind(|key| key.eq_ignore_ascii_case(name));
        let key =
            wanted.map_or_else(|| named("board").or(named("boards")), |key| named(key).or(wanted));
        let Some((key, value)) =
            key.and_then(|key| Some((key, object.get(key).or(object.pointer(key))?)))
        else {
            let (wanted, keys) = (quote(wanted.unwrap_or("board")), quote(&keys.join(", ")));
            return refuse!("the object has no {wanted} key, only {keys}; --column names another");
        };
        let is_own = |other: &str| other == key || OWN_KEYS.split(' ').any(|own| own == other);
        for other in keys.iter().filter(|other| wanted.is_none() && !is_own(other)) {
            self.out.pass_name(self.line, "key", other);
        }
        let size = object["size"].as_str().map(str::parse::<Size>).transpose();
        Ok((key, value, size.map_err(Error::new)?))
    }

    /// A string is read as text, and so is a list, whose brackets and quotes keep its rows.
    fn board(&mut self, board: &Value, size: Option<Size>) {
        let Json { line, expected, .. } = *self;
        let mut record = match board {
            Value::Object(_) => {
                Record::bad(line, "the board is an object; --column takes a pointer into it")
            }
            Value::String(board) => text::embedded(board, line, expected, self.out),
            _ => text::embedded(&board.to_string(), line, expected, self.out),
        };
        if let (Ok(Content::Rows(_, stated)), Some(size)) = (&mut record.content, size)
            && let Some(own) = stated.replace(size).filter(|&own| own != size)
        {
            record = Record::bad(line, format!("this board is {own}, where \"size\" says {size}"));
        }
        self.out.record(record);
    }
}

fn is_list_of_boards(key: &str, items: &[Value]) -> bool {
    key.eq_ignore_ascii_case("boards")
        || items.iter().any(|item| item.is_object() || item[0].is_array())
}
