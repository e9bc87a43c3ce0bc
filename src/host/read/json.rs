//! JSON objects with a `board`, or a list of `boards`: alone, in a list, or as JSON Lines.

use serde_json::{Deserializer, Value};

use super::reading::{Reading, Record};
use super::source::{RECORD_LIMIT, Source};
use super::text;
use crate::grid::Size;
use crate::host::error::{Error, quote};

/// The other keys that this crate writes itself, which need no note.
const OWN_KEYS: &str = "code distance length lessons line moves proven_shortest solutions solved";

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

pub fn read(reading: &mut Reading) {
    while !reading.source.rest().is_empty() || reading.source.fill() {
        let (line, source) = (reading.source.line, &mut reading.source);
        match source.rest().bytes().next() {
            None => {}
            Some(b' ' | b'\t' | b'\n' | b',' | b']') => source.skip(1),
            // The items of a list of objects are read one by one, so that memory stays flat.
            Some(b'[') if is_ahead(source) => source.skip(1),
            Some(b'#') => _ = source.next_line(),
            Some(_) => match next_value(source).map_err(|cause| skip_broken(source, &cause)) {
                Ok(value) => records(&value, line, reading.expected.column, None, reading),
                Err(_) if source.failure.is_some() => {}
                Err(cause) => reading.refuse(line, cause),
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

/// `wanted` is a key or a pointer. `size` is that of an object around the value.
fn records(
    value: &Value,
    line: u64,
    wanted: Option<&str>,
    size: Option<Size>,
    reading: &mut Reading,
) {
    let Value::Object(object) = value else { return board(value, line, size, reading) };
    let named = |name: &str| object.iter().rfind(|(key, _)| key.eq_ignore_ascii_case(name));
    let found = wanted.map_or_else(|| named("board").or(named("boards")), named);
    let key = found.map_or("", |(key, _)| key);
    let Some(found) = found.map(|(_, value)| value).or_else(|| value.pointer(wanted?)) else {
        let keys = quote(&Vec::from_iter(object.keys().cloned()).join(", "));
        let cause =
            format!("the object has no {} key, only {keys}", quote(wanted.unwrap_or("board")));
        return reading.refuse(line, format_args!("{cause}; --column names another"));
    };
    let own_size = value["size"].as_str().and_then(|size| size.parse().ok());
    let is_own = |other: &str| {
        OWN_KEYS.split(' ').any(|own| own == other) || other == "size" && own_size.is_some()
    };
    for other in object.keys().filter(|other| wanted.is_none() && *other != key && !is_own(other)) {
        reading.pass_name(line, "key", other);
    }
    let is_a_board = |item: &Value| item.is_object() || item[0].is_array();
    match found {
        Value::Array(items)
            if key.eq_ignore_ascii_case("boards") || items.iter().any(is_a_board) =>
        {
            items.iter().for_each(|item| records(item, line, None, own_size.or(size), reading));
        }
        _ if value["size"].is_array() => reading.refuse(line, "\"size\" must be like \"5x4\""),
        Value::Object(_) => {
            reading.refuse(line, "the board is an object; --column takes a pointer")
        }
        _ => board(found, line, own_size.or(size), reading),
    }
}

/// A string is read as text, and so is a list, whose brackets and quotes keep its rows.
fn board(value: &Value, line: u64, size: Option<Size>, reading: &mut Reading) {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let record = match (text::embedded(&text, line, reading), size) {
        (Ok(Record::Rows(_, Some(own))), Some(size)) if own != size => {
            Err(Error::on_line(line, format!("this board is {own}, where \"size\" says {size}")))
        }
        (Ok(Record::Rows(rows, own)), size) => Ok(Record::Rows(rows, own.or(size))),
        (other, _) => other,
    };
    reading.record(line, record);
}
