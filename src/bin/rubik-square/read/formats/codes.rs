//! Levels' codes, one on each line, among blank lines and comments.

use rubik_square::Level;

use super::super::reader::Reader;
use super::super::record::Record;
use super::super::source::Line;

/// Whether a line begins as `L1-FNQ5-MK19-` does, in any version of the code.
pub fn starts(line: &str) -> bool {
    let groups = Vec::from_iter(line.trim_start().splitn(4, '-').map(str::as_bytes));
    matches!(groups[..], [[b'L' | b'l', b'1'..=b'9'], [_, _, _, _], [_, _, _, _], _])
}

pub fn read(reader: &mut Reader<'_>) {
    while let Some(Line { number, text }) = reader.source.next_line() {
        let code = text.split('#').next().unwrap_or_default();
        match Level::from_code(code) {
            _ if code.trim().is_empty() => {}
            Ok(level) => reader.record(Record { level: Some(level), ..Record::new(number, "") }),
            Err(error) => reader.record(Record::bad(number, error)),
        }
    }
}
