//! Reading boards and moves as people write them.

mod alphabet;
mod board;
mod error;
mod legend;
mod notation;
mod symbol;
mod title;
mod tokens;

use core::fmt;

pub(crate) use error::is_garbled;
pub use error::{ParseError, ParseErrorKind};
pub use legend::Legend;
pub use notation::Notation;
pub(crate) use symbol::Spelling;
pub use symbol::Symbol;
pub use title::is_title;
#[cfg(feature = "host")]
pub(crate) use tokens::is_spreadsheet_error;
pub use tokens::{Word, words};

/// A value whose `Display` calls `write`.
pub(crate) fn written(write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> impl fmt::Display {
    struct Written<F>(F);
    impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for Written<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    Written(write)
}
