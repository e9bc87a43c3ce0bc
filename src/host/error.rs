//! What went wrong, as a message for the user.

use std::fmt::{self, Display};

use crate::grid;

/// Why a text or a request was refused. `Display` names the cause, and the option that would settle
/// it, as the command line spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    is_unsolvable: bool,
}

impl Error {
    /// Whether the board was well written, but no moves take it to its goal.
    pub fn is_unsolvable(&self) -> bool {
        self.is_unsolvable
    }

    pub(super) fn new(cause: impl Display) -> Error {
        Error { message: cause.to_string(), is_unsolvable: false }
    }

    pub(super) fn unsolvable(cause: impl Display) -> Error {
        Error { is_unsolvable: true, ..Error::new(cause) }
    }

    /// Puts where it happened in front, as in `line 3: ...`.
    pub(super) fn at(self, place: impl Display) -> Error {
        Error { message: format!("{place}: {}", self.message), ..self }
    }

    pub(super) fn on_line(line: u64, cause: impl Display) -> Error {
        Error::new(format_args!("line {line}: {cause}"))
    }

    pub(super) fn with_advice(self, advice: Option<impl Display>) -> Error {
        let Some(advice) = advice else { return self };
        Error { message: format!("{}; {advice}", self.message), ..self }
    }
}

/// An `Err` with a formatted message.
macro_rules! refuse {
    ($($message:tt)+) => {
        Err($crate::host::error::Error::new(format_args!($($message)+)))
    };
}
pub(super) use refuse;

impl From<grid::Error> for Error {
    fn from(error: grid::Error) -> Error {
        Error { is_unsolvable: error == grid::Error::OddPermutation, ..Error::new(error) }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The start of a user's text, in quotes.
pub(super) fn quote(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// "1 move", "2 moves".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
