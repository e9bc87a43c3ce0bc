//! Bytes as text, whole or as a stream with a look ahead, held to a limit.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most bytes in a board, a list of moves, or one line of a batch.
pub const LIMIT: usize = 64 * 1024;
pub const OVER_LIMIT: &str = "longer than the limit of 64 KiB";

/// Reads UTF-8, or UTF-16 with a byte order mark. Bytes that are neither are harmless in a title or
/// a comment, and are named anywhere else.
pub fn read_text(bytes: impl Read) -> Result<String, String> {
    let mut text = Vec::new();
    let read = decoded(bytes).take(LIMIT as u64 + 1).read_to_end(&mut text);
    refuse_workbook(&text)?;
    match read.map_err(|error| error.to_string())? {
        ..=LIMIT => Ok(String::from_utf8_lossy(&text).into_owned()),
        _ => Err(OVER_LIMIT.to_owned()),
    }
}

pub fn decoded(bytes: impl Read) -> impl BufRead {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    BufReader::with_capacity(LIMIT, text)
}

/// By the marks of a ZIP archive (.xlsx, .ods) and of a compound file (.xls).
fn refuse_workbook(start: &[u8]) -> Result<(), String> {
    if start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err("this is a workbook or an archive, not text; save it as CSV".to_owned());
    }
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

/// A stream in which CRLF and CR have become LF. It waits for no more bytes than it is asked for, so
/// a program that sends a board at a time gets an answer at a time.
pub struct Source<'a> {
    /// `None` after the end.
    bytes: Option<Box<dyn BufRead + 'a>>,
    buffer: Vec<u8>,
    /// The first byte of `buffer` that has not been consumed. Offsets count from here.
    start: usize,
    after_cr: bool,
    /// The number of the next line.
    pub line: u64,
    /// The lines seem to end at one that this accepts, such as the end of a Markdown fence.
    pub stop: fn(&str) -> bool,
    /// Why the stream ended early.
    pub failure: Option<String>,
}

impl<'a> Source<'a> {
    pub fn new(bytes: impl BufRead + 'a, line: u64) -> Source<'a> {
        let (bytes, buffer) = (Some(Box::new(bytes) as Box<dyn BufRead>), Vec::new());
        Source { bytes, buffer, start: 0, after_cr: false, line, stop: |_| false, failure: None }
    }

    pub fn fail(&mut self, cause: String) {
        self.failure.get_or_insert(cause);
        self.bytes = None;
        self.buffer.truncate(self.start);
    }

    /// Reads more, and tells whether there was any.
    fn fill(&mut self) -> bool {
        let Some(bytes) = &mut self.bytes else { return false };
        self.buffer.drain(..self.start);
        self.start = 0;
        match bytes.fill_buf() {
            Ok([]) => self.bytes = None,
            Ok(more) => {
                if self.after_cr || more.contains(&b'\r') {
                    for &byte in more {
                        if !(self.after_cr && byte == b'\n') {
                            self.buffer.push(if byte == b'\r' { b'\n' } else { byte });
                        }
                        self.after_cr = byte == b'\r';
                    }
                } else {
                    self.buffer.extend_from_slice(more);
                }
                let read = more.len();
                bytes.consume(read);
            }
            Err(error) => self.fail(error.to_string()),
        }
        self.bytes.is_some()
    }

    pub fn byte_at(&mut self, offset: usize) -> Option<u8> {
        while self.start + offset >= self.buffer.len() && self.fill() {}
        self.buffer.get(self.start + offset).copied()
    }

    /// The line at an offset within the limit, and the offset of the next. A line over the limit is
    /// cut just past it.
    pub fn line_at(&mut self, offset: usize) -> Option<(String, usize)> {
        self.byte_at(offset).filter(|_| offset <= LIMIT)?;
        let mut length = 0;
        loop {
            let rest = self.buffer.get(self.start + offset + length..)?;
            let end = memchr::memchr(b'\n', rest);
            length += end.unwrap_or(rest.len());
            if end.is_some() || length > LIMIT || !self.fill() {
                break;
            }
        }
        let line = self.buffer.get(self.start + offset..)?.get(..length.min(LIMIT + 1))?;
        if let Err(cause) = refuse_workbook(line) {
            self.fail(cause);
            return None;
        }
        let next = offset + line.len() + 1;
        let text = String::from_utf8(line.to_vec())
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        (!(self.stop)(&text)).then_some((text, next))
    }

    /// The coming lines, as far as the limit. None is consumed.
    pub fn ahead(&mut self) -> impl Iterator<Item = String> {
        let mut offset = 0;
        std::iter::from_fn(move || {
            let (text, next) = self.line_at(offset)?;
            offset = next;
            Some(text)
        })
    }

    pub fn next_line(&mut self) -> Option<Line> {
        let (number, (text, next)) = (self.line, self.line_at(0)?);
        if next > LIMIT + 1 {
            self.fail(format!("line {number} is {OVER_LIMIT}"));
            return None;
        }
        self.start = self.buffer.len().min(self.start + next);
        self.line += 1;
        Some(Line { number, text })
    }

    /// Consumes bytes that have been looked at.
    pub fn skip(&mut self, count: usize) {
        let end = self.buffer.len().min(self.start + count);
        self.line += memchr::memchr_iter(b'\n', &self.buffer[self.start..end]).count() as u64;
        self.start = end;
    }
}

/// Reads the coming bytes of a source, and consumes none.
pub struct Peek<'a, 'b> {
    pub source: &'a mut Source<'b>,
    pub offset: usize,
}

impl Read for Peek<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some((place, byte)) = buffer.first_mut().zip(self.source.byte_at(self.offset)) else {
            return Ok(0);
        };
        *place = byte;
        self.offset += 1;
        Ok(1)
    }
}
