//! A save file of Simon Tatham's Sixteen, whose lines are `KEY:LENGTH:VALUE`.
//!
//! The record is the board that the game started from. Other keys, and the moves made, are passed over.

use super::super::cells::quote;
use super::super::label::read_size;
use super::super::reader::Reader;
use super::super::record::Record;
use super::super::source::Line;

pub fn starts(line: &str) -> bool {
    line.starts_with("SAVEFILE:")
}

pub fn read(reader: &mut Reader<'_>) {
    let (mut size, mut fault) = (Ok(None), None);
    // The first line of a save whose board has not come yet.
    let mut waiting = None;
    while let Some(Line { number, text }) = reader.source.next_line() {
        let mut parts = text.splitn(3, ':').map(str::trim);
        match (parts.next().unwrap_or_default(), parts.nth(1).unwrap_or_default()) {
            ("SAVEFILE", _) => refuse(reader, waiting.replace(number)),
            ("GAME", game) => {
                let cause = format!("this is a save of {}, not of Sixteen", quote(game));
                fault = (game != "Sixteen").then_some(cause);
            }
            ("PARAMS" | "CPARAMS", parameters) => size = read_size(parameters).transpose(),
            ("DESC", tiles) => {
                reader.record(match (fault.take(), size) {
                    (Some(cause), _) => Record::bad(number, cause),
                    (_, Err(error)) => Record::bad(number, error),
                    (_, Ok(size)) => Record { size, ..Record::new(number, tiles) },
                });
                (size, waiting) = (Ok(None), None);
            }
            ("MOVE", _) => reader.note_once(number, "key", "MOVE"),
            (key, _) => reader.has_passed_text |= !key.is_empty(),
        }
    }
    refuse(reader, waiting);
}

fn refuse(reader: &mut Reader<'_>, save: Option<u64>) {
    if let Some(line) = save {
        reader.record(Record::bad(line, "the save has no DESC line, which holds the board"));
    }
}
