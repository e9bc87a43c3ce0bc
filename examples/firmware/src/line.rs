//! Gathers received bytes into lines, in a fixed buffer.

use core::fmt;

/// Room for the widest usual spelling of a board (`[["01", "02", ...`, 104 bytes) and a comment.
const CAPACITY: usize = 160;

/// Terminals send one or the other for the Backspace key.
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;

#[derive(Default)]
pub struct LineBuffer {
    bytes: heapless::Vec<u8, CAPACITY, u8>,
    overflowed: bool,
    is_abandoned: bool,
    is_complete: bool,
}

pub enum LineError {
    TooLong,
    NotUtf8,
}

impl LineBuffer {
    /// Drops this line, with the rest of it that is still to come.
    pub fn abandon(&mut self) {
        *self = LineBuffer { is_abandoned: true, ..LineBuffer::default() };
    }

    /// Takes one byte, and gives the line if that byte ends it. CR and LF both do, so CRLF ends
    /// a line and then an empty one. Backspace erases a character, but does not save a line that
    /// has been too long or is abandoned.
    pub fn push(&mut self, byte: u8) -> Option<Result<&str, LineError>> {
        if self.is_complete {
            *self = LineBuffer::default();
        }
        self.is_complete = matches!(byte, b'\r' | b'\n');
        if matches!(byte, BACKSPACE | DELETE) {
            self.erase_character();
            None
        } else if !self.is_complete {
            self.overflowed |= self.bytes.push(byte).is_err();
            None
        } else if self.is_abandoned {
            None
        } else if self.overflowed {
            Some(Err(LineError::TooLong))
        } else {
            Some(str::from_utf8(&self.bytes).map_err(|_| LineError::NotUtf8))
        }
    }

    /// Erases the last character, or the last byte if that ends no character of UTF-8.
    fn erase_character(&mut self) {
        let last_byte = self.bytes.len().saturating_sub(1);
        let is_text = |start: &usize| {
            self.bytes.get(*start..).is_some_and(|tail| str::from_utf8(tail).is_ok())
        };
        let start = (last_byte.saturating_sub(3)..=last_byte).rfind(is_text);
        self.bytes.truncate(start.unwrap_or(last_byte));
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LineError::TooLong => write!(f, "the line is longer than {CAPACITY} bytes"),
            LineError::NotUtf8 => f.write_str("the line is not UTF-8; is the baud rate 115200?"),
        }
    }
}
