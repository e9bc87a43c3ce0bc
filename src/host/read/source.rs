//! Bytes as a stream of lines, with a look ahead.

use std::io::{BufReader, Read};
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::host::error::{Error, refuse};

/// The most bytes in a line of cells, without its comment.
pub const RECORD_LIMIT: usize = 64 << 10;
/// The most bytes that are held at once: a line, a JSON value, or a file of one board or of moves.
pub const TEXT_LIMIT: usize = 16 << 20;
pub const OVER_LIMIT: &str = "longer than the limit of 64 KiB for a board, or 16 MiB for any text";

/// A whole text, from UTF-8 or from UTF-16 with a byte order mark.
///
/// # Errors
///
/// If the bytes cannot be read, or are more than 16 MiB.
pub fn read_text(bytes: impl Read) -> Result<String, Error> {
    let mut text = String::new();
    // The decoder may cut its last character short if it is asked for only a few bytes.
    let read = BufReader::new(decoded(bytes)).take(TEXT_LIMIT as u64 + 1).read_to_string(&mut text);
    if read.map_err(Error::new)? > TEXT_LIMIT { refuse!("{OVER_LIMIT}") } else { Ok(text) }
}

/// Each read gives whole characters. A byte that is not text becomes U+FFFD, which is harmless in a
/// title or a comment, and is no tile.
pub fn decoded(bytes: impl Read) -> impl Read {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
    decoder.build_with_buffer(bytes, vec![0; RECORD_LIMIT]).expect("a buffer of 4 bytes or more")
}

#[derive(Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
    /// Whether a column of `text` is that column of the input.
    pub is_in_place: bool,
}

/// A stream in which CRLF and CR have become LF. It waits for no more bytes than it needs, so a
/// program that sends a board at a time gets an answer at a time.
#[derive(Default)]
pub struct Source<'a> {
    /// [Decoded](decoded) bytes, or `None` after their end.
    more: Option<&'a mut dyn Read>,
    text: String,
    /// The first byte of `text` that has not been consumed. Offsets count from here.
    start: usize,
    after_cr: bool,
    /// The number of the next line.
    pub line: u64,
    /// Whether some of that line has been consumed.
    is_mid_line: bool,
    /// Whether this is a field or a value, all of which is reported as one line of the input.
    pub is_embedded: bool,
    /// Why the stream ended early.
    pub failure: Option<Error>,
}

impl<'a> Source<'a> {
    pub fn new(decoded: &'a mut dyn Read) -> Source<'a> {
        Source { more: Some(decoded), line: 1, ..Source::default() }
    }

    /// A text whose first line has this number.
    pub fn of(text: &str, line: u64) -> Source<'a> {
        let mut source = Source { line, ..Source::default() };
        source.append(text);
        source
    }

    /// What has arrived, and has not been consumed.
    pub fn rest(&self) -> &str {
        &self.text[self.start..]
    }

    /// Waits for more, and tells whether there was any.
    pub fn fill(&mut self) -> bool {
        let Some(more) = &mut self.more else { return false };
        self.text.drain(..std::mem::take(&mut self.start));
        let mut bytes = vec![0; RECORD_LIMIT];
        match more.read(&mut bytes) {
            _ if self.text.len() > TEXT_LIMIT => self.fail(Error::on_line(self.line, OVER_LIMIT)),
            Ok(0) => self.more = None,
            Ok(len) => self.append(str::from_utf8(&bytes[..len]).expect("decoded bytes")),
            Err(error) => self.fail(Error::new(error)),
        }
        self.more.is_some()
    }

    fn append(&mut self, text: &str) {
        let is_rest_of_crlf = self.after_cr && text.starts_with('\n');
        self.after_cr = text.ends_with('\r');
        let text = &text[usize::from(is_rest_of_crlf)..];
        if text.contains('\0') {
            self.fail(Error::new("this is not UTF-8 text; save it as CSV or as text, in UTF-8"));
        } else if text.contains('\r') {
            self.text += &text.replace("\r\n", "\n").replace('\r', "\n");
        } else {
            self.text += text;
        }
    }

    /// Ends the stream.
    pub fn fail(&mut self, cause: Error) {
        self.failure.get_or_insert(cause);
        self.more = None;
        self.text.truncate(self.start);
    }

    /// Consumes bytes of the [`rest`](Source::rest), unless a failure has discarded them.
    pub fn skip(&mut self, len: usize) {
        let Some(skipped) = self.text.get(self.start..self.start + len) else { return };
        let breaks = memchr::memchr_iter(b'\n', skipped.as_bytes()).count();
        self.line += if self.is_embedded { 0 } else { breaks as u64 };
        self.is_mid_line = !skipped.ends_with('\n');
        self.start += len;
    }

    pub fn next_line(&mut self) -> Option<Rc<Line>> {
        let (line, len) = self.line_at(0, false)?;
        self.skip(len);
        Some(line)
    }

    /// The line at an offset, and the offset of the next. Only at 0 is its number right. With
    /// `in_pieces`, a long line is cut after an item of a list, so that it may hold any number.
    pub fn line_at(&mut self, offset: usize, in_pieces: bool) -> Option<(Rc<Line>, usize)> {
        let mut searched = 0;
        let (len, next) = loop {
            let rest = self.rest().get(offset..)?;
            let end = memchr::memchr(b'\n', &rest.as_bytes()[searched..]).map(|end| searched + end);
            let may_cut = in_pieces && end.unwrap_or(rest.len()) > RECORD_LIMIT;
            searched = rest.len();
            if let Some(len) = may_cut.then(|| end_of_items(rest)).flatten() {
                break (len, len);
            } else if let Some(len) = end {
                break (len, len + 1);
            } else if !self.fill() {
                (searched > 0 && self.failure.is_none()).then_some(())?;
                break (searched, searched);
            }
        };
        let text = self.rest()[offset..offset + len].to_owned();
        let is_in_place = !self.is_embedded && !self.is_mid_line;
        Some((Rc::new(Line { number: self.line, text, is_in_place }), offset + next))
    }
}

/// Where the last item of a list ends, within the limit of a record and before any comment.
fn end_of_items(line: &str) -> Option<usize> {
    let start = line.as_bytes()[..RECORD_LIMIT].split(|&byte| byte == b'#').next()?;
    let is_end = |pair: &[u8]| matches!(pair, [b']' | b'}' | b')' | b'"', b',']);
    start.windows(2).rposition(is_end).map(|at| at + 2)
}
