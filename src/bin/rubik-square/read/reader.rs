//! What reading is asked for, what it comes to, and the state that the formats share.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};

use super::cells::quote;
use super::frame::Frame;
use super::label::tidy;
use super::source::{LIMIT, OVER_LIMIT, Source, decoded};
use super::{Goal, Record, settle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Table,
    Json,
    Markdown,
    Sixteen,
    Codes,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Without one, each board is to be sorted, at its own size.
    pub goal: Option<Goal>,
    /// Settled from the top of the input, unless it is given.
    pub format: Option<Format>,
    /// The first row is a header, whatever it looks like.
    pub header: bool,
    /// Where a record has its board: a column's name or number, a key, a JSON pointer or a label.
    pub column: Option<String>,
    /// Boards will be written as they were spelt, and not in numbers from 1.
    pub keeps_alphabet: bool,
}

impl Options {
    pub(super) fn has_pattern(&self) -> bool {
        self.goal.as_ref().is_some_and(|goal| goal.is_pattern)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Record(Record),
    Note(String),
    /// A fault of the input as a whole, which ends it.
    Failed(String),
}

/// How much an input holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Batch,
    /// Its line breaks may then be anywhere.
    OneBoard,
    /// It then has no title, header or count.
    OneLine,
}

/// Reads a stream in constant memory. Each event is passed on before more bytes are waited for.
pub fn read_batch(bytes: impl Read, options: &Options, emit: &mut dyn FnMut(Event)) {
    Reader::run(Source::new(decoded(bytes), 1), options, Extent::Batch, emit);
}

/// Gives exactly one record for each line feed, at once. Only the first line with notes gets them.
pub fn read_line_by_line(bytes: impl Read, options: &Options, emit: &mut dyn FnMut(Event)) {
    let (mut bytes, mut has_noted) = (BufReader::with_capacity(LIMIT, bytes), false);
    for number in 1.. {
        let mut line = Vec::new();
        let mut read = (&mut bytes).take(LIMIT as u64 + 1).read_until(b'\n', &mut line);
        let is_too_long = line.len() > LIMIT && !line.ends_with(b"\n");
        if is_too_long {
            read = bytes.skip_until(b'\n');
        }
        match read {
            Err(error) => return emit(Event::Failed(error.to_string())),
            Ok(_) if is_too_long => emit(Event::Record(Record::bad(number, OVER_LIMIT))),
            Ok(0) => return,
            Ok(_) => {
                let text = String::from_utf8_lossy(&line).replace(['\r', '\u{FEFF}'], " ");
                let (record, notes) = one_line(text.trim_end_matches('\n'), number, options);
                if !has_noted {
                    has_noted = !notes.is_empty();
                    notes.into_iter().for_each(|note| emit(Event::Note(note)));
                }
                emit(Event::Record(record));
            }
        }
    }
}

fn one_line(text: &str, number: u64, options: &Options) -> (Record, Vec<String>) {
    let Reading { mut records, notes, failure } =
        Reading::of(text, number, options, Extent::OneLine);
    let record = match (failure, records.len()) {
        (Some(cause), _) => Record::bad(number, cause),
        (None, 0) => Record::bad(number, "no board found"),
        (None, 1) => records.remove(0),
        (None, _) => Record::bad(number, "there is more than one board"),
    };
    (record, notes)
}

/// All the events of a text.
#[derive(Default)]
pub struct Reading {
    pub records: Vec<Record>,
    pub notes: Vec<String>,
    pub failure: Option<String>,
}

impl Reading {
    pub fn of(text: &str, first_line: u64, options: &Options, extent: Extent) -> Reading {
        let mut reading = Reading::default();
        let source = Source::new(text.as_bytes(), first_line);
        Reader::run(source, options, extent, &mut |event| match event {
            Event::Record(record) => reading.records.push(record),
            Event::Note(note) => reading.notes.push(note),
            Event::Failed(cause) => reading.failure = Some(cause),
        });
        reading
    }
}

pub struct Reader<'a> {
    pub source: Source<'a>,
    pub options: &'a Options,
    pub frame: Frame,
    pub extent: Extent,
    emit: &'a mut dyn FnMut(Event),
    /// How many records there have been.
    pub records: u64,
    /// The cells of a lone board.
    pub cells: usize,
    pub has_passed_text: bool,
    pub has_passed_comments: bool,
    /// The kinds of thing that are noted only once, and have been.
    noted: Vec<&'static str>,
}

impl<'a> Reader<'a> {
    fn run(
        source: Source<'a>,
        options: &'a Options,
        extent: Extent,
        emit: &'a mut dyn FnMut(Event),
    ) {
        let mut reader = Reader {
            source,
            options,
            frame: Frame(options.goal.as_ref().map(Goal::size)),
            extent,
            emit,
            records: 0,
            cells: 0,
            has_passed_text: false,
            has_passed_comments: false,
            noted: Vec::new(),
        };
        settle::read(&mut reader, options.format, false);
        if let Some(cause) = reader.source.failure.take() {
            (reader.emit)(Event::Failed(cause));
        } else if reader.records == 0 && reader.has_passed_text {
            (reader.emit)(Event::Failed("there is text, but no board".to_owned()));
        } else if reader.records == 0 && reader.has_passed_comments {
            reader.note("no board was found; a # starts a comment");
        }
    }

    pub fn record(&mut self, mut record: Record) {
        self.records += 1;
        match self.extent {
            Extent::OneBoard => self.cells = record.width(),
            _ => record.is_in_batch = true,
        }
        (self.emit)(Event::Record(record));
    }

    /// The cells of a field or a value, without any label.
    pub fn value(&mut self, line: u64, text: &str) -> Record {
        let tidied = tidy(&text.replace(['\r', '\n'], " / "), None, self.frame);
        if let Some(label) = &tidied.label {
            self.note_once(line, "label", label);
        }
        tidied.into_record(line)
    }

    pub fn note(&mut self, note: impl Display) {
        (self.emit)(Event::Note(note.to_string()));
    }

    pub fn pass_over(&mut self, line: u64, what: &str) {
        self.has_passed_text = true;
        self.note(format_args!("line {line} is passed over as {what}"));
    }

    /// For a key or a label, which every record is likely to have.
    pub fn note_once(&mut self, line: u64, kind: &'static str, name: &str) {
        if !self.noted.contains(&kind) {
            self.noted.push(kind);
            let name = quote(name);
            self.note(format_args!(
                "line {line}: the {kind} {name} is passed over, as any other will be"
            ));
        }
    }
}
