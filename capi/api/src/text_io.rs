//! Takes text from the caller, gives text back, and says what is wrong with one.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};
use core::mem::MaybeUninit;

use solver::{ParseError, ParseErrorKind, grid};

use crate::pointer::{Out, list};
use crate::status::*;
use crate::storage::{Storage, held, store};

/// Storage for what is wrong with a text. It is put into words only on request, since those cost
/// flash. What is said of rsq_search holds for it, and its size is fixed too.
#[derive(Clone)]
#[repr(C)]
pub struct rsq_text_error {
    pub opaque: MaybeUninit<[u64; 8]>,
}

impl Storage for rsq_text_error {
    type Held = Fault;
    const REFUSAL: rsq_status = RSQ_ERROR_TEXT;
}

pub(crate) enum Fault {
    NotUtf8,
    Packed(ParseError),
    /// It brings its own wording, which a program with only 4x4 boards then does not link.
    Grid(grid::ParseError, fn(&grid::ParseError) -> &dyn Display),
}

impl From<ParseError> for Fault {
    fn from(error: ParseError) -> Fault {
        Fault::Packed(error)
    }
}

impl From<grid::ParseError> for Fault {
    fn from(error: grid::ParseError) -> Fault {
        Fault::Grid(error, |error| error)
    }
}

impl Fault {
    #[inline(always)]
    fn status(&self) -> rsq_status {
        match self {
            Fault::NotUtf8 => RSQ_ERROR_TEXT,
            Fault::Packed(error) => match error.kind() {
                ParseErrorKind::Lacking { .. } => RSQ_ERROR_UNREACHABLE,
                _ => RSQ_ERROR_TEXT,
            },
            Fault::Grid(error, _) => match error.kind() {
                grid::ParseErrorKind::Lacking { .. } => RSQ_ERROR_UNREACHABLE,
                grid::ParseErrorKind::Refused(grid::Error::OddPermutation) => RSQ_ERROR_PARITY,
                _ => RSQ_ERROR_TEXT,
            },
        }
    }
}

/// What `read` makes of the caller's text.
///
/// # Safety
///
/// The header's contract.
pub(crate) unsafe fn parse<'a, T, E: Into<Fault>>(
    text: *const c_char,
    size: usize,
    error: *mut rsq_text_error,
    read: impl FnOnce(&'a str) -> Result<T, E>,
) -> Outcome<T> {
    // SAFETY: the caller's promise.
    let bytes = unsafe { list(text.cast::<u8>(), size)? };
    let text = str::from_utf8(if let [text @ .., 0] = bytes { text } else { bytes });
    let fault = match text.map(read) {
        Ok(Ok(value)) => return Ok(value),
        Ok(Err(fault)) => fault.into(),
        Err(_) => Fault::NotUtf8,
    };
    let status = fault.status();
    if !error.is_null() {
        // SAFETY: the caller's promise.
        unsafe { store(error, <*mut ()>::cast, || fault)? };
    }
    Err(status)
}

/// Gives `value` to the caller as a C string, whole or not at all.
///
/// # Safety
///
/// The header's contract.
pub(crate) unsafe fn print(
    value: &dyn Display,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> Outcome {
    // SAFETY: the caller's promise.
    let (text, length) =
        unsafe { (Out::optional(text.cast::<u8>(), capacity)?, Out::value(length)?) };
    let size_with_nul = |text| {
        let mut writer = Writer { text, size: 0 };
        let _never_fails = write!(writer, "{value}\0");
        writer.size
    };
    let size = size_with_nul(None);
    length.set(size - 1)?;
    if text.is_some() && size > capacity {
        return Err(RSQ_ERROR_BUFFER);
    }
    size_with_nul(text);
    Ok(())
}

/// Counts bytes, and writes them if it has somewhere to.
struct Writer {
    text: Option<Out<u8>>,
    size: usize,
}

impl Write for Writer {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        if let Some(text) = &self.text {
            text.after(self.size).write(piece.bytes());
        }
        self.size = self.size.saturating_add(piece.len());
        Ok(())
    }
}

/// Writes the fault in words, such as "line 2, column 7: tile 7 is repeated, and 8 is missing".
/// Returns RSQ_ERROR_TEXT if no fault was stored there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_text_error_format(
    error: *const rsq_text_error,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> rsq_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let words: &dyn Display = match held(error)? {
            Fault::NotUtf8 => &ParseErrorKind::Encoding,
            Fault::Packed(error) => error,
            Fault::Grid(error, wording) => wording(error),
        };
        print(words, text, capacity, length)
    })
}

/// Gives the line and column of the fault, in characters from 1, or two zeros if it has no place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsq_text_error_place(
    error: *const rsq_text_error,
    line: *mut u32,
    column: *mut u32,
) -> rsq_status {
    status_of(|| {
        // SAFETY: the header's contract.
        let (line, column, fault) =
            unsafe { (Out::value(line)?, Out::value(column)?, held(error)?) };
        let place = match fault {
            Fault::NotUtf8 => None,
            Fault::Packed(error) => error.line().zip(error.column()),
            Fault::Grid(error, _) => error.line().zip(error.column()),
        };
        let place = place.unwrap_or((0, 0));
        line.set(place.0)?;
        column.set(place.1)
    })
}
