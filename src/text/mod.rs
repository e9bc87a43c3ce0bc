//! Reading boards and moves as people write them.

mod alphabet;
mod board;
mod error;
mod legend;
mod notation;
mod symbol;
mod title;
mod tokens;

pub(crate) use error::is_garbled;
pub use error::{ParseError, ParseErrorKind};
pub use legend::Legend;
pub use notation::Notation;
pub(crate) use notation::Sides;
#[cfg(feature = "host")]
pub(crate) use symbol::Spelling;
pub use symbol::Symbol;
pub use title::is_title;
pub use tokens::{Word, words};
