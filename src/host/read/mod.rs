//! Boards as people and programs write them. `docs/formats.md` has the rules.
//!
//! Each stage only hands on to the next. None asks a later one whether it worked, so a bad board
//! never changes how the rest of a file is read. `reader` runs them.
//!
//! | Stage | Gives | Files |
//! | --- | --- | --- |
//! | Decode | Lines of text | `source` |
//! | Choose | The format | `choose`, `columns` |
//! | Split | Records: rows of cells | `text`, `table`, `json`, `markdown`, `sixteen` |
//! | | ... which they gather with | `reading`, `tokens`, `label`, `row`, `line`, `lists`, `grids` |
//! | Shape | A size | `shape` |
//! | Name | Tiles | `name` |

mod choose;
mod columns;
mod grids;
mod json;
mod label;
mod line;
mod lists;
mod markdown;
mod name;
mod reader;
mod reading;
mod row;
mod shape;
mod sixteen;
mod source;
mod table;
mod text;
mod tokens;

pub use choose::Format;
pub use reader::{Event, Options, Reader};
pub use source::read_text;
