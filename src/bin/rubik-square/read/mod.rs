//! Boards and moves as people have them. Nothing here prints, exits, or uses the rest of the command.
//!
//! Boards are read by three rules:
//!
//! 1. `settle` chooses the format once, from punctuation, names and the shape of the cells. It never
//!    asks whether tiles make a board.
//! 2. That format's module in `formats` gives one [`Record`] for each board, good or bad. Only
//!    [`Record::position`] parses tiles, and what it finds has no effect on the reading.
//! 3. Doubt is an error that names the flag which settles it.

mod cells;
mod columns;
mod formats;
mod frame;
mod goal;
mod grid;
mod header;
mod label;
mod moves;
mod position;
mod reader;
mod record;
mod settle;
mod single;
mod source;

pub use goal::{Goal, to_cells};
pub use moves::{Count, MoveOptions, Wording, read_moves};
pub use position::Position;
pub use reader::{Event, Format, Options, read_batch, read_line_by_line};
pub use record::Record;
pub use single::read_board;
pub use source::read_text;
